#pragma once

#include "rows.h"

#include <optional>

namespace zonesmith::points {

struct Columns {
    std::size_t x = 0;
    std::size_t y = 1;
    std::optional<std::size_t> name;
    std::optional<std::size_t> rival; ///< A column with as good a claim as `x` or `y`.
};

/// Nothing unless the cells name both an x and a y.
[[nodiscard]] std::optional<Columns> columnsNamedBy(const std::vector<std::string_view>& cells);

} // namespace zonesmith::points
