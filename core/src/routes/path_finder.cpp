#include "path_finder.h"

#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/routes/edge_index.h"

#include <array>
#include <map>
#include <queue>
#include <stdexcept>

namespace zonesmith {
namespace {

using Polyline = std::vector<Vec2>;

/// Where to go through the side between two triangles: off its ends, which are on walls.
Vec2 stepThrough(Vec2 a, Vec2 b, Vec2 from) {
    const Vec2 inset = (b - a) * std::min(0.25, 1 / distance(a, b));
    return nearestOn({a + inset, b - inset}, from);
}

/// A* from triangle to triangle, with a point on each side that it passes.
Polyline pathThroughTriangles(const Shape& room, Vec2 start, Vec2 goal, const Progress& progress) {
    struct Arrival {
        Vec2 at;
        std::size_t from = 0;
        double travelled = std::numeric_limits<double>::infinity();
        bool isSettled = false;
    };
    const std::vector<Triangle> triangles = triangulate(room);
    const auto keyOf = [](Vec2 a, Vec2 b) { return std::array{a.x, a.y, b.x, b.y}; };
    std::map<std::array<double, 4>, std::size_t> bySide;
    std::vector<Arrival> arrivals(triangles.size());
    std::priority_queue<std::pair<double, std::size_t>, std::vector<std::pair<double, std::size_t>>, std::greater<>>
        open;
    for (std::size_t t = 0; t < triangles.size(); ++t) {
        for (std::size_t i = 0; i < 3; ++i) {
            bySide[keyOf(triangles[t][i], triangles[t][(i + 1) % 3])] = t;
        }
        if (locateInRing(triangles[t], start) != Location::Outside) {
            arrivals[t] = {start, t, 0};
            open.emplace(0, t);
        }
    }
    for (std::size_t settled = 0; !open.empty();) {
        std::size_t t = open.top().second;
        open.pop();
        if (std::exchange(arrivals[t].isSettled, true)) {
            continue;
        }
        progress.report(settled++, triangles.size());
        if (locateInRing(triangles[t], goal) != Location::Outside) {
            Polyline path{goal, arrivals[t].at};
            while (arrivals[t].from != t) {
                t = arrivals[t].from;
                path.push_back(arrivals[t].at);
            }
            std::ranges::reverse(path);
            return path;
        }
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec2 a = triangles[t][i];
            const Vec2 b = triangles[t][(i + 1) % 3];
            const auto beyond = bySide.find(keyOf(b, a));
            if (beyond == bySide.end()) {
                continue;
            }
            const Vec2 at = stepThrough(a, b, arrivals[t].at);
            const double travelled = arrivals[t].travelled + distance(arrivals[t].at, at);
            if (Arrival& next = arrivals[beyond->second]; !next.isSettled && travelled < next.travelled) {
                next = {at, t, travelled};
                open.emplace(travelled + distance(at, goal), beyond->second);
            }
        }
    }
    throw std::runtime_error("no path was found through the open space");
}

/// Goes from each point to a late one that is in sight.
Polyline withShortcuts(const Polyline& path, const EdgeIndex& walls, const Progress& progress) {
    constexpr std::size_t furthestLook = 256;
    Polyline shorter{path.front()};
    for (std::size_t i = 0; i + 1 < path.size();) {
        progress.report(i, path.size());
        std::size_t ahead = std::min(path.size() - 1 - i, furthestLook);
        while (ahead > 1 && walls.isTouchedBy({path[i], path[i + ahead]})) {
            ahead -= 1 + ahead / 8;
        }
        i += ahead;
        shorter.push_back(path[i]);
    }
    return shorter;
}

Polyline withLegsDivided(const Polyline& path) {
    constexpr int pieces = 8;
    Polyline divided;
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        for (int piece = 0; piece < pieces; ++piece) {
            divided.push_back(path[i] + (path[i + 1] - path[i]) * piece / pieces);
        }
    }
    divided.push_back(path.back());
    return divided;
}

} // namespace

std::vector<Vec2> findPathWithin(const Shape& room, Vec2 start, Vec2 goal, const Progress& progress) {
    const EdgeIndex walls(room);
    if (!walls.isTouchedBy({start, goal})) {
        return {start, goal};
    }
    Polyline path = withShortcuts(pathThroughTriangles(room, start, goal, progress), walls, progress);
    // Pulled tight from each end in turn.
    for (int pull = 0; pull < 4; ++pull) {
        std::ranges::reverse(path);
        path = withShortcuts(withShortcuts(withLegsDivided(path), walls, progress), walls, progress);
    }
    return path;
}

} // namespace zonesmith
