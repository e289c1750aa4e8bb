#include "problems_panel.h"

#include "dismiss_dialog.h"
#include "fixing.h"
#include "icons.h"
#include "message_list.h"
#include "plain_text.h"
#include "problem_count.h"
#include "problem_jump.h"
#include "problems_model.h"
#include "project_session.h"
#include "routes.h"
#include "rules_dialog.h"
#include "severities.h"
#include "spotlight.h"
#include "verdicts.h"
#include "walk_player.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace zonesmith {

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), model_(new ProblemsModel(document, this)),
      list_(new MessageList(tr("Problems"), {}, this)), summary_(plainLabel({}, this)),
      checking_(plainLabel(tr("Checking…"), this)), fixGrid_(new QGridLayout) {
    list_->setModel(model_);
    summary_->setObjectName("problemSummary");
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    checking_->setObjectName("problemsChecking");
    checking_->setForegroundRole(QPalette::PlaceholderText);
    fixGrid_->setSpacing(4);
    fixGrid_->setColumnStretch(0, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(6);
    auto* heading = new QHBoxLayout;
    heading->addWidget(summary_, 1);
    heading->addWidget(checking_);
    layout->addLayout(heading);
    layout->addWidget(list_, 1);
    layout->addLayout(fixGrid_);
    layout->addLayout(makeRuleButtons());

    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (!syncing_) {
            showFixes();
            jumpToCurrent();
        }
    });
    connect(list_, &QTreeView::clicked, this, &ProblemsPanel::jumpToCurrent);
    connect(list_, &QTreeView::activated, this, &ProblemsPanel::jumpToCurrent);
    connect(list_, &QWidget::customContextMenuRequested, this, &ProblemsPanel::showMenu);
    connect(&document, &Document::problemsRelisted, this, &ProblemsPanel::reload);
    connect(&document, &Document::selectionChanged, this, &ProblemsPanel::followSelection);
    connect(&document, &Document::changed, this, &ProblemsPanel::showDismissedCount);
    followChecks(document, this, &ProblemsPanel::showWhetherChecking);
    reload();
    showDismissedCount();
}

QLayout* ProblemsPanel::makeRuleButtons() {
    dismiss_ = new QPushButton(tr("Dismiss…"));
    dismiss_->setToolTip(tr("Accept the highlighted finding, with a reason"));
    connect(dismiss_, &QPushButton::clicked, this, &ProblemsPanel::dismissCurrent);
    dismissed_ = new QPushButton;
    connect(dismissed_, &QPushButton::clicked, this, [this] {
        RulesDialog dialog(*document_, this);
        dialog.showDismissed();
        dialog.exec();
    });
    auto* rules = new QPushButton(tr("Rules…"));
    connect(rules, &QPushButton::clicked, this, [this] { RulesDialog(*document_, this).exec(); });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QPushButton* button : {dismiss_, dismissed_, rules}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, button == dismissed_ ? 4 : 3);
    }
    return row;
}

void ProblemsPanel::showDismissedCount() {
    const std::size_t count = document_->level().settings.rules.dismissed.size();
    dismissed_->setText(tr("%L1 dismissed").arg(count));
    dismissed_->setVisible(count > 0);
}

void ProblemsPanel::dismissCurrent() {
    if (const Problem* problem = current(); problem && problem->kind->isAdjustable) {
        askToDismiss(*document_, *problem, this);
    }
}

const Problem* ProblemsPanel::current() const { return model_->problemAt(list_->currentIndex()); }

void ProblemsPanel::reload() {
    const int row = list_->currentIndex().row();
    const int scrolled = list_->verticalScrollBar()->value();
    model_->reload();
    const Spotlight& spotlight = document_->spotlight();
    const int same = model_->findRow([&](const Problem& problem) { return spotlight.isOn(problem); });
    // When the highlighted problem has gone, the next takes its place.
    highlight(same >= 0 ? same : std::min(std::max(row, 0), model_->rowCount() - 1));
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
    if (const int row = model_->findRow(isSelected); row >= 0) {
        highlight(row);
    }
}

void ProblemsPanel::highlight(int row) {
    const QScopedValueRollback guard(syncing_, true);
    list_->selectionModel()->setCurrentIndex(model_->index(row), QItemSelectionModel::ClearAndSelect);
    showFixes();
}

