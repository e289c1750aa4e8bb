#pragma once

#include "instruction_sets.h"
#include "sieve.h"

#if defined(ZONESMITH_HAS_SSE2)
#include <immintrin.h>
#elif defined(ZONESMITH_HAS_NEON)
#include <arm_neon.h>
#endif

// A point's depth in a sieve, once for each instruction set.

namespace zonesmith::point_index {

struct PortableDepth {
    static int of(const Sieve& sieve, const RoughPoint& point) {
        const auto whole = [&](float offset) {
            return static_cast<int>(std::min(32767.0F, std::max(-32768.0F, offset * sieve.scale)));
        };
        const int x = whole(point.x - sieve.origin.x);
        const int y = whole(point.y - sieve.origin.y);
        int least = std::numeric_limits<int>::max();
        for (std::size_t lane = 0; lane < Sieve::lanes; ++lane) {
            const int product = sieve.normals[2 * lane] * x + sieve.normals[2 * lane + 1] * y;
            least = std::min(least, (product >> 16) + sieve.offsets[lane]);
        }
        return least;
    }
};

#ifdef ZONESMITH_HAS_SSE2
struct Sse2Depth {
    static __m128 twice(const RoughPoint& point) { return _mm_castpd_ps(_mm_set1_pd(std::bit_cast<double>(point))); }
    static __m128i load(const std::int16_t* numbers) {
        return _mm_load_si128(reinterpret_cast<const __m128i*>(numbers));
    }

    static __m128i lanesOf(const Sieve& sieve, const RoughPoint& point) {
        const __m128i whole =
            _mm_cvttps_epi32(_mm_mul_ps(_mm_sub_ps(twice(point), twice(sieve.origin)), _mm_set1_ps(sieve.scale)));
        const __m128i xy = _mm_packs_epi32(whole, whole);
        const __m128i low = _mm_srai_epi32(_mm_madd_epi16(xy, load(&sieve.normals[0])), 16);
        const __m128i high = _mm_srai_epi32(_mm_madd_epi16(xy, load(&sieve.normals[8])), 16);
        return _mm_add_epi16(_mm_packs_epi32(low, high), load(sieve.offsets.data()));
    }

    static int of(const Sieve& sieve, const RoughPoint& point) {
        __m128i least = lanesOf(sieve, point);
        least = _mm_min_epi16(least, _mm_shuffle_epi32(least, 0x4E));
        least = _mm_min_epi16(least, _mm_shuffle_epi32(least, 0xB1));
        least = _mm_min_epi16(least, _mm_srli_epi32(least, 16));
        return static_cast<std::int16_t>(_mm_cvtsi128_si32(least));
    }
};
#endif

#ifdef ZONESMITH_HAS_AVX2
struct Avx2Depth {
    ZONESMITH_TARGET("avx2") static int of(const Sieve& sieve, const RoughPoint& point) {
        // The instruction finds the least of unsigned numbers.
        const __m128i raised = _mm_xor_si128(Sse2Depth::lanesOf(sieve, point), _mm_set1_epi16(-0x8000));
        return (_mm_cvtsi128_si32(_mm_minpos_epu16(raised)) & 0xFFFF) - 0x8000;
    }
};
#endif

#ifdef ZONESMITH_HAS_NEON
struct NeonDepth {
    static int of(const Sieve& sieve, const RoughPoint& point) {
        const auto load = [](const RoughPoint& from) { return vcreate_f32(std::bit_cast<std::uint64_t>(from)); };
        const int32x2_t whole = vcvt_s32_f32(vmul_n_f32(vsub_f32(load(point), load(sieve.origin)), sieve.scale));
        const int16x4_t xy = vqmovn_s32(vcombine_s32(whole, whole));
        const int16x8x2_t ab = vld2q_s16(sieve.normals.data());
        const int32x4_t low =
            vmlal_lane_s16(vmull_lane_s16(vget_low_s16(ab.val[0]), xy, 0), vget_low_s16(ab.val[1]), xy, 1);
        const int32x4_t high = vmlal_high_lane_s16(vmull_high_lane_s16(ab.val[0], xy, 0), ab.val[1], xy, 1);
        return vminvq_s16(vaddq_s16(vshrn_high_n_s32(vshrn_n_s32(low, 16), high, 16), vld1q_s16(sieve.offsets.data())));
    }
};
#endif

} // namespace zonesmith::point_index
