#pragma once

#include "header.h"

namespace zonesmith::points {

/// How a file's rows are to be read.
struct Layout {
    char separator = ',';
    Columns columns;
    std::vector<std::string_view> header; ///< Empty when no row names the columns.
    std::size_t headerLine = 0;
    bool namesAxes = false;    ///< Whether the header says which columns are x and y.
    std::size_t firstLine = 1; ///< Titles and the header come before it.
};

/// Tries each separator on the first rows, and keeps the one that finds the most points.
[[nodiscard]] Layout layoutOf(std::string_view text);

} // namespace zonesmith::points
