#pragma once

#include <cstddef>
#include <functional>

namespace zonesmith {

/// Calls `work(i)` for each i below `count`, on all cores. The share that is done goes to the caller's
/// `reportProgress`, and Cancel reaches that of each call. After a call has thrown no more are begun, and the exception
/// is passed on.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace zonesmith
