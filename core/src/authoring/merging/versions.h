#pragma once

#include "zonesmith/authoring/merging/level_version.h"

namespace zonesmith::merging {

/// Something as it was, and as each side has it.
template <class Thing> struct Three {
    Thing base;
    Thing ours;
    Thing theirs;

    /// The three results of `function`.
    template <class Function> [[nodiscard]] auto each(Function function) const {
        return Three<decltype(function(base))>{function(base), function(ours), function(theirs)};
    }

    /// The one that was changed, and ours if both were.
    [[nodiscard]] const Thing& changed() const { return ours == base ? theirs : ours; }
};

using Versions = Three<LevelVersion>;

} // namespace zonesmith::merging
