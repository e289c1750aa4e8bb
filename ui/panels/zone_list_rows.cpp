#include "zone_list_rows.h"

#include "zonesmith/authoring/edits/layer_edits.h"

namespace zonesmith {

void ZoneListRows::rebuild(const Level& level, bool withNameless) {
    std::vector<std::string> names = layerNames(level);
    if (names.empty() || (withNameless && std::ranges::count(names, std::string()) == 0)) {
        names.emplace_back();
    }
    std::vector<Group> fresh;
    for (const std::string& name : names) {
        const Group* old = find(name);
        fresh.push_back({.layer = name, .open = !old || old->open});
    }
    groups = std::move(fresh);
    places.clear();
    for (std::size_t place = 0; place < groups.size(); ++place) {
        places[groups[place].layer] = place;
    }
    forEachItem(level, [&](Slot slot, const auto& item) {
        Group& group = *find(item.layer);
        ++group.total;
        if (filter.matches(item)) {
            group.items.push_back(refTo(slot, item));
        }
    });
    renumber();
}

void ZoneListRows::renumber() {
    int row = 0;
    for (Group& group : groups) {
        group.row = row;
        row += group.rowCount();
    }
}

const ZoneListRows::Group& ZoneListRows::groupAt(int row) const {
    return *std::prev(std::ranges::upper_bound(groups, row, {}, &Group::row));
}

std::optional<ItemRef> ZoneListRows::itemAt(int row) const {
    const Group& group = groupAt(row);
    return row == group.row ? std::nullopt : std::optional(group.items[static_cast<std::size_t>(row - group.row - 1)]);
}

ZoneListRows::Group* ZoneListRows::find(const std::string& layer) {
    const auto found = places.find(layer);
    return found == places.end() ? nullptr : &groups[found->second];
}

const ZoneListRows::Group* ZoneListRows::find(const std::string& layer) const {
    const auto found = places.find(layer);
    return found == places.end() ? nullptr : &groups[found->second];
}

} // namespace zonesmith
