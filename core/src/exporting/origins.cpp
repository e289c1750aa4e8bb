#include "zonesmith/exporting/origins.h"

#include "level_origins.h"
#include "zonesmith/base/box.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/maps/map.h"
#include "zonesmith/model/project.h"
#include "zonesmith/model/world_shape.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

namespace zonesmith {
namespace {

std::string originInWords(ExportOrigin origin) {
    return "the origin " + std::string(exportOriginNames[static_cast<std::size_t>(origin)]);
}

/// What the last import noted spares most levels the reading of their map.
bool mayBeIsometric(const MapMemory& seen) {
    const bool isLdtk = std::ranges::any_of(seen.frames, [](const MapFrame& frame) { return !frame.key.empty(); });
    return !isLdtk && (!seen.grid || seen.grid->across.y != 0);
}

/// Phaser starts at the top left of the first tile's box, and SuperTiled2Unity at that tile's top corner.
Vec2 isometricOriginOf(const MapSource& source, ExportOrigin origin) {
    try {
        const Map map = readMap(source);
        if (!map.isometricTop || map.tileLayers.empty()) {
            return {};
        }
        return *map.isometricTop - Vec2{origin == ExportOrigin::Phaser ? map.tileSize.x / 2 : 0, 0};
    } catch (const std::runtime_error& error) {
        throw FileError(source.file, "", originInWords(origin) + " needs this map: " + error.what());
    }
}

bool leadsToPointElsewhere(const Zone& zone) { return zone.door && zone.door->at && !zone.door->level.empty(); }

void measureShapeFrom(Vec2 zero, Shape& shape) {
    const Vec2 shift = Vec2{} - zero;
    if (shape.kind == ShapeKind::Circle) {
        shape.center = tidySum(shape.center, shift);
    }
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        for (Vec2& point : shape.ring(r)) {
            point = tidySum(point, shift);
        }
    }
}

} // namespace

Vec2 originOf(const Settings& settings, ExportOrigin origin) {
    if (origin == ExportOrigin::TopLeft || !settings.map) {
        return {};
    }
    if (origin != ExportOrigin::BottomLeft) {
        return mayBeIsometric(settings.map->seen) ? isometricOriginOf(*settings.map, origin) : Vec2{};
    }
    Box bounds;
    for (const MapFrame& frame : settings.map->seen.frames) {
        bounds.include(frame.box);
    }
    if (bounds.isEmpty()) {
        throw FileError(settings.map->file, "", originInWords(origin) + " needs this map's size; import it first");
    }
    return {bounds.min.x, bounds.max.y};
}

Vec2 LevelOrigins::of(std::size_t level) {
    if (origin_ == ExportOrigin::TopLeft) {
        return {};
    }
    if (!found_.contains(level)) {
        const GameLevel& one = game_->levels[level];
        if (!one.level) {
            throw FileError(game_->project->levels[level].file, "",
                            originInWords(origin_) + " needs this level: " + one.error);
        }
        found_.emplace(level, originOf(one.level->settings, origin_));
    }
    return found_.at(level);
}

Level measuredFrom(ExportOrigin origin, Level level, const Game* game) {
    if (origin == ExportOrigin::TopLeft) {
        return level;
    }
    const Vec2 zero = originOf(level.settings, origin);
    std::optional<Game> read;
    std::optional<LevelOrigins> others;
    const auto zeroBehind = [&](const Zone& door) {
        if (!leadsToPointElsewhere(door) || !level.settings.project) {
            return zero;
        }
        if (!others) {
            game = game ? game : &read.emplace(readGame(readProjectFile(level.settings.project->file)));
            others.emplace(*game, origin);
        }
        const std::optional<std::size_t> destination = game->project->findLevel(door.door->level);
        return destination ? others->of(*destination) : zero;
    };
    for (const Slot slot : level.zones.usedSlots()) {
        stopIfCancelled();
        Zone zone = level.zones[slot];
        measureShapeFrom(zero, zone.shape);
        if (zone.door && zone.door->at) {
            zone.door->at = tidySum(*zone.door->at, Vec2{} - zeroBehind(zone));
        }
        level.zones.put(slot, std::make_shared<const Zone>(std::move(zone)));
    }
    const Vec2 shift = Vec2{} - zero;
    for (const Slot slot : level.probes.usedSlots()) {
        Probe probe = level.probes[slot];
        probe.at = tidySum(probe.at, shift);
        level.probes.put(slot, std::make_shared<const Probe>(std::move(probe)));
    }
    if (level.settings.map) {
        for (MapFrame& frame : level.settings.map->seen.frames) {
            frame.box = {tidySum(frame.box.min, shift), tidySum(frame.box.max, shift)};
        }
    }
    return level;
}

std::string originWarningFor(const Level& level, const ExportTarget& target) {
    if (target.origin == ExportOrigin::TopLeft || target.format == ExportFormat::Tiled) {
        return {};
    }
    if (!level.settings.map && target.origin == ExportOrigin::BottomLeft) {
        return "the level has no map, so the origin stays at its (0, 0)";
    }
    const Zone* door = nullptr;
    level.zones.forEach([&](Slot, const Zone& zone) {
        if (!door && leadsToPointElsewhere(zone) && target.takesLayer(zone.layer)) {
            door = &zone;
        }
    });
    if (!door || level.settings.project || originOf(level.settings, target.origin) == Vec2{}) {
        return {};
    }
    return "without a project the map of " + toJson(door->door->level) + " is unknown, so the point that " +
           toJson(door->title()) + " leads to is measured from this level's origin";
}

} // namespace zonesmith
