#include "docks.h"

#include "dock_titles.h"
#include "game_problems_panel.h"
#include "game_search_panel.h"
#include "hits_panel.h"
#include "icons.h"
#include "inspector_panel.h"
#include "levels_panel.h"
#include "probes_panel.h"
#include "problems_panel.h"
#include "project_session.h"
#include "routes_panel.h"
#include "walks_panel.h"
#include "zone_list_panel.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>
#include <QUndoView>

namespace zonesmith {
namespace {

template <class Panel> QWidget* makePanel(Document& document) { return new Panel(document); }

QWidget* makeHistory(Document& document) {
    auto* history = new QUndoView(&document.undoStack());
    history->setAccessibleName(Docks::tr("Undo history"));
    history->setEmptyLabel(document.path().isEmpty() ? Docks::tr("New Level") : Docks::tr("Open Level"));
    history->setCleanIcon(icon("save"));
    history->setFrameShape(QFrame::NoFrame);
    return history;
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace, ProjectSession& project)
    : window_(&window), workspace_(&workspace), project_(&project), levels_(new LevelsPanel(project)),
      gameProblems_(new GameProblemsPanel(project)) {
    add("zones", tr("Zones"), makePanel<ZoneListPanel>);
    add("inspector", tr("Inspector"), makePanel<InspectorPanel>);
    add("routes", tr("Routes"), makePanel<RoutesPanel>);
    add("probes", tr("Probes"), makePanel<ProbesPanel>);
    add("hits", tr("Hits"), makePanel<HitsPanel>);
    QDockWidget* problems = add("problems", tr("Problems"), makePanel<ProblemsPanel>);
    connect(&workspace, &Workspace::stateChanged, this, [this, problems] {
        const std::size_t count = workspace_->document().problems().size();
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%L1)").arg(count));
    });
    add("history", tr("History"), makeHistory);
    addWalks();
    addProjectDocks();
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(window.dockOptions() | QMainWindow::GroupedDragging);
    hideTitlesUnderTabs(window, docks_);
    resetLayout();
}

QDockWidget* Docks::add(const QString& id, const QString& title, const std::function<QWidget*(Document&)>& makePanel) {
    auto* added = new QDockWidget(title, window_);
    added->setObjectName(id);
    auto* stack = new QStackedWidget(added);
    added->setWidget(stack);
    connect(workspace_, &Workspace::added, stack, [this, stack, makePanel](LevelView& view) {
        QWidget* panel = makePanel(view.document());
        stack->addWidget(panel);
        connect(&view, &LevelView::closing, panel, [panel] { delete panel; });
        connect(workspace_, &QTabWidget::currentChanged, panel, [this, stack, panel, &view] {
            if (workspace_->currentWidget() == &view) {
                stack->setCurrentWidget(panel);
            }
        });
    });
    docks_.push_back(added);
    return added;
}

void Docks::addWalks() {
    QDockWidget* walks = add("walks", tr("Walks"), makePanel<WalksPanel>);
    const auto bringUp = [walks] {
        walks->show();
        walks->raise();
    };
    connect(workspace_, &Workspace::toolTaken, this, [this, bringUp] {
        if (workspace_->toolId() == "walk") {
            bringUp();
        }
    });
    connect(workspace_, &Workspace::added, this, [this, walks, bringUp](LevelView& view) {
        WalkPlayer* player = &view.document().walkPlayer();
        connect(player, &WalkPlayer::walkChosen, this, bringUp);
        connect(walks, &QDockWidget::visibilityChanged, player, [walks, player] {
            if (walks->isHidden()) {
                player->clear();
            }
        });
    });
    window_->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window_->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void Docks::addProjectDocks() {
    const auto addWith = [this](const QString& id, const QString& title, QWidget* panel) {
        auto* added = new QDockWidget(title, window_);
        added->setObjectName(id);
        added->setWidget(panel);
        added->hide();
        docks_.push_back(added);
        return projectDocks_.emplace_back(added);
    };
    addWith("levels", tr("Levels"), levels_);
    QDockWidget* problems = addWith("gameProblems", tr("Game Problems"), gameProblems_);
    addWith("search", tr("Search"), new GameSearchPanel(*project_));
    connect(gameProblems_, &GameProblemsPanel::relisted, this, [this, problems] {
        const std::size_t count = gameProblems_->count().total();
        problems->setWindowTitle(count == 0 ? tr("Game Problems") : tr("Game Problems (%L1)").arg(count));
    });
    connect(workspace_, &QTabWidget::currentChanged, this,
            [this] { levels_->highlight(project_->levelOf(workspace_->document())); });
    connect(project_, &ProjectSession::changed, this, [this, wasOpen = false]() mutable {
        if (std::exchange(wasOpen, project_->isOpen()) != project_->isOpen()) {
            followProject();
        }
    });
}

void Docks::followProject() {
    // Not before they are needed, as Qt leaves a tab bar behind for docks that were never shown.
    const auto placeBeside = [this](const QString& id, const QString& other, Qt::DockWidgetArea area) {
        if (!project_->isOpen() || dock(id)->isFloating() ||
            window_->dockWidgetArea(dock(id)) != Qt::NoDockWidgetArea) {
            return false;
        }
        window_->addDockWidget(area, dock(id));
        if (window_->dockWidgetArea(dock(other)) == area && !dock(other)->isFloating()) {
            window_->tabifyDockWidget(dock(other), dock(id));
        }
        return true;
    };
    placeBeside("levels", "zones", Qt::LeftDockWidgetArea);
    const bool isNew = placeBeside("gameProblems", "walks", Qt::BottomDockWidgetArea);
    placeBeside("search", "gameProblems", Qt::BottomDockWidgetArea);
    for (QDockWidget* one : projectDocks_) {
        one->toggleViewAction()->setVisible(project_->isOpen());
        // Search comes up when it is asked for.
        one->setVisible(project_->isOpen() && one != dock("search"));
        one->raise();
    }
    if (isNew) {
        window_->resizeDocks({dock("gameProblems")}, {window_->height() / 4}, Qt::Vertical);
    }
}

bool Docks::isAvailable(const QString& id) const {
    return project_->isOpen() || std::ranges::count(projectDocks_, dock(id)) == 0;
}

QDockWidget* Docks::dock(const QString& id) const { return *std::ranges::find(docks_, id, &QObject::objectName); }

void Docks::reveal(const QString& id) {
    dock(id)->show();
    dock(id)->raise();
    for (QWidget* control : dock(id)->widget()->findChildren<QWidget*>()) {
        if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0) {
            control->setFocus();
            return;
        }
    }
}

void Docks::resetLayout() {
    const auto place = [this](Qt::DockWidgetArea area, const QString& id) {
        dock(id)->setFloating(false);
        window_->addDockWidget(area, dock(id));
        dock(id)->show();
        return dock(id);
    };
    QDockWidget* zones = place(Qt::LeftDockWidgetArea, "zones");
    QDockWidget* problems = place(Qt::LeftDockWidgetArea, "problems");
    QDockWidget* inspector = place(Qt::RightDockWidgetArea, "inspector");
    QDockWidget* probes = place(Qt::RightDockWidgetArea, "probes");
    window_->tabifyDockWidget(probes, place(Qt::RightDockWidgetArea, "hits"));
    window_->tabifyDockWidget(probes, place(Qt::RightDockWidgetArea, "history"));
    probes->raise();
    QDockWidget* walks = place(Qt::BottomDockWidgetArea, "walks");
    window_->resizeDocks({walks}, {260}, Qt::Vertical);
    walks->hide();
    for (QDockWidget* one : projectDocks_) {
        one->setFloating(false);
        window_->removeDockWidget(one);
    }
    followProject();
    window_->tabifyDockWidget(inspector, place(Qt::RightDockWidgetArea, "routes"));
    inspector->raise();
    window_->resizeDocks({zones, inspector}, {290, 320}, Qt::Horizontal);
    window_->resizeDocks({zones, problems, inspector, probes}, {550, 350, 550, 350}, Qt::Vertical);
}

} // namespace zonesmith
