#pragma once

// Which vector code this compiler can build.

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define ZONESMITH_HAS_SSE2
// GCC for Windows does not align the stack for AVX registers.
#if !defined(_WIN32) || !defined(__GNUC__) || defined(__clang__)
#define ZONESMITH_HAS_AVX2
#endif
#elif (defined(__aarch64__) && !defined(__AARCH64EB__)) || defined(_M_ARM64)
#define ZONESMITH_HAS_NEON
#endif

#if defined(__GNUC__) || defined(__clang__)
#define ZONESMITH_TARGET(features) __attribute__((target(features)))
#define ZONESMITH_INLINE __attribute__((always_inline)) inline
#define ZONESMITH_NO_INLINE __attribute__((noinline))
#else
#define ZONESMITH_TARGET(features)
#define ZONESMITH_INLINE __forceinline
#define ZONESMITH_NO_INLINE __declspec(noinline)
#endif
