#pragma once

#include "type_form.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QScrollArea;

namespace zonesmith {

/// Edits a level's own and shared types. OK makes one undo step of it all.
class TypesDialog : public QDialog {
    Q_OBJECT

public:
    TypesDialog(Document& document, QWidget* parent);
    ~TypesDialog() override;

    void accept() override;
    /// As the Link button does. Returns why it can't, else nothing.
    [[nodiscard]] QString linkExisting(const QString& path);

private:
    QLayout* makeListColumn();
    QLayout* makeFileRow();
    void addDrafts(const std::vector<ZoneType>& types, bool shared);
    void addType(const ZoneType& type);
    void deleteType();
    void link(const QString& path);
    void takeFile(SharedTypes chosen);
    void unlink();
    void closeForm();
    void showAll(int current);
    void showTitles();
    void showForm();
    /// In a project, shared types and their fields are first renamed in all levels. Returns false if that was given up.
    [[nodiscard]] bool renameInAllLevels();
    /// Why the types can't be taken as they are, else nothing.
    [[nodiscard]] QString faultOf(const TypeDraft& draft) const;

    Document* document_;
    std::vector<TypeDraft> drafts_;
    std::optional<SharedTypes> shared_;
    QListWidget* list_;
    QScrollArea* formArea_;
    QLabel* file_;
    QLabel* message_;
    QPushButton* link_ = nullptr;
    QPushButton* create_ = nullptr;
    QPushButton* unlink_ = nullptr;
    QPushButton* delete_ = nullptr;
};

} // namespace zonesmith
