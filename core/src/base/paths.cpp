#include "zonesmith/base/paths.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/letter_case.h"

#include <algorithm>

// The rest is in unix_paths.cpp and windows_paths.cpp.

namespace zonesmith {

std::filesystem::path realFolderOf(const std::filesystem::path& file) { return realPath(file.parent_path()); }

std::filesystem::path pathBeside(const std::filesystem::path& holder, std::string_view name) {
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    return pathFrom(holder.parent_path(), pathFromUtf8(slashed));
}

std::string lowerCaseSuffix(const std::filesystem::path& file) { return lowerCase(utf8FromPath(file.extension())); }

} // namespace zonesmith
