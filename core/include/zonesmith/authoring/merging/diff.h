#pragma once

#include "zonesmith/authoring/merging/level_version.h"

namespace zonesmith {

struct Difference {
    std::string of;              ///< "zone", "probe" or "level".
    std::string id;              ///< Of the zone or probe.
    std::vector<std::string> at; ///< The keys that lead from there to the value.
    std::optional<Value> before;
    std::optional<Value> after;
    std::string message; ///< `Zone "Gate": moved by (16, 0)`.
};

/// Those of the settings, then of zones, then of probes.
[[nodiscard]] std::vector<Difference> diffLevels(const LevelVersion& before, const LevelVersion& after);

} // namespace zonesmith
