#pragma once

#include <cstddef>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace zonesmith::point_index {

/// For a table that is read at random: in large pages where the system has them, so that a read seldom waits for its
/// page to be looked up.
template <class Item> struct LargePages {
    using value_type = Item; // NOLINT(readability-identifier-naming): the standard library's name.

    LargePages() = default;
    template <class Other> explicit LargePages(const LargePages<Other>&) {}
    bool operator==(const LargePages&) const = default;

    [[nodiscard]] Item* allocate(std::size_t count) {
        void* memory = ::operator new(count * sizeof(Item), alignmentFor(count));
#ifdef MADV_HUGEPAGE
        madvise(memory, count * sizeof(Item) / pageSize * pageSize, MADV_HUGEPAGE);
#endif
        return static_cast<Item*>(memory);
    }

    void deallocate(Item* items, std::size_t count) { ::operator delete(items, alignmentFor(count)); }

private:
    static constexpr std::size_t pageSize = std::size_t{1} << 21U;

    static std::align_val_t alignmentFor(std::size_t count) {
        return std::align_val_t{count * sizeof(Item) < pageSize ? alignof(Item) : pageSize};
    }
};

} // namespace zonesmith::point_index
