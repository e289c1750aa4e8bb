#include "problems_panel.h"

#include "dismiss_dialog.h"
#include "fixing.h"
#include "message_list.h"
#include "plain_text.h"
#include "problem_count.h"
#include "problem_jump.h"
#include "problems_model.h"
#include "project_session.h"
#include "routes.h"
#include "row_fixes.h"
#include "rules_dialog.h"
#include "severities.h"
#include "spotlight.h"
#include "verdicts.h"
#include "walk_player.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>

namespace zonesmith {

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), model_(new ProblemsModel(document, this)),
      list_(new MessageList(tr("Problems"), {}, this)), fixes_(new RowFixes(*list_)), query_(new QLineEdit(this)),
      summary_(plainLabel({}, this)), checking_(plainLabel(tr("Checking…"), this)), dismissed_(new QPushButton(this)) {
    list_->setModel(model_);
    setFocusProxy(list_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(makeHeading());
    layout->addWidget(list_, 1);

    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (!syncing_) {
            showFixes();
            jumpToCurrent();
        }
    });
    connect(list_, &QTreeView::clicked, this, &ProblemsPanel::useCurrent);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(key, list_, this, &ProblemsPanel::useCurrent, Qt::WidgetShortcut);
    }
    new QShortcut(Qt::Key_Left, list_, this, [this] { fold(false); }, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Right, list_, this, [this] { fold(true); }, Qt::WidgetShortcut);
    connect(list_, &QWidget::customContextMenuRequested, this, &ProblemsPanel::showMenu);
    connect(fixes_, &RowFixes::menuRequested, this, &ProblemsPanel::showMenu);
    connect(fixes_, &RowFixes::fixRequested, this, [this] {
        if (const Problem* problem = model_->exampleAt(currentRow()); problem && !problem->fixes.empty()) {
            applyFix(*problem->fixes.front(), !current());
        }
    });
    connect(&document, &Document::problemsRelisted, this, &ProblemsPanel::reload);
    connect(&document, &Document::selectionChanged, this, &ProblemsPanel::followSelection);
    connect(&document, &Document::changed, this, &ProblemsPanel::showDismissedCount);
    followChecks(document, this, &ProblemsPanel::showWhetherChecking);
    reload();
    showDismissedCount();
}

QLayout* ProblemsPanel::makeHeading() {
    query_->setAccessibleName(tr("Filter problems"));
    query_->setPlaceholderText(query_->accessibleName());
    query_->setClearButtonEnabled(true);
    query_->setMaximumWidth(260);
    connect(query_, &QLineEdit::textChanged, this, [this] {
        model_->setFilter(query_->text());
        highlight(0);
        showSummary();
    });
    connect(query_, &QLineEdit::returnPressed, this, [this] { step(true); });
    new QShortcut(Qt::Key_Escape, query_, query_, &QLineEdit::clear, Qt::WidgetShortcut);
    summary_->setObjectName("problemSummary");
    summary_->setMinimumWidth(1);
    checking_->setObjectName("problemsChecking");
    checking_->setForegroundRole(QPalette::PlaceholderText);
    connect(dismissed_, &QPushButton::clicked, this, [this] {
        RulesDialog dialog(*document_, this);
        dialog.showDismissed();
        dialog.exec();
    });
    auto* rules = new QPushButton(tr("Rules…"));
    connect(rules, &QPushButton::clicked, this, [this] { RulesDialog(*document_, this).exec(); });

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(query_, 2);
    row->addWidget(summary_);
    row->addWidget(checking_);
    row->addStretch(1);
    row->addWidget(dismissed_);
    row->addWidget(rules);
    return row;
}

void ProblemsPanel::showDismissedCount() {
    const std::size_t count = document_->level().settings.rules.dismissed.size();
    dismissed_->setText(tr("%L1 dismissed").arg(count));
    dismissed_->setVisible(count > 0);
}

int ProblemsPanel::currentRow() const { return list_->currentIndex().row(); }

const Problem* ProblemsPanel::current() const { return model_->problemAt(currentRow()); }

void ProblemsPanel::reload() {
    const int row = currentRow();
    const int scrolled = list_->verticalScrollBar()->value();
    const bool hadJumped = hasJumped_;
    model_->reload();
    const Spotlight& spotlight = document_->spotlight();
    const int same = isOnHeading_ ? model_->firstRowOf(currentKind_)
                                  : model_->reveal([&](const Problem& problem) { return spotlight.isOn(problem); });
    if (same < 0) {
        // The next takes its place, and the button there must not become the one that fixes all.
        const int next = std::min(std::max(row, 0), model_->rowCount() - 1);
        highlight(row >= 0 && !isOnHeading_ && !model_->problemAt(next) ? model_->revealNext(next, true) : next);
    } else {
        highlight(same);
        hasJumped_ = hadJumped;
    }
    list_->verticalScrollBar()->setValue(scrolled);
    showSummary();
    followSelection();
}

void ProblemsPanel::followSelection() {
    const Selection& selection = document_->selection();
    const auto isSelected = [&](const Problem& problem) { return concerns(problem, selection); };
    if (syncing_ || selection.empty() || (current() && isSelected(*current()))) {
        return;
    }
    const auto hasProblems = [this](Slot zone) { return !document_->problemList().naming(zone).empty(); };
    if (selection.probes.empty() && std::ranges::none_of(selection.zones, hasProblems)) {
        return;
    }
    if (const int row = model_->reveal(isSelected); row >= 0) {
        highlight(row);
    }
}

void ProblemsPanel::highlight(int row) {
    const QScopedValueRollback guard(syncing_, true);
    list_->selectionModel()->setCurrentIndex(model_->index(row), QItemSelectionModel::ClearAndSelect);
    hasJumped_ = false;
    showFixes();
}

