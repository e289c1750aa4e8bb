#include "box_packing.h"

#include <algorithm>
#include <limits>
#include <map>

namespace zonesmith {
namespace {

/// Each box goes as high as it can, and then as far left.
std::vector<Vec2> packToWidth(std::span<const Vec2> sizes, double width) {
    std::map<double, double> depthFrom{{0, 0}};
    std::vector<Vec2> corners;
    corners.reserve(sizes.size());
    for (const Vec2 size : sizes) {
        Vec2 best{0, std::numeric_limits<double>::infinity()};
        for (auto step = depthFrom.begin(); step != depthFrom.end() && step->first + size.x <= width; ++step) {
            double top = 0;
            for (auto under = step; under != depthFrom.end() && under->first < step->first + size.x; ++under) {
                top = std::max(top, under->second);
            }
            best = top < best.y ? Vec2{step->first, top} : best;
        }
        const auto beyond = depthFrom.upper_bound(best.x + size.x);
        const double depthAfter = std::prev(beyond)->second;
        depthFrom.erase(depthFrom.lower_bound(best.x), beyond);
        depthFrom[best.x + size.x] = depthAfter;
        depthFrom[best.x] = best.y + size.y;
        corners.push_back(best);
    }
    return corners;
}

} // namespace

std::vector<Vec2> packBoxes(std::span<const Vec2> sizes) {
    constexpr double aspect = 1.6;
    double area = 0;
    double widest = 0;
    for (const Vec2 size : sizes) {
        area += size.x * size.y;
        widest = std::max(widest, size.x);
    }
    std::vector<Vec2> best;
    double leastScreen = std::numeric_limits<double>::infinity();
    for (const double slack : {1.0, 1.08, 1.16, 1.25, 1.35, 1.5, 1.7, 2.0}) {
        std::vector<Vec2> corners = packToWidth(sizes, std::max(widest, std::sqrt(area * aspect) * slack));
        double screen = 0;
        for (std::size_t box = 0; box < sizes.size(); ++box) {
            screen = std::max({screen, corners[box].x + sizes[box].x, (corners[box].y + sizes[box].y) * aspect});
        }
        if (screen < leastScreen) {
            leastScreen = screen;
            best = std::move(corners);
        }
    }
    return best;
}

} // namespace zonesmith
