#include "zonesmith/base/stored_path.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/paths.h"

#include <algorithm>

namespace zonesmith {

std::filesystem::path pathFromStored(std::string_view stored, const std::filesystem::path& file) {
    if (stored.empty()) {
        return {};
    }
    std::string slashed(stored);
    std::ranges::replace(slashed, '\\', '/');
    return pathFrom(realFolderOf(file), pathFromUtf8(slashed));
}

std::string storedFromPath(const std::filesystem::path& path, const std::filesystem::path& file) {
    return path.empty() ? std::string() : utf8FromPath(relativePath(path, realFolderOf(file)));
}

} // namespace zonesmith
