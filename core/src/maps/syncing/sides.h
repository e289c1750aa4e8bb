#pragma once

#include "signs.h"
#include "zonesmith/maps/map.h"
#include "zonesmith/model/level.h"

#include <deque>

namespace zonesmith::syncing {

inline constexpr std::size_t nobody = static_cast<std::size_t>(-1);

/// What the level holds of one map object.
struct Holding {
    bool isProbe = false;
    std::vector<Slot> pieces; ///< More than one after a cut.
    Signs signs;
    bool isStray = false; ///< Its object went at an earlier import.
    std::size_t offer = nobody;
};

/// An object that the map has now, on any layer.
struct Offer {
    bool isProbe = false;
    const Zone* zone = nullptr;
    std::size_t layer = 0;
    Signs signs;
    std::size_t holding = nobody;
};

/// The two sides of an import. `map` must outlive them.
struct Sides {
    Sides(const Level& level, const Map& map);
    Sides(const Sides&) = delete;
    Sides& operator=(const Sides&) = delete;

    std::vector<Holding> holdings;
    std::vector<Offer> offers;
    /// Holdings whose object lacks its template, so that the map says nothing of them for now.
    std::vector<Holding> unresolved;

private:
    std::deque<Zone> points_;
};

} // namespace zonesmith::syncing
