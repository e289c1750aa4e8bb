#pragma once

#include "zonesmith/model/change.h"

#include <compare>
#include <span>
#include <type_traits>

// An item is a zone or a marker. Their shared members have the same names, so one generic function serves both.
// `Items` is a Level or an Edit.

namespace zonesmith {

template <class Item> inline constexpr bool isProbeType = std::is_same_v<std::remove_cvref_t<Item>, Probe>;

/// Zones come before markers.
struct ItemRef {
    bool isMarker = false;
    Slot slot = 0;

    auto operator<=>(const ItemRef&) const = default;
};

template <class Item> [[nodiscard]] ItemRef refTo(Slot slot, const Item&) { return {isProbeType<Item>, slot}; }

/// Null for a probe that is no marker.
[[nodiscard]] inline const Zone* asItem(const Zone* zone) { return zone; }
[[nodiscard]] inline const Probe* asItem(const Probe* probe) { return probe && probe->isMarker ? probe : nullptr; }

/// The zones or the probes, whichever holds an `Item`.
template <class Item, class Items> [[nodiscard]] auto& collectionOf(Items& items) {
    if constexpr (isProbeType<Item>) {
        return items.probes;
    } else {
        return items.zones;
    }
}

/// Calls `visit(slot, marker)` in file order.
template <class Items, class Visit> void forEachMarker(const Items& items, Visit visit) {
    items.probes.forEach([&](Slot slot, const Probe& probe) {
        if (probe.isMarker) {
            visit(slot, probe);
        }
    });
}

/// Calls `visit(slot, item)` for each zone, and then for each marker.
template <class Items, class Visit> void forEachItem(const Items& items, Visit visit) {
    items.zones.forEach(visit);
    forEachMarker(items, visit);
}

/// What `read` gives for the item, which must be there.
template <class Read> decltype(auto) readItem(const Level& level, ItemRef item, Read read) {
    return item.isMarker ? read(level.probes[item.slot]) : read(level.zones[item.slot]);
}

/// Calls `change(item)` for these zones, and for the markers among these probes.
template <class Modify>
void modifyItems(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes, const Modify& change) {
    for (const Slot slot : zones) {
        change(edit.zones.modify(slot));
    }
    for (const Slot slot : probes) {
        if (edit.probes[slot].isMarker) {
            change(edit.probes.modify(slot));
        }
    }
}

/// A zone before a marker, where both have the id.
[[nodiscard]] inline std::optional<ItemRef> findItem(const Level& level, const std::string& id) {
    if (const std::optional<Slot> zone = level.zones.find(id)) {
        return ItemRef{false, *zone};
    }
    const std::optional<Slot> probe = level.probes.find(id);
    return probe && level.probes[*probe].isMarker ? std::optional(ItemRef{true, *probe}) : std::nullopt;
}

[[nodiscard]] inline std::string titleOf(const Level& level, ItemRef item) {
    return readItem(level, item, [](const auto& one) { return one.title(); });
}
/// A title that tells namesakes apart, for choosing among them: "Maggot #12", "Maggot at 40, 96" or "Hall (hall2)".
[[nodiscard]] std::string distinctTitleOf(const Level& level, ItemRef item);
/// Whether the editor or an import made it up, so that it means nothing to a designer.
[[nodiscard]] bool isGeneratedId(std::string_view id);
[[nodiscard]] inline const std::string& layerOf(const Level& level, ItemRef item) {
    return readItem(level, item, [](const auto& one) -> const std::string& { return one.layer; });
}
[[nodiscard]] inline const std::string& typeOf(const Level& level, ItemRef item) {
    return readItem(level, item, [](const auto& one) -> const std::string& { return one.type; });
}

[[nodiscard]] inline std::size_t markerCount(const Level& level) {
    std::size_t count = 0;
    forEachMarker(level, [&](Slot, const Probe&) { ++count; });
    return count;
}

// A probe that is no marker has no layer to hide or lock it.
[[nodiscard]] inline bool isVisible(const Settings& settings, const Probe& probe) {
    return !probe.isMarker || settings.isVisible(probe.layer);
}
[[nodiscard]] inline bool isEditable(const Settings& settings, const Probe& probe) {
    return !probe.isMarker || settings.isEditable(probe.layer);
}

} // namespace zonesmith
