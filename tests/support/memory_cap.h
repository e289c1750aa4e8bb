#pragma once

#include <algorithm>
#include <cstddef>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(__linux__)
#define ZONESMITH_NO_MEMORY_CAP
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define ZONESMITH_NO_MEMORY_CAP
#endif
#endif

#ifndef ZONESMITH_NO_MEMORY_CAP
#include <fstream>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace zonesmith::test {

/// While it lives, caps the address space of this process and of those that it starts.
/// It works on Linux, and not under a sanitizer, which reserves terabytes.
class MemoryCap {
public:
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;

#ifdef ZONESMITH_NO_MEMORY_CAP
    static constexpr bool works = false;

    static std::size_t megabytesInUse() { return 0; }

    explicit MemoryCap(std::size_t /*megabytes*/) {}
#else
    static constexpr bool works = true;

    static std::size_t megabytesInUse() {
        std::size_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        return pages * static_cast<std::size_t>(getpagesize()) / 1'000'000;
    }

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
