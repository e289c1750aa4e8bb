#include "thin_places.h"

#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/routes/edge_index.h"

namespace zonesmith::checks {
namespace {

/// Whether any vertex from `first` to `last`, going forward, lies further than `reach` from `span`.
bool straysFrom(const Segment& span, double reach, const Ring& ring, std::size_t first, std::size_t last) {
    for (std::size_t i = first % ring.size();; i = (i + 1) % ring.size()) {
        if (distance(ring[i], nearestOn(span, ring[i])) > reach) {
            return true;
        }
        if (i == last) {
            return false;
        }
    }
}

bool goesOnAtBothSides(const Shape& shape, RingPlace vertex, RingPlace edge, const Segment& span, double reach) {
    const Ring& ring = shape.ring(vertex.ring);
    return vertex.ring != edge.ring || (straysFrom(span, reach, ring, vertex.index, edge.index) &&
                                        straysFrom(span, reach, ring, edge.index + 1, vertex.index));
}

} // namespace

Segment narrowestSpanOf(const Shape& shape) {
    if (shape.kind == ShapeKind::Circle) {
        return {shape.center - Vec2{shape.radius, 0}, shape.center + Vec2{shape.radius, 0}};
    }
    const Ring hull = convexHull(shape.outline);
    const auto at = [&](std::size_t i) { return hull[i % hull.size()]; };
    Segment narrowest;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0, opposite = 1; i < hull.size(); ++i) {
        const Vec2 along = (at(i + 1) - at(i)) / distance(at(i), at(i + 1));
        opposite = std::max(opposite, i + 1);
        while (opposite + 1 < i + hull.size() && orientation({}, along, at(opposite + 1) - at(opposite)) >= 0) {
            ++opposite;
        }
        if (const double width = cross(along, at(opposite) - at(i)); width < least) {
            least = width;
            // Between parallel sides, the middle shows it better than an end.
            const bool isParallel = cross(along, at(opposite) - at(opposite - 1)) == 0;
            const Vec2 top = isParallel ? midpoint(at(opposite), at(opposite - 1)) : at(opposite);
            narrowest = {top, top + Vec2{along.y, -along.x} * width};
        }
    }
    return narrowest;
}

std::optional<Segment> findThinArm(const Shape& shape, double width, double reach, const Progress& progress) {
    const EdgeIndex edges(shape);
    std::vector<int> innerSides;
    std::vector<RingPlace> places;
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        innerSides.push_back(windingOf(shape.ring(r)) * (r == 0 ? 1 : -1));
        for (std::size_t i = 0; i < shape.ring(r).size(); ++i) {
            places.push_back({r, i});
        }
    }
    // A shape that narrows and widens again, or puts out an arm, does so at a reflex vertex.
    std::optional<Segment> thinnest;
    for (const std::size_t vertex : judgeShape(shape).reflex) {
        progress.report(vertex, places.size());
        const Vec2 from = edges[vertex].from;
        const std::vector<std::uint32_t> nearby = edges.edgesNear(Box::around(from, width));
        for (const std::uint32_t number : nearby) {
            const Segment& edge = edges[number];
            const Segment span{from, nearestOn(edge, from)};
            const double across = distance(span.from, span.to);
            const auto isInTheWay = [&](std::uint32_t other) { return other != number && crosses(edges[other], span); };
            if (across < width * (1 - 1e-9) &&
                orientation(edge.from, edge.to, from) == innerSides[places[number].ring] &&
                goesOnAtBothSides(shape, places[vertex], places[number], span, std::max(reach, 2 * across)) &&
                std::ranges::none_of(nearby, isInTheWay) && contains(shape, midpoint(span.from, span.to))) {
                thinnest = span;
                width = across;
            }
        }
    }
    return thinnest;
}

} // namespace zonesmith::checks
