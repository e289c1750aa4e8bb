#include "world_cover.h"

#include "editor.h"
#include "icons.h"
#include "level_doors.h"
#include "world_canvas.h"
#include "world_view.h"

#include <QFocusEvent>
#include <QMainWindow>
#include <QToolButton>

namespace zonesmith {

WorldCover::WorldCover(Editor& editor)
    : QObject(&editor.workspace), editor_(&editor), view_(new WorldView(editor.project, &editor.workspace)),
      button_(new QToolButton(&editor.workspace)) {
    Workspace& workspace = editor.workspace;
    view_->hide();
    button_->hide();
    button_->setText(tr("World"));
    button_->setIcon(icon("world"));
    button_->setAccessibleName(tr("Show the world"));
    button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button_->setAutoRaise(true);
    connect(button_, &QToolButton::clicked, this, &WorldCover::show);
    connect(view_, &WorldView::closeRequested, this, &WorldCover::hide);
    connect(&editor.project, &ProjectSession::changed, this, &WorldCover::followProject);
    connect(&workspace, &QTabWidget::currentChanged, this, &WorldCover::hide);
    connect(&workspace, &Workspace::emptied, this, &WorldCover::show);
    connect(&workspace, &Workspace::toolTaken, this, &WorldCover::hide);
    connect(&workspace, &Workspace::added, this, [this](LevelView& added) {
        hide();
        added.canvas().installEventFilter(this);
        connect(&added.document(), &Document::revealRequested, this, &WorldCover::hide);
    });
    // No command may work on a level unseen.
    for (const char* id : {"undo", "redo", "cut", "paste", "duplicate", "delete", "selectAll"}) {
        connect(&editor.commands[id], &QAction::triggered, this, &WorldCover::hide);
    }
    workspace.installEventFilter(this);
}

WorldView& WorldCover::view() const { return *view_; }

bool WorldCover::isShown() const { return view_ && !view_->isHidden(); }

void WorldCover::followProject() {
    const QString path = editor_->project.path();
    if (std::exchange(projectPath_, path) == path) {
        return;
    }
    editor_->workspace.setCornerWidget(path.isEmpty() ? nullptr : button_, Qt::TopLeftCorner);
    button_->setVisible(!path.isEmpty());
    const auto isInUse = [](const LevelView* view) {
        return !view->document().path().isEmpty() || view->document().isModified();
    };
    if (path.isEmpty()) {
        hide();
    } else if (std::ranges::none_of(editor_->workspace.views(), isInUse)) {
        show();
    }
}

void WorldCover::show() {
    if (isShown() || !editor_->project.isOpen()) {
        return;
    }
    // A selection that can't be seen must not take the keys that move or delete it.
    editor_->document().select({});
    view_->setGeometry(editor_->workspace.rect());
    view_->show();
    view_->raise();
    view_->setFocus();
    editor_->docks.setLevelCovered(true);
    if (const std::optional<std::size_t> level = editor_->document().doors().number();
        level && *level < view_->canvas().scene().tiles.size()) {
        view_->canvas().select(level);
        view_->canvas().reveal(*level);
    }
    Q_EMIT editor_->workspace.stateChanged();
}

void WorldCover::hide() {
    if (!isShown()) {
        return;
    }
    view_->hide();
    editor_->docks.setLevelCovered(false);
    editor_->workspace.current().setFocus();
    Q_EMIT editor_->workspace.stateChanged();
}

bool WorldCover::eventFilter(QObject* watched, QEvent* event) {
    if (!isShown()) {
        return false;
    }
    if (event->type() == QEvent::Resize && watched == view_->parent()) {
        view_->setGeometry(view_->parentWidget()->rect());
    } else if (event->type() == QEvent::FocusIn && qobject_cast<Canvas*>(watched)) {
        if (static_cast<QFocusEvent*>(event)->reason() == Qt::OtherFocusReason) {
            hide();
        } else {
            view_->setFocus();
        }
    }
    return false;
}

WorldCanvas* shownWorld(const Workspace& workspace) {
    const auto* cover = workspace.findChild<WorldCover*>(QString(), Qt::FindDirectChildrenOnly);
    return cover && cover->isShown() ? &cover->view().canvas() : nullptr;
}

} // namespace zonesmith
