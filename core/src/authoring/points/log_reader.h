#pragma once

#include "layout.h"
#include "zonesmith/authoring/points/point_list.h"

#include <unordered_map>

namespace zonesmith::points {

/// Reads who moved in each row of a log, and whether by teleport. Throws FileError.
class LogReader {
public:
    /// `layout` and `origin` must outlive the reader.
    LogReader(const Layout& layout, const LogOptions& options, const std::filesystem::path& origin);

    /// The rightmost column whose cells it can't do without.
    [[nodiscard]] std::size_t lastColumn() const { return std::max(body_.value_or(0), flag_.value_or(0)); }

    /// Call for each row that gave a point.
    void read(const Row& row, PointTable& table);
    void finish(PointTable& table) const;

private:
    [[nodiscard]] bool isFlagged(const Row& row) const;
    [[nodiscard]] bool hasTeleportEvent(const Row& row, PointTable& table);

    const Layout* layout_;
    const std::filesystem::path* origin_;
    std::optional<std::size_t> body_;
    std::optional<std::size_t> flag_;
    std::vector<std::size_t> events_;
    std::unordered_map<std::string_view, std::uint32_t> bodyNumbers_;
    std::size_t namelessLine_ = 0; ///< The first whose body cell is empty.
    bool hasNotedEvent_ = false;
};

} // namespace zonesmith::points
