#include "overlap.h"

#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/authoring/shaping/geos.h"
#include "zonesmith/checks/problem_kinds.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith::checks {
namespace {

std::vector<Shape> overlapWithCircle(const Shape& circle, const Shape& other, double slack) {
    if (contains(other, circle.center)) {
        return {Shape::circle(circle.center, 0)};
    }
    Vec2 nearest = other.outline.empty() ? other.center : other.outline.front();
    if (other.kind == ShapeKind::Circle) {
        nearest = nearest + (circle.center - nearest) * (other.radius / distance(circle.center, nearest));
    }
    forEachEdge(other, [&](std::size_t, const Segment& edge) {
        const Vec2 foot = nearestOn(edge, circle.center);
        nearest = distance(foot, circle.center) < distance(nearest, circle.center) ? foot : nearest;
    });
    if (distance(nearest, circle.center) >= circle.radius - slack) {
        return {};
    }
    return {Shape::circle(nearest, 0)};
}

/// Whether all of `other` lies beyond one of the edges of `shape`, which has none of itself there.
bool hasEdgeThatParts(const Shape& shape, const Shape& other, double slack) {
    constexpr std::size_t fewVertices = 16;
    if (shape.outline.size() > fewVertices) {
        return false;
    }
    const double inward = windingOf(shape.outline);
    for (std::size_t i = 0; i < shape.outline.size(); ++i) {
        const Segment edge = shape.edge(i);
        const Vec2 along = (edge.to - edge.from) * inward;
        const double allowed = slack * length(along);
        const auto depthOf = [&](Vec2 point) { return cross(along, point - edge.from); };
        if (edge.from != edge.to && std::ranges::all_of(other.outline, [&](Vec2 p) { return depthOf(p) <= allowed; }) &&
            std::ranges::all_of(shape.outline, [&](Vec2 p) { return depthOf(p) >= 0; })) {
            return true;
        }
    }
    return false;
}

/// The same whatever the start, the winding, and the vertices on straight runs.
Ring cornersInOrder(Ring ring) {
    std::ranges::rotate(ring, std::ranges::min_element(ring, comesBefore));
    ring.push_back(ring.front());
    Ring corners;
    for (const Vec2 next : ring) {
        while (corners.size() >= 2 && orientation(corners[corners.size() - 2], corners.back(), next) == 0) {
            corners.pop_back();
        }
        corners.push_back(next);
    }
    if (windingOf(ring) < 0) {
        std::ranges::reverse(corners);
    }
    return corners;
}

std::vector<Ring> ringsInOrder(const Shape& shape) {
    std::vector<Ring> rings(shape.ringCount());
    for (std::size_t r = 0; r < rings.size(); ++r) {
        rings[r] = cornersInOrder(shape.ring(r));
    }
    std::ranges::sort(
        rings, [](const Ring& a, const Ring& b) { return std::ranges::lexicographical_compare(a, b, comesBefore); });
    return rings;
}

/// A file may list a layer more than once.
bool anyRuleSets(const Settings& settings, std::string_view layer, bool LayerRule::* demand) {
    return std::ranges::any_of(settings.rules.layers,
                               [&](const LayerRule& rule) { return rule.layer == layer && rule.*demand; });
}

} // namespace

bool isWiderThan(const Shape& polygon, double width) {
    const Box bounds = boundsOf(polygon);
    if (std::min(bounds.width(), bounds.height()) <= width) {
        return false;
    }
    // A shape that is nowhere wider has at most half the width of area for each pixel of outline.
    double perimeter = 0;
    forEachEdge(polygon, [&](std::size_t, const Segment& edge) { perimeter += distance(edge.from, edge.to); });
    return areaOf(polygon) > perimeter * width || geos::Geometry::area(polygon).grown(-width / 2).size() > 0;
}

std::vector<Shape> overlapOf(const Shape& a, const Shape& b, const Settings& settings) {
    const double slack = roundingSlack(settings);
    if (a.kind == ShapeKind::Circle) {
        return overlapWithCircle(a, b, slack);
    }
    if (b.kind == ShapeKind::Circle) {
        return overlapWithCircle(b, a, slack);
    }
    const Box common = commonBoxOf(boundsOf(a), boundsOf(b));
    if (std::min(common.width(), common.height()) <= uprightSlack(settings)) {
        return {};
    }
    if (a.kind == ShapeKind::Rect && b.kind == ShapeKind::Rect) {
        return {Shape::rect(common)};
    }
    if (hasEdgeThatParts(a, b, slack) || hasEdgeThatParts(b, a, slack)) {
        return {};
    }
    std::vector<Shape> pieces = geos::Geometry::area(a).intersection(geos::Geometry::area(b)).polygons();
    std::erase_if(pieces, [&](const Shape& piece) { return !isWiderThan(piece, slack); });
    return pieces;
}

std::vector<Mark> marksAround(std::span<const Shape> places) {
    std::vector<Mark> marks;
    for (const Shape& place : places) {
        if (place.kind == ShapeKind::Circle) {
            marks.push_back({.at = place.center});
        }
        forEachEdge(place,
                    [&](std::size_t, const Segment& edge) { marks.push_back({Mark::Kind::Line, edge.from, edge.to}); });
    }
    return marks;
}

bool forbidsOverlap(const Settings& settings, std::string_view layer) {
    return anyRuleSets(settings, layer, &LayerRule::mustNotOverlap) && isSwitchedOn(settings, kinds::layerOverlap);
}

bool forbidsTies(const Settings& settings, std::string_view layer) {
    return anyRuleSets(settings, layer, &LayerRule::oneMustWin) && isSwitchedOn(settings, kinds::priorityTie);
}

bool areCopies(const Zone& a, const Zone& b) {
    // A copy made here gets a new name, but a map's copies keep theirs, and its games link objects by name.
    if (isImported(a) && isImported(b) && a.name != b.name) {
        return false;
    }
    return a.layer == b.layer && a.type == b.type && a.tags == b.tags && a.properties == b.properties &&
           a.terrain == b.terrain && boundsOf(a.shape) == boundsOf(b.shape) &&
           ringsInOrder(a.shape) == ringsInOrder(b.shape);
}

} // namespace zonesmith::checks
