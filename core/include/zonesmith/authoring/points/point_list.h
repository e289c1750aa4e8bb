#pragma once

#include "zonesmith/base/progress.h"
#include "zonesmith/base/vec2.h"

#include <cstdint>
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
    std::vector<std::string> notes; ///< What the user should know of how the file was read. Each starts with its line.

    // Only of a log, and only if it has such columns.
    std::vector<std::string> bodyNames; ///< In order of first appearance.
    std::vector<std::uint32_t> bodies;  ///< For each point, its place in `bodyNames`.
    std::vector<bool> teleports;        ///< For each point, whether its body arrives there at once.

    [[nodiscard]] std::size_t bodyCount() const { return bodyNames.empty() ? 1 : bodyNames.size(); }
    [[nodiscard]] std::size_t bodyAt(std::size_t row) const { return bodies.empty() ? 0 : bodies[row]; }
    [[nodiscard]] bool isTeleport(std::size_t row) const { return !teleports.empty() && teleports[row]; }
};

struct LogOptions {
    std::string bodyColumn = {}; ///< Its title. When empty, a column such as `player` is looked for.
    bool isOnePath = false;      ///< Takes the points alone, whatever other columns say.
};

/// `text` is UTF-8, and `origin` is what messages call it.
[[nodiscard]] PointTable parsePointTable(std::string_view text, const std::filesystem::path& origin,
                                         const Progress& progress = {});
[[nodiscard]] PointTable loadPointTable(const std::filesystem::path& file, const Progress& progress = {});

/// With bodies and teleports, and without names.
[[nodiscard]] PointTable parsePointLog(std::string_view text, const std::filesystem::path& origin,
                                       const LogOptions& options = {}, const Progress& progress = {});

[[nodiscard]] std::vector<Vec2> parsePointList(std::string_view text, const std::filesystem::path& origin);
[[nodiscard]] std::vector<Vec2> loadPointList(const std::filesystem::path& file);

} // namespace zonesmith
