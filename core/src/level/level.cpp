#include "zonesmith/level/level.h"

#include <random>

namespace zonesmith {

void sortInZoneOrder(const Level& level, std::vector<Slot>& zones) {
    const auto comesFirst = [&](Slot a, Slot b) {
        const int first = level.zones[a].priority;
        const int second = level.zones[b].priority;
        return first != second ? first > second : a < b;
    };
    if (!std::ranges::is_sorted(zones, comesFirst)) {
        std::ranges::sort(zones, comesFirst);
    }
}

double roundTo(double precision, double value) {
    if (precision > 0) {
        // Dividing by 1000 gives the double nearest to the decimal; multiplying by 0.001 may not.
        const double steps = std::round(1 / precision);
        const bool dividesOne = steps >= 1 && std::abs(steps * precision - 1) < 1e-12;
        value = dividesOne ? std::round(value * steps) / steps : std::round(value / precision) * precision;
    }
    return flushTiny(std::clamp(value, -maxCoordinate, maxCoordinate));
}

Vec2 roundTo(double precision, Vec2 point) { return {roundTo(precision, point.x), roundTo(precision, point.y)}; }

std::string randomId() {
    // Ten of these give 50 bits: a clash among a million zones is a one in two thousand chance.
    constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
    thread_local std::mt19937_64 generator = [] {
        std::random_device device;
        std::seed_seq seed{device(), device(), device(), device()};
        return std::mt19937_64(seed);
    }();
    std::uint64_t bits = generator();
    std::string id(10, ' ');
    for (char& letter : id) {
        letter = alphabet[bits % alphabet.size()];
        bits /= alphabet.size();
    }
    return id;
}

} // namespace zonesmith
