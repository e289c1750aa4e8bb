#include "hits_model.h"

#include "icons.h"
#include "plain_text.h"
#include "theme.h"

#include <QIcon>

namespace zonesmith {

HitsModel::HitsModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(&document), samples_(&document.samples()) {}

void HitsModel::relist() {
    const Collection<Zone>& all = document_->level().zones;
    std::vector<Slot> listed = samples_->points().empty() ? std::vector<Slot>() : all.usedSlots();
    const auto isBefore = [&](Slot a, Slot b) {
        if (sortColumn_ != ZoneColumn) {
            return samples_->hitsOf(a) < samples_->hitsOf(b);
        }
        const auto folded = [](char letter) { return QChar::toLower(static_cast<unsigned char>(letter)); };
        return std::ranges::lexicographical_compare(all[a].title(), all[b].title(), {}, folded, folded);
    };
    std::ranges::stable_sort(
        listed, [&](Slot a, Slot b) { return sortOrder_ == Qt::AscendingOrder ? isBefore(a, b) : isBefore(b, a); });
    if (listed != zones_) {
        beginResetModel();
        zones_ = std::move(listed);
        rows_.assign(all.slotCount(), -1);
        for (std::size_t row = 0; row < zones_.size(); ++row) {
            rows_[zones_[row]] = static_cast<int>(row);
        }
        endResetModel();
    }
}

void HitsModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    relist();
}

int HitsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(zones_.size());
}

int HitsModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : int{ColumnCount}; }

QString HitsModel::text(Slot zone, int column) const {
    if (column == ZoneColumn) {
        return toQt(document_->level().zones[zone].title());
    }
    const std::size_t hits = samples_->hitsOf(zone);
    if (!document_->index().isUsable(zone)) {
        return column == HitsColumn ? tr("invalid") : QString();
    }
    if (column == HitsColumn) {
        return QString("%L1").arg(hits);
    }
    if (hits == 0) {
        return tr("none");
    }
    const double percent = 100 * static_cast<double>(hits) / static_cast<double>(samples_->points().size());
    return (percent < 0.1 ? tr("<%L1%") : tr("%L1%")).arg(std::max(percent, 0.1), 0, 'f', 1);
}

QVariant HitsModel::data(const QModelIndex& index, int role) const {
    const Slot zone = zones_[static_cast<std::size_t>(index.row())];
    if (!document_->level().zones.has(zone)) {
        return {};
    }
    const bool isUnentered = samples_->isUnentered(zone);
    switch (role) {
    case Qt::DisplayRole: return text(zone, index.column());
    case Qt::ToolTipRole:
        return plainToolTip((isUnentered ? tr("No point lies in %1") : QString("%1")).arg(text(zone, ZoneColumn)));
    case Qt::DecorationRole:
        return isUnentered && index.column() == ZoneColumn ? QVariant(icon("warning")) : QVariant();
    case Qt::ForegroundRole: return isUnentered ? QVariant(themeColors().warning) : QVariant();
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    default: return {};
    }
}

QVariant HitsModel::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignVCenter | (section == ZoneColumn ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    }
    return role == Qt::DisplayRole ? QStringList{tr("Zone"), tr("Hits"), tr("Share")}.value(section) : QVariant();
}

} // namespace zonesmith
