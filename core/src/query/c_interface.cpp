#include "zonesmith/zonesmith.h"

#include "zonesmith/format/files.h"
#include "zonesmith/format/game_file.h"
#include "zonesmith/query/zone_set.h"

struct zs_zones {
    zonesmith::ZoneSet set;
    std::string warnings;
};

namespace {

void copyMessage(std::string_view message, char* to, std::size_t size) {
    if (to == nullptr || size == 0) {
        return;
    }
    std::size_t length = std::min(message.size(), size - 1);
    // Never cut within a UTF-8 sequence.
    while (length > 0 && length < message.size() && (static_cast<unsigned char>(message[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    to[message.copy(to, length)] = '\0';
}

} // namespace

zs_zones* zs_load_file(const char* path, char* error, size_t error_size) {
    using namespace zonesmith;
    if (path == nullptr) {
        copyMessage("no file was named", error, error_size);
        return nullptr;
    }
    try {
        ZoneSet set(zonesOf(loadZones(pathFromUtf8(path))));
        std::string warnings;
        for (const LeftOutZone& leftOut : set.leftOut()) {
            warnings += set.warningFor(leftOut) + '\n';
        }
        copyMessage("", error, error_size);
        return new zs_zones{std::move(set), std::move(warnings)};
    } catch (const std::exception& failure) {
        copyMessage(failure.what(), error, error_size);
        return nullptr;
    }
}

void zs_free(zs_zones* zones) { delete zones; }

const char* zs_warnings(const zs_zones* zones) { return zones ? zones->warnings.c_str() : ""; }

uint32_t zs_zone_count(const zs_zones* zones) { return zones ? zones->set.size() : 0; }

const char* zs_zone_id(const zs_zones* zones, uint32_t zone) {
    return zone < zs_zone_count(zones) ? zones->set[zone].id.c_str() : nullptr;
}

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
        if (zones && i < count) {
            total += zones->set.query({xy[2 * i], xy[2 * i + 1]}, room.subspan(std::min(total, room.size())));
        }
    }
    return total;
}
