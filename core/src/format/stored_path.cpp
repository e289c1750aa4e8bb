#include "stored_path.h"

#include "zonesmith/format/files.h"

#include <algorithm>

namespace zonesmith {
namespace {

std::filesystem::path absoluteNormal(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path.empty() ? "." : path, error);
    return (error ? path : whole).lexically_normal();
}

} // namespace

std::filesystem::path pathFromStored(std::string_view stored, const std::filesystem::path& file) {
    if (stored.empty()) {
        return {};
    }
    std::string slashed(stored);
    std::ranges::replace(slashed, '\\', '/');
    return absoluteNormal(file.parent_path() / pathFromUtf8(slashed));
}

std::string storedFromPath(const std::filesystem::path& path, const std::filesystem::path& file) {
    if (path.empty()) {
        return {};
    }
    // On another Windows drive there is no relative path, and this gives the absolute one.
    return utf8FromPath(absoluteNormal(path).lexically_proximate(absoluteNormal(file.parent_path())));
}

} // namespace zonesmith
