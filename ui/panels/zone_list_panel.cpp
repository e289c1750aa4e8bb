#include "zone_list_panel.h"

#include "row_table.h"
#include "zone_list_model.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace zonesmith {

ZoneListPanel::ZoneListPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), model_(new ZoneListModel(document, this)),
      table_(new RowTable(tr("Zones"), *model_, this)) {
    table_->setFrameShape(QFrame::NoFrame);
    table_->setEditTriggers(QAbstractItemView::EditKeyPressed);
    table_->setEmptyText(tr("No zones yet.\nDraw one with P, T, R or C."));
    QHeaderView* columns = table_->horizontalHeader();
    columns->hide();
    columns->setSectionResizeMode(ZoneListModel::Label, QHeaderView::Stretch);
    columns->resizeSection(ZoneListModel::Badge, 26);
    setFocusProxy(table_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table_);

    connect(&document, &Document::changed, this, &ZoneListPanel::follow);
    connect(&document, &Document::selectionChanged, this, &ZoneListPanel::showSelection);
    QItemSelectionModel* selection = table_->selectionModel();
    connect(selection, &QItemSelectionModel::selectionChanged, this, &ZoneListPanel::selectInDocument);
    // F2 edits the current cell, so that is never the badge.
    connect(selection, &QItemSelectionModel::currentChanged, this, [selection](const QModelIndex& current) {
        if (current.column() == ZoneListModel::Badge) {
            selection->setCurrentIndex(current.siblingAtColumn(ZoneListModel::Label), QItemSelectionModel::NoUpdate);
        }
    });
    connect(table_, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        Q_EMIT document_->revealRequested(document_->index().bounds(model_->zoneAt(index.row())));
    });
    showSelection();
}

// An open editor commits as it loses focus, which would reach a panel that is half destroyed.
ZoneListPanel::~ZoneListPanel() {
    following_ = true;
    table_->reset();
}

void ZoneListPanel::follow(const Change& change) {
    const QScopedValueRollback guard(following_, true);
    model_->follow(change);
    showSelection();
}

void ZoneListPanel::showSelection() {
    const QScopedValueRollback guard(following_, true);
    std::vector<int> rows;
    rows.reserve(document_->selection().zones.size());
    for (const Slot zone : document_->selection().zones) {
        rows.push_back(model_->rowOf(zone));
    }
    table_->selectRows(rows);
}

void ZoneListPanel::selectInDocument() {
    if (following_) {
        return;
    }
    Selection selection;
    for (const int row : table_->selectedRows()) {
        selection.zones.push_back(model_->zoneAt(row));
    }
    document_->select(std::move(selection));
}

} // namespace zonesmith
