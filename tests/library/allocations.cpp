#include "allocations.h"

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocationsMade = 0;
thread_local std::size_t allocationsAllowed = std::numeric_limits<std::size_t>::max();

} // namespace

// A sanitizer has its own of this form, which would not match the `delete` below.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return allocationsMade++ < allocationsAllowed ? std::malloc(size == 0 ? 1 : size) : nullptr;
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, const std::nothrow_t&) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

std::size_t zonesmith::test::countAllocations(const std::function<void()>& work, std::size_t allowed) {
    allocationsMade = 0;
    allocationsAllowed = allowed;
    work();
    allocationsAllowed = std::numeric_limits<std::size_t>::max();
    return allocationsMade;
}
