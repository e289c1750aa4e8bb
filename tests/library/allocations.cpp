#include "allocations.h"

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocationsMade = 0;
thread_local std::size_t allocationsAllowed = std::numeric_limits<std::size_t>::max();

} // namespace

void* operator new(std::size_t size) {
    void* memory = allocationsMade++ < allocationsAllowed ? std::malloc(size == 0 ? 1 : size) : nullptr;
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

std::size_t zonesmith::test::countAllocations(const std::function<void()>& work, std::size_t allowed) {
    allocationsMade = 0;
    allocationsAllowed = allowed;
    work();
    allocationsAllowed = std::numeric_limits<std::size_t>::max();
    return allocationsMade;
}
