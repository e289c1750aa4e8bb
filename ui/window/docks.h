#pragma once

#include "workspace.h"

#include <QObject>
#include <QSet>

#include <functional>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace zonesmith {

class GameProblemsPanel;
class LevelsPanel;
class ProblemsPanel;
class ProjectSession;

/// The docks around the canvas. Each holds a panel for every open level, and shows the current one's. Those of the
/// project hold one. Only Zones and the inspector are always there: the others come when there is something for them.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workspace& workspace, ProjectSession& project, Preferences& preferences);

    [[nodiscard]] std::vector<QDockWidget*> all() const;
    [[nodiscard]] QDockWidget* dock(const QString& id) const;
    /// Brings a dock to the front, by its object name. It stays until it is closed.
    void bringUp(const QString& id);
    /// The same, and gives it the keyboard.
    void reveal(const QString& id);
    [[nodiscard]] bool isInFront(const QString& id) const;
    [[nodiscard]] bool isAvailable(const QString& id) const;
    /// Puts the docks of one level away while something covers it. Calls nest.
    void setLevelCovered(bool covered);

    void resetLayout();
    void restoreLayout();
    /// For a window that closes: the docks that came by themselves go first.
    void storeLayout();

    [[nodiscard]] LevelsPanel& levels() const { return *levels_; }
    [[nodiscard]] GameProblemsPanel& gameProblems() const { return *gameProblems_; }
    [[nodiscard]] ProblemsPanel& problems() const;

private:
    enum class Corner : std::uint8_t { UpperLeft, LowerLeft, Right, Bottom };

    struct Entry {
        QDockWidget* dock = nullptr;
        Corner corner = Corner::Bottom;
        bool isOfProject = false;
        std::function<bool()> isNeeded = {};
        bool wasNeeded = false;
        bool cameByItself = false;
        bool isPutAway = false;
        bool wasInFront = false;
    };

    Entry& add(const QString& id, const QString& title, Corner corner, QWidget* content);
    Entry& addOfLevels(const QString& id, const QString& title, Corner corner,
                       const std::function<QWidget*(Document&)>& makePanel);
    void addTestingDocks();
    void addProblemDocks();
    void addWalks();
    [[nodiscard]] Entry& entry(const QString& id);
    void show(Entry& shown, bool inFront);
    void place(const Entry& placed);
    void followNeeds();

    QMainWindow* window_;
    Workspace* workspace_;
    ProjectSession* project_;
    LevelsPanel* levels_;
    GameProblemsPanel* gameProblems_;
    std::vector<Entry> entries_;
    QSet<const QObject*> troubled_; ///< The levels that have had a problem, and the project if it has.
    int covers_ = 0;
};

} // namespace zonesmith
