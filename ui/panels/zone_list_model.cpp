#include "zone_list_model.h"

#include "icons.h"
#include "layer_actions.h"
#include "pen.h"
#include "plain_text.h"
#include "shape_icon.h"
#include "shape_title.h"
#include "theme.h"
#include "zone_color.h"
#include "zonesmith/authoring/edits/door_places.h"
#include "zonesmith/base/number_text.h"
#include "zonesmith/model/map_facts.h"

namespace zonesmith {
namespace {

QIcon listIconOf(const Level& level, const Zone& zone) { return shapeIcon(zone.shape.kind, colorOf(level, zone)); }
QIcon listIconOf(const Level& level, const Probe& marker) { return markerIcon(colorOf(level, marker)); }

QString sortTitleOf(const Zone& zone) { return shapeTitle(zone.shape.kind); }
QString sortTitleOf(const Probe&) { return ZoneListModel::tr("Marker"); }

} // namespace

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
    const auto bringsLayer = [&](const auto& swap) {
        return asItem(swap.after.get()) && !rows_.find(swap.after->layer);
    };
    return std::ranges::any_of(change.zones, bringsLayer) || std::ranges::any_of(change.probes, bringsLayer);
}

template <class Item> bool ZoneListModel::shiftsRows(const Swap<Item>& swap) const {
    const Item* before = asItem(swap.before.get());
    const Item* after = asItem(swap.after.get());
    if (!before || !after) {
        return before != after;
    }
    return before->layer != after->layer || rows_.filter.matches(*before) != rows_.filter.matches(*after);
}

template <class Item> void ZoneListModel::shiftRows(const std::vector<Swap<Item>>& swaps) {
    for (const Swap<Item>& swap : swaps) {
        if (asItem(swap.before.get()) && shiftsRows(swap)) {
            shift(swap.slot, *swap.before, false);
        }
        if (asItem(swap.after.get()) && shiftsRows(swap)) {
            shift(swap.slot, *swap.after, true);
        }
    }
}

bool ZoneListModel::follow(const Change& change) {
    // Past this many rows coming or going, starting afresh is quicker than shifting the rest for each.
    constexpr std::ptrdiff_t mostRowsToShift = 32;
    markerProblems_.reset();
    const auto moves = [this](const auto& swap) { return this->shiftsRows(swap); };
    const std::ptrdiff_t shifts =
        std::ranges::count_if(change.zones, moves) + std::ranges::count_if(change.probes, moves);
    if (shifts > mostRowsToShift || ((shifts > 0 || change.settings.after) && changesLayers(change))) {
        rebuild();
        return true;
    }
    if (shifts == 0 && !change.settings.after) {
        refresh();
        return false;
    }
    shiftRows(change.zones);
    shiftRows(change.probes);
    // A layer that only its zones and markers named goes with the last of them.
    if (std::ranges::any_of(rows_.groups, [&](const ZoneListRows::Group& group) {
            return group.total == 0 && !group.layer.empty() && !document_->level().settings.findLayer(group.layer);
        })) {
        rebuild();
    }
    refresh();
    return true;
}

template <class Item> void ZoneListModel::shift(Slot slot, const Item& item, bool comes) {
    ZoneListRows::Group& group = *rows_.find(item.layer);
    group.total += comes ? 1 : -1;
    if (!rows_.filter.matches(item)) {
        return;
    }
    const ItemRef moved = refTo(slot, item);
    const int row = group.rowOf(moved);
    if (group.open) {
        comes ? beginInsertRows({}, row, row) : beginRemoveRows({}, row, row);
    }
    const auto place = std::ranges::lower_bound(group.items, moved);
    comes ? group.items.insert(place, moved) : group.items.erase(place);
    rows_.renumber();
    if (group.open) {
        comes ? endInsertRows() : endRemoveRows();
    }
}

