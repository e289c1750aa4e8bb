#include "stored_path.h"

#include "zonesmith/format/files.h"
#include "zonesmith/format/paths.h"

#include <algorithm>

namespace zonesmith {

std::filesystem::path pathFromStored(std::string_view stored, const std::filesystem::path& file) {
    if (stored.empty()) {
        return {};
    }
    std::string slashed(stored);
    std::ranges::replace(slashed, '\\', '/');
    return normalPath(realFolderOf(file) / pathFromUtf8(slashed));
}

std::string storedFromPath(const std::filesystem::path& path, const std::filesystem::path& file) {
    return path.empty() ? std::string() : utf8FromPath(relativePath(path, realFolderOf(file)));
}

} // namespace zonesmith
