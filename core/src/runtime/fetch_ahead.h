#pragma once

#if defined(_M_X64) && !defined(__clang__)
#include <xmmintrin.h>
#endif

namespace zonesmith {

/// Starts to bring memory into the cache.
#if defined(__GNUC__) || defined(__clang__)
// GCC drops a call that it has not yet inlined, as having no effect.
__attribute__((always_inline))
#endif
inline void
fetchAhead([[maybe_unused]] const void* address) {
#if defined(__GNUC__) || defined(__clang__)
    __builtin_prefetch(address);
#elif defined(_M_X64)
    _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

} // namespace zonesmith
