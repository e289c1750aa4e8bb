#pragma once

#include "zonesmith/base/value.h"
#include "zonesmith/base/vec2.h"

#include <optional>
#include <string>

namespace zonesmith {

/// Where a zone takes the body as soon as it fires.
struct Door {
    std::string level;      ///< Empty for the zone's own.
    std::string place;      ///< The id of a zone or marker there, or else its name.
    std::optional<Vec2> at; ///< Counts only without a place. With neither, the game decides where in the level.
    Object unknown;

    bool operator==(const Door&) const = default;

    [[nodiscard]] bool leadsNowhere() const { return level.empty() && place.empty() && !at; }
};

} // namespace zonesmith
