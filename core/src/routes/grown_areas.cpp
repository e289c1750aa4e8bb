#include "grown_areas.h"

#include "zonesmith/authoring/shaping/geos.h"
#include "zonesmith/geometry/angles.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/maps/terrain.h"

#include <numbers>

namespace zonesmith::space {
namespace {

Ring wound(Ring ring, int winding) {
    if (ring.size() > 2 && windingOf(ring) != winding) {
        std::ranges::reverse(ring);
    }
    return ring;
}

void addRings(std::vector<Ring>& rings, std::vector<Shape> polygons, int winding) {
    for (Shape& polygon : polygons) {
        for (std::size_t i = 0; i < polygon.ringCount(); ++i) {
            rings.push_back(wound(std::move(polygon.ring(i)), i == 0 ? winding : -winding));
        }
    }
}

Ring convexRingGrown(Ring ring, double clearance) {
    // Round a point's hair of clearance, fine arcs would change nothing that shows.
    const double widestStep = std::numbers::pi / (clearance < 0.01 ? 2 : 32);
    const Vec2 halfStep = directionAt(widestStep / 2);
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) {
        ring.pop_back();
    }
    const auto outwards = [&](std::size_t edge) {
        const Vec2 along = ring[(edge + 1) % ring.size()] - ring[edge];
        return Vec2{along.y, -along.x} * (clearance / length(along));
    };
    Ring grown;
    Vec2 before = ring.size() > 1 ? outwards(ring.size() - 1) : Vec2();
    for (std::size_t i = 0; i < ring.size() && ring.size() > 1; ++i) {
        const Vec2 after = outwards(i);
        const Vec2 turned{dot(before, after), std::abs(cross(before, after))};
        if (turned.y < turned.x * halfStep.y / halfStep.x) {
            grown.push_back(ring[i] + (before + after) / (1 + turned.x / length(turned)));
        } else {
            const double turn = angleOf(turned);
            const int steps = std::max(1, static_cast<int>(std::lround(turn / widestStep)));
            const Vec2 step = directionAt(turn / steps);
            for (int k = 0; k < steps; ++k) {
                grown.push_back(ring[i] + before);
                before = {before.x * step.x - before.y * step.y, before.x * step.y + before.y * step.x};
            }
            grown.push_back(ring[i] + after);
        }
        before = after;
    }
    return grown;
}

} // namespace

AreaPtr grownByDisc(const Shape& shape, double clearance) {
    Shape polygon = coveringPolygonOf(shape);
    std::vector<Ring> rings;
    if (shape.kind != ShapeKind::Polygon || polygon.outline.size() == 2 ||
        (polygon.holes.empty() && judgeShape(polygon).verdict == Verdict::Convex)) {
        rings.push_back(convexRingGrown(wound(std::move(polygon.outline), 1), clearance));
    } else {
        const auto area = geos::Geometry::area(polygon);
        addRings(rings, (clearance < 0.01 ? area.grown(clearance) : area.grownRound(clearance)).polygons(), 1);
    }
    return std::make_shared<const Area>(std::move(rings));
}

AreaPtr outsideOf(std::span<const Shape> field, double clearance) {
    std::vector<Ring> rings{Shape::rect(Box::around({}, 1000 * maxCoordinate)).outline};
    addRings(rings, geos::Geometry::areas(field).grownRound(-clearance).polygons(), -1);
    return std::make_shared<const Area>(std::move(rings));
}

} // namespace zonesmith::space
