#pragma once

#ifdef __MINGW32__
#include <cxxabi.h>

extern "C" void* __dso_handle;
#endif

namespace zonesmith {

/// This thread's one `Kept`, so give each use a type of its own. Use it in place of a `thread_local` that has a
/// destructor, which MinGW would run after freeing the variable's memory.
template <class Kept> [[nodiscard]] Kept& ofThisThread() {
#ifdef __MINGW32__
    thread_local Kept* kept = nullptr;
    if (!kept) {
        kept = new Kept();
        abi::__cxa_thread_atexit([](void* own) { delete static_cast<Kept*>(own); }, kept, &__dso_handle);
    }
    return *kept;
#else
    thread_local Kept kept;
    return kept;
#endif
}

} // namespace zonesmith
