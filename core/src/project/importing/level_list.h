#pragma once

#include "zonesmith/project/map_news.h"

// Keeps a project's list of levels in step with its maps. Nothing here is written to disk.
namespace zonesmith::importing {

struct Listing {
    Project project;
    std::vector<GameLevel> levels; ///< They have yet to inherit from `project`.
    std::vector<std::string> lines;
};

/// Puts an empty level where a file has gone and its map has not.
void remakeMissingLevels(Listing& listing, const MapNews& news);

/// Makes an empty level of each, or takes in one of the `strayLevels` that lies over it already.
void listNewMaps(Listing& listing, const MapNews& news);

/// A level that was called after its map takes the new name, and drawn doors and the starts follow.
void followRenamedMaps(Listing& listing, const MapNews& news);

/// Puts each LDtk project's levels in its order, which "the next level" goes by.
void orderLdtkLevels(Listing& listing);

} // namespace zonesmith::importing
