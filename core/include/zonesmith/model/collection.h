#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace zonesmith {

/// The place of an item in file order. It holds through every edit and undo, and unlike an id it is never shared.
using Slot = std::uint32_t;

/// Items with ids, in file order. A removed item leaves its slot empty, so no edit costs more in a larger level.
template <class Item> class Collection {
public:
    using Pointer = std::shared_ptr<const Item>;

    /// The number of items.
    [[nodiscard]] std::size_t size() const { return slotsById_.size(); }
    [[nodiscard]] bool empty() const { return slotsById_.empty(); }
    /// One past the last slot ever used.
    [[nodiscard]] Slot slotCount() const { return static_cast<Slot>(items_.size()); }

    [[nodiscard]] bool has(Slot slot) const { return slot < items_.size() && items_[slot]; }
    /// The slot must hold an item.
    [[nodiscard]] const Item& operator[](Slot slot) const { return *items_[slot]; }
    /// Null for an empty slot.
    [[nodiscard]] Pointer share(Slot slot) const { return slot < items_.size() ? items_[slot] : nullptr; }

    /// The first item with this id.
    [[nodiscard]] std::optional<Slot> find(const std::string& id) const {
        std::optional<Slot> first;
        for (auto [entry, last] = slotsById_.equal_range(id); entry != last; ++entry) {
            first = std::min(first.value_or(entry->second), entry->second);
        }
        return first;
    }

    [[nodiscard]] std::size_t count(const std::string& id) const { return slotsById_.count(id); }

    /// Calls `visit(slot, item)` in file order.
    template <class Visit> void forEach(Visit visit) const {
        for (Slot slot = 0; slot < items_.size(); ++slot) {
            if (items_[slot]) {
                visit(slot, *items_[slot]);
            }
        }
    }

    [[nodiscard]] std::vector<Slot> usedSlots() const {
        std::vector<Slot> used;
        used.reserve(size());
        forEach([&](Slot slot, const Item&) { used.push_back(slot); });
        return used;
    }

    void reserve(std::size_t count) {
        items_.reserve(count);
        slotsById_.reserve(count);
    }

    Slot append(Item item) {
        const Slot slot = slotCount();
        put(slot, std::make_shared<const Item>(std::move(item)));
        return slot;
    }

    /// Null empties the slot.
    void put(Slot slot, Pointer item) {
        if (slot >= items_.size()) {
            items_.resize(std::size_t{slot} + 1);
        }
        Pointer& held = items_[slot];
        if (!held || !item || held->id != item->id) {
            if (held) {
                const auto [first, last] = slotsById_.equal_range(held->id);
                slotsById_.erase(std::find_if(first, last, [&](const auto& entry) { return entry.second == slot; }));
            }
            if (item) {
                slotsById_.emplace(item->id, slot);
            }
        }
        held = std::move(item);
    }

private:
    std::vector<Pointer> items_;
    std::unordered_multimap<std::string, Slot> slotsById_;
};

} // namespace zonesmith
