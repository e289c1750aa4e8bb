#include "zonesmith/authoring/shaping/operands.h"

#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/angles.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/model/level.h"

#include <numbers>

namespace zonesmith::shaping {
namespace {

/// How far the sides of a circle's polygon may fall short of it, in level pixels.
constexpr double circleTolerance = 0.25;

struct OwnedVertex {
    Vec2 at;
    std::size_t owner = 0;
};

/// `vertices` ascend by x.
Ring weldedRing(const Ring& ring, std::size_t owner, std::span<const OwnedVertex> vertices, double reach) {
    Ring result;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Segment edge{ring[i], ring[(i + 1) % ring.size()]};
        const Box around = Box::spanning(edge.from, edge.to).grown(reach);
        Ring joining;
        auto vertex = std::ranges::lower_bound(vertices, around.min.x, {}, [](const OwnedVertex& v) { return v.at.x; });
        for (; vertex != vertices.end() && vertex->at.x <= around.max.x; ++vertex) {
            if (vertex->owner == owner || !around.contains(vertex->at)) {
                continue;
            }
            const Vec2 foot = nearestOn(edge, vertex->at);
            if (foot != edge.from && foot != edge.to && distance(foot, vertex->at) <= reach) {
                joining.push_back(vertex->at);
            }
        }
        std::ranges::sort(joining, {}, [&](Vec2 point) { return dot(point - edge.from, edge.to - edge.from); });
        result.push_back(edge.from);
        result.insert(result.end(), joining.begin(), std::unique(joining.begin(), joining.end()));
    }
    return result;
}

bool windsAround(const Ring& ring, Vec2 point) {
    int turns = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = ring[i];
        const Vec2 to = ring[(i + 1) % ring.size()];
        if ((from.y <= point.y) != (to.y <= point.y)) {
            const int direction = from.y < to.y ? 1 : -1;
            turns += orientation(from, to, point) == direction ? direction : 0;
        }
    }
    return turns != 0;
}

} // namespace

Shape polygonOf(const Shape& shape, double precision) {
    if (shape.kind != ShapeKind::Circle) {
        return shape;
    }
    // A multiple of four keeps the points at which the circle touches upright and level walls.
    const double needed = std::numbers::pi * std::sqrt(shape.radius / (2 * circleTolerance));
    const int sides = 4 * static_cast<int>(std::clamp(std::ceil(needed / 4), 4.0, 64.0));
    Ring points;
    for (int i = 0; i < sides; ++i) {
        const double angle = 2 * std::numbers::pi * i / sides;
        points.push_back(roundTo(precision, shape.center + directionAt(angle) * shape.radius));
    }
    return Shape::polygon(convexHull(points));
}

std::vector<Shape> welded(std::vector<Shape> polygons, double precision) {
    std::vector<OwnedVertex> vertices;
    for (std::size_t owner = 0; owner < polygons.size(); ++owner) {
        forEachEdge(polygons[owner], [&](std::size_t, const Segment& edge) { vertices.push_back({edge.from, owner}); });
    }
    std::ranges::sort(vertices, comesBefore, &OwnedVertex::at);
    const double reach = precision * 0.71; // Half the diagonal of a rounding step.
    for (std::size_t owner = 0; owner < polygons.size(); ++owner) {
        reportProgress(owner, polygons.size());
        Shape joined = Shape::polygon(polygons[owner].outline, polygons[owner].holes);
        for (std::size_t r = 0; r < joined.ringCount(); ++r) {
            joined.ring(r) = weldedRing(joined.ring(r), owner, vertices, reach);
        }
        if (joined.vertexCount() != polygons[owner].vertexCount() && judgeShape(joined).isUsable()) {
            polygons[owner] = std::move(joined);
        }
    }
    return polygons;
}

geos::Geometry unionOfAreas(std::span<const Shape> polygons) {
    std::vector<geos::Geometry> areas;
    areas.reserve(polygons.size());
    for (const Shape& polygon : polygons) {
        areas.push_back(geos::Geometry::area(polygon));
    }
    return geos::Geometry::unionOf(std::move(areas));
}

std::vector<Shape> facesOf(const Shape& polygon, std::span<const Segment> lines) {
    std::vector<geos::Geometry> drawn;
    for (std::size_t r = 0; r < polygon.ringCount(); ++r) {
        if (polygon.ring(r).size() >= 3) {
            drawn.push_back(geos::Geometry::loop(polygon.ring(r)));
        }
    }
    for (const Segment& line : lines) {
        drawn.push_back(geos::Geometry::line(line));
    }
    return geos::Geometry::unionOf(std::move(drawn)).faces().polygons();
}

std::vector<Shape> enclosedBy(const Shape& polygon) {
    std::vector<Shape> faces = facesOf(polygon);
    std::erase_if(faces, [&](const Shape& face) {
        const Vec2 inside = geos::Geometry::area(face).interiorPoint();
        return !windsAround(polygon.outline, inside) ||
               std::ranges::any_of(polygon.holes, [&](const Ring& hole) { return windsAround(hole, inside); });
    });
    return unionOfAreas(faces).polygons();
}

} // namespace zonesmith::shaping
