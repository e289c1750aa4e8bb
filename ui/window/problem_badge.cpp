#include "problem_badge.h"

#include "editor.h"
#include "game_problems_panel.h"
#include "problem_rows.h"
#include "verdicts.h"
#include "world_cover.h"

#include <QDockWidget>
#include <QEvent>

namespace zonesmith {

ProblemBadge::ProblemBadge(Editor& editor) : editor_(&editor) {
    setObjectName("problemBadge");
    setAutoRaise(true);
    setFocusPolicy(Qt::NoFocus);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({14, 14});
    setMinimumWidth(fontMetrics().horizontalAdvance(tr("No problems")) + 40);
    setToolTip(tr("Show or hide the list of problems. F8 goes to the next."));
    connect(this, &QToolButton::clicked, this, [&editor] {
        const QString id = shownWorld(editor.workspace) ? "gameProblems" : "problems";
        if (editor.docks.isInFront(id)) {
            editor.docks.dock(id)->hide();
        } else {
            editor.docks.bringUp(id);
        }
    });
    connect(&editor.workspace, &Workspace::added, this, [this](LevelView& view) {
        followChecks(view.document(), this, &ProblemBadge::refresh);
        connect(&view.document(), &Document::problemsRelisted, this, &ProblemBadge::recount);
    });
    connect(&editor.workspace, &QTabWidget::currentChanged, this, &ProblemBadge::recount);
    connect(&editor.workspace, &Workspace::stateChanged, this, &ProblemBadge::refresh);
    connect(&editor.project, &ProjectSession::statusChanged, this, &ProblemBadge::refresh);
}

void ProblemBadge::changeEvent(QEvent* event) {
    QToolButton::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        refresh();
    }
}

void ProblemBadge::recount() {
    count_ = {};
    for (const Problem& problem : editor_->document().problems()) {
        count_.add(problem);
    }
    refresh();
}

void ProblemBadge::refresh() {
    if (editor_->workspace.count() == 0) {
        return;
    }
    const bool isOfGame = shownWorld(editor_->workspace) != nullptr;
    const ProblemCount& count = isOfGame ? editor_->docks.gameProblems().count() : count_;
    setVisible(isOfGame || !editor_->workspace.isEmpty());
    if (count.total() > 0) {
        setText(count.inWords());
        setIcon(severityIcon(count.errors > 0));
    } else if (isOfGame && (editor_->project.isStopped() || !editor_->project.trouble().isEmpty())) {
        setText(tr("Not checked"));
        setIcon(severityIcon(false));
    } else if (isOfGame ? editor_->project.isChecking() : isStillChecking(editor_->document())) {
        setText(tr("Checking…"));
        setIcon(zonesmith::icon("more", themeColors().mutedText));
    } else {
        setText(tr("No problems"));
        setIcon(zonesmith::icon("check", themeColors().success));
    }
}

} // namespace zonesmith
