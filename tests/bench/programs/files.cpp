// Loads a level and saves it, and prints each step's CPU seconds and the peak megabytes so far.

#include "zonesmith/model/level_file.h"

#include <sys/resource.h>

#include <ctime>
#include <iostream>

namespace {

template <class Step> void measure(Step step) {
    const std::clock_t start = std::clock();
    step();
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << seconds << ' ' << static_cast<double>(usage.ru_maxrss) * 1024 / 1e6 << '\n';
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "Usage: zonesmith-bench-files LEVEL COPY\n";
        return 2;
    }
    try {
        zonesmith::Level level;
        measure([&] { level = zonesmith::readLevelFile(argv[1]); });
        measure([&] { zonesmith::saveLevel(level, argv[2]); });
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return 0;
}
