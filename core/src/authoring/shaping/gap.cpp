#include "zonesmith/authoring/shaping/gap.h"

#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/authoring/shaping/results.h"
#include "zonesmith/geometry/containment.h"

namespace zonesmith::shaping {
namespace {

bool isWall(const LevelIndex& index, Slot zone) {
    return index.isUsable(zone) && index.level().settings.isVisible(index.level().zones[zone].layer);
}

/// A gap has a zone on each of its four sides. Most open space fails this cheap test.
bool hasWallsAround(const LevelIndex& index, Vec2 point) {
    constexpr double span = 4 * maxCoordinate;
    return std::ranges::all_of(Ring{{span, 0}, {-span, 0}, {0, span}, {0, -span}}, [&](Vec2 ray) {
        return std::ranges::any_of(index.zonesNear(Box::spanning(point, point + ray)),
                                   [&](Slot zone) { return isWall(index, zone); });
    });
}

/// Nothing when they have too many vertices.
std::optional<std::vector<Shape>> wallsIn(const LevelIndex& index, const Box& window, const OtherWalls& others) {
    const Level& level = index.level();
    std::vector<Shape> walls;
    std::size_t vertices = 0;
    for (const Slot zone : index.zonesNear(window)) {
        if (!isWall(index, zone)) {
            continue;
        }
        Shape wall = polygonOf(level.zones[zone].shape, level.settings.precision);
        vertices += wall.vertexCount();
        if (vertices > maxGapNeighbourVertices) {
            return std::nullopt;
        }
        if (wall.outline.size() >= 3) {
            walls.push_back(std::move(wall));
        }
    }
    if (!others.extent.isEmpty()) {
        std::optional<std::vector<Shape>> more = others.in(window.grown(1));
        if (!more) {
            return std::nullopt;
        }
        // Pieces of one wall would leave their seams in the outline as vertices.
        std::ranges::move(unionOfAreas(*more).simplified(0).polygons(), std::back_inserter(walls));
    }
    return welded(std::move(walls), level.settings.precision);
}

Gap searchOutward(const LevelIndex& index, Vec2 point, const OtherWalls& others) {
    Box everything = index.extent().grown(1);
    everything.include(others.extent.grown(2));
    const double precision = index.level().settings.precision;
    Shape open;
    for (double reach = 16;; reach *= 2) {
        const Box window = Box::around(point, reach);
        const auto walls = wallsIn(index, window, others);
        if (!walls) {
            return {Refusal::TooManyNeighbours, open};
        }
        if (walls->empty() && !window.contains(everything)) {
            continue;
        }
        const auto spaces = geos::Geometry::area(Shape::rect(window)).minus(unionOfAreas(*walls)).polygons();
        const auto space = std::ranges::find_if(spaces, [&](const Shape& one) { return contains(one, point); });
        if (space == spaces.end()) {
            return {Refusal::Occupied};
        }
        if (window.grown(-1).contains(boundsOf(*space))) {
            for (Shape& piece : finished({*space}, *walls, precision)) {
                if (contains(piece, point)) {
                    return {Refusal::None, std::move(piece)};
                }
            }
            return {Refusal::Failed, *space};
        }
        open = *space;
        if (window.contains(everything) || !everything.contains(boundsOf(open))) {
            return {Refusal::NotEnclosed, open};
        }
    }
}

} // namespace

Gap findGap(const LevelIndex& index, Vec2 point, const OtherWalls& others) {
    if (std::ranges::any_of(index.hitsAt(point), [&](const Hit& hit) { return isWall(index, hit.zone); })) {
        return {Refusal::Occupied};
    }
    if (!isFinite(point) || (others.extent.isEmpty() && !hasWallsAround(index, point))) {
        return {Refusal::NotEnclosed};
    }
    try {
        return searchOutward(index, point, others);
    } catch (const geos::Error&) {
        return {Refusal::Failed};
    }
}

} // namespace zonesmith::shaping
