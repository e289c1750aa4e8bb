/* Zonesmith's C interface: load zones, ask which hold a point, and follow bodies in and out of them.
 *
 * Coordinates are the file's own. Text is UTF-8, and what is returned lives until zs_free. Any number of threads may
 * query one set at once, while none calls zs_set_enabled. No exception leaves these functions.
 *
 * A null `zones` acts as a set with no zones. A null array acts as an empty one. A number that no zone has gives NULL
 * or 0. */
#ifndef ZONESMITH_ZONESMITH_H
#define ZONESMITH_ZONESMITH_H

#include <stddef.h> /* NOLINT(modernize-deprecated-headers): this header is C */
#include <stdint.h> /* NOLINT(modernize-deprecated-headers) */

/* What the shared library exports. A game defines nothing, whichever library it links. */
#if defined(ZONESMITH_BUILDING_DLL)
#define ZS_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define ZS_API __attribute__((visibility("default")))
#else
#define ZS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* No zone, or no body. */
#define ZS_NONE UINT32_MAX

typedef struct zs_zones zs_zones;
typedef struct zs_value zs_value;
typedef struct zs_mask zs_mask;
typedef struct zs_tracker zs_tracker;

/* Loading */

/* Returns NULL on failure, and writes the file, the place and the cause to `error`, cut to `error_size` bytes with
 * its terminator. `error` may be NULL. */
ZS_API zs_zones* zs_load_file(const char* path, char* error, size_t error_size);
/* The bytes of such a file, which need no terminator and are not kept. `name` stands for its path: messages use it,
 * and a level's shared types are looked for from there. It may be NULL. */
ZS_API zs_zones* zs_load_memory(const void* bytes, size_t size, const char* name, char* error, size_t error_size);

enum { ZS_POLYGON, ZS_RECT, ZS_CIRCLE }; /* NOLINT(performance-enum-size) */

/* A zone for zs_build. Only `id` and the geometry are required; leave the rest zero. */
typedef struct zs_zone_def {
    const char* id;
    const char* name;
    const char* type;
    const char* layer;
    int32_t priority;
    const char* const* tags;
    size_t tag_count;
    const char* properties; /* A JSON object. */
    int32_t shape;
    const double* xy; /* A polygon's outline and then its holes, a rectangle's min and max, or a circle's centre. */
    size_t point_count;
    const size_t* hole_sizes; /* How many of the points each hole takes. */
    size_t hole_count;
    double radius;
} zs_zone_def;

/* Copies the definitions, whose order stands for file order. Fails like zs_load_file. */
ZS_API zs_zones* zs_build(const zs_zone_def* defs, size_t count, char* error, size_t error_size);
ZS_API void zs_free(zs_zones* zones);

/* A line for each degenerate or self-intersecting zone, which no query answers, and one if a level's shared types
 * could not be read. Empty when all is well. */
ZS_API const char* zs_warnings(const zs_zones* zones);

/* Zones */

/* Zones are numbered from 0, in zone order: higher priority first, then file order. */
ZS_API uint32_t zs_zone_count(const zs_zones* zones);
ZS_API const char* zs_zone_id(const zs_zones* zones, uint32_t zone);
ZS_API const char* zs_zone_name(const zs_zones* zones, uint32_t zone);
ZS_API const char* zs_zone_type(const zs_zones* zones, uint32_t zone);
ZS_API const char* zs_zone_layer(const zs_zones* zones, uint32_t zone);
ZS_API int32_t zs_zone_priority(const zs_zones* zones, uint32_t zone);
ZS_API size_t zs_zone_tag_count(const zs_zones* zones, uint32_t zone);
ZS_API const char* zs_zone_tag(const zs_zones* zones, uint32_t zone, size_t index);
ZS_API int zs_zone_has_tag(const zs_zones* zones, uint32_t zone, const char* tag);
/* Writes min x, min y, max x and max y. Returns 0 if it wrote nothing. */
ZS_API int zs_zone_bounds(const zs_zones* zones, uint32_t zone, double* bounds);

/* The first such zone, from `first` on, or ZS_NONE. Each looks through all the zones, so keep the number. */
ZS_API uint32_t zs_find_id(const zs_zones* zones, const char* id);
ZS_API uint32_t zs_find_name(const zs_zones* zones, const char* name, uint32_t first);

/* A zone that is off is in no answer. All start on. Returns 0 on failure. */
ZS_API int zs_set_enabled(zs_zones* zones, uint32_t zone, int enabled);
ZS_API int zs_is_enabled(const zs_zones* zones, uint32_t zone);

/* Properties, with the defaults of the zone's type */

ZS_API size_t zs_zone_property_count(const zs_zones* zones, uint32_t zone);
ZS_API const char* zs_zone_property_name(const zs_zones* zones, uint32_t zone, size_t index);
/* NULL if the zone has none of that name. */
ZS_API const zs_value* zs_zone_property(const zs_zones* zones, uint32_t zone, const char* name);

/* NOLINTNEXTLINE(performance-enum-size) */
enum { ZS_ABSENT, ZS_NULL, ZS_BOOL, ZS_NUMBER, ZS_TEXT, ZS_ARRAY, ZS_OBJECT };

