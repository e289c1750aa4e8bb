#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>

// The tables printed after a run. A cell whose benchmarks were filtered out stays empty.

namespace zonesmith::bench {

struct Cell {
    std::string table;
    std::string row;
    std::string column;
};

/// Registers a benchmark, which must call `SetItemsProcessed`. Its time is that of an item, in the best repetition.
benchmark::internal::Benchmark* measure(const std::string& name, const std::function<void(benchmark::State&)>& run);

/// The time of one benchmark divided by that of another.
void showRatio(const Cell& cell, const std::string& dividend, const std::string& divisor);
void showNanoseconds(const Cell& cell, const std::string& name);
void showMilliseconds(const Cell& cell, const std::string& name);
void showText(const Cell& cell, const std::string& text);

/// Has `define` called before the run: `const bool added = addSuite(defineMine);`. It should only register, and
/// leave costly preparation to the benchmarks that are chosen.
bool addSuite(void (*define)()) noexcept;

/// Runs every suite, and prints the tables.
void runSuites();

} // namespace zonesmith::bench
