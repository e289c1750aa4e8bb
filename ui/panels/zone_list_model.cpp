#include "zone_list_model.h"

#include "icons.h"
#include "layer_actions.h"
#include "pen.h"
#include "plain_text.h"
#include "shape_icon.h"
#include "shape_title.h"
#include "theme.h"
#include "zone_color.h"

namespace zonesmith {

ZoneListModel::ZoneListModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(&document) {
    connect(&document, &Document::problemsRelisted, this, &ZoneListModel::refresh);
    connect(&document.pen(), &Pen::changed, this, &ZoneListModel::refresh);
    rebuild();
}

void ZoneListModel::rebuild() {
    beginResetModel();
    rows_.rebuild(document_->level(), isCurrent({}));
    endResetModel();
    const Pen& pen = document_->pen();
    if (!rows_.find(pen.layer)) {
        const auto usable = std::ranges::find_if(
            rows_.groups, [&](const auto& group) { return document_->level().settings.isEditable(group.layer); });
        LayerActions(*document_).makeCurrent((usable == rows_.groups.end() ? rows_.groups.front() : *usable).layer);
    }
}

bool ZoneListModel::changesLayers(const Change& change) const {
    const Swap<Settings>& settings = change.settings;
    if (settings.after &&
        !std::ranges::equal(settings.before->layers, settings.after->layers, {}, &Layer::name, &Layer::name)) {
        return true;
    }
    return std::ranges::any_of(change.zones,
                               [&](const Swap<Zone>& swap) { return swap.after && !rows_.find(swap.after->layer); });
}

bool ZoneListModel::follow(const Change& change) {
    // Past this many rows coming or going, starting afresh is quicker than shifting the rest for each.
    constexpr std::ptrdiff_t mostRowsToShift = 32;
    const auto shiftsRows = [&](const Swap<Zone>& swap) {
        return !swap.before || !swap.after || swap.before->layer != swap.after->layer ||
               rows_.filter.matches(*swap.before) != rows_.filter.matches(*swap.after);
    };
    const std::ptrdiff_t shifts = std::ranges::count_if(change.zones, shiftsRows);
    if (shifts > mostRowsToShift || ((shifts > 0 || change.settings.after) && changesLayers(change))) {
        rebuild();
        return true;
    }
    if (shifts == 0 && !change.settings.after) {
        refresh();
        return false;
    }
    for (const Swap<Zone>& swap : change.zones) {
        if (swap.before && shiftsRows(swap)) {
            shift(swap.slot, *swap.before, false);
        }
        if (swap.after && shiftsRows(swap)) {
            shift(swap.slot, *swap.after, true);
        }
    }
    // A layer that only its zones named goes with the last of them.
    if (std::ranges::any_of(rows_.groups, [&](const ZoneListRows::Group& group) {
            return group.total == 0 && !group.layer.empty() && !document_->level().settings.findLayer(group.layer);
        })) {
        rebuild();
    }
    refresh();
    return true;
}

void ZoneListModel::shift(Slot slot, const Zone& zone, bool comes) {
    ZoneListRows::Group& group = *rows_.find(zone.layer);
    group.total += comes ? 1 : -1;
    if (!rows_.filter.matches(zone)) {
        return;
    }
    const int row = group.rowOf(slot);
    if (group.open) {
        comes ? beginInsertRows({}, row, row) : beginRemoveRows({}, row, row);
    }
    const auto place = std::ranges::lower_bound(group.zones, slot);
    comes ? group.zones.insert(place, slot) : group.zones.erase(place);
    rows_.renumber();
    if (group.open) {
        comes ? endInsertRows() : endRemoveRows();
    }
}

void ZoneListModel::refresh() {
    Q_EMIT dataChanged(index(0, Label), index(rows_.count() - 1, Lock), {Qt::DecorationRole});
}

void ZoneListModel::setFilter(const QString& query) {
    rows_.filter = ZoneFilter(query.toStdString());
    for (ZoneListRows::Group& group : rows_.groups) {
        group.open = true;
    }
    rebuild();
}

void ZoneListModel::setOpen(const std::string& layer, bool open) {
    ZoneListRows::Group& group = *rows_.find(layer);
    const int last = group.row + static_cast<int>(group.zones.size());
    const bool shifts = group.open != open && last > group.row;
    if (shifts) {
        open ? beginInsertRows({}, group.row + 1, last) : beginRemoveRows({}, group.row + 1, last);
    }
    group.open = open;
    rows_.renumber();
    if (shifts) {
        open ? endInsertRows() : endRemoveRows();
    }
    refresh();
}

std::optional<int> ZoneListModel::rowOf(Slot zone) const {
    const ZoneListRows::Group* group = rows_.find(document_->level().zones[zone].layer);
    if (!group || !group->open || !std::ranges::binary_search(group->zones, zone)) {
        return std::nullopt;
    }
    return group->rowOf(zone);
}

bool ZoneListModel::isCurrent(const std::string& layer) const { return document_->pen().layer == layer; }

QString ZoneListModel::countText(const ZoneListRows::Group& group) const {
    return rows_.filter.empty() ? tr("%L1").arg(group.total)
                                : tr("%L1 of %L2").arg(group.zones.size()).arg(group.total);
}

int ZoneListModel::rowCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : rows_.count(); }

int ZoneListModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : ColumnCount; }

Qt::ItemFlags ZoneListModel::flags(const QModelIndex& index) const {
    const bool renames =
        index.column() == Label &&
        (!rows_.zoneAt(index.row()) || document_->level().settings.isEditable(rows_.groupAt(index.row()).layer));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, renames);
}

QVariant ZoneListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const std::optional<Slot> zone = rows_.zoneAt(index.row());
    if (!zone) {
        return layerData(rows_.groupAt(index.row()), index.column(), role);
    }
    const auto& zones = document_->level().zones;
    // A zone leaves the level a moment before its row goes.
    if (!zones.has(*zone) || index.column() == Eye) {
        return {};
    }
    return index.column() == Label ? labelData(zones[*zone], role) : badgeData(*zone, role);
}

bool ZoneListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QVariant shown = data(index, Qt::EditRole);
    if (role != Qt::EditRole || !shown.isValid() || shown == value) {
        return false;
    }
    if (const std::optional<Slot> zone = rows_.zoneAt(index.row())) {
        document_->edit(tr("Rename Zone"),
                        [&](Edit& edit) { edit.zones.modify(*zone).name = value.toString().toStdString(); });
        return true;
    }
    const QString name = value.toString().trimmed();
    if (name.isEmpty() || name == shown) {
        return false;
    }
    const std::string layer = rows_.groupAt(index.row()).layer;
    const bool joinsNameless = name == LayerActions::title({}) && rows_.find({});
    LayerActions(*document_).rename(layer, joinsNameless ? std::string() : name.toStdString());
    return true;
}

QVariant ZoneListModel::layerData(const ZoneListRows::Group& group, int column, int role) const {
    const Layer* listed = document_->level().settings.findLayer(group.layer);
    const bool hidden = listed && !listed->visible;
    const bool locked = listed && listed->locked;
    const QString title = LayerActions::title(group.layer);
    if (column == Label) {
        const QString summary = isCurrent(group.layer) ? tr("%1\nThe current layer: new zones go here")
                                                       : tr("%1\nClick to draw on this layer");
        switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole: return title;
        case Qt::DecorationRole:
            return icon(group.open ? QStringLiteral("chevron-down") : QStringLiteral("chevron-right"));
        case Qt::ToolTipRole: return plainToolTip(summary.arg(title));
        case Qt::AccessibleDescriptionRole: return summary.arg(tr("Layer, zones: %1").arg(countText(group)));
        default: return {};
        }
    }
    const bool isSet = column == Eye ? hidden : locked;
    switch (role) {
    case Qt::DecorationRole:
        return icon(QLatin1String(column == Eye ? (hidden ? "eye-off" : "eye") : (locked ? "lock" : "unlock")),
                    isSet ? themeColors().warning : themeColors().mutedText);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        if (column == Eye) {
            return hidden ? tr("Hidden. Click or press Space to show") : tr("Shown. Click or press Space to hide");
        }
        return locked ? tr("Locked. Click or press Shift+Space to unlock")
                      : tr("Unlocked. Click or press Shift+Space to lock");
    default: return {};
    }
}

QVariant ZoneListModel::labelData(const Zone& zone, int role) const {
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return toQt(zone.label());
    case Qt::DecorationRole: return shapeIcon(zone.shape.kind, colorOf(document_->level(), zone));
    case Qt::ForegroundRole:
        return zone.name.empty() || !document_->level().settings.isEditable(zone.layer)
                   ? QVariant(themeColors().mutedText)
                   : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1\n%2, id %3").arg(toQt(zone.label()), shapeTitle(zone.shape.kind), toQt(zone.id)));
    default: return {};
    }
}

QVariant ZoneListModel::badgeData(Slot zone, int role) const {
    const std::vector<const Problem*> problems = document_->problemList().naming(zone);
    if (problems.empty()) {
        return {};
    }
    const Problem& worst = **std::ranges::max_element(problems, {}, &Problem::severity);
    switch (role) {
    case Qt::DecorationRole:
        return worst.severity == Severity::Error ? icon(QStringLiteral("error"), themeColors().error)
                                                 : icon(QStringLiteral("warning"), themeColors().warning);
    case Qt::ToolTipRole: return plainToolTip(toQt(worst.message));
    case Qt::AccessibleTextRole: return toQt(worst.message);
    default: return {};
    }
}

} // namespace zonesmith
