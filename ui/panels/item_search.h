#pragma once

#include "search_dialog.h"
#include "zonesmith/model/items.h"

#include <functional>
#include <optional>
#include <vector>

namespace zonesmith {

enum class Sought : std::uint8_t { Zones, ZonesAndMarkers };

/// A row for each, with what tells it from its namesakes.
[[nodiscard]] std::vector<SearchRow> rowsOfItems(const Level& level, Sought sought,
                                                 const std::function<void(ItemRef)>& chosen);

/// Nothing when the user gives up.
[[nodiscard]] std::optional<ItemRef> searchForItem(const Level& level, Sought sought, const QString& title,
                                                   QWidget* parent);

} // namespace zonesmith
