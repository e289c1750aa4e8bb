#pragma once

#include "depth.h"
#include "leaves.h"

// Writing out the zones of a leaf's lanes. The number of hits is too random to predict, so few branches depend on it.

namespace zonesmith::point_index {

inline constexpr std::size_t usualHits = 3;

/// The zone of the lowest lane in `hits`, which loses it. Any zone when there is none.
inline std::uint32_t takeZone(const Leaf& leaf, unsigned& hits, std::uint32_t zoneMask) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(hits | 0x80U));
    hits &= hits - 1;
    return static_cast<std::uint32_t>(leaf.words[lane]) >> 1U & zoneMask;
}

inline void putZonesOneByOne(const Leaf& leaf, unsigned hits, std::uint32_t zoneMask, std::span<std::uint32_t> found) {
    for (std::size_t i = 0; hits != 0 && i < found.size(); ++i) {
        found[i] = takeZone(leaf, hits, zoneMask);
    }
}

/// `found` has room for every lane. What lies past the hits is spoilt.
template <class Depth> void packZones(const Leaf& leaf, unsigned hits, std::uint32_t zoneMask, std::uint32_t* found) {
    for (std::size_t i = 0; i < usualHits; ++i) {
        found[i] = takeZone(leaf, hits, zoneMask);
    }
    putZonesOneByOne(leaf, hits, zoneMask, {found + usualHits, Leaf::lanes - usualHits});
}

/// The same, but what lies past the hits keeps its value. No address depends on the hits, so the next query need not
/// wait.
template <class Depth> void putZones(const Leaf& leaf, unsigned hits, std::uint32_t zoneMask, std::uint32_t* found) {
    for (std::size_t i = 0; i < usualHits; ++i) {
        const std::uint32_t isPast = static_cast<std::uint32_t>(hits != 0) - 1;
        found[i] = (found[i] & isPast) | (takeZone(leaf, hits, zoneMask) & ~isPast);
    }
    putZonesOneByOne(leaf, hits, zoneMask, {found + usualHits, Leaf::lanes - usualHits});
}

#ifdef ZONESMITH_HAS_AVX2
/// For each set of hits, its lanes in order, and then -1.
inline constexpr auto lanesOfHits = [] {
    std::array<std::array<std::int8_t, Leaf::lanes>, 1U << Leaf::lanes> table{};
    for (unsigned all = 0; all < table.size(); ++all) {
        unsigned hits = all;
        for (std::int8_t& lane : table[all]) {
            lane = static_cast<std::int8_t>(hits == 0 ? -1 : std::countr_zero(hits));
            hits &= hits - 1;
        }
    }
    return table;
}();

ZONESMITH_TARGET("avx2") inline __m256i lanesOf(unsigned hits) {
    return _mm256_cvtepi8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(lanesOfHits[hits].data())));
}

ZONESMITH_TARGET("avx2") inline __m256i zonesIn(const Leaf& leaf, __m256i lanes, std::uint32_t zoneMask) {
    const __m256i words = _mm256_load_si256(reinterpret_cast<const __m256i*>(leaf.words.data()));
    return _mm256_and_si256(_mm256_srli_epi32(_mm256_permutevar8x32_epi32(words, lanes), 1),
                            _mm256_set1_epi32(static_cast<int>(zoneMask)));
}

template <>
ZONESMITH_TARGET("avx2")
inline void packZones<Avx2Depth>(const Leaf& leaf, unsigned hits, std::uint32_t zoneMask, std::uint32_t* found) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(found), zonesIn(leaf, lanesOf(hits), zoneMask));
}

template <>
ZONESMITH_TARGET("avx2")
inline void putZones<Avx2Depth>(const Leaf& leaf, unsigned hits, std::uint32_t zoneMask, std::uint32_t* found) {
    auto* const target = reinterpret_cast<__m256i*>(found);
    const __m256i lanes = lanesOf(hits);
    _mm256_storeu_si256(target, _mm256_blendv_epi8(zonesIn(leaf, lanes, zoneMask), _mm256_loadu_si256(target), lanes));
}
#endif

} // namespace zonesmith::point_index
