#pragma once

#include "zonesmith/maps/map.h"
#include "zonesmith/maps/name_words.h"

// The steps of `guessRules`.

namespace zonesmith::guessing {

/// A map whose collisions are called that often has pictures of walls too, so weaker signs count only without stronger.
enum class Evidence : std::uint8_t { Plain, Likely };

/// What a name says that something is, as terrain.
[[nodiscard]] std::optional<TerrainKind> terrainNamedBy(const Words& words, Evidence evidence);

/// The same for a layer, whose properties may say so too.
[[nodiscard]] std::optional<TerrainKind> terrainOfLayer(const Words& name, const Object& properties, Evidence evidence);

void guessTileTerrain(const Map& map, Evidence evidence, MapRules& rules);
void guessObjectTerrain(const Map& map, Evidence evidence, MapRules& rules);
/// For a map whose names say nothing: the layer that best encloses or carries what stands in the map.
void guessEnclosure(const Map& map, MapRules& rules);
/// Which corner each class of slopes lacks.
void guessSlopes(const Map& map, MapRules& rules);
/// Of all objects that are not terrain.
void guessRoles(const Map& map, MapRules& rules);

} // namespace zonesmith::guessing