void ProblemsPanel::jumpToCurrent() {
    if (const Problem* problem = current()) {
        const QScopedValueRollback guard(syncing_, true);
        jumpTo(*document_, *problem);
    }
}

void ProblemsPanel::showSummary() {
    ProblemCount count;
    for (const Problem& problem : document_->problems()) {
        count.add(problem);
    }
    summary_->setText(count.inWords());
    summary_->setVisible(count.total() > 0);
    showWhetherChecking();
}

void ProblemsPanel::showWhetherChecking() {
    const bool isChecking = !document_->backgroundChecker().isCurrent() || !document_->doorFindings().isCurrent();
    list_->setEmptyText(isChecking ? tr("Checking…") : tr("No problems.\nThe level is checked as you edit."));
    checking_->setVisible(isChecking && !summary_->isHidden());
}

void ProblemsPanel::showFixes() {
    const Problem highlighted = current() ? *current() : Problem{};
    document_->spotlight().setProblem(highlighted);
    dismiss_->setEnabled(highlighted.kind && highlighted.kind->isAdjustable);
    while (fixButtons_.size() < highlighted.fixes.size()) {
        addFixButtons();
    }
    for (std::size_t number = 0; number < fixButtons_.size(); ++number) {
        const auto [one, all] = fixButtons_[number];
        int alike = 0;
        if (number < highlighted.fixes.size()) {
            const Fix& fix = *highlighted.fixes[number];
            alike = countFixable(*document_, *highlighted.kind, fix);
            one->setText(plainMenuText(labelOf(fix)));
            one->setToolTip(plainToolTip(tr("%1, for the highlighted problem").arg(labelOf(fix))));
            all->setText(tr("All %L1").arg(alike));
            all->setAccessibleName(tr("%1, for all %L2 problems of this kind").arg(labelOf(fix)).arg(alike));
            all->setToolTip(plainToolTip(all->accessibleName()));
        }
        one->setVisible(alike > 0);
        all->setVisible(alike > 1);
    }
}

void ProblemsPanel::addFixButtons() {
    const std::size_t number = fixButtons_.size();
    const FixButtons buttons{new QPushButton(this), new QPushButton(this)};
    if (number == 0) {
        buttons.one->setIcon(icon("fix"));
    }
    buttons.one->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    buttons.all->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    fixGrid_->addWidget(buttons.one, static_cast<int>(number), 0);
    fixGrid_->addWidget(buttons.all, static_cast<int>(number), 1);
    connect(buttons.one, &QPushButton::clicked, this, [this, number] { applyFix(number, false); });
    connect(buttons.all, &QPushButton::clicked, this, [this, number] { applyFix(number, true); });
    fixButtons_.push_back(buttons);
}

void ProblemsPanel::applyFix(std::size_t number, bool toAll) {
    const Problem* problem = current();
    if (!problem || number >= problem->fixes.size()) {
        return;
    }
    if (toAll) {
        fixAllOfKind(*document_, *problem->kind, *problem->fixes[number]);
    } else {
        fixProblem(*document_, *problem, *problem->fixes[number]);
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
    if (!current()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Show on Canvas"), this, &ProblemsPanel::jumpToCurrent);
    if (const std::optional<Spot> end = otherEndOf(*document_, *current())) {
        ProjectSession* project = document_->project();
        menu->addAction(tr("Show the Other End"), project, [project, end] { Q_EMIT project->goToRequested(*end); });
    }
    for (const bool toAll : {false, true}) {
        menu->addSeparator();
        for (const FixButtons& buttons : fixButtons_) {
            if (QPushButton* button = toAll ? buttons.all : buttons.one; !button->isHidden()) {
                menu->addAction(toAll ? tr("%1: %2").arg(button->text(), buttons.one->text()) : button->text(), button,
                                &QPushButton::click);
            }
        }
    }
    if (dismiss_->isEnabled()) {
        menu->addSeparator();
        menu->addAction(dismiss_->text(), dismiss_, &QPushButton::click);
        addSeverityMenu(*menu, *current()->kind);
    }
    menu->popup(list_->viewport()->mapToGlobal(at));
}

} // namespace zonesmith
