#include "c_level_handles.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/runtime/measures.h"

#include <cstring>

namespace zonesmith::c {
namespace {

int writePoint(std::optional<Vec2> point, double* xy) {
    if (!point || !xy) {
        return 0;
    }
    xy[0] = point->x;
    xy[1] = point->y;
    return 1;
}

/// Null too for a marker, and for a zone that is left out.
const Zone* usableZoneOf(const zs_level* level, std::uint32_t zone) {
    return level && std::ranges::count(level->zones.set.leftOut(), zone, &LeftOutZone::zone) == 0
               ? zoneOf(&level->zones, zone)
               : nullptr;
}

} // namespace
} // namespace zonesmith::c

uint32_t zs_item_count(const zs_level* level) { return level ? level->triggers.level().itemCount() : 0; }

const char* zs_item_text(const zs_level* level, uint32_t item, int32_t which) {
    const zonesmith::Zone* one = zonesmith::c::itemOf(level, item);
    switch (one ? which : -1) {
    case ZS_ID: return one->id.c_str();
    case ZS_NAME: return one->name.c_str();
    case ZS_TYPE: return one->type.c_str();
    case ZS_LAYER: return one->layer.c_str();
    case ZS_SOURCE_ID: {
        const zonesmith::Value* id = one->origin.find(zonesmith::sourceIdKey);
        return id ? id->text().c_str() : "";
    }
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the names are literals.
    case ZS_TERRAIN: return one->terrain ? nameOf(*one->terrain).data() : "";
    case ZS_DOOR_LEVEL: return one->door ? one->door->level.c_str() : nullptr;
    case ZS_DOOR_PLACE: return one->door ? one->door->place.c_str() : nullptr;
    default: return nullptr;
    }
}

const zs_value* zs_item_property(const zs_level* level, uint32_t item, const char* name) {
    const zonesmith::Zone* one = zonesmith::c::itemOf(level, item);
    return one && name ? reinterpret_cast<const zs_value*>(one->properties.find(name)) : nullptr;
}

uint32_t zs_item_find(const zs_level* level, int32_t which, const char* text, uint32_t first) {
    for (uint32_t item = first; text && item < zs_item_count(level); ++item) {
        if (const char* own = zs_item_text(level, item, which); own && std::strcmp(own, text) == 0) {
            return item;
        }
    }
    return ZS_NONE;
}

uint32_t zs_item_reference(const zs_level* level, uint32_t item, const char* property) {
    const char* id = zs_value_text(zs_item_property(level, item, property), nullptr);
    return id ? level->triggers.level().findId(id).value_or(ZS_NONE) : ZS_NONE;
}

int zs_level_place(const zs_level* level, const char* place, double* xy) {
    using namespace zonesmith::c;
    return level && place && guarded(0, {}, [&] { return writePoint(level->triggers.level().place(place), xy); }) != 0;
}

int zs_item_position(const zs_level* level, uint32_t item, double* xy) {
    const zonesmith::Zone* one = zonesmith::c::itemOf(level, item);
    return one ? zonesmith::c::writePoint(boundsOf(one->shape).center(), xy) : 0;
}

int zs_door_point(const zs_level* level, uint32_t zone, double* xy) {
    const zonesmith::Zone* one = zonesmith::c::itemOf(level, zone);
    return one && one->door ? zonesmith::c::writePoint(one->door->at, xy) : 0;
}

int zs_value_color(const zs_value* value, uint8_t* rgba) {
    const std::optional<zonesmith::Color> color = zonesmith::parseColor(zs_value_text(value, ""));
    if (!color || !rgba) {
        return 0;
    }
    std::ranges::copy(std::array{color->red, color->green, color->blue, color->alpha}, rgba);
    return 1;
}

int zs_level_measure(const zs_level* level, uint32_t zone, double x, double y, zs_measure* measure) {
    const zonesmith::Zone* one = zonesmith::c::usableZoneOf(level, zone);
    if (!one || !measure) {
        return 0;
    }
    const zonesmith::Vec2 nearest = nearestPoint(one->shape, {x, y});
    *measure = {signedDistance(one->shape, {x, y}), nearest.x, nearest.y,
                blendWeight(*one, {x, y}, level->triggers.level().pixelsPerUnit())};
    return 1;
}

int zs_level_random_points(const zs_level* level, uint32_t zone, uint32_t seed, double* xy, size_t count) {
    const zonesmith::Zone* one = zonesmith::c::usableZoneOf(level, zone);
    zonesmith::RandomPoints random(seed);
    for (size_t point = 0; one && xy && point < count; ++point) {
        zonesmith::c::writePoint(random.within(one->shape), xy + 2 * point);
    }
    return one && xy;
}

void zs_level_outlines(const zs_level* level, void (*draw)(void*, uint32_t, const double*, size_t), void* context) {
    using namespace zonesmith;
    c::guarded(0, {}, [&] {
        for (uint32_t zone = 0; draw && zone < zs_zone_count(zs_level_zones(level)); ++zone) {
            const ZoneSet& zones = level->zones.set;
            for (const Ring& ring : zones.isEnabled(zone) ? outlinesOf(zones[zone].shape) : std::vector<Ring>()) {
                draw(context, zone, reinterpret_cast<const double*>(ring.data()), ring.size());
            }
        }
        return 0;
    });
}
