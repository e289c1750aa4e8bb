#pragma once

#include "zonesmith/authoring/merging/conflict.h"

#include <map>

namespace zonesmith::merging {

/// What the merge of one tree can't tell from that tree alone.
struct Disputes {
    /// Values that are in conflict if the sides differ at all, even where only one changed them.
    std::map<Place, Notes> pinned;
    /// Conflicts that are known already.
    std::vector<Conflict> found;
};

struct LevelDisputes {
    Disputes settings;
    std::map<std::string, Disputes> zones; ///< By id.
    std::map<std::string, Disputes> probes;

    /// Those of the tree that `place` lies in. The settings need no id.
    [[nodiscard]] Disputes& of(const Place& place, const std::string& id) {
        if (place.front() == "level") {
            return settings;
        }
        return (place.front() == "zone" ? zones : probes)[id];
    }
};

} // namespace zonesmith::merging
