#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// A file stores its paths relative to the folder that it really is in, with forward slashes. An empty path stays empty.

namespace zonesmith {

[[nodiscard]] std::filesystem::path pathFromStored(std::string_view stored, const std::filesystem::path& file);
[[nodiscard]] std::string storedFromPath(const std::filesystem::path& path, const std::filesystem::path& file);

} // namespace zonesmith
