#include "hold.h"

#include <zonesmith/zonesmith.h>

static_assert(ZS_NONE == 0xFFFFFFFF);
static_assert(countUp(ZS_POLYGON, ZS_RECT, ZS_CIRCLE));
static_assert(countUp(ZS_ABSENT, ZS_NULL, ZS_BOOL, ZS_NUMBER, ZS_TEXT, ZS_ARRAY, ZS_OBJECT));
static_assert(countUp(ZS_ENTER, ZS_EXIT));

// Games lay these out in arrays, so they can't even grow.
struct zs_zone_def_as_released {
    const char* id;
    const char* name;
    const char* type;
    const char* layer;
    int32_t priority;
    const char* const* tags;
    size_t tag_count;
    const char* properties;
    int32_t shape;
    const double* xy;
    size_t point_count;
    const size_t* hole_sizes;
    size_t hole_count;
    double radius;
};
static_assert(sizeof(zs_zone_def) == sizeof(zs_zone_def_as_released));

struct zs_ray_hit_as_released {
    uint32_t zone;
    double t;
    double x;
    double y;
    double normal_x;
    double normal_y;
};
static_assert(sizeof(zs_ray_hit) == sizeof(zs_ray_hit_as_released));

struct zs_event_as_released {
    uint32_t body;
    uint32_t zone;
    int32_t kind;
    double t;
};
static_assert(sizeof(zs_event) == sizeof(zs_event_as_released));

void holdCInterface() {
    hold<zs_zones*(const char*, char*, size_t)>(zs_load_file);
    hold<zs_zones*(const void*, size_t, const char*, char*, size_t)>(zs_load_memory);
    holdFields(zs_zone_def{.id = any<const char*>(),
                           .name = any<const char*>(),
                           .type = any<const char*>(),
                           .layer = any<const char*>(),
                           .priority = any<int32_t>(),
                           .tags = any<const char* const*>(),
                           .tag_count = any<size_t>(),
                           .properties = any<const char*>(),
                           .shape = any<int32_t>(),
                           .xy = any<const double*>(),
                           .point_count = any<size_t>(),
                           .hole_sizes = any<const size_t*>(),
                           .hole_count = any<size_t>(),
                           .radius = any<double>()});
    hold<zs_zones*(const zs_zone_def*, size_t, char*, size_t)>(zs_build);
    hold<void(zs_zones*)>(zs_free);
    hold<const char*(const zs_zones*)>(zs_warnings);
    hold<uint32_t(const zs_zones*)>(zs_zone_count);
    hold<const char*(const zs_zones*, uint32_t)>(zs_zone_id);
    hold<const char*(const zs_zones*, uint32_t)>(zs_zone_name);
    hold<const char*(const zs_zones*, uint32_t)>(zs_zone_type);
    hold<const char*(const zs_zones*, uint32_t)>(zs_zone_layer);
    hold<int32_t(const zs_zones*, uint32_t)>(zs_zone_priority);
    hold<size_t(const zs_zones*, uint32_t)>(zs_zone_tag_count);
    hold<const char*(const zs_zones*, uint32_t, size_t)>(zs_zone_tag);
    hold<int(const zs_zones*, uint32_t, const char*)>(zs_zone_has_tag);
    hold<int(const zs_zones*, uint32_t, double*)>(zs_zone_bounds);
    hold<uint32_t(const zs_zones*, const char*)>(zs_find_id);
    hold<uint32_t(const zs_zones*, const char*, uint32_t)>(zs_find_name);
    hold<int(zs_zones*, uint32_t, int)>(zs_set_enabled);
    hold<int(const zs_zones*, uint32_t)>(zs_is_enabled);
    hold<size_t(const zs_zones*, uint32_t)>(zs_zone_property_count);
    hold<const char*(const zs_zones*, uint32_t, size_t)>(zs_zone_property_name);
    hold<const zs_value*(const zs_zones*, uint32_t, const char*)>(zs_zone_property);
    hold<int32_t(const zs_value*)>(zs_value_kind);
    hold<int(const zs_value*, int)>(zs_value_bool);
    hold<int64_t(const zs_value*, int64_t)>(zs_value_int);
    hold<double(const zs_value*, double)>(zs_value_number);
    hold<const char*(const zs_value*, const char*)>(zs_value_text);
    hold<size_t(const zs_value*)>(zs_value_count);
    hold<const zs_value*(const zs_value*, size_t)>(zs_value_item);
    hold<const char*(const zs_value*, size_t)>(zs_value_item_name);
    hold<const zs_value*(const zs_value*, const char*)>(zs_value_member);
    hold<size_t(const zs_zones*, double, double, uint32_t*, size_t)>(zs_query);
    hold<size_t(const zs_zones*, const double*, size_t, uint32_t*, size_t, uint32_t*)>(zs_query_batch);
    hold<zs_mask*(const zs_zones*, const char*)>(zs_mask_of_layer);
    hold<zs_mask*(const zs_zones*, const char*)>(zs_mask_of_tag);
    hold<zs_mask*(const zs_zones*, const uint32_t*, size_t)>(zs_mask_of_zones);
    hold<void(zs_mask*)>(zs_mask_free);
    hold<size_t(const zs_zones*, double, double, double, const zs_mask*, uint32_t*, size_t)>(zs_query_circle);
    hold<size_t(const zs_zones*, double, double, double, double, const zs_mask*, uint32_t*, size_t)>(zs_query_box);
    hold<size_t(const zs_zones*, const double*, size_t, const zs_mask*, uint32_t*, size_t)>(zs_query_polygon);
    holdFields(zs_ray_hit{.zone = any<uint32_t>(),
                          .t = any<double>(),
                          .x = any<double>(),
                          .y = any<double>(),
                          .normal_x = any<double>(),
                          .normal_y = any<double>()});
    hold<int(const zs_zones*, double, double, double, double, const zs_mask*, zs_ray_hit*)>(zs_cast_ray);
    holdFields(zs_event{.body = any<uint32_t>(), .zone = any<uint32_t>(), .kind = any<int32_t>(), .t = any<double>()});
    hold<zs_tracker*(const zs_zones*)>(zs_tracker_new);
    hold<void(zs_tracker*)>(zs_tracker_free);
    hold<uint32_t(zs_tracker*, double, double, const zs_mask*)>(zs_tracker_add);
    hold<size_t(zs_tracker*, uint32_t, double, double)>(zs_tracker_move);
    hold<size_t(zs_tracker*, const uint32_t*, const double*, size_t)>(zs_tracker_move_all);
    hold<size_t(zs_tracker*, uint32_t, double, double)>(zs_tracker_teleport);
    hold<size_t(zs_tracker*, uint32_t)>(zs_tracker_remove);
    hold<size_t(zs_tracker*)>(zs_tracker_refresh);
    hold<const zs_event*(const zs_tracker*)>(zs_tracker_events);
    hold<const char*(const zs_tracker*)>(zs_tracker_error);
    hold<size_t(const zs_tracker*, uint32_t, uint32_t*, size_t)>(zs_tracker_zones);
}
