#include "zonesmith/maps/map_reading.h"

#include "zonesmith/authoring/shaping/results.h"
#include "zonesmith/base/files.h"
#include "zonesmith/maps/roles.h"

namespace zonesmith {

void MapReading::forget() {
    map_.reset();
    terrain_.reset();
    failure_.clear();
}

const Map& MapReading::mapOf(const Settings& settings) {
    const MapSource& source = *settings.map;
    const MapSource wanted{.file = source.file,
                           .part = source.part,
                           .relocations = source.relocations,
                           .seen = {.edition = source.seen.edition},
                           .startsAtOrigin = source.startsAtOrigin};
    if (std::exchange(source_, wanted) != wanted) {
        forget();
    }
    if (!failure_.empty()) {
        throw std::runtime_error(failure_);
    }
    if (!map_) {
        try {
            // The path comes from a level, and a pipe or a device would never finish.
            if (std::error_code absent; is_other(source.file, absent)) {
                throw FileError(source.file, "", "this is not an ordinary file");
            }
            map_ = readMap(source, source.seen.edition);
            rules_ = source.rules;
        } catch (const std::runtime_error& error) {
            failure_ = error.what();
            throw;
        }
    } else if (rules_ != source.rules) {
        terrain_.reset();
        sortThings(*map_, source.rules.value_or(MapRules()));
        rules_ = source.rules;
    }
    return *map_;
}

const MapTerrain& MapReading::terrainOf(const Settings& settings) { return *shareTerrainOf(settings); }

std::shared_ptr<const MapTerrain> MapReading::shareTerrainOf(const Settings& settings) {
    static const auto none = std::make_shared<const MapTerrain>();
    if (!settings.map || !settings.map->rules) {
        return none;
    }
    const Map& map = mapOf(settings);
    if (!terrain_) {
        terrain_ = std::make_shared<const MapTerrain>(map, rules_);
    }
    return terrain_;
}

Level withTerrainAsZones(Level level) {
    constexpr double lineWidth = 1;
    MapReading reading;
    const MapTerrain& all = reading.terrainOf(level.settings);
    if (!all.doubt().empty()) {
        throw FileError(level.settings.map->file, "", all.doubt());
    }
    for (const auto& [floor, terrain] : all.floors()) {
        for (const TerrainKind kind : terrainKinds) {
            const std::string name = "terrain-" + std::string(nameOf(kind)) +
                                     (all.floors().size() > 1 ? "-floor" + std::to_string(floor) : "");
            std::size_t number = 0;
            for (Shape& shape : shaping::finished(terrain.merged(kind, lineWidth), {}, level.settings.precision)) {
                Zone zone{.layer = name, .shape = std::move(shape), .terrain = kind};
                while (zone.id.empty() || level.zones.find(zone.id) || level.probes.find(zone.id)) {
                    zone.id = name + '-' + std::to_string(++number);
                }
                level.zones.append(std::move(zone));
            }
        }
    }
    return level;
}

} // namespace zonesmith
