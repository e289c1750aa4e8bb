#include "problems_panel.h"

#include "fixing.h"
#include "icons.h"
#include "message_list.h"
#include "plain_text.h"
#include "problems_model.h"
#include "walk_player.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace zonesmith {
namespace {

Selection culpritsOf(const Problem& problem) {
    if (problem.probe) {
        return {.probes = {*problem.probe}};
    }
    Selection culprits{.zones = problem.zones};
    std::ranges::sort(culprits.zones);
    return culprits;
}

Box placeOfProblem(const Document& document, const Problem& problem) {
    Box place;
    for (const Mark& mark : problem.marks) {
        place.include(Box::spanning(mark.at, mark.kind == Mark::Kind::Line ? mark.to : mark.at));
    }
    // One zone is shown whole. Between several, the marks are the place.
    if (problem.zones.size() == 1 || place.isEmpty()) {
        for (const Slot zone : problem.zones) {
            place.include(document.index().bounds(zone));
        }
    }
    return place;
}

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), model_(new ProblemsModel(document, this)),
      list_(new MessageList(tr("Problems"), tr("No problems.\nThe level is checked as you edit."), this)),
      summary_(plainLabel({}, this)), fixGrid_(new QGridLayout) {
    list_->setModel(model_);
    summary_->setObjectName("problemSummary");
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fixGrid_->setSpacing(4);
    fixGrid_->setColumnStretch(0, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(6);
    layout->addWidget(summary_);
    layout->addWidget(list_, 1);
    layout->addLayout(fixGrid_);

    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (!syncing_) {
            showFixes();
            jumpToCurrent();
        }
    });
    connect(list_, &QTreeView::clicked, this, &ProblemsPanel::jumpToCurrent);
    connect(list_, &QTreeView::activated, this, &ProblemsPanel::jumpToCurrent);
    connect(list_, &QWidget::customContextMenuRequested, this, &ProblemsPanel::showMenu);
    connect(&document, &Document::problemsChanged, this, &ProblemsPanel::reload);
    connect(&document, &Document::selectionChanged, this, &ProblemsPanel::followSelection);
    reload();
}

const Problem* ProblemsPanel::current() const { return model_->problemAt(list_->currentIndex()); }

void ProblemsPanel::reload() {
    const std::vector<Problem>& problems = document_->problems();
    const auto same = std::ranges::find_if(problems, [&](const Problem& problem) {
        return problem.probe == highlighted_.probe && problem.code == highlighted_.code &&
               (problem.probe || problem.zones == highlighted_.zones);
    });
    // When the highlighted problem has gone, the next takes its place.
    const int row = same != problems.end() ? static_cast<int>(same - problems.begin()) : list_->currentIndex().row();
    const int scrolled = list_->verticalScrollBar()->value();
    model_->reload();
    highlight(std::min(std::max(row, 0), model_->rowCount() - 1));
    list_->verticalScrollBar()->setValue(scrolled);
    showSummary();
    followSelection();
}

void ProblemsPanel::followSelection() {
    const Selection& selection = document_->selection();
    const auto isSelected = [&](const Problem& problem) {
        return problem.probe ? selection.hasProbe(*problem.probe)
                             : std::ranges::any_of(problem.zones, [&](Slot zone) { return selection.hasZone(zone); });
    };
    if (syncing_ || selection.empty() || (current() && isSelected(*current()))) {
        return;
    }
    const std::vector<Problem>& problems = document_->problems();
    if (const auto found = std::ranges::find_if(problems, isSelected); found != problems.end()) {
        highlight(static_cast<int>(found - problems.begin()));
    }
}

void ProblemsPanel::highlight(int row) {
    const QScopedValueRollback guard(syncing_, true);
    list_->selectionModel()->setCurrentIndex(model_->index(row), QItemSelectionModel::ClearAndSelect);
    showFixes();
}

void ProblemsPanel::jumpToCurrent() {
    const Problem* problem = current();
    if (!problem) {
        return;
    }
    const Box place = placeOfProblem(*document_, *problem);
    const QScopedValueRollback guard(syncing_, true);
    document_->part<WalkPlayer>().showFailure(*problem);
    document_->select(culpritsOf(*problem));
    if (!place.isEmpty()) {
        Q_EMIT document_->revealRequested(place);
    }
}

void ProblemsPanel::showSummary() {
    const auto errors = std::ranges::count(document_->problems(), Severity::Error, &Problem::severity);
    const auto warnings = std::ssize(document_->problems()) - errors;
    QStringList counts;
    if (errors > 0) {
        counts << (errors == 1 ? tr("1 error") : tr("%L1 errors").arg(errors));
    }
    if (warnings > 0) {
        counts << (warnings == 1 ? tr("1 warning") : tr("%L1 warnings").arg(warnings));
    }
    summary_->setText(counts.join(", "));
    summary_->setVisible(!counts.isEmpty());
}

void ProblemsPanel::showFixes() {
    highlighted_ = current() ? *current() : Problem{};
    while (fixButtons_.size() < highlighted_.fixes.size()) {
        addFixButtons();
    }
    for (std::size_t number = 0; number < fixButtons_.size(); ++number) {
        const auto [one, all] = fixButtons_[number];
        int alike = 0;
        if (number < highlighted_.fixes.size()) {
            const Fix& fix = *highlighted_.fixes[number];
            alike = countFixable(*document_, highlighted_.code, fix);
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
        fixAllOfKind(*document_, problem->code, *problem->fixes[number]);
    } else {
        fixProblem(*document_, *problem, *problem->fixes[number]);
    }
}

void ProblemsPanel::showMenu(QPoint at) {
    if (!current()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Show on Canvas"), this, &ProblemsPanel::jumpToCurrent);
    for (const bool toAll : {false, true}) {
        menu->addSeparator();
        for (const FixButtons& buttons : fixButtons_) {
            if (QPushButton* button = toAll ? buttons.all : buttons.one; !button->isHidden()) {
                menu->addAction(toAll ? tr("%1: %2").arg(button->text(), buttons.one->text()) : button->text(), button,
                                &QPushButton::click);
            }
        }
    }
    menu->popup(list_->viewport()->mapToGlobal(at));
}

} // namespace zonesmith