void ProblemsPanel::step(bool forward) {
    // After a fix, the one that took its place has not been seen yet.
    if (!current() || hasJumped_ || !forward) {
        highlight(model_->revealNext(currentRow(), forward));
    }
    list_->scrollTo(list_->currentIndex());
    jumpToCurrent();
}

void ProblemsPanel::fold(bool open) {
    if (const int heading = model_->headingOf(currentRow()); heading >= 0 && (!open || heading == currentRow())) {
        const int scrolled = list_->verticalScrollBar()->value();
        model_->setOpen(heading, open);
        list_->doItemsLayout();
        list_->verticalScrollBar()->setValue(scrolled);
        highlight(heading);
    }
}

void ProblemsPanel::useCurrent() {
    if (current()) {
        jumpToCurrent();
        if (current() && current()->is(kinds::walkFailed)) {
            Q_EMIT walkWanted();
        }
    } else {
        fold(!list_->currentIndex().data(MessageList::isOpenRole).toBool());
    }
}

void ProblemsPanel::jumpToCurrent() {
    if (const Problem* problem = current()) {
        const QScopedValueRollback guard(syncing_, true);
        hasJumped_ = true;
        jumpTo(*document_, *problem);
    }
}

void ProblemsPanel::showSummary() {
    ProblemCount count;
    for (const Problem& problem : document_->problems()) {
        count.add(problem);
    }
    const std::size_t listed = model_->countOfListed();
    summary_->setText(listed < count.total() ? tr("%L1 of %L2").arg(listed).arg(count.total()) : count.inWords());
    summary_->setVisible(count.total() > 0);
    showWhetherChecking();
}

void ProblemsPanel::showWhetherChecking() {
    const bool isChecking = isStillChecking(*document_);
    if (!document_->problems().empty()) {
        list_->setEmptyText(tr("No problem matches."));
    } else {
        list_->setEmptyText(isChecking ? tr("Checking…") : tr("No problems.\nThe level is checked as you edit."));
    }
    checking_->setVisible(isChecking && !summary_->isHidden());
}

void ProblemsPanel::showFixes() {
    const Problem* example = model_->exampleAt(currentRow());
    currentKind_ = example ? example->kind : nullptr;
    isOnHeading_ = example && !current();
    document_->spotlight().setProblem(current() ? *current() : Problem{});
    QString label;
    if (example && !example->fixes.empty()) {
        const Fix& fix = *example->fixes.front();
        label = isOnHeading_ ? tr("All %L1: %2")
                                   .arg(countFixable(*document_, model_->listedOfKind(example->kind), fix))
                                   .arg(labelOf(fix))
                             : labelOf(fix);
    }
    fixes_->offer(label, example != nullptr);
}

void ProblemsPanel::applyFix(const Fix& fix, bool toAll) {
    const Problem* problem = model_->exampleAt(currentRow());
    if (!problem || std::ranges::count(problem->fixes, &fix) == 0) {
        return;
    }
    if (toAll) {
        fixAll(*document_, model_->listedOfKind(problem->kind), fix);
    } else {
        fixProblem(*document_, *problem, fix);
    }
}

void ProblemsPanel::addSeverityMenu(QMenu& menu, const ProblemKind& kind) {
    QMenu* choices = menu.addMenu(tr("Severity of This Check"));
    auto* group = new QActionGroup(choices);
    for (const std::optional<Severity> severity : severityChoices) {
        QAction* action = choices->addAction(severityText(severity), this, [this, &kind, severity] {
            document_->edit(tr("Set Severity"),
                            [&](Edit& edit) { setSeverity(edit.settings().rules, kind, severity); });
        });
        action->setCheckable(true);
        action->setChecked(severity == severityOf(document_->level().settings.rules, kind));
        group->addAction(action);
    }
}

void ProblemsPanel::showMenu(QPoint at) {
    const Problem* problem = model_->exampleAt(currentRow());
    if (!problem) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (current()) {
        menu->addAction(tr("Show on Canvas"), this, &ProblemsPanel::jumpToCurrent);
        if (problem->way) {
            menu->addAction(tr("Play on the Timeline"), this, [this] {
                jumpToCurrent();
                Q_EMIT walkWanted();
            });
        }
        if (const std::optional<Spot> end = otherEndOf(*document_, *problem)) {
            ProjectSession* project = document_->project();
            menu->addAction(tr("Show the Other End"), project, [project, end] { Q_EMIT project->goToRequested(*end); });
        }
        menu->addSeparator();
        for (const Fix* fix : problem->fixes) {
            menu->addAction(plainMenuText(labelOf(*fix)), this, [this, fix] { applyFix(*fix, false); });
        }
    }
    menu->addSeparator();
    for (const Fix* fix : problem->fixes) {
        if (const int alike = countFixable(*document_, model_->listedOfKind(problem->kind), *fix); alike > 1) {
            menu->addAction(tr("All %L1: %2").arg(alike).arg(plainMenuText(labelOf(*fix))), this,
                            [this, fix] { applyFix(*fix, true); });
        }
    }
    if (problem->kind->isAdjustable) {
        menu->addSeparator();
        menu->addAction(tr("Dismiss…"), this,
                        [this] {
                            if (current() && current()->kind->isAdjustable) {
                                askToDismiss(*document_, *current(), this);
                            }
                        })
            ->setEnabled(current() != nullptr);
        addSeverityMenu(*menu, *problem->kind);
    }
    menu->popup(list_->viewport()->mapToGlobal(at));
}

} // namespace zonesmith
