#pragma once

#include "zonesmith/maps/terrain.h"

namespace zonesmith {

/// A level's map and its terrain, read when they are first asked for and kept while they hold. For one thread.
class MapReading {
public:
    /// Call when the map's files may have changed.
    void forget();

    /// As the level's last import would have read it. The level must have a map. Throws std::runtime_error.
    [[nodiscard]] const Map& mapOf(const Settings& settings);
    /// Empty without rules. Throws std::runtime_error.
    [[nodiscard]] const MapTerrain& terrainOf(const Settings& settings);
    /// The same, for as long as it is wanted.
    [[nodiscard]] std::shared_ptr<const MapTerrain> shareTerrainOf(const Settings& settings);

private:
    MapSource source_; ///< Only what decides the map.
    std::optional<Map> map_;
    std::string failure_;
    std::optional<MapRules> rules_;
    std::shared_ptr<const MapTerrain> terrain_;
};

/// The level with the map's terrain added as zones, on a layer named for each kind. Throws std::runtime_error.
[[nodiscard]] Level withTerrainAsZones(Level level);

} // namespace zonesmith
