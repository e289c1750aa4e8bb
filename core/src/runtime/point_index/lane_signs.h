#pragma once

#include "depth.h"
#include "leaves.h"

// The signs of a point's sums in a leaf, once for each instruction set.

namespace zonesmith::point_index {

/// A bit for each lane.
struct LaneSigns {
    unsigned outside = 0;
    unsigned notInside = 0; ///< Outside, or in doubt.
    unsigned last = 0;

    [[nodiscard]] bool isSure() const { return outside == notInside; }
    /// The last lane of each piece that holds the point: a carry from its first lane gets that far.
    [[nodiscard]] unsigned hits() const { return ((~outside & ~last) + (2 * last + 1)) & ~outside & last; }
};

template <class Depth> LaneSigns signsIn(const LeafPlace& place, std::int32_t band) {
    const auto x = static_cast<std::int16_t>(place.xy);
    const auto y = static_cast<std::int16_t>(place.xy >> 16U);
    const Leaf& leaf = *place.leaf;
    LaneSigns signs;
    for (std::size_t lane = 0; lane < Leaf::lanes; ++lane) {
        const std::int32_t sum = leaf.normals[2 * lane] * x + leaf.normals[2 * lane + 1] * y + leaf.words[lane];
        signs.outside |= static_cast<unsigned>(sum < 0) << lane;
        signs.notInside |= static_cast<unsigned>(sum < band) << lane;
        signs.last |= (static_cast<unsigned>(leaf.words[lane]) & 1U) << lane;
    }
    return signs;
}

#ifdef ZONESMITH_HAS_SSE2
template <> inline LaneSigns signsIn<Sse2Depth>(const LeafPlace& place, std::int32_t band) {
    const auto signsOf = [](__m128i lanes) { return static_cast<unsigned>(_mm_movemask_ps(_mm_castsi128_ps(lanes))); };
    const auto* quarters = reinterpret_cast<const __m128i*>(place.leaf);
    LaneSigns signs;
    for (unsigned half = 0; half < 2; ++half) {
        const __m128i words = _mm_load_si128(quarters + 2 + half);
        const __m128i sums = _mm_add_epi32(
            _mm_madd_epi16(_mm_set1_epi32(static_cast<int>(place.xy)), _mm_load_si128(quarters + half)), words);
        signs.outside |= signsOf(sums) << 4 * half;
        signs.notInside |= signsOf(_mm_cmpgt_epi32(_mm_set1_epi32(band), sums)) << 4 * half;
        signs.last |= signsOf(_mm_slli_epi32(words, 31)) << 4 * half;
    }
    return signs;
}
#endif

#ifdef ZONESMITH_HAS_AVX2
template <> ZONESMITH_TARGET("avx2") inline LaneSigns signsIn<Avx2Depth>(const LeafPlace& place, std::int32_t band) {
    const auto* halves = reinterpret_cast<const __m256i*>(place.leaf);
    const __m256i words = _mm256_load_si256(halves + 1);
    const __m256i sums = _mm256_add_epi32(
        _mm256_madd_epi16(_mm256_set1_epi32(static_cast<int>(place.xy)), _mm256_load_si256(halves)), words);
    return {static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(sums))),
            static_cast<unsigned>(
                _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(_mm256_set1_epi32(band), sums)))),
            static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_slli_epi32(words, 31))))};
}
#endif

} // namespace zonesmith::point_index
