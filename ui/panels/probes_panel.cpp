#include "probes_panel.h"

#include "explain_controls.h"
#include "icons.h"
#include "leftovers.h"
#include "message_list.h"
#include "plain_text.h"
#include "probes_model.h"
#include "samples.h"
#include "scatter_dialog.h"
#include "zonesmith/authoring/edits/probe_edits.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

namespace zonesmith {

ProbesPanel::ProbesPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), model_(new ProbesModel(document, this)),
      list_(new MessageList(tr("Probes"), tr("No probes yet.\nPress I and click to test a point."), this)),
      expect_(new QAction(icon("check"), tr("Expect This"), this)),
      clear_(new QAction(icon("close"), tr("Clear Expectation"), this)),
      delete_(new QAction(icon("delete"), tr("Delete Probe"), this)) {
    list_->setModel(model_);
    list_->setUniformRowHeights(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions({expect_, clear_, delete_});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(makeCommandRow());
    layout->addWidget(list_, 1);
    layout->addWidget(new ExplainControls(document, this));
    layout->addLayout(makeSampleRow());

    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProbesPanel::takeSelection);
    connect(list_, &MessageList::deletePressed, delete_, &QAction::trigger);
    connect(list_, &QTreeView::activated, this, [this](const QModelIndex& index) {
        const Vec2 at = document_->level().probes[model_->probeAt(index.row())].at;
        Q_EMIT document_->revealRequested({at, at});
    });
    connect(&document, &Document::changed, this, &ProbesPanel::follow);
    connect(&document, &Document::selectionChanged, this, &ProbesPanel::showSelection);
    showSelection();
}

QLayout* ProbesPanel::makeCommandRow() {
    expect_->setToolTip(tr("Store the present answer. It becomes an error if the answer changes."));
    clear_->setIconText(tr("Clear"));
    clear_->setToolTip(tr("Clear the expectation"));
    connect(expect_, &QAction::triggered, this, [this] {
        editSelected(expect_->text(),
                     [this](Edit& edit, Slot probe) { edits::expectCurrentAnswer(edit, document_->index(), probe); });
    });
    connect(clear_, &QAction::triggered, this, [this] { editSelected(clear_->text(), edits::clearExpectation); });
    connect(delete_, &QAction::triggered, this, [this] {
        edits::Leftovers leftovers;
        document_->edit(delete_->text(),
                        [&](Edit& edit) { leftovers = edits::removeItems(edit, {}, listedSelection()); });
        tellOfLeftovers(*document_, leftovers);
    });

    auto* row = new QHBoxLayout;
    for (QAction* action : {expect_, clear_, delete_}) {
        auto* button = new QToolButton(this);
        button->setDefaultAction(action);
        button->setAccessibleName(action->text());
        button->setAutoRaise(true);
        button->setToolButtonStyle(action == delete_ ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    row->insertStretch(2);
    return row;
}

QLayout* ProbesPanel::makeSampleRow() {
    auto* scatter = new QPushButton(icon("scatter"), tr("Scatter…"), this);
    scatter->setToolTip(tr("Scatter sample points over an area, to see how much of it the zones cover"));
    connect(scatter, &QPushButton::clicked, new ScatterDialog(*document_, this), &ScatterDialog::ask);

    QLabel* coverage = plainLabel({}, this);
    coverage->setObjectName("coverage");
    coverage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    coverage->setIndent(4);

    Samples* samples = &document_->samples();
    auto* clear = new QToolButton(this);
    clear->setIcon(icon("close"));
    clear->setAutoRaise(true);
    clear->setAccessibleName(tr("Clear Sample Points"));
    clear->setToolTip(clear->accessibleName());
    connect(clear, &QToolButton::clicked, samples, &Samples::clear);

    const auto showCoverage = [samples, coverage, clear] {
        const std::size_t total = samples->points().size();
        const std::size_t covered = samples->coveredCount();
        clear->setVisible(total > 0);
        if (total == 0) {
            coverage->clear();
            return;
        }
        // A single stray point must not round away to none or all.
        const double exact = 100 * static_cast<double>(covered) / static_cast<double>(total);
        const double percent = covered == 0 || covered == total ? exact : std::clamp(exact, 0.1, 99.9);
        coverage->setText(tr("%L1% covered\n%L2 of %L3").arg(percent, 0, 'f', 1).arg(covered).arg(total));
    };
    connect(samples, &Samples::changed, this, showCoverage);
    showCoverage();

    auto* row = new QHBoxLayout;
    row->addWidget(scatter);
    row->addWidget(coverage, 1);
    row->addWidget(clear);
    return row;
}

std::vector<Slot> ProbesPanel::listedSelection() const {
    std::vector<Slot> probes = document_->selection().probes;
    std::erase_if(probes, [&](Slot probe) { return !model_->rowOf(probe); });
    return probes;
}

void ProbesPanel::editSelected(const QString& action, const std::function<void(Edit&, Slot)>& editing) {
    document_->edit(action, [&](Edit& edit) {
        for (const Slot probe : document_->selection().probes) {
            editing(edit, probe);
        }
    });
}

void ProbesPanel::follow(const Change& change) {
    const int scrolled = list_->verticalScrollBar()->value();
    if (model_->follow(change)) {
        list_->doItemsLayout();
        list_->verticalScrollBar()->setValue(scrolled);
        showSelection();
    }
    enableCommands();
}

void ProbesPanel::showSelection() {
    enableCommands();
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    QItemSelection rows;
    for (const Slot probe : listedSelection()) {
        const QModelIndex index = model_->index(model_->rowOf(probe).value_or(0));
        if (!rows.isEmpty() && rows.back().bottom() + 1 == index.row()) {
            rows.back() = QItemSelectionRange(rows.back().topLeft(), index);
        } else {
            rows.select(index, index);
        }
    }
    list_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty()) {
        list_->selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

void ProbesPanel::takeSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    Selection selection;
    for (const QModelIndex& index : list_->selectionModel()->selectedIndexes()) {
        selection.probes.push_back(model_->probeAt(index.row()));
    }
    document_->select(std::move(selection));
}

void ProbesPanel::enableCommands() {
    const std::vector<Slot>& selected = document_->selection().probes;
    expect_->setEnabled(!selected.empty());
    delete_->setEnabled(!listedSelection().empty());
    clear_->setEnabled(
        std::ranges::any_of(selected, [&](Slot probe) { return document_->level().probes[probe].hasExpectation(); }));
}

} // namespace zonesmith