ZS_API int32_t zs_value_kind(const zs_value* value);
/* NULL, or a value of another kind, gives the fallback. So does a number that zs_value_int can't give exactly. */
ZS_API int zs_value_bool(const zs_value* value, int fallback);
ZS_API int64_t zs_value_int(const zs_value* value, int64_t fallback);
ZS_API double zs_value_number(const zs_value* value, double fallback);
ZS_API const char* zs_value_text(const zs_value* value, const char* fallback);
/* The items of an array, or the members of an object. Only members have names. */
ZS_API size_t zs_value_count(const zs_value* value);
ZS_API const zs_value* zs_value_item(const zs_value* value, size_t index);
ZS_API const char* zs_value_item_name(const zs_value* value, size_t index);
ZS_API const zs_value* zs_value_member(const zs_value* value, const char* name);

/* Queries, which allocate nothing */

/* Writes the numbers of the zones that contain the point, boundary included, in zone order. Returns the number found,
 * even past `capacity`. A point that is not finite lies in no zone. */
ZS_API size_t zs_query(const zs_zones* zones, double x, double y, uint32_t* found, size_t capacity);

/* As zs_query, for `count` points given as x0, y0, x1, y1... The zones of point i are found[starts[i]] up to, but not
 * including, found[starts[i + 1]]. All `count + 1` starts are written even when `found` is too small, so a batch must
 * find fewer than 2^32 zones in all. */
ZS_API size_t zs_query_batch(const zs_zones* zones, const double* xy, size_t count, uint32_t* found, size_t capacity,
                             uint32_t* starts);

/* A mask limits a query or a body to some zones of one set; a null mask has them all. These return NULL on failure. */
ZS_API zs_mask* zs_mask_of_layer(const zs_zones* zones, const char* layer);
ZS_API zs_mask* zs_mask_of_tag(const zs_zones* zones, const char* tag);
ZS_API zs_mask* zs_mask_of_zones(const zs_zones* zones, const uint32_t* numbers, size_t count);
ZS_API void zs_mask_free(zs_mask* mask);

/* As zs_query, for the zones that share a point with a figure. A polygon is of either winding, convex or not. */
ZS_API size_t zs_query_circle(const zs_zones* zones, double x, double y, double radius, const zs_mask* mask,
                              uint32_t* found, size_t capacity);
ZS_API size_t zs_query_box(const zs_zones* zones, double min_x, double min_y, double max_x, double max_y,
                           const zs_mask* mask, uint32_t* found, size_t capacity);
ZS_API size_t zs_query_polygon(const zs_zones* zones, const double* xy, size_t count, const zs_mask* mask,
                               uint32_t* found, size_t capacity);

typedef struct zs_ray_hit {
    uint32_t zone;
    double t; /* How far along the ray, from 0 to 1. */
    double x, y;
    double normal_x, normal_y; /* Of length 1, against the ray. Zero when the ray starts in the zone. */
} zs_ray_hit;

/* Returns whether a zone lies on the way, and writes the first to `hit`, which may be NULL. */
ZS_API int zs_cast_ray(const zs_zones* zones, double from_x, double from_y, double to_x, double to_y,
                       const zs_mask* mask, zs_ray_hit* hit);

/* The tracker, which is for one thread at a time */

enum { ZS_ENTER, ZS_EXIT }; /* NOLINT(performance-enum-size) */

typedef struct zs_event {
    uint32_t body;
    uint32_t zone;
    int32_t kind;
    double t; /* How far along the step, from 0 to 1. */
} zs_event;

/* NULL on failure. `zones` must outlive the tracker. */
ZS_API zs_tracker* zs_tracker_new(const zs_zones* zones);
ZS_API void zs_tracker_free(zs_tracker* tracker);

/* A point or a circle, which is nowhere until it first moves. It leaves a zone only once it is more than `exit_margin`
 * away. The mask is copied. Returns the body's number, or ZS_NONE on failure. */
ZS_API uint32_t zs_tracker_add(zs_tracker* tracker, double radius, double exit_margin, const zs_mask* mask);

/* These five return how many events they fired, and 0 on failure. A move sweeps a straight line; a teleport does not.
 * Zones switched on or off fire at a body's next move, or for all bodies at zs_tracker_refresh. */
ZS_API size_t zs_tracker_move(zs_tracker* tracker, uint32_t body, double x, double y);
ZS_API size_t zs_tracker_move_all(zs_tracker* tracker, const uint32_t* bodies, const double* xy, size_t count);
ZS_API size_t zs_tracker_teleport(zs_tracker* tracker, uint32_t body, double x, double y);
ZS_API size_t zs_tracker_remove(zs_tracker* tracker, uint32_t body);
ZS_API size_t zs_tracker_refresh(zs_tracker* tracker);
/* Those events, body by body, and then by `t`. They last until the next of the five. */
ZS_API const zs_event* zs_tracker_events(const zs_tracker* tracker);
/* Why the last of the five or zs_tracker_add failed. Empty if it did not. */
ZS_API const char* zs_tracker_error(const zs_tracker* tracker);

/* As zs_query, for the zones that a body is in. A number that is no body's is in none. */
ZS_API size_t zs_tracker_zones(const zs_tracker* tracker, uint32_t body, uint32_t* found, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
