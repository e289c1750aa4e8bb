#pragma once

#include "zonesmith/maps/map.h"

// What becomes of a map's objects.

namespace zonesmith {

/// By the rules, as far as its form allows: a point has no area, and a line can't be a zone.
[[nodiscard]] Role roleOf(const MapRules& rules, const MapLayer& layer, const MapThing& thing);
/// The same, but the backdrop for an entity that gives no marker because an area of one of its fields stands for it.
/// `thing` must be one of the layer's own.
[[nodiscard]] Role outcomeOf(const MapRules& rules, const MapLayer& layer, const MapThing& thing);
[[nodiscard]] bool canBe(ObjectForm form, Role role);

/// Makes each layer's zones, probes and paths afresh from its things.
void sortThings(Map& map, const MapRules& rules);
/// Adds to the picture the paths that it lacks. Call once.
void drawPaths(Map& map, const MapRules& rules);

/// Things of one layer that a designer would choose for together.
struct ThingGroup {
    ObjectRule rule; ///< It may match things of later groups too. Its role means nothing.
    std::vector<const MapThing*> things;
};

/// By form and then by class, or by name where a map uses names as classes. Each thing is in one.
[[nodiscard]] std::vector<ThingGroup> groupsOf(const MapLayer& layer);

/// Changes the rules so that the things of `groups[chosen]` get `role`, and those of the other groups keep theirs.
void chooseRole(MapRules& rules, const MapLayer& layer, std::span<const ThingGroup> groups, std::size_t chosen,
                Role role);

/// Puts the rule last, in place of any other about the same.
void addRule(MapRules& rules, ObjectRule rule);
void addRule(MapRules& rules, TileRule rule);

} // namespace zonesmith
