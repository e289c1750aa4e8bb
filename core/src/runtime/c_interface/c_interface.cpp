#include "c_handles.h"

size_t zs_query(const zs_zones* zones, double x, double y, uint32_t* found, size_t capacity) {
    return zones ? zones->set.query({x, y}, {found, found ? capacity : 0}) : 0;
}

size_t zs_query_batch(const zs_zones* zones, const double* xy, size_t count, uint32_t* found, size_t capacity,
                      uint32_t* starts) {
    static_assert(sizeof(zonesmith::Vec2) == 2 * sizeof(double));
    const std::span<uint32_t> allStarts(starts, starts ? count + 1 : 0);
    if (!zones || !xy) {
        std::ranges::fill(allStarts, 0U);
        return 0;
    }
    return zones->set.queryBatch({reinterpret_cast<const zonesmith::Vec2*>(xy), count}, {found, found ? capacity : 0},
                                 allStarts);
}
