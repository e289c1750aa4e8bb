/* A level at play, in C: bodies, logic, state and callbacks, as docs/games/runtime.md says. It is for one thread.
 *
 * A level's *items* are numbered from 0: its zones in zone order, and then its markers. What is returned lives until
 * the level is reloaded or freed. As in zonesmith.h, null pointers and numbers that are out of range do no harm. */
#ifndef ZONESMITH_ZONESMITH_TRIGGERS_H
#define ZONESMITH_ZONESMITH_TRIGGERS_H

#include "zonesmith/zonesmith.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct zs_state zs_state;
typedef struct zs_level zs_level;

/* State, which serves all of a game's levels */

/* From what zs_state_save gave, or a new one for NULL. Fails like zs_load_file. */
ZS_API zs_state* zs_state_new(const char* saved, char* error, size_t error_size);
/* Levels that use it keep it alive. */
ZS_API void zs_state_free(zs_state* state);
/* It lasts until the next save. NULL on failure. */
ZS_API const char* zs_state_save(zs_state* state);
ZS_API int zs_state_has(const zs_state* state, const char* flag);
/* Returns 0 on failure. */
ZS_API int zs_state_set(zs_state* state, const char* flag, int on);

/* Levels */

/* The bytes of a game file. `state` and `name`, which stands for the level's own, may be NULL. Fails like zs_load_file.
 */
ZS_API zs_level* zs_level_load(const void* bytes, size_t size, zs_state* state, const char* name, char* error,
                               size_t error_size);
/* Keeps bodies, callbacks, state and switches, by id. Items get new numbers. Returns 0, changing nothing, on failure.
 */
ZS_API int zs_level_reload(zs_level* level, const void* bytes, size_t size);
/* Not from a callback. */
ZS_API void zs_level_free(zs_level* level);
/* Why the last call that can fail did. Empty if it did not. */
ZS_API const char* zs_level_error(const zs_level* level);
/* For the queries and the zones' details of zonesmith.h. */
ZS_API const zs_zones* zs_level_zones(const zs_level* level);
ZS_API int zs_level_set_enabled(zs_level* level, uint32_t zone, int enabled);
ZS_API int zs_level_is_active(const zs_level* level, uint32_t zone);

/* Items */

/* NOLINTNEXTLINE(performance-enum-size) */
enum { ZS_ID, ZS_NAME, ZS_TYPE, ZS_LAYER, ZS_SOURCE_ID, ZS_TERRAIN, ZS_DOOR_LEVEL, ZS_DOOR_PLACE };

ZS_API uint32_t zs_item_count(const zs_level* level);
/* Empty where it has none, but a door's texts are NULL for what is no door. */
ZS_API const char* zs_item_text(const zs_level* level, uint32_t item, int32_t which);
ZS_API const zs_value* zs_item_property(const zs_level* level, uint32_t item, const char* name);
/* The first item from `first` on that has this text, or ZS_NONE. */
ZS_API uint32_t zs_item_find(const zs_level* level, int32_t which, const char* text, uint32_t first);
/* The item whose id the property holds, or ZS_NONE. */
ZS_API uint32_t zs_item_reference(const zs_level* level, uint32_t item, const char* property);
/* These four return 0 if they wrote nothing. A place is by id, or else by name. */
ZS_API int zs_level_place(const zs_level* level, const char* place, double* xy);
ZS_API int zs_item_position(const zs_level* level, uint32_t item, double* xy);
ZS_API int zs_door_point(const zs_level* level, uint32_t zone, double* xy);
ZS_API int zs_value_color(const zs_value* value, uint8_t* rgba);

typedef struct zs_measure {
    double distance; /* Negative inside. */
    double nearest_x, nearest_y;
    double blend_weight;
} zs_measure;

ZS_API int zs_level_measure(const zs_level* level, uint32_t zone, double x, double y, zs_measure* measure);
/* Writes `count` points, the same in every language for one seed. */
ZS_API int zs_level_random_points(const zs_level* level, uint32_t zone, uint32_t seed, double* xy, size_t count);
/* For debug drawing: calls `draw` with each closed outline of each zone that is on. */
ZS_API void zs_level_outlines(const zs_level* level,
                              void (*draw)(void* context, uint32_t zone, const double* xy, size_t count),
                              void* context);

/* Bodies */

/* Zero it for a point that notices every zone. Each list ends with NULL, and may be NULL. */
typedef struct zs_body_def {
    double radius; /* With a height, a capsule. */
    double width;  /* With a height, a box. */
    double height;
    double exit_margin;
    const char* const* layers;
    const char* const* tags;
    const char* const* types;
    int logic; /* It fires zones, and so changes flags. */
} zs_body_def;

enum { ZS_FIRE = 2, ZS_STAY, ZS_WINNER }; /* NOLINT(performance-enum-size) */

typedef struct zs_level_event {
    int32_t kind;   /* ZS_ENTER, ZS_EXIT or one of those. */
    uint32_t body;  /* ZS_NONE for a delay that came with a saved state. */
    uint32_t zone;  /* ZS_NONE for one that a reload took, and when a type no longer has a winner. */
    const char* id; /* NULL only in that last case. */
    double t;
} zs_level_event;

typedef void (*zs_callback)(void* context, const zs_level_event* event);

/* Returns the body's number, or ZS_NONE on failure. */
ZS_API uint32_t zs_body_add(zs_level* level, const zs_body_def* def);
/* `type` is for ZS_WINNER. Returns 0 on failure. */
ZS_API int zs_body_on(zs_level* level, uint32_t body, int32_t kind, const char* type, zs_callback callback,
                      void* context);
/* These four return how many enters, exits and firings there were, and 0 on failure. */
ZS_API size_t zs_body_move(zs_level* level, uint32_t body, double x, double y);
ZS_API size_t zs_body_teleport(zs_level* level, uint32_t body, double x, double y);
ZS_API size_t zs_body_remove(zs_level* level, uint32_t body);
ZS_API size_t zs_level_update(zs_level* level, double seconds);
/* Those events. They last until the next of the four. */
ZS_API const zs_level_event* zs_level_events(const zs_level* level);
/* As zs_query, for the zones that a body is in, and for those that such a body would be in. */
ZS_API size_t zs_body_zones(const zs_level* level, uint32_t body, uint32_t* found, size_t capacity);
ZS_API size_t zs_level_overlap(zs_level* level, double x, double y, const zs_body_def* def, uint32_t* found,
                               size_t capacity);
ZS_API uint32_t zs_body_winner(const zs_level* level, uint32_t body, const char* type);
/* Starts a log of its positions, and gives it as CSV until the body next moves. */
ZS_API int zs_body_record(zs_level* level, uint32_t body);
ZS_API const char* zs_body_log(const zs_level* level, uint32_t body);

#ifdef __cplusplus
}
#endif

#endif
