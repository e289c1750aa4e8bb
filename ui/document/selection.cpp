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

void Selection::normalize(const Level& level) {
    keepSorted(zones,
               [&](Slot zone) { return level.zones.has(zone) && level.settings.isEditable(level.zones[zone].layer); });
    keepSorted(probes, [&](Slot probe) { return level.probes.has(probe); });
    keepSorted(vertices, [&](VertexRef vertex) {
        return hasZone(vertex.zone) && vertex.number < level.zones[vertex.zone].shape.vertexCount();
    });
}

} // namespace zonesmith
