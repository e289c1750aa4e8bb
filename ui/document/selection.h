#pragma once

#include "zonesmith/model/items.h"
#include "zonesmith/model/vertex_ref.h"

namespace zonesmith {

/// A document keeps each list ascending, with nothing that its level lacks.
struct Selection {
    std::vector<Slot> zones;
    std::vector<Slot> probes;
    std::vector<VertexRef> vertices; ///< Of selected zones.

    bool operator==(const Selection&) const = default;

    [[nodiscard]] bool empty() const { return zones.empty() && probes.empty(); }
    [[nodiscard]] bool hasZone(Slot zone) const { return std::binary_search(zones.begin(), zones.end(), zone); }
    [[nodiscard]] bool hasProbe(Slot probe) const { return std::binary_search(probes.begin(), probes.end(), probe); }
    [[nodiscard]] bool has(ItemRef item) const { return item.isMarker ? hasProbe(item.slot) : hasZone(item.slot); }
    [[nodiscard]] bool hasVertex(VertexRef vertex) const {
        return std::binary_search(vertices.begin(), vertices.end(), vertex);
    }

    void add(ItemRef item) { (item.isMarker ? probes : zones).push_back(item.slot); }
    /// The zones, and then the markers.
    [[nodiscard]] std::vector<ItemRef> items(const Level& level) const;
    [[nodiscard]] bool hasItems(const Level& level) const;

    /// Sorts, and drops repeats and whatever `level` lacks, hides or locks.
    void normalize(const Level& level);
};

[[nodiscard]] Selection selectionOf(std::span<const ItemRef> items);

/// Adds `item` to the list, or takes it out.
template <class Item> void toggle(std::vector<Item>& items, const Item& item) {
    if (std::erase(items, item) == 0) {
        items.push_back(item);
    }
}

} // namespace zonesmith
