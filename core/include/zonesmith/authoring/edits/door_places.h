#pragma once

#include "zonesmith/model/items.h"

#include <optional>
#include <string>
#include <unordered_map>

// The places that drawn doors lead to within their own level.

namespace zonesmith::edits {

[[nodiscard]] inline bool staysInLevel(const Door& door, const Settings& settings) {
    return door.level.empty() || (settings.project && door.level == settings.project->levelName);
}

/// Finds a zone or marker as a door does: by its id, or else the first of that name. `Items` is a Level or an Edit,
/// whose ids and names must stay as they are from the first question on.
template <class Items> class Places {
public:
    explicit Places(const Items& items) : items_(&items) {}

    [[nodiscard]] std::optional<ItemRef> find(const std::string& place) const {
        if (known_.empty()) {
            forEachItem(*items_, [&](Slot slot, const auto& item) { known_.try_emplace(item.id, refTo(slot, item)); });
            forEachItem(*items_,
                        [&](Slot slot, const auto& item) { known_.try_emplace(item.name, refTo(slot, item)); });
        }
        const auto found = place.empty() ? known_.end() : known_.find(place);
        return found == known_.end() ? std::nullopt : std::optional(found->second);
    }

    /// `place` itself, where nothing has it for an id or a name.
    [[nodiscard]] std::string idOf(const std::string& place) const {
        const std::optional<ItemRef> item = find(place);
        if (!item) {
            return place;
        }
        return item->isMarker ? items_->probes[item->slot].id : items_->zones[item->slot].id;
    }

private:
    const Items* items_;
    mutable std::unordered_map<std::string, ItemRef> known_; ///< Filled late, as most levels have no door to ask.
};

/// Zones or markers have new names in `edit`. Each door keeps its place: by the new name, or where that would lead
/// elsewhere by the id.
void followNames(Edit& edit);

} // namespace zonesmith::edits
