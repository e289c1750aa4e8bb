#pragma once

#include "zonesmith/authoring/edits/zone_filter.h"
#include "zonesmith/model/items.h"

#include <map>

namespace zonesmith {

/// The zone list's tree as flat rows: each layer, then its zones and its markers that pass the filter, in file order.
struct ZoneListRows {
    struct Group {
        std::string layer;
        std::vector<ItemRef> items; ///< Those that pass the filter.
        int total = 0;
        int row = 0;
        bool open = true;

        [[nodiscard]] int rowCount() const { return 1 + (open ? static_cast<int>(items.size()) : 0); }
        /// The row that the item has, or would have, while the group is open.
        [[nodiscard]] int rowOf(ItemRef item) const {
            return row + 1 + static_cast<int>(std::ranges::lower_bound(items, item) - items.begin());
        }
    };

    /// Walks the level. Layers that were closed stay so. `withNameless` adds that layer even if it is empty.
    void rebuild(const Level& level, bool withNameless);
    /// Call when a group's number of rows has changed.
    void renumber();

    [[nodiscard]] int count() const { return groups.empty() ? 0 : groups.back().row + groups.back().rowCount(); }
    [[nodiscard]] const Group& groupAt(int row) const;
    /// None for a layer's row.
    [[nodiscard]] std::optional<ItemRef> itemAt(int row) const;
    [[nodiscard]] Group* find(const std::string& layer);
    [[nodiscard]] const Group* find(const std::string& layer) const;

    ZoneFilter filter;
    std::vector<Group> groups;
    std::map<std::string, std::size_t> places;
};

} // namespace zonesmith
