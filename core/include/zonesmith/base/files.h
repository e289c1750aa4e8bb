#pragma once

#include "zonesmith/base/api.h"

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace zonesmith {

/// A file that can't be read or written. `what()` is "file: place: cause", ready to show.
class ZONESMITH_API FileError : public std::runtime_error {
public:
    /// `place` is a line ("line 12"), a JSON path ("zones[3].radius"), both, or empty.
    FileError(const std::filesystem::path& file, std::string_view place, std::string_view cause);
};

/// The bytes of a file. Throws FileError.
[[nodiscard]] ZONESMITH_API std::string readFile(const std::filesystem::path& file);

/// A text file as UTF-8, whether it was saved with a byte order mark, as UTF-16 or in Windows-1252. Throws FileError.
[[nodiscard]] ZONESMITH_API std::string readTextFile(const std::filesystem::path& file);

/// Leaves the old file or the new one, never a part. Keeps permissions and symbolic links. Throws FileError.
ZONESMITH_API void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes);

// Every std::string in Zonesmith is UTF-8, which a path's own conversions are not on Windows.
[[nodiscard]] ZONESMITH_API std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes.
[[nodiscard]] ZONESMITH_API std::string utf8FromPath(const std::filesystem::path& path);

} // namespace zonesmith
