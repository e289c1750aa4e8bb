#include "selection.h"

namespace zonesmith {
namespace {

template <class Item, class Exists> void keepSorted(std::vector<Item>& items, Exists exists) {
    if (!std::is_sorted(items.begin(), items.end())) {
        std::sort(items.begin(), items.end());
    }
    items.erase(std::unique(items.begin(), items.end()), items.end());
    std::erase_if(items, [&](const Item& item) { return !exists(item); });
}

} // namespace

std::vector<ItemRef> Selection::items(const Level& level) const {
    std::vector<ItemRef> all;
    all.reserve(zones.size() + probes.size());
    for (const Slot zone : zones) {
        all.push_back({false, zone});
    }
    for (const Slot probe : probes) {
        if (level.probes[probe].isMarker) {
            all.push_back({true, probe});
        }
    }
    return all;
}

bool Selection::hasItems(const Level& level) const {
    return !zones.empty() || std::ranges::any_of(probes, [&](Slot probe) { return level.probes[probe].isMarker; });
}

Selection selectionOf(std::span<const ItemRef> items) {
    Selection selection;
    for (const ItemRef item : items) {
        selection.add(item);
    }
    return selection;
}

void Selection::normalize(const Level& level) {
    keepSorted(zones,
               [&](Slot zone) { return level.zones.has(zone) && level.settings.isEditable(level.zones[zone].layer); });
    keepSorted(probes,
               [&](Slot probe) { return level.probes.has(probe) && isEditable(level.settings, level.probes[probe]); });
    keepSorted(vertices, [&](VertexRef vertex) {
        return hasZone(vertex.zone) && vertex.number < level.zones[vertex.zone].shape.vertexCount();
    });
}

} // namespace zonesmith
