#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/level.h"

#include <map>

namespace zonesmith {

/// One slot's item before and after. No `before` is an addition, and no `after` a removal.
template <class Item> struct Swap {
    Slot slot = 0;
    std::shared_ptr<const Item> before;
    std::shared_ptr<const Item> after;
};

/// What an edit does to a level: the one thing that undo stores and that views listen to.
struct ZONESMITH_API Change {
    std::vector<Swap<Zone>> zones;   ///< By ascending slot.
    std::vector<Swap<Probe>> probes; ///< By ascending slot.
    Swap<Settings> settings;         ///< Both null when the settings stay.

    [[nodiscard]] bool empty() const { return zones.empty() && probes.empty() && !settings.after; }
    [[nodiscard]] Change reversed() const;
    /// The one change that does this and then `next`.
    [[nodiscard]] Change then(const Change& next) const;
    void applyTo(Level& level) const;
};

/// Pending edits to one collection. Reading sees them.
template <class Item> class Draft {
public:
    explicit Draft(const Collection<Item>& base) : base_(&base), nextSlot_(base.slotCount()) {}

    [[nodiscard]] bool has(Slot slot) const {
        const auto edited = edited_.find(slot);
        return edited == edited_.end() ? base_->has(slot) : edited->second != nullptr;
    }
    [[nodiscard]] const Item& operator[](Slot slot) const {
        const auto edited = edited_.find(slot);
        return edited == edited_.end() ? (*base_)[slot] : *edited->second;
    }

    /// Calls `visit(slot, item)` in file order. It may modify or remove the item that it is given.
    template <class Visit> void forEach(Visit visit) const {
        for (Slot slot = 0; slot < nextSlot_; ++slot) {
            if (has(slot)) {
                visit(slot, (*this)[slot]);
            }
        }
    }

    /// A copy of the item to change. The slot must hold one.
    Item& modify(Slot slot) {
        std::shared_ptr<Item>& edited = edited_.try_emplace(edited_.end(), slot)->second;
        if (!edited) {
            edited = std::make_shared<Item>((*base_)[slot]);
        }
        return *edited;
    }

    /// An item with no id gets a fresh one.
    Slot add(Item item) {
        if (item.id.empty()) {
            item.id = randomId();
        }
        edited_.emplace_hint(edited_.end(), nextSlot_, std::make_shared<Item>(std::move(item)));
        return nextSlot_++;
    }

    void remove(Slot slot) { edited_[slot] = nullptr; }

    /// Leaves out what ended as it began.
    [[nodiscard]] std::vector<Swap<Item>> takeSwaps() {
        std::vector<Swap<Item>> swaps;
        swaps.reserve(edited_.size());
        for (auto& [slot, after] : edited_) {
            auto before = base_->share(slot);
            if (before && after ? *before != *after : before || after) {
                swaps.push_back({slot, std::move(before), std::move(after)});
            }
        }
        edited_.clear();
        return swaps;
    }

private:
    const Collection<Item>* base_;
    Slot nextSlot_;
    std::map<Slot, std::shared_ptr<Item>> edited_;
};

/// Gathers edits into one Change without touching the level. An edit is a free function that takes one of these.
class ZONESMITH_API Edit {
public:
    explicit Edit(const Level& level) : zones(level.zones), probes(level.probes), level_(&level) {}

    Draft<Zone> zones;
    Draft<Probe> probes;

    /// The level as it was before these edits.
    [[nodiscard]] const Level& level() const { return *level_; }
    /// A copy of the settings to change.
    Settings& settings();
    /// The settings with the edits so far. It copies nothing.
    [[nodiscard]] const Settings& currentSettings() const { return settings_ ? *settings_ : level_->settings; }
    [[nodiscard]] Vec2 rounded(Vec2 point) const { return roundTo(level_->settings.precision, point); }

    [[nodiscard]] Change finish();

private:
    const Level* level_;
    std::shared_ptr<Settings> settings_;
};

} // namespace zonesmith
