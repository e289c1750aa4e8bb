#include "plan.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/authoring/shaping/results.h"
#include "zonesmith/authoring/shaping/shaping.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/convexity.h"

namespace zonesmith::shaping {
namespace {

std::vector<Shape> grownShapes(const Shape& shape, double by, double precision) {
    if (shape.kind != ShapeKind::Circle) {
        return finished(geos::Geometry::area(shape).grown(by).polygons(), {&shape, 1}, precision);
    }
    const double radius = roundTo(precision, shape.radius + by);
    return radius > 0 ? std::vector{Shape::circle(shape.center, radius)} : std::vector<Shape>{};
}

/// GEOS never drops a ring's first vertex, so each ring starts at one that is surely a corner.
Shape startingAtCorners(Shape shape) {
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        Ring& ring = shape.ring(r);
        const Vec2 middle = boundsOf(ring).center();
        std::ranges::rotate(ring, std::ranges::max_element(ring, {}, [&](Vec2 at) { return distance(at, middle); }));
    }
    return shape;
}

} // namespace

Outcome grow(Edit& edit, std::span<const Slot> zones, double by) {
    return carryOut(edit, Refusal::NothingToDo, [&](Plan& plan) {
        if (!std::isfinite(by)) {
            throw Refused{Refusal::Failed};
        }
        if (roundTo(precisionOf(edit), by) == 0) {
            return;
        }
        for (std::size_t done = 0; const Slot zone : zones) {
            reportProgress(done++, zones.size());
            plan.replace(zone, grownShapes(usableShape(edit, zone), by, precisionOf(edit)));
        }
    });
}

Outcome simplify(Edit& edit, std::span<const Slot> zones, double tolerance) {
    return carryOut(edit, Refusal::NothingToDo, [&](Plan& plan) {
        for (std::size_t done = 0; const Slot zone : zones) {
            reportProgress(done++, zones.size());
            const Shape& shape = usableShape(edit, zone);
            if (shape.kind != ShapeKind::Polygon) {
                continue;
            }
            const geos::Geometry simpler = geos::Geometry::area(startingAtCorners(shape)).simplified(tolerance);
            std::vector<Shape> pieces = finished(simpler.polygons(), {&shape, 1}, precisionOf(edit));
            if (pieces.size() != 1 || pieces.front().vertexCount() < shape.vertexCount()) {
                plan.replace(zone, std::move(pieces));
            }
        }
    });
}

Outcome untangle(Edit& edit, std::span<const Slot> zones) {
    return carryOut(edit, Refusal::NothingToDo, [&](Plan& plan) {
        for (std::size_t done = 0; const Slot zone : zones) {
            reportProgress(done++, zones.size());
            const Shape& shape = edit.zones[zone].shape;
            if (judgeShape(shape).verdict == Verdict::SelfIntersecting) {
                plan.replace(zone, finished(enclosedBy(shape), {&shape, 1}, precisionOf(edit)));
            }
        }
    });
}

} // namespace zonesmith::shaping
