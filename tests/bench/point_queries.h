#pragma once

#include "workloads.h"

#include <functional>

namespace zonesmith::bench {

struct PointCase {
    std::string name; ///< For --benchmark_filter.
    std::string row;
    std::function<Workload()> make;
    bool onEdges = false;
    bool onlyRTree = false; ///< The other peers would take minutes and gigabytes.
};

/// Adds a row to each table of point queries.
void comparePointQueries(const PointCase& pointCase);

} // namespace zonesmith::bench
