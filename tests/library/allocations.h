#pragma once

#include <cstddef>
#include <functional>
#include <limits>

namespace zonesmith::test {

/// How often `work` calls operator new on this thread. Calls after the first `allowed` throw std::bad_alloc.
std::size_t countAllocations(const std::function<void()>& work,
                             std::size_t allowed = std::numeric_limits<std::size_t>::max());

} // namespace zonesmith::test
