#pragma once

#include "document.h"

#include <QWidget>

class QFormLayout;
class QGridLayout;

namespace zonesmith {

/// A type while the dialog edits it. An old name is empty for what is new.
struct TypeDraft {
    ZoneType type;
    bool shared = false;
    std::string oldName;
    std::vector<std::string> oldFieldNames; ///< One for each field.
    std::string sharedName;                 ///< Its name in the shared file, if it came from there.
};

/// The name, colour, fields and logic of one type.
class TypeForm : public QWidget {
    Q_OBJECT

public:
    /// `draft` must outlive the form.
    TypeForm(Document& document, TypeDraft& draft, bool canShare);

Q_SIGNALS:
    void titleChanged();

private:
    void addLogicRows(QFormLayout& form);
    void showFields();
    void addFieldRow(std::size_t index);
    void showDefault(std::size_t index);

    Document* document_;
    TypeDraft* draft_;
    QGridLayout* grid_;
};

} // namespace zonesmith
