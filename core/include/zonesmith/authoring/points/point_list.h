#pragma once

#include "zonesmith/base/progress.h"
#include "zonesmith/base/vec2.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Point files as logs and spreadsheets save them: see docs/guide/probes.md.
// All of these throw FileError, naming the line.
namespace zonesmith {

struct PointTable {
    std::vector<Vec2> points;
    std::vector<std::string> names; ///< One for each point, or none when the file has no names.
};

/// `text` is UTF-8, and `origin` is what messages call it.
[[nodiscard]] PointTable parsePointTable(std::string_view text, const std::filesystem::path& origin,
                                         const Progress& progress = {});
[[nodiscard]] PointTable loadPointTable(const std::filesystem::path& file, const Progress& progress = {});

[[nodiscard]] std::vector<Vec2> parsePointList(std::string_view text, const std::filesystem::path& origin);
[[nodiscard]] std::vector<Vec2> loadPointList(const std::filesystem::path& file);

} // namespace zonesmith
