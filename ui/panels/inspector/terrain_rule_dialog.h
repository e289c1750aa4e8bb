#pragma once

#include "zonesmith/model/map_rules.h"

#include <variant>

class QWidget;

namespace zonesmith {

using TerrainRule = std::variant<TileRule, ObjectRule>;

/// For what pointing can't say: patterns and ranges. Only a new rule may change from tiles to objects.
[[nodiscard]] std::optional<TerrainRule> askForTerrainRule(QWidget* parent, const TerrainRule& start, bool isNew);

} // namespace zonesmith
