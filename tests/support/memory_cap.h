#pragma once

#include <algorithm>
#include <cstddef>

#if defined(__SANITIZE_ADDRESS__) || !defined(__linux__)
#define ZONESMITH_NO_MEMORY_CAP
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ZONESMITH_NO_MEMORY_CAP
#endif
#endif

#ifndef ZONESMITH_NO_MEMORY_CAP
#include <sys/resource.h>
#endif

namespace zonesmith::test {

/// While it lives, caps the address space of this process and of those that it starts.
/// It works on Linux, and not under AddressSanitizer, which reserves terabytes.
class MemoryCap {
public:
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;

#ifdef ZONESMITH_NO_MEMORY_CAP
    static constexpr bool works = false;

    explicit MemoryCap(std::size_t /*megabytes*/) {}
#else
    static constexpr bool works = true;

    explicit MemoryCap(std::size_t megabytes) {
        getrlimit(RLIMIT_AS, &before_);
        const rlimit capped{std::min<rlim_t>(megabytes * 1'000'000, before_.rlim_max), before_.rlim_max};
        setrlimit(RLIMIT_AS, &capped);
    }
    ~MemoryCap() { setrlimit(RLIMIT_AS, &before_); }

private:
    rlimit before_{};
#endif
};

} // namespace zonesmith::test