void ZoneListModel::refresh() {
    markerProblems_.reset();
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
    const int last = group.row + static_cast<int>(group.items.size());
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

std::optional<int> ZoneListModel::rowOf(ItemRef item) const {
    const ZoneListRows::Group* group = rows_.find(layerOf(document_->level(), item));
    if (!group || !group->open || !std::ranges::binary_search(group->items, item)) {
        return std::nullopt;
    }
    return group->rowOf(item);
}

bool ZoneListModel::isCurrent(const std::string& layer) const { return document_->pen().layer == layer; }

QString ZoneListModel::countText(const ZoneListRows::Group& group) const {
    return rows_.filter.empty() ? tr("%L1").arg(group.total)
                                : tr("%L1 of %L2").arg(group.items.size()).arg(group.total);
}

int ZoneListModel::rowCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : rows_.count(); }

int ZoneListModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : ColumnCount; }

Qt::ItemFlags ZoneListModel::flags(const QModelIndex& index) const {
    const bool renames =
        index.column() == Label &&
        (!rows_.itemAt(index.row()) || document_->level().settings.isEditable(rows_.groupAt(index.row()).layer));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, renames);
}

QVariant ZoneListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const std::optional<ItemRef> item = rows_.itemAt(index.row());
    if (!item) {
        return layerData(rows_.groupAt(index.row()), index.column(), role);
    }
    const Level& level = document_->level();
    // An item leaves the level a moment before its row goes.
    if (!(item->isMarker ? level.probes.has(item->slot) : level.zones.has(item->slot)) || index.column() == Eye) {
        return {};
    }
    if (index.column() != Label) {
        return badgeData(*item, role);
    }
    return readItem(level, *item, [&](const auto& one) { return this->labelData(one, role); });
}

bool ZoneListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QVariant shown = data(index, Qt::EditRole);
    if (role != Qt::EditRole || !shown.isValid() || shown == value) {
        return false;
    }
    if (const std::optional<ItemRef> item = rows_.itemAt(index.row())) {
        document_->edit(item->isMarker ? tr("Rename Marker") : tr("Rename Zone"), [&](Edit& edit) {
            (item->isMarker ? edit.probes.modify(item->slot).name : edit.zones.modify(item->slot).name) =
                value.toString().toStdString();
            edits::followNames(edit);
        });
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

template <class Item> QVariant ZoneListModel::labelData(const Item& item, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        if (const std::string_view number = sourceIdOf(item.origin);
            document_->index().names().count(item.name) > 1 && parseNumber<int>(number)) {
            return toQt(item.name + " #" + std::string(number));
        }
        [[fallthrough]];
    case Qt::EditRole: return toQt(item.title());
    case typeRole: return item.name.empty() || item.name.starts_with(item.type) ? QString() : toQt(item.type);
    case Qt::DecorationRole: return listIconOf(document_->level(), item);
    case Qt::ForegroundRole:
        return item.name.empty() || !document_->level().settings.isEditable(item.layer)
                   ? QVariant(themeColors().mutedText)
                   : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1\n%2, id %3").arg(toQt(item.title()), sortTitleOf(item), toQt(item.id)));
    default: return {};
    }
}

std::vector<const Problem*> ZoneListModel::problemsOf(ItemRef item) const {
    if (!item.isMarker) {
        return document_->problemList().naming(item.slot);
    }
    const std::vector<Problem>& all = document_->problems();
    if (!markerProblems_) {
        markerProblems_.emplace();
        for (std::size_t place = 0; place < all.size(); ++place) {
            if (const std::optional<Slot> probe = all[place].probe) {
                markerProblems_->emplace(*probe, place);
            }
        }
    }
    std::vector<const Problem*> problems;
    for (auto [entry, last] = markerProblems_->equal_range(item.slot); entry != last; ++entry) {
        // Another view may have this one painted before it hears that the list has changed.
        if (entry->second < all.size()) {
            problems.push_back(&all[entry->second]);
        }
    }
    return problems;
}

QVariant ZoneListModel::badgeData(ItemRef item, int role) const {
    const std::vector<const Problem*> problems = problemsOf(item);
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
