#pragma once

#include "job_runner.h"
#include "zonesmith/project/renaming.h"

#include <QDialog>

#include <memory>
#include <vector>

class QLabel;
class QLineEdit;
class QTabWidget;

namespace zonesmith {

class CellModel;
class ProjectSession;

/// Shows all that renames would change in the game and leave to change in its maps, and then makes them.
class RenameDialog : public QDialog {
    Q_OBJECT

public:
    /// For one rename, the new name is typed here, starting from its `to`. The session's report must be current.
    RenameDialog(ProjectSession& session, const QString& heading, std::vector<Rename> renames, bool asksForName,
                 QWidget* parent);
    ~RenameDialog() override;

    /// Blocks until the preview is that of the name as it is typed.
    void finishPreview() { jobs_.finish(); }

    void accept() override;

private:
    void preview();
    void showPlan(const std::shared_ptr<const RenamePlan>& plan);
    void showMessage(const QString& text, bool isTrouble);
    [[nodiscard]] QString summaryOf(const RenamePlan& plan) const;

    ProjectSession* session_;
    Game game_;
    std::vector<Rename> renames_;
    std::string firstName_; ///< Empty where no name is asked for.
    QLineEdit* name_ = nullptr;
    QLabel* message_;
    QTabWidget* tabs_;
    CellModel* changes_;
    CellModel* inMaps_;
    CellModel* lostDoors_;
    QPushButton* copy_ = nullptr;
    QPushButton* rename_ = nullptr;
    JobRunner jobs_;
};

} // namespace zonesmith
