#include "docks.h"

#include "dock_titles.h"
#include "hits_panel.h"
#include "icons.h"
#include "inspector_panel.h"
#include "probes_panel.h"
#include "problems_panel.h"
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

Docks::Docks(QMainWindow& window, Workspace& workspace) : window_(&window), workspace_(&workspace) {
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
    window_->tabifyDockWidget(inspector, place(Qt::RightDockWidgetArea, "routes"));
    inspector->raise();
    window_->resizeDocks({zones, inspector}, {290, 320}, Qt::Horizontal);
    window_->resizeDocks({zones, problems, inspector, probes}, {550, 350, 550, 350}, Qt::Vertical);
}

} // namespace zonesmith
