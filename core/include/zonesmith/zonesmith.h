/* Zonesmith's C interface: load a level or game file, then ask which zones contain a point.
 *
 * Coordinates are the file's own. Text is UTF-8. Loaded zones never change, so any number of threads may query them
 * at once. A null `zones` acts as a set with no zones. */
#ifndef ZONESMITH_ZONESMITH_H
#define ZONESMITH_ZONESMITH_H

#include <stddef.h> /* NOLINT(modernize-deprecated-headers): this header is C */
#include <stdint.h> /* NOLINT(modernize-deprecated-headers) */

#ifdef __cplusplus
extern "C" {
#endif

typedef struct zs_zones zs_zones;

/* Returns NULL on failure, and writes the file, the place and the cause to `error`, cut to `error_size` bytes with
 * its terminator. `error` may be NULL. */
zs_zones* zs_load_file(const char* path, char* error, size_t error_size);
void zs_free(zs_zones* zones);

/* A line for each degenerate or self-intersecting zone, which no query answers; empty when there is none.
 * Lives until zs_free. */
const char* zs_warnings(const zs_zones* zones);

/* Zones are numbered from 0, in zone order: higher priority first, then file order. */
uint32_t zs_zone_count(const zs_zones* zones);
/* NULL for a number that no zone has. Lives until zs_free. */
const char* zs_zone_id(const zs_zones* zones, uint32_t zone);

/* Writes the numbers of the zones that contain the point, boundary included, in zone order. Returns the number found,
 * even past `capacity`. A point that is not finite lies in no zone. */
size_t zs_query(const zs_zones* zones, double x, double y, uint32_t* found, size_t capacity);

/* As zs_query, for `count` points given as x0, y0, x1, y1... The zones of point i are found[starts[i]] up to, but not
 * including, found[starts[i + 1]]. All `count + 1` starts are written even when `found` is too small, so a batch must
 * find fewer than 2^32 zones in all. */
size_t zs_query_batch(const zs_zones* zones, const double* xy, size_t count, uint32_t* found, size_t capacity,
                      uint32_t* starts);

#ifdef __cplusplus
}
#endif

#endif
