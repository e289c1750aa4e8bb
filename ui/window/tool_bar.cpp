#include "tool_bar.h"

#include "editor.h"
#include "icons.h"

#include <QLayout>
#include <QMenu>
#include <QToolButton>

namespace zonesmith {

ToolBar::ToolBar(Editor& editor) : QToolBar(tr("Tool Bar"), &editor.window), editor_(&editor) {
    setObjectName("toolBar");
    setMovable(false);
    setIconSize({22, 22});
    for (const char* id : {"open", "save", "undo", "redo"}) {
        addCommand(id);
    }
    addSeparator();
    addTools(ToolGroup::Drawing);
    addToolMenu(ToolGroup::MoreDrawing, tr("More"), tr("More ways to make zones, markers and terrain"));
    addSeparator();
    addTools(ToolGroup::Testing);
    addToolMenu(ToolGroup::MoreTesting, tr("Paths"), tr("Test walks and routes, or play"));
    addSeparator();
    addNamedCommand("export", tr("Export"));

    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
    addMenuButton(tr("Grid and snapping"),
                  {"showGrid", "gridSize", "snapToGrid", "snapToVertices", "snapToEdges", "keepSeams", "keepConvex"})
        ->setIcon(icon("snap-grid"));
    addMenuButton(tr("What is shown"), {"showBackdrop", "showTerrain", "showReach", "showJump", "showLabels",
                                        "showMinimap", "dimOtherLayers"})
        ->setIcon(icon("eye"));
    addCommand("zoomToFit");
}

QToolButton* ToolBar::addCommand(const QString& id) {
    addAction(&editor_->commands[id]);
    return static_cast<QToolButton*>(widgetForAction(&editor_->commands[id]));
}

void ToolBar::addNamedCommand(const QString& id, const QString& name) {
    QAction& action = editor_->commands[id];
    action.setIconText(name);
    named_.push_back(addCommand(id));
}

QToolButton* ToolBar::addMenuButton(const QString& name, const QStringList& commands) {
    auto* button = new QToolButton;
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const QString& id : commands) {
        button->menu()->addAction(&editor_->commands[id]);
    }
    addWidget(button);
    return button;
}

void ToolBar::addTools(ToolGroup group) {
    for (const ToolKind& kind : toolKinds()) {
        if (kind.group == group) {
            addNamedCommand("tool." + kind.id, kind.shortText);
        }
    }
}

void ToolBar::addToolMenu(ToolGroup group, const QString& name, const QString& tip) {
    std::vector<ToolKind> kinds = toolKinds();
    std::erase_if(kinds, [&](const ToolKind& kind) { return kind.group != group; });
    QStringList commands;
    for (const ToolKind& kind : kinds) {
        commands << "tool." + kind.id;
    }
    if (group == ToolGroup::MoreTesting) {
        commands << "play";
    }
    QToolButton* button = addMenuButton(tip, commands);
    button->setCheckable(true);
    named_.push_back(button);
    const auto showToolInHand = [this, button, kinds, name, group] {
        const auto inHand = std::ranges::find(kinds, editor_->workspace.toolId(), &ToolKind::id);
        button->setChecked(inHand != kinds.end());
        button->setIcon(icon(button->isChecked() ? inHand->id : group == ToolGroup::MoreTesting ? "walk" : "more"));
        button->setText(button->isChecked() ? inHand->shortText : name);
    };
    connect(&editor_->workspace, &Workspace::toolTaken, button, showToolInHand);
    showToolInHand();
}

void ToolBar::resizeEvent(QResizeEvent* event) {
    fitNames();
    QToolBar::resizeEvent(event);
}

void ToolBar::fitNames() {
    // Room for the longest name that a menu's button can take.
    const int spare = 5 * fontMetrics().averageCharWidth();
    for (QToolButton* button : named_) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    for (QToolButton* button : named_) {
        layout()->invalidate();
        if (sizeHint().width() + spare > width()) {
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
    }
}

} // namespace zonesmith
