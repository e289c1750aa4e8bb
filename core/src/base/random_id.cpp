#include "zonesmith/base/random_id.h"

#include <cstdint>
#include <random>
#include <string_view>

namespace zonesmith {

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
