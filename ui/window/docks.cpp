#include "docks.h"

#include "dock_titles.h"
#include "game_problems_panel.h"
#include "game_search_panel.h"
#include "hits_panel.h"
#include "icons.h"
#include "inspector_panel.h"
#include "levels_panel.h"
#include "map_layers_panel.h"
#include "probes_panel.h"
#include "problems_panel.h"
#include "project_session.h"
#include "routes_panel.h"
#include "samples.h"
#include "walks_panel.h"
#include "zone_list_panel.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>
#include <QStackedWidget>
#include <QUndoView>
#include <array>

namespace zonesmith {
namespace {

/// A dock's contents. Its wish for a size holds whenever the dock first shows, which a resize before then does not.
class PanelStack : public QStackedWidget {
public:
    /// In digits across and lines down.
    explicit PanelStack(QSize wanted) : wanted_(wanted) {}

    [[nodiscard]] QSize sizeHint() const override {
        return {wanted_.width() * fontMetrics().horizontalAdvance(u'0'), wanted_.height() * fontMetrics().height()};
    }

private:
    QSize wanted_;
};

template <class Panel> QWidget* makePanel(Document& document) { return new Panel(document); }

/// A layout that was saved with another number is not restored.
constexpr int layoutVersion = 20;

QWidget* makeHistory(Document& document) {
    auto* history = new QUndoView(&document.undoStack());
    history->setAccessibleName(Docks::tr("Undo history"));
    history->setEmptyLabel(document.path().isEmpty() ? Docks::tr("New Level") : Docks::tr("Open Level"));
    history->setCleanIcon(icon("save"));
    history->setFrameShape(QFrame::NoFrame);
    return history;
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace, ProjectSession& project, Preferences& preferences)
    : window_(&window), workspace_(&workspace), project_(&project), levels_(new LevelsPanel(project)),
      gameProblems_(new GameProblemsPanel(project)) {
    addOfLevels("zones", tr("Zones"), Corner::UpperLeft, makePanel<ZoneListPanel>);
    addOfLevels("inspector", tr("Inspector"), Corner::Right, makePanel<InspectorPanel>);
    addTestingDocks();
    addProblemDocks();
    addOfLevels("history", tr("History"), Corner::LowerLeft, makeHistory);
    addWalks();
    add("levels", tr("Levels"), Corner::UpperLeft, levels_).isNeeded = [this] { return project_->isOpen(); };
    add("gameProblems", tr("Game Problems"), Corner::Bottom, gameProblems_).isNeeded = [this] {
        return covers_ > 0 && troubled_.contains(project_);
    };
    add("search", tr("Search"), Corner::Bottom, new GameSearchPanel(project));
    addOfLevels("mapLayers", tr("Map"), Corner::UpperLeft, [&preferences](Document& document) {
        return new MapLayersPanel(document, preferences);
    }).isNeeded = [this] { return workspace_->document().level().settings.map.has_value(); };

    connect(&workspace, &Workspace::stateChanged, this, &Docks::followNeeds);
    connect(&workspace, &QTabWidget::currentChanged, this,
            [this] { levels_->highlight(project_->levelOf(workspace_->document())); });
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    hideTitlesUnderTabs(window, all());
    resetLayout();
}

Docks::Entry& Docks::add(const QString& id, const QString& title, Corner corner, QWidget* content) {
    auto* added = new QDockWidget(title, window_);
    added->setObjectName(id);
    added->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    constexpr std::array sizes{QSize(32, 24), QSize(32, 16), QSize(39, 30), QSize(60, 11)};
    auto* stack = new PanelStack(sizes.at(static_cast<std::size_t>(corner)));
    if (content) {
        stack->addWidget(content);
    }
    added->setWidget(stack);
    added->hide();
    return entries_.emplace_back(Entry{.dock = added, .corner = corner, .isOfProject = true});
}

Docks::Entry& Docks::addOfLevels(const QString& id, const QString& title, Corner corner,
                                 const std::function<QWidget*(Document&)>& makePanel) {
    Entry& added = add(id, title, corner, nullptr);
    auto* stack = static_cast<QStackedWidget*>(added.dock->widget());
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
    added.isOfProject = false;
    return added;
}

void Docks::addTestingDocks() {
    const auto hasSamples = [this] { return !workspace_->document().samples().points().empty(); };
    addOfLevels("routes", tr("Routes"), Corner::Right, makePanel<RoutesPanel>).isNeeded = [this] {
        return workspace_->toolId() == "route" || !workspace_->document().level().settings.rules.routes.empty();
    };
    addOfLevels("probes", tr("Probes"), Corner::LowerLeft, makePanel<ProbesPanel>).isNeeded = [this, hasSamples] {
        const Level& level = workspace_->document().level();
        return workspace_->toolId() == "probe" || hasSamples() || level.probes.size() > markerCount(level);
    };
    addOfLevels("hits", tr("Hits"), Corner::LowerLeft, makePanel<HitsPanel>).isNeeded = hasSamples;
    connect(workspace_, &Workspace::toolTaken, this, [this] {
        followNeeds();
        const QString& tool = workspace_->toolId();
        if (tool == "route" || tool == "probe") {
            show(entry(tool + 's'), true);
        } else if (tool != "select" && isInFront("routes")) {
            dock("inspector")->raise();
        }
    });
}

void Docks::addProblemDocks() {
    // It stays when the last is fixed, or it would come and go with every other edit.
    addOfLevels("problems", tr("Problems"), Corner::Bottom, [this](Document& document) {
        auto* panel = new ProblemsPanel(document);
        connect(panel, &ProblemsPanel::walkWanted, this, [this] { bringUp("walks"); });
        return panel;
    }).isNeeded = [this] { return troubled_.contains(&workspace_->document()); };
    connect(workspace_, &Workspace::stateChanged, this, [this] {
        const std::size_t count = workspace_->document().problems().size();
        dock("problems")->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%L1)").arg(count));
        if (count > 0) {
            troubled_.insert(&workspace_->document());
        }
    });
    connect(workspace_, &Workspace::added, this, [this](LevelView& view) { troubled_.remove(&view.document()); });
    // It goes with the world view, unless it is being worked through.
    connect(gameProblems_, &GameProblemsPanel::jumpRequested, this,
            [this] { entry("gameProblems").cameByItself = false; });
    connect(gameProblems_, &GameProblemsPanel::relisted, this, [this] {
        const std::size_t count = gameProblems_->count().total();
        dock("gameProblems")->setWindowTitle(count == 0 ? tr("Game Problems") : tr("Game Problems (%L1)").arg(count));
        if (count > 0) {
            troubled_.insert(project_);
        } else if (!project_->isOpen()) {
            troubled_.remove(project_);
        }
        followNeeds();
    });
}

void Docks::addWalks() {
    QDockWidget* walks = addOfLevels("walks", tr("Walks"), Corner::Bottom, makePanel<WalksPanel>).dock;
    connect(workspace_, &Workspace::toolTaken, this, [this] {
        if (workspace_->toolId() == "walk") {
            bringUp("walks");
        }
    });
    connect(workspace_, &Workspace::added, this, [this, walks](LevelView& view) {
        WalkPlayer* player = &view.document().walkPlayer();
        connect(player, &WalkPlayer::walkChosen, this, [this] {
            // Stepping through problems must not hide their list.
            show(entry("walks"), !dock("problems")->isAncestorOf(QApplication::focusWidget()));
        });
        // Closing the dock puts the walk away.
        connect(walks, &QDockWidget::visibilityChanged, player, [walks, player] {
            if (walks->isHidden()) {
                player->clear();
            }
        });
    });
}

std::vector<QDockWidget*> Docks::all() const {
    std::vector<QDockWidget*> docks(entries_.size());
    std::ranges::transform(entries_, docks.begin(), &Entry::dock);
    return docks;
}

QDockWidget* Docks::dock(const QString& id) const {
    return std::ranges::find(entries_, id, [](const Entry& one) { return one.dock->objectName(); })->dock;
}

Docks::Entry& Docks::entry(const QString& id) { return *std::ranges::find(entries_, dock(id), &Entry::dock); }

ProblemsPanel& Docks::problems() const {
    return *static_cast<ProblemsPanel*>(static_cast<QStackedWidget*>(dock("problems")->widget())->currentWidget());
}

bool Docks::isAvailable(const QString& id) const {
    return project_->isOpen() || !std::ranges::find(entries_, dock(id), &Entry::dock)->isOfProject;
}

bool Docks::isInFront(const QString& id) const { return !dock(id)->visibleRegion().isEmpty(); }

void Docks::place(const Entry& placed) {
    constexpr std::array areas{Qt::LeftDockWidgetArea, Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea,
                               Qt::BottomDockWidgetArea};
    const Qt::DockWidgetArea area = areas.at(static_cast<std::size_t>(placed.corner));
    const auto neighbour = std::ranges::find_if(entries_, [&](const Entry& other) {
        return other.corner == placed.corner && window_->dockWidgetArea(other.dock) == area;
    });
    window_->addDockWidget(area, placed.dock);
    if (neighbour != entries_.end()) {
        window_->tabifyDockWidget(neighbour->dock, placed.dock);
    } else if (placed.corner == Corner::LowerLeft) {
        placed.dock->show();
        window_->resizeDocks({dock("zones"), placed.dock}, {window_->height() / 2, window_->height() * 2 / 5},
                             Qt::Vertical);
    }
}

void Docks::show(Entry& shown, bool inFront) {
    const auto before = std::ranges::find_if(entries_, [&](const Entry& other) {
        return other.corner == shown.corner && !other.dock->isHidden() &&
               (!window_->isVisible() || isInFront(other.dock->objectName()));
    });
    // Not before it is needed, as Qt leaves a tab bar behind for docks that were never shown.
    if (window_->dockWidgetArea(shown.dock) == Qt::NoDockWidgetArea) {
        place(shown);
    }
    shown.dock->show();
    shown.isPutAway = false;
    window_->layout()->activate();
    (inFront || before == entries_.end() ? shown : *before).dock->raise();
}

void Docks::bringUp(const QString& id) {
    entry(id).cameByItself = false;
    show(entry(id), true);
}

void Docks::reveal(const QString& id) {
    bringUp(id);
    for (QWidget* control : dock(id)->widget()->findChildren<QWidget*>()) {
        if (control->isVisible() && control->isEnabled() &&
            (control->focusProxy() || (control->focusPolicy() & Qt::TabFocus) != 0)) {
            control->setFocus();
            return;
        }
    }
}

void Docks::followNeeds() {
    if (workspace_->count() == 0 || !workspace_->document().previewed().empty()) {
        return;
    }
    for (Entry& one : entries_) {
        const bool isOffered = !one.isOfProject || project_->isOpen();
        one.dock->toggleViewAction()->setVisible(isOffered);
        const bool isNeeded = one.isNeeded && one.isNeeded();
        if ((covers_ > 0 && !one.isOfProject) || (std::exchange(one.wasNeeded, isNeeded) == isNeeded && isOffered)) {
            continue;
        }
        if (isNeeded && one.dock->isHidden()) {
            one.cameByItself = true;
            show(one, one.isOfProject);
        } else if (!isNeeded && (std::exchange(one.cameByItself, false) || !isOffered)) {
            one.dock->hide();
        }
    }
}

void Docks::setLevelCovered(bool covered) {
    covers_ += covered ? 1 : -1;
    if (covers_ != (covered ? 1 : 0)) {
        return;
    }
    for (Entry& one : entries_) {
        if (covered) {
            one.isPutAway = !one.isOfProject && !one.dock->isHidden();
            one.wasInFront = isInFront(one.dock->objectName());
        }
    }
    for (Entry& one : entries_) {
        if (one.isPutAway) {
            one.dock->setVisible(!covered);
        }
    }
    if (covered) {
        return;
    }
    window_->layout()->activate();
    for (Entry& one : entries_) {
        if (std::exchange(one.isPutAway, false) && one.wasInFront) {
            one.dock->raise();
        }
    }
    followNeeds();
    // At once, as whoever asked for the level may be about to fit it to the canvas.
    window_->layout()->activate();
}

void Docks::resetLayout() {
    for (Entry& one : entries_) {
        window_->removeDockWidget(one.dock);
        one.wasNeeded = false;
        one.isPutAway = false;
    }
    for (const char* id : {"zones", "inspector"}) {
        bringUp(id);
        entry(id).isPutAway = covers_ > 0;
        dock(id)->setVisible(covers_ == 0);
    }
    followNeeds();
}

void Docks::restoreLayout() { window_->restoreState(QSettings().value("window/layout").toByteArray(), layoutVersion); }

void Docks::storeLayout() {
    for (const Entry& one : entries_) {
        one.dock->setVisible((one.isPutAway || !one.dock->isHidden()) && !one.cameByItself && !one.isOfProject);
    }
    QSettings().setValue("window/layout", window_->saveState(layoutVersion));
}

} // namespace zonesmith
