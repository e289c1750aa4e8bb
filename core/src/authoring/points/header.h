#pragma once

#include "rows.h"

#include <cstdint>
#include <optional>

namespace zonesmith::points {

/// How surely a title names the point.
enum class Claim : std::uint8_t {
    None,  ///< "velocity"
    Weak,  ///< "speed_x", or a vector under "where"
    Good,  ///< A vector under "camera_position"
    Named, ///< "pos_x", or a vector under "position"
    Plain, ///< "x"
};

struct Columns {
    std::size_t x = 0;
    std::size_t y = 1;
    std::optional<std::size_t> name = {};
    std::optional<std::size_t> rival = {}; ///< A column with as good a claim as `x` or `y`.
    Claim claim = Claim::None;
    bool isVector = false; ///< One cell holds both, and `y` is `x`.
    bool isZForY = false;  ///< The ground of a game in three dimensions.
};

/// In lower case: "worldPos_X (px)" has world, pos and x.
[[nodiscard]] std::vector<std::string> wordsOf(std::string_view title);
/// Its words joined: "worldposx".
[[nodiscard]] std::string lettersOf(std::string_view title);

/// Nothing unless the cells name an x, and a y or else a z.
[[nodiscard]] std::optional<Columns> columnsNamedBy(const std::vector<std::string_view>& cells);
[[nodiscard]] std::optional<std::size_t> nameColumn(const std::vector<std::string_view>& cells);

/// Of a title above vectors.
[[nodiscard]] Claim claimToPosition(std::string_view title);
/// The x, y or z that ends a title such as "vx" or "pos_y (px)". Otherwise 0.
[[nodiscard]] char axisEnding(std::string_view title);
/// For each column, how many titles from there on are the axes of one vector, as in "vx, vy". Otherwise 0.
[[nodiscard]] std::vector<std::size_t> axisRunsOf(const std::vector<std::string_view>& cells);
/// Whether a title says that its column is something else than `axis`: another axis, or the time.
[[nodiscard]] bool contradictsAxis(std::string_view title, char axis);

} // namespace zonesmith::points
