#pragma once

#include "header.h"

namespace zonesmith::points {

/// How a file's rows are to be read.
struct Layout {
    char separator = ',';
    Columns columns = {};
    std::vector<std::string_view> header = {}; ///< Empty when no row names the columns.
    std::size_t headerLine = 0;
    bool namesAxes = false;      ///< Whether the header says which columns are x and y.
    std::size_t firstLine = 1;   ///< Titles and the header come before it.
    std::string_view doubt = {}; ///< Why the file can't be read, at `headerLine`.

    std::vector<std::size_t> axisRuns = {}; ///< See `axisRunsOf`.
    // What the first rows show.
    std::size_t leastWidth = 0;    ///< The titles after these are of remarks, which a row may leave off.
    std::size_t vectorsPerRow = 0; ///< At most.
    bool hasFullRow = false;       ///< One that is just as wide as the header.
};

/// Tries each separator on the first rows, and keeps the one that finds the most points.
[[nodiscard]] Layout layoutOf(std::string_view text);

} // namespace zonesmith::points
