#include "zonesmith/authoring/shaping/results.h"

#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/model/level.h"

#include <functional>

namespace zonesmith::shaping {
namespace {

/// Rounding can make edges cross, and so can rounding the crossing.
constexpr int maxRepairs = 4;

/// Drops each vertex for which `isIdle(before, vertex, after)` holds.
template <class IsIdle> void dropIdleVertices(Ring& ring, IsIdle isIdle) {
    Ring kept;
    for (const Vec2 next : ring) {
        while (kept.size() >= 2 && isIdle(kept[kept.size() - 2], kept.back(), next)) {
            kept.pop_back();
        }
        kept.push_back(next);
    }
    while (kept.size() >= 3) {
        if (isIdle(kept[kept.size() - 2], kept.back(), kept.front())) {
            kept.pop_back();
        } else if (isIdle(kept.back(), kept.front(), kept[1])) {
            kept.erase(kept.begin());
        } else {
            break;
        }
    }
    ring = std::move(kept);
}

/// `old` is sorted.
void roundRing(Ring& ring, const Ring& old, double precision) {
    const auto isOld = [&](Vec2 point) { return std::ranges::binary_search(old, point, comesBefore); };
    // Rounding a new vertex in the middle of an edge would only dent the edge.
    dropIdleVertices(ring, [&](Vec2 before, Vec2 vertex, Vec2 after) {
        return !isOld(vertex) && distance(nearestOn({before, after}, vertex), vertex) < precision / 1000;
    });
    for (Vec2& vertex : ring) {
        if (!(std::abs(vertex.x) <= maxCoordinate && std::abs(vertex.y) <= maxCoordinate)) {
            throw geos::Error("beyond the coordinate limits");
        }
        vertex = isOld(vertex) ? vertex : roundTo(precision, vertex);
    }
    dropIdleVertices(ring,
                     [](Vec2 before, Vec2 vertex, Vec2 after) { return orientation(before, vertex, after) == 0; });
}

} // namespace

Shape plainestKind(Shape polygon) {
    const Ring& outline = polygon.outline;
    if (judgeShape(polygon).verdict != Verdict::Convex) {
        return Shape::polygon(std::move(polygon.outline), std::move(polygon.holes), true);
    }
    if (outline.size() == 3) {
        return Shape::triangle(outline[0], outline[1], outline[2]);
    }
    const Shape rect = Shape::rect(boundsOf(outline));
    return std::ranges::is_permutation(outline, rect.outline) ? rect : Shape::polygon(outline);
}

std::vector<Shape> finished(std::vector<Shape> polygons, std::span<const Shape> sources, double precision) {
    Ring old;
    for (const Shape& source : sources) {
        forEachEdge(source, [&](std::size_t, const Segment& edge) { old.push_back(edge.from); });
    }
    std::ranges::sort(old, comesBefore);

    std::vector<Shape> results;
    for (int repairs = 0; !polygons.empty(); ++repairs) {
        if (repairs > maxRepairs) {
            throw geos::Error("no sound shape at this precision");
        }
        std::vector<Shape> repaired;
        for (Shape& polygon : polygons) {
            for (std::size_t r = 0; r < polygon.ringCount(); ++r) {
                roundRing(polygon.ring(r), old, precision);
            }
            std::erase_if(polygon.holes, [](const Ring& hole) { return hole.size() < 3; });
            if (polygon.outline.size() < 3) {
                continue;
            }
            if (judgeShape(polygon).isUsable()) {
                results.push_back(plainestKind(std::move(polygon)));
            } else {
                std::ranges::move(enclosedBy(polygon), std::back_inserter(repaired));
            }
        }
        polygons = std::move(repaired);
    }
    std::ranges::stable_sort(results, std::greater{}, areaOf);
    return results;
}

} // namespace zonesmith::shaping
