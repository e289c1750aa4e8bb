#include "zonesmith/geometry/shape.h"

#include <numbers>
#include <utility>

namespace zonesmith {

Shape Shape::polygon(Ring outline, std::vector<Ring> holes, bool split) {
    Shape shape;
    shape.split = split;
    shape.outline = std::move(outline);
    shape.holes = std::move(holes);
    return shape;
}

Shape Shape::triangle(Vec2 a, Vec2 b, Vec2 c) {
    Shape shape = polygon({a, b, c});
    shape.kind = ShapeKind::Triangle;
    return shape;
}

Shape Shape::rect(const Box& box) {
    Shape shape = polygon({box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}});
    shape.kind = ShapeKind::Rect;
    return shape;
}

Shape Shape::circle(Vec2 center, double radius) {
    Shape shape;
    shape.kind = ShapeKind::Circle;
    shape.center = center;
    shape.radius = radius;
    return shape;
}

std::size_t Shape::vertexCount() const {
    std::size_t count = outline.size();
    for (const Ring& hole : holes) {
        count += hole.size();
    }
    return count;
}

Vec2 Shape::vertex(std::size_t number) const {
    const RingPlace place = placeOfVertex(*this, number);
    return ring(place.ring)[place.index];
}

Segment Shape::edge(std::size_t number) const {
    const RingPlace place = placeOfVertex(*this, number);
    const Ring& points = ring(place.ring);
    return {points[place.index], points[(place.index + 1) % points.size()]};
}

RingPlace placeOfVertex(const Shape& shape, std::size_t number) {
    RingPlace place{0, number};
    while (place.index >= shape.ring(place.ring).size()) {
        place.index -= shape.ring(place.ring++).size();
    }
    return place;
}

std::string_view nameOf(ShapeKind kind) {
    switch (kind) {
    case ShapeKind::Triangle: return "triangle";
    case ShapeKind::Rect: return "rect";
    case ShapeKind::Circle: return "circle";
    case ShapeKind::Polygon: break;
    }
    return "polygon";
}

Box boundsOf(std::span<const Vec2> points) {
    Box box;
    for (const Vec2 point : points) {
        box.include(point);
    }
    return box;
}

Box boundsOf(const Shape& shape) {
    if (shape.kind == ShapeKind::Circle) {
        // Rounding is monotonic, so no double on or in the circle lies beyond these rounded sums.
        return Box::around(shape.center, std::max(shape.radius, 0.0));
    }
    Box box = boundsOf(shape.outline);
    for (const Ring& hole : shape.holes) {
        box.include(boundsOf(hole));
    }
    return box;
}

double signedArea(std::span<const Vec2> ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    }
    return twice / 2;
}

double areaOf(const Shape& shape) {
    if (shape.kind == ShapeKind::Circle) {
        return std::numbers::pi * shape.radius * shape.radius;
    }
    double area = std::abs(signedArea(shape.outline));
    for (const Ring& hole : shape.holes) {
        area -= std::abs(signedArea(hole));
    }
    return area;
}

double distanceToOutline(const Shape& shape, Vec2 point) {
    if (shape.kind == ShapeKind::Circle) {
        return std::abs(distance(shape.center, point) - shape.radius);
    }
    double nearest = std::numeric_limits<double>::infinity();
    forEachEdge(shape, [&](std::size_t, const Segment& edge) {
        nearest = std::min(nearest, distance(nearestOn(edge, point), point));
    });
    return nearest;
}

} // namespace zonesmith
