#include "zone_list_model.h"

#include "icons.h"
#include "plain_text.h"
#include "shape_names.h"
#include "theme.h"
#include "zone_color.h"

namespace zonesmith {

ZoneListModel::ZoneListModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(&document), zones_(document.level().zones.usedSlots()) {
    connect(&document, &Document::problemsChanged, this, &ZoneListModel::followProblems);
    followProblems();
}

void ZoneListModel::follow(const Change& change) {
    // Past this many rows coming or going, starting afresh is quicker than shifting the rest for each.
    constexpr std::ptrdiff_t mostRowsToShift = 32;
    const auto shiftsRows = [](const Swap<Zone>& swap) { return !swap.before || !swap.after; };
    if (std::ranges::count_if(change.zones, shiftsRows) > mostRowsToShift) {
        beginResetModel();
        zones_ = document_->level().zones.usedSlots();
        endResetModel();
        return;
    }
    std::optional<int> firstAltered;
    int lastAltered = 0;
    for (const Swap<Zone>& swap : change.zones) {
        const int row = rowOf(swap.slot);
        if (!swap.before) {
            beginInsertRows({}, row, row);
            zones_.insert(zones_.begin() + row, swap.slot);
            endInsertRows();
        } else if (!swap.after) {
            beginRemoveRows({}, row, row);
            zones_.erase(zones_.begin() + row);
            endRemoveRows();
        } else {
            firstAltered = firstAltered.value_or(row);
            lastAltered = row;
        }
    }
    if (firstAltered) {
        Q_EMIT dataChanged(index(*firstAltered, Label), index(lastAltered, Label));
    }
}

int ZoneListModel::rowOf(Slot zone) const {
    return static_cast<int>(std::ranges::lower_bound(zones_, zone) - zones_.begin());
}

int ZoneListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(zones_.size());
}

int ZoneListModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : ColumnCount; }

Qt::ItemFlags ZoneListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Label);
}

QVariant ZoneListModel::data(const QModelIndex& index, int role) const {
    const auto& zones = document_->level().zones;
    // A zone leaves the level a moment before its row goes.
    if (!index.isValid() || !zones.has(zoneAt(index.row()))) {
        return {};
    }
    const Slot zone = zoneAt(index.row());
    return index.column() == Label ? labelData(zones[zone], role) : badgeData(zone, role);
}

bool ZoneListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QVariant shown = data(index, Qt::EditRole);
    if (role != Qt::EditRole || !shown.isValid() || shown == value) {
        return false;
    }
    document_->edit(tr("Rename Zone"),
                    [&](Edit& edit) { edit.zones.modify(zoneAt(index.row())).name = value.toString().toStdString(); });
    return true;
}

void ZoneListModel::followProblems() {
    worstProblems_.clear();
    for (const Problem& problem : document_->problems()) {
        for (const Slot zone : problem.zones) {
            const auto known = worstProblems_.find(zone);
            if (known == worstProblems_.end() || known->second.severity < problem.severity) {
                worstProblems_[zone] = {problem.severity, problem.message};
            }
        }
    }
    if (!zones_.empty()) {
        Q_EMIT dataChanged(index(0, Badge), index(static_cast<int>(zones_.size()) - 1, Badge));
    }
}

QVariant ZoneListModel::labelData(const Zone& zone, int role) const {
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return toQt(zone.label());
    case Qt::DecorationRole: return shapeIcon(zone.shape.kind, colorOf(document_->level(), zone));
    case Qt::ForegroundRole: return zone.name.empty() ? QVariant(themeColors().mutedText) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1\n%2, id %3").arg(toQt(zone.label()), shapeTitle(zone.shape.kind), toQt(zone.id)));
    default: return {};
    }
}

QVariant ZoneListModel::badgeData(Slot zone, int role) const {
    const auto found = worstProblems_.find(zone);
    if (found == worstProblems_.end()) {
        return {};
    }
    switch (role) {
    case Qt::DecorationRole:
        return found->second.severity == Severity::Error ? icon(QStringLiteral("error"), themeColors().error)
                                                         : icon(QStringLiteral("warning"), themeColors().warning);
    case Qt::ToolTipRole: return plainToolTip(toQt(found->second.message));
    case Qt::AccessibleTextRole: return toQt(found->second.message);
    default: return {};
    }
}

} // namespace zonesmith
