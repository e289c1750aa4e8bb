#include "c_handles.h"

size_t zs_query(const zs_zones* zones, double x, double y, uint32_t* found, size_t capacity) {
    return zones ? zones->set.query({x, y}, {found, found ? capacity : 0}) : 0;
}

size_t zs_query_batch(const zs_zones* zones, const double* xy, size_t count, uint32_t* found, size_t capacity,
                      uint32_t* starts) {
    const std::span<uint32_t> room(found, found ? capacity : 0);
    size_t total = 0;
    for (size_t i = 0; i <= count; ++i) {
        if (starts) {
            starts[i] = static_cast<uint32_t>(total);
        }
        if (zones && xy && i < count) {
            total += zones->set.query({xy[2 * i], xy[2 * i + 1]}, room.subspan(std::min(total, room.size())));
        }
    }
    return total;
}
