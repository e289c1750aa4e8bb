#include "plan.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/authoring/shaping/results.h"
#include "zonesmith/authoring/shaping/shaping.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith::shaping {
namespace {

/// An end that only rounding keeps short of an edge still reaches it.
Segment lengthened(const Segment& line, double by) {
    const Vec2 step = (line.to - line.from) * (by / distance(line.from, line.to));
    return {line.from - step, line.to + step};
}

std::vector<Shape> cutPieces(const Shape& polygon, const Segment& line, double precision) {
    // The line itself stays as drawn, so that it still passes exactly through any vertex it was snapped to.
    const Segment longer = lengthened(line, 4 * precision);
    const std::vector<Segment> lines{{longer.from, line.from}, line, {line.to, longer.to}};
    std::vector<Shape> faces = facesOf(polygon, lines);
    std::erase_if(faces,
                  [&](const Shape& face) { return !contains(polygon, geos::Geometry::area(face).interiorPoint()); });
    return finished(std::move(faces), {&polygon, 1}, precision);
}

bool meetsOutline(const Shape& polygon, const Segment& line) {
    bool meets = false;
    forEachEdge(polygon, [&](std::size_t, const Segment& edge) { meets = meets || touches(edge, line); });
    return meets;
}

void replaceWithParts(Plan& plan, Slot zone, std::vector<Ring> parts) {
    if (parts.size() < 2) {
        return;
    }
    std::vector<Shape> pieces;
    for (Ring& part : parts) {
        if (judgeOutline(part).verdict != Verdict::Convex) {
            throw Refused{Refusal::Failed, zone};
        }
        pieces.push_back(plainestKind(Shape::polygon(std::move(part))));
    }
    std::ranges::stable_sort(pieces, std::greater{}, areaOf);
    plan.replace(zone, std::move(pieces));
}

} // namespace

Outcome cut(Edit& edit, std::span<const Slot> zones, const Segment& line) {
    return carryOut(edit, Refusal::NotCrossed, [&](Plan& plan) {
        if (line.from == line.to) {
            return;
        }
        const double precision = precisionOf(edit);
        for (std::size_t done = 0; const Slot zone : zones) {
            reportProgress(done++, zones.size());
            const Shape polygon = polygonOf(edit.zones[zone].shape, precision);
            const bool isNear = meetsOutline(polygon, line) || distanceToOutline(polygon, line.from) <= precision;
            if (!isNear || !judgeShape(polygon).isUsable()) {
                continue;
            }
            if (std::vector<Shape> pieces = cutPieces(polygon, line, precision); pieces.size() > 1) {
                plan.replace(zone, std::move(pieces));
            }
        }
    });
}

Outcome explodeToParts(Edit& edit, std::span<const Slot> zones) {
    return carryOut(edit, Refusal::NothingToDo, [&](Plan& plan) {
        for (std::size_t done = 0; const Slot zone : zones) {
            reportProgress(done++, zones.size());
            const Shape& shape = usableShape(edit, zone);
            replaceWithParts(plan, zone, convexParts(shape, std::max<std::size_t>(shape.vertexCount(), 3)));
        }
    });
}

Outcome explodeToTriangles(Edit& edit, std::span<const Slot> zones) {
    return carryOut(edit, Refusal::NothingToDo, [&](Plan& plan) {
        for (std::size_t done = 0; const Slot zone : zones) {
            reportProgress(done++, zones.size());
            replaceWithParts(plan, zone, convexParts(usablePolygon(edit, zone), 3));
        }
    });
}

} // namespace zonesmith::shaping
