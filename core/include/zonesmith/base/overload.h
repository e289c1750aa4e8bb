#pragma once

#include "zonesmith/base/files.h"

#include <new>

namespace zonesmith {

/// Returns `read()`. Running out of memory becomes a FileError that names the file.
template <class Read> auto refusingOverload(const std::filesystem::path& file, Read read) {
    try {
        return read();
    } catch (const std::bad_alloc&) {
        throw FileError(file, "", "there is not enough memory to read this file");
    }
}

} // namespace zonesmith
