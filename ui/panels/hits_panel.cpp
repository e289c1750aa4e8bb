#include "hits_panel.h"

#include "hits_model.h"
#include "icons.h"
#include "plain_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>
#include <QTreeView>

namespace zonesmith {

HitsPanel::HitsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), model_(new HitsModel(document, this)), summary_(plainLabel({}, this)),
      clear_(new QToolButton(this)), list_(new QTreeView(this)) {
    summary_->setObjectName("hitsSummary");
    summary_->setWordWrap(true);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    clear_->setIcon(icon("close"));
    clear_->setAutoRaise(true);
    clear_->setAccessibleName(tr("Clear Points"));
    clear_->setToolTip(clear_->accessibleName());

    list_->setAccessibleName(tr("Hits per zone"));
    list_->setModel(model_);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->sortByColumn(HitsModel::HitsColumn, Qt::AscendingOrder);
    list_->setSortingEnabled(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance("00,000,000"));
    list_->header()->setSectionResizeMode(HitsModel::ZoneColumn, QHeaderView::Stretch);

    auto* top = new QHBoxLayout;
    top->addWidget(summary_, 1);
    top->addWidget(clear_, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addLayout(top);
    layout->addWidget(list_, 1);

    const Samples* samples = &document.samples();
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    connect(&settling_, &QTimer::timeout, this, &HitsPanel::relist);
    connect(clear_, &QToolButton::clicked, samples, &Samples::clear);
    connect(samples, &Samples::replaced, this, &HitsPanel::relist);
    connect(&document, &Document::changed, this, &HitsPanel::follow);
    connect(&document, &Document::selectionChanged, this, &HitsPanel::showSelection);
    connect(model_, &HitsModel::modelReset, this, &HitsPanel::showSelection);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HitsPanel::takeSelection);
    connect(list_, &QTreeView::activated, this, [this](const QModelIndex& index) {
        Q_EMIT document_->revealRequested(
            document_->index().bounds(model_->zones()[static_cast<std::size_t>(index.row())]));
    });
    relist();
}

void HitsPanel::follow(const Change& change) {
    if (!change.zones.empty() && !document_->samples().points().empty()) {
        list_->viewport()->update();
        settling_.start();
    }
}

void HitsPanel::relist() {
    const int scrolled = list_->verticalScrollBar()->value();
    model_->relist();
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);

    const Samples& samples = document_->samples();
    const std::size_t total = samples.points().size();
    clear_->setVisible(total > 0);
    if (total == 0) {
        summary_->setText(
            tr("Drop a playtest log here, or choose Test > Import Points, to see which zones were entered."));
        return;
    }
    const auto unentered = std::ranges::count_if(model_->zones(), [&](Slot zone) { return samples.isUnentered(zone); });
    summary_->setText(tr("%4\nPoints: %L1, in no zone: %L2\nZones that nobody entered: %L3")
                          .arg(total)
                          .arg(total - samples.coveredCount())
                          .arg(unentered)
                          .arg(samples.isHeatMap() ? samples.source() : tr("Scattered points")));
}

void HitsPanel::showSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    QItemSelection rows;
    for (const Slot zone : document_->selection().zones) {
        if (const int row = model_->rowOf(zone); row >= 0) {
            const bool joins = !rows.isEmpty() && rows.back().bottom() + 1 == row;
            rows.select(joins ? rows.takeLast().topLeft() : QPersistentModelIndex(model_->index(row, 0)),
                        model_->index(row, HitsModel::ShareColumn));
        }
    }
    list_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void HitsPanel::takeSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    Selection selection;
    for (const QItemSelectionRange& range : list_->selectionModel()->selection()) {
        const auto first = model_->zones().begin();
        selection.zones.insert(selection.zones.end(), first + range.top(), first + range.bottom() + 1);
    }
    document_->select(std::move(selection));
}

} // namespace zonesmith
