#include "c_handles.h"
#include "zonesmith/base/json.h"
#include "zonesmith/game.h"

namespace zonesmith::c {
namespace {

template <class Make> zs_zones* newZones(char* error, std::size_t errorSize, Make make) {
    return guarded<zs_zones*>(nullptr, arrayOf(error, errorSize), [&] {
        std::vector<std::string> warnings;
        ZoneSet set = make(&warnings);
        std::string lines;
        for (const std::string& warning : warnings) {
            lines += warning + '\n';
        }
        return new zs_zones{std::move(set), std::move(lines)};
    });
}

Shape shapeOfDefinition(const zs_zone_def& def, const std::string& place) {
    std::span<const Vec2> points = pointsOf(def.xy, def.point_count);
    std::vector<Ring> holes(arrayOf(def.hole_sizes, def.hole_count).size());
    for (std::size_t hole = holes.size(); hole-- > 0;) {
        if (def.hole_sizes[hole] > points.size()) {
            throw FileError(place, "hole_sizes", "the holes take more points than there are");
        }
        const std::span<const Vec2> taken = points.last(def.hole_sizes[hole]);
        holes[hole].assign(taken.begin(), taken.end());
        points = points.first(points.size() - taken.size());
    }
    Shape shape;
    if (def.shape == ZS_POLYGON && points.size() >= 3) {
        shape = Shape::polygon({points.begin(), points.end()}, {}, true);
    } else if (def.shape == ZS_RECT && points.size() == 2) {
        shape = Shape::rect({points[0], points[1]});
    } else if (def.shape == ZS_CIRCLE && points.size() == 1) {
        shape = Shape::circle(points[0], def.radius);
    } else {
        throw FileError(place, "shape",
                        "expected ZS_POLYGON with 3 points or more, ZS_RECT with 2 or ZS_CIRCLE with 1");
    }
    shape.holes = std::move(holes);
    return shape;
}

Zone zoneOfDefinition(const zs_zone_def& def, const std::string& place) {
    const auto text = [](const char* given) { return std::string(given ? given : ""); };
    Zone zone{.id = text(def.id),
              .name = text(def.name),
              .type = text(def.type),
              .layer = text(def.layer),
              .priority = def.priority,
              .shape = shapeOfDefinition(def, place)};
    if (zone.id.empty()) {
        throw FileError(place, "id", "a zone needs one");
    }
    for (const char* tag : arrayOf(def.tags, def.tag_count)) {
        zone.tags.push_back(text(tag));
    }
    if (def.properties) {
        const Value properties = parseJson(def.properties, place + ": properties");
        if (!properties.as<Object>()) {
            throw FileError(place, "properties", "expected a JSON object");
        }
        zone.properties = properties.members();
    }
    return zone;
}

} // namespace
} // namespace zonesmith::c

zs_zones* zs_load_file(const char* path, char* error, size_t error_size) {
    using namespace zonesmith;
    return c::newZones(error, error_size, [&](std::vector<std::string>* warnings) {
        if (path == nullptr) {
            throw std::invalid_argument("no file was named");
        }
        return loadZoneSet(pathFromUtf8(path), warnings);
    });
}

zs_zones* zs_load_memory(const void* bytes, size_t size, const char* name, char* error, size_t error_size) {
    using namespace zonesmith;
    return c::newZones(error, error_size, [&](std::vector<std::string>* warnings) {
        const std::string_view text = bytes ? std::string_view(static_cast<const char*>(bytes), size) : "";
        return parseZoneSet(text, pathFromUtf8(name ? name : "memory"), warnings);
    });
}

zs_zones* zs_build(const zs_zone_def* defs, size_t count, char* error, size_t error_size) {
    using namespace zonesmith;
    return c::newZones(error, error_size, [&](std::vector<std::string>* warnings) {
        std::vector<Zone> zones;
        for (const zs_zone_def& def : c::arrayOf(defs, count)) {
            zones.push_back(c::zoneOfDefinition(def, "zones[" + std::to_string(zones.size()) + "]"));
        }
        return buildZoneSet(std::move(zones), warnings);
    });
}

void zs_free(zs_zones* zones) { delete zones; }

const char* zs_warnings(const zs_zones* zones) { return zones ? zones->warnings.c_str() : ""; }
