#include "c_handles.h"

namespace zonesmith::c {
namespace {

const char* textOfZone(const zs_zones* zones, std::uint32_t number, std::string Zone::* field) {
    const Zone* zone = zoneOf(zones, number);
    return zone ? (zone->*field).c_str() : nullptr;
}

std::span<const std::string> tagsOfZone(const zs_zones* zones, std::uint32_t number) {
    const Zone* zone = zoneOf(zones, number);
    return zone ? zone->tags : std::span<const std::string>();
}

} // namespace
} // namespace zonesmith::c

uint32_t zs_zone_count(const zs_zones* zones) { return zones ? zones->set.size() : 0; }

const char* zs_zone_id(const zs_zones* zones, uint32_t zone) {
    return zonesmith::c::textOfZone(zones, zone, &zonesmith::Zone::id);
}

const char* zs_zone_name(const zs_zones* zones, uint32_t zone) {
    return zonesmith::c::textOfZone(zones, zone, &zonesmith::Zone::name);
}

const char* zs_zone_type(const zs_zones* zones, uint32_t zone) {
    return zonesmith::c::textOfZone(zones, zone, &zonesmith::Zone::type);
}

const char* zs_zone_layer(const zs_zones* zones, uint32_t zone) {
    return zonesmith::c::textOfZone(zones, zone, &zonesmith::Zone::layer);
}

int32_t zs_zone_priority(const zs_zones* zones, uint32_t zone) {
    return zone < zs_zone_count(zones) ? zones->set[zone].priority : 0;
}

size_t zs_zone_tag_count(const zs_zones* zones, uint32_t zone) { return zonesmith::c::tagsOfZone(zones, zone).size(); }

const char* zs_zone_tag(const zs_zones* zones, uint32_t zone, size_t index) {
    const auto tags = zonesmith::c::tagsOfZone(zones, zone);
    return index < tags.size() ? tags[index].c_str() : nullptr;
}

int zs_zone_has_tag(const zs_zones* zones, uint32_t zone, const char* tag) {
    const auto tags = zonesmith::c::tagsOfZone(zones, zone);
    return tag && std::find(tags.begin(), tags.end(), tag) != tags.end();
}

int zs_zone_bounds(const zs_zones* zones, uint32_t zone, double* bounds) {
    if (zone >= zs_zone_count(zones) || bounds == nullptr) {
        return 0;
    }
    const zonesmith::Box box = zonesmith::boundsOf(zones->set[zone].shape);
    std::ranges::copy(std::initializer_list<double>{box.min.x, box.min.y, box.max.x, box.max.y}, bounds);
    return 1;
}

uint32_t zs_find_id(const zs_zones* zones, const char* id) {
    return zones && id ? zones->set.findId(id).value_or(ZS_NONE) : ZS_NONE;
}

uint32_t zs_find_name(const zs_zones* zones, const char* name, uint32_t first) {
    return zones && name ? zones->set.findName(name, first).value_or(ZS_NONE) : ZS_NONE;
}

int zs_set_enabled(zs_zones* zones, uint32_t zone, int enabled) {
    return zone < zs_zone_count(zones) && zonesmith::c::guarded(
                                              false, {},
                                              [&] {
                                                  zones->set.setEnabled(zone, enabled != 0);
                                                  return true;
                                              });
}

int zs_is_enabled(const zs_zones* zones, uint32_t zone) {
    return zone < zs_zone_count(zones) && zones->set.isEnabled(zone);
}
