#include "zonesmith/runtime/vector_code.h"

#include "instruction_sets.h"

#include <array>

#if defined(ZONESMITH_HAS_AVX2) && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
#endif

namespace zonesmith {
namespace {

#if defined(ZONESMITH_HAS_AVX2) && defined(_MSC_VER)
ZONESMITH_TARGET("xsave") bool runsAvx2() {
    int registers[4];
    __cpuid(registers, 1);
    constexpr int avxAndSavedState = 3 << 27;
    if ((registers[2] & avxAndSavedState) != avxAndSavedState || (_xgetbv(0) & 6) != 6) {
        return false;
    }
    __cpuidex(registers, 7, 0);
    return (registers[1] & (1 << 5)) != 0;
}
#elif defined(ZONESMITH_HAS_AVX2)
bool runsAvx2() {
    __builtin_cpu_init(); // A game may load its zones before main.
    return __builtin_cpu_supports("avx2");
}
#endif

} // namespace

std::span<const VectorCode> availableVectorCodes() {
#if defined(ZONESMITH_HAS_AVX2)
    static constexpr std::array codes{VectorCode::Avx2, VectorCode::Sse2, VectorCode::Portable};
    static const bool hasAvx2 = runsAvx2();
    return std::span(codes).subspan(hasAvx2 ? 0 : 1);
#else
    static constexpr std::array codes{
#if defined(ZONESMITH_HAS_SSE2)
        VectorCode::Sse2,
#elif defined(ZONESMITH_HAS_NEON)
        VectorCode::Neon,
#endif
        VectorCode::Portable};
    return codes;
#endif
}

std::string_view nameOf(VectorCode code) {
    switch (code) {
    case VectorCode::Sse2: return "SSE2";
    case VectorCode::Avx2: return "AVX2";
    case VectorCode::Neon: return "NEON";
    case VectorCode::Portable: break;
    }
    return "portable";
}

} // namespace zonesmith
