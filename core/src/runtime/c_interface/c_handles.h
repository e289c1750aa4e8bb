#pragma once

#include "zonesmith/runtime/zone_set.h"
#include "zonesmith/zonesmith.h"

// What the files of the C interface share.

struct zs_zones {
    zonesmith::ZoneSet set;
    std::string warnings;
};

struct zs_mask {
    zonesmith::ZoneMask mask;
};

namespace zonesmith::c {

template <class Item> std::span<Item> arrayOf(Item* items, std::size_t count) { return {items, items ? count : 0}; }

inline std::span<const Vec2> pointsOf(const double* xy, std::size_t count) {
    static_assert(sizeof(Vec2) == 2 * sizeof(double) && alignof(Vec2) == alignof(double));
    return arrayOf(reinterpret_cast<const Vec2*>(xy), count);
}

/// Null for a number that no zone has.
inline const Zone* zoneOf(const zs_zones* zones, std::uint32_t zone) {
    return zones && zone < zones->set.size() ? &zones->set[zone] : nullptr;
}

inline const ZoneMask& maskOf(const zs_mask* mask) {
    static constinit const ZoneMask all;
    return mask ? mask->mask : all;
}

inline void copyMessage(std::string_view message, std::span<char> to) {
    if (to.empty()) {
        return;
    }
    std::size_t length = std::min(message.size(), to.size() - 1);
    // Never cut within a UTF-8 sequence.
    while (length > 0 && length < message.size() && (static_cast<unsigned char>(message[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    to[message.copy(to.data(), length)] = '\0';
}

/// The result of `work`, or `failed` and a message if it throws.
template <class Result, class Work> Result guarded(Result failed, std::span<char> error, Work work) noexcept {
    copyMessage("", error);
    try {
        return work();
    } catch (const std::bad_alloc&) {
        copyMessage("there is not enough memory", error);
    } catch (const std::exception& failure) {
        copyMessage(failure.what(), error);
    } catch (...) {
        copyMessage("an unknown failure", error);
    }
    return failed;
}

} // namespace zonesmith::c
