#pragma once

#include "document.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace zonesmith {

class ExportTargetForm;
struct Game;

/// Edits a copy of a level's or a project's export targets.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// New targets go in `folder`. A level that has none starts with one.
    ExportDialog(const Document& document, const QString& folder, QWidget* parent);
    ExportDialog(const Game& game, QWidget* parent);

    [[nodiscard]] const std::vector<ExportTarget>& targets() const { return targets_; }
    /// Whether it was closed with Export.
    [[nodiscard]] bool wantsExport() const { return wantsExport_; }

private:
    ExportDialog(const Level& level, std::filesystem::path folder, std::vector<ExportTarget> targets, QWidget* parent);
    void listTargets();
    void showOwner();
    QLayout* makeListColumn();
    QWidget* makeButtons();
    void addTarget();
    void removeTarget();
    void showTarget(int row);
    void takeEdit();
    /// Stays open on the first target that can't be written.
    void finish(bool andExport);
    /// Empty for a target that may be written.
    [[nodiscard]] QString faultOf(const ExportTarget& target) const;
    [[nodiscard]] QString describe(const ExportTarget& target) const;
    void showSummaries();

    const Document* document_ = nullptr; ///< Null for a project's.
    std::filesystem::path newFolder_;
    QString newStem_;
    std::filesystem::path folder_;
    std::vector<ExportTarget> saved_;
    std::vector<ExportTarget> targets_;
    bool wantsExport_ = false;
    QListWidget* list_;
    ExportTargetForm* form_;
    QLabel* owner_;
    QPushButton* inherit_;
    QLabel* message_;
    QPushButton* remove_;
    QPushButton* export_;
};

} // namespace zonesmith
