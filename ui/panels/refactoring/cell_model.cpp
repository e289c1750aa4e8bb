#include "cell_model.h"

#include "conversions.h"
#include "plain_text.h"
#include "row_table.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace zonesmith {
namespace {

/// Keeps apart the texts of columns that are only as wide as they need be.
class RoomyCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(option.fontMetrics.height(), 0);
    }
};

} // namespace

void CellModel::setRows(std::size_t count, Wording wording) {
    // Without a reset, views keep their place.
    if (count == count_ && count > 0) {
        wording_ = std::move(wording);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    count_ = count;
    wording_ = std::move(wording);
    endResetModel();
}

QString CellModel::asText() const {
    QString text = headers_.join('\t') + '\n';
    for (std::size_t row = 0; row < count_; ++row) {
        text += wording_(row).join('\t') + '\n';
    }
    return text;
}

int CellModel::rowCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : static_cast<int>(count_); }

int CellModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headers_.size());
}

QVariant CellModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const QString text = wording_(static_cast<std::size_t>(index.row())).value(index.column());
    return role == Qt::DisplayRole ? text.simplified() : plainToolTip(text);
}

QVariant CellModel::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignVCenter | Qt::AlignLeft).toInt();
    }
    return role == Qt::DisplayRole ? headers_.value(section) : QVariant();
}

RowTable* makeCellTable(const QString& accessibleName, CellModel& model) {
    auto* table = new RowTable(accessibleName, model);
    table->setItemDelegate(new RoomyCells(table));
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTextElideMode(Qt::ElideMiddle);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

QStringList cellsOfSpot(const Game& game, const std::optional<Spot>& spot) {
    if (!spot) {
        return {QCoreApplication::translate("CellModel", "(Project)"), {}};
    }
    return {toQt(game.nameOf(spot->level)),
            spot->item ? toQt(titleOf(*game.levels[spot->level].level, *spot->item)) : QString()};
}

} // namespace zonesmith
