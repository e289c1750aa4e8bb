#pragma once

#include "workspace.h"

class QDockWidget;
class QMainWindow;

namespace zonesmith {

class GameProblemsPanel;
class LevelsPanel;
class ProjectSession;

/// The docks around the canvas. Each holds a panel for every open level, and shows the current one's. Those of the
/// project hold one, and show only while it is open.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workspace& workspace, ProjectSession& project);

    [[nodiscard]] const std::vector<QDockWidget*>& all() const { return docks_; }
    /// Brings a dock to the front, by its object name, and gives it the keyboard.
    void reveal(const QString& id);
    void resetLayout();
    /// Shows or hides the project's docks, as a project is open or not.
    void followProject();
    [[nodiscard]] bool isAvailable(const QString& id) const;

    [[nodiscard]] LevelsPanel& levels() const { return *levels_; }
    [[nodiscard]] GameProblemsPanel& gameProblems() const { return *gameProblems_; }

private:
    QDockWidget* add(const QString& id, const QString& title, const std::function<QWidget*(Document&)>& makePanel);
    /// It comes up with the Walk tool or a walk, and closing it puts the walk away.
    void addWalks();
    void addProjectDocks();
    [[nodiscard]] QDockWidget* dock(const QString& id) const;

    QMainWindow* window_;
    Workspace* workspace_;
    ProjectSession* project_;
    LevelsPanel* levels_;
    GameProblemsPanel* gameProblems_;
    std::vector<QDockWidget*> docks_;
    std::vector<QDockWidget*> projectDocks_;
};

} // namespace zonesmith
