#include "free_space.h"
#include "zonesmith/geometry/angles.h"

#include <numbers>
#include <set>
#include <tuple>

namespace zonesmith {

template <class Visit> void FreeSpace::forEachCell(const Box& box, Visit visit) const {
    const auto numberOf = [this](double value) { return static_cast<std::int64_t>(std::floor(value / cell_)); };
    for (std::int64_t row = numberOf(box.min.y); row <= numberOf(box.max.y); ++row) {
        for (std::int64_t column = numberOf(box.min.x); column <= numberOf(box.max.x); ++column) {
            visit(std::pair(row, column));
        }
    }
}

void FreeSpace::take(const Box& box) {
    bounds_.include(box);
    forEachCell(box, [&](const auto& key) { cells_[key].push_back(box); });
}

const Box* FreeSpace::obstacleTo(const Box& box, double gap) const {
    // A little less, so that a box which was moved to just that distance is free after rounding.
    const Box reach = box.grown(gap * 0.99);
    const Box* found = nullptr;
    forEachCell(reach, [&](const auto& key) {
        if (const auto cell = found ? cells_.end() : cells_.find(key); cell != cells_.end()) {
            const auto met = std::ranges::find_if(cell->second, [&](const Box& one) { return one.intersects(reach); });
            found = met == cell->second.end() ? nullptr : &*met;
        }
    });
    return found;
}

Box FreeSpace::nearest(const Box& wanted, double gap, Vec2 outward) const {
    const auto moved = [&](Vec2 by) { return Box{wanted.min + by, wanted.max + by}; };
    // Each obstacle offers the four moves that just clear it, and the cheapest is tried next.
    constexpr int mostTries = 300;
    std::set<std::tuple<double, double, double>> waiting{{0, 0, 0}};
    std::set<std::pair<double, double>> offered;
    double searched = 0;
    for (int tries = 0; tries < mostTries && !waiting.empty(); ++tries) {
        const auto [cost, x, y] = waiting.extract(waiting.begin()).value();
        const Box* obstacle = obstacleTo(moved({x, y}), gap);
        if (!obstacle) {
            return moved({x, y});
        }
        searched = cost;
        const Vec2 before = obstacle->min - wanted.max - Vec2{gap, gap};
        const Vec2 after = obstacle->max - wanted.min + Vec2{gap, gap};
        for (const Vec2 by : {Vec2{before.x, y}, Vec2{after.x, y}, Vec2{x, before.y}, Vec2{x, after.y}}) {
            if (offered.emplace(by.x, by.y).second) {
                waiting.emplace(length(by) + 2 * std::max(0.0, -dot(by, outward)), by.x, by.y);
            }
        }
    }
    // In a crowd, rings of growing size are quicker, and one of them lies outside it.
    constexpr int directions = 24;
    for (double radius = searched / 2 + gap;; radius += std::max(cell_ / 2, radius / 16)) {
        for (int turn = 0; turn < directions; ++turn) {
            const Vec2 offset = directionAt(radius / cell_ + 2 * std::numbers::pi * turn / directions) * radius;
            const Box box = moved({std::round(offset.x), std::round(offset.y)});
            if (!obstacleTo(box, gap)) {
                return box;
            }
        }
    }
}

} // namespace zonesmith
