#include "c_handles.h"

zs_mask* zs_mask_of_layer(const zs_zones* zones, const char* layer) {
    using namespace zonesmith;
    const auto make = [&] { return new zs_mask{ZoneMask::ofLayer(zones->set, layer)}; };
    return zones && layer ? c::guarded<zs_mask*>(nullptr, {}, make) : nullptr;
}

zs_mask* zs_mask_of_tag(const zs_zones* zones, const char* tag) {
    using namespace zonesmith;
    const auto make = [&] { return new zs_mask{ZoneMask::ofTag(zones->set, tag)}; };
    return zones && tag ? c::guarded<zs_mask*>(nullptr, {}, make) : nullptr;
}

zs_mask* zs_mask_of_zones(const zs_zones* zones, const uint32_t* numbers, size_t count) {
    using namespace zonesmith;
    const auto make = [&] { return new zs_mask{ZoneMask::ofZones(zones->set, c::arrayOf(numbers, count))}; };
    return zones ? c::guarded<zs_mask*>(nullptr, {}, make) : nullptr;
}

void zs_mask_free(zs_mask* mask) { delete mask; }

size_t zs_query_circle(const zs_zones* zones, double x, double y, double radius, const zs_mask* mask, uint32_t* found,
                       size_t capacity) {
    using namespace zonesmith;
    return zones ? zones->set.queryCircle({x, y}, radius, c::arrayOf(found, capacity), c::maskOf(mask)) : 0;
}

size_t zs_query_box(const zs_zones* zones, double min_x, double min_y, double max_x, double max_y, const zs_mask* mask,
                    uint32_t* found, size_t capacity) {
    using namespace zonesmith;
    const Box box{{min_x, min_y}, {max_x, max_y}};
    return zones ? zones->set.queryBox(box, c::arrayOf(found, capacity), c::maskOf(mask)) : 0;
}

size_t zs_query_polygon(const zs_zones* zones, const double* xy, size_t count, const zs_mask* mask, uint32_t* found,
                        size_t capacity) {
    using namespace zonesmith;
    return zones ? zones->set.queryPolygon(c::pointsOf(xy, count), c::arrayOf(found, capacity), c::maskOf(mask)) : 0;
}

int zs_cast_ray(const zs_zones* zones, double from_x, double from_y, double to_x, double to_y, const zs_mask* mask,
                zs_ray_hit* hit) {
    const auto first =
        zones ? zones->set.castRay({from_x, from_y}, {to_x, to_y}, zonesmith::c::maskOf(mask)) : std::nullopt;
    if (first && hit) {
        *hit = {first->zone, first->t, first->at.x, first->at.y, first->normal.x, first->normal.y};
    }
    return first.has_value();
}
