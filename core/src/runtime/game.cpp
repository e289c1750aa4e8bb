#include "zonesmith/game.h"
#include "zonesmith/model/conflict_records.h"

#include "zonesmith/base/limits.h"
#include "zonesmith/base/text.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/game_file.h"
#include "zonesmith/model/logic.h"
#include "zonesmith/model/types_file.h"

namespace zonesmith {
namespace {

/// Holds a shape to what the file readers guarantee, on which exact answers rest.
void admitShape(Shape& shape, std::size_t number) {
    const auto require = [&](bool holds, const char* cause) {
        if (!holds) {
            throw std::invalid_argument("zones[" + std::to_string(number) + "]: " + cause);
        }
    };
    const auto admit = [&](double& value) {
        require(std::abs(value) <= maxCoordinate, "a coordinate or radius must be a number from -1e9 to 1e9");
        value = flushTiny(value);
    };
    require(shape.vertexCount() <= maxZoneVertices, "the shape has too many vertices");
    for (std::size_t ring = 0; ring < shape.ringCount(); ++ring) {
        for (Vec2& point : shape.ring(ring)) {
            admit(point.x);
            admit(point.y);
        }
    }
    admit(shape.center.x);
    admit(shape.center.y);
    admit(shape.radius);
    require(shape.kind == ShapeKind::Polygon || shape.holes.empty(), "only a polygon can have holes");
    require(shape.kind != ShapeKind::Triangle || shape.outline.size() == 3, "a triangle has 3 points");
    if (shape.kind == ShapeKind::Rect) {
        require(shape.outline.size() == 4 && shape.outline == Shape::rect(boundsOf(shape.outline)).outline,
                "a rectangle runs from its least corner to its greatest");
    }
}

} // namespace

ZoneSet zoneSetForGame(const Level& level, std::vector<std::string>* warnings) {
    std::vector<ZonePtr> zones = zonesOf(level);
    for (ZonePtr& zone : zones) {
        if (level.settings.findType(zone->type) || !zone->conflicts.empty() || !zone->logic.empty()) {
            auto resolved = std::make_shared<Zone>(*zone);
            resolved->properties = resolvedProperties(level.settings, *zone);
            resolved->logic = resolvedLogic(level.settings, *zone);
            moveConflictsToUnknown(*resolved);
            zone = std::move(resolved);
        }
    }
    ZoneSet set(std::move(zones));
    if (warnings) {
        if (std::string warning = sharedTypesWarning(level.settings); !warning.empty()) {
            warnings->push_back(std::move(warning));
        }
        for (const LeftOutZone& leftOut : set.leftOut()) {
            warnings->push_back(set.warningFor(leftOut));
        }
    }
    return set;
}

ZoneSet loadZoneSet(const std::filesystem::path& file, std::vector<std::string>* warnings) {
    return zoneSetForGame(readZonesFile(file), warnings);
}

ZoneSet parseZoneSet(std::string_view bytes, const std::filesystem::path& name, std::vector<std::string>* warnings) {
    if (bytes.size() > maxFileBytes) {
        throw FileError(name, "", "larger than the limit of " + std::to_string(maxFileBytes) + " bytes");
    }
    return zoneSetForGame(readZones(decodeText(std::string(bytes)), name), warnings);
}

ZoneSet buildZoneSet(std::vector<Zone> zones, std::vector<std::string>* warnings) {
    Level level;
    for (std::size_t number = 0; number < zones.size(); ++number) {
        admitShape(zones[number].shape, number);
        level.zones.append(std::move(zones[number]));
    }
    return zoneSetForGame(level, warnings);
}

} // namespace zonesmith
