#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/box.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace zonesmith {

/// A closed outline of either winding. The last vertex joins the first.
using Ring = std::vector<Vec2>;

enum class ShapeKind : std::uint8_t { Polygon, Triangle, Rect, Circle };

/// Where a point lies. A zone contains its boundary.
enum class Location : std::uint8_t { Outside, Boundary, Inside };

/// The geometry of a zone. It may be faulty: convexity.h judges it.
///
/// Vertices are numbered through the outline first, then through each hole.
struct ZONESMITH_API Shape {
    ShapeKind kind = ShapeKind::Polygon;
    bool split = false;      ///< A polygon that may be concave and have holes.
    Ring outline;            ///< Empty for a circle. A rectangle has its four corners: min first, max third.
    std::vector<Ring> holes; ///< Polygons only.
    Vec2 center;             ///< Circles only.
    double radius = 0;       ///< Circles only.

    friend bool operator==(const Shape&, const Shape&) = default;

    [[nodiscard]] static Shape polygon(Ring outline, std::vector<Ring> holes = {}, bool split = false);
    [[nodiscard]] static Shape triangle(Vec2 a, Vec2 b, Vec2 c);
    [[nodiscard]] static Shape rect(const Box& box);
    [[nodiscard]] static Shape circle(Vec2 center, double radius);

    /// Ring 0 is the outline and the holes follow. A circle has none.
    [[nodiscard]] std::size_t ringCount() const { return kind == ShapeKind::Circle ? 0 : 1 + holes.size(); }
    [[nodiscard]] const Ring& ring(std::size_t index) const { return index == 0 ? outline : holes[index - 1]; }
    [[nodiscard]] Ring& ring(std::size_t index) { return index == 0 ? outline : holes[index - 1]; }

    [[nodiscard]] std::size_t vertexCount() const;
    [[nodiscard]] Vec2 vertex(std::size_t number) const;
    /// The edge that leaves a vertex.
    [[nodiscard]] Segment edge(std::size_t number) const;
};

struct RingPlace {
    std::size_t ring = 0;
    std::size_t index = 0;
};

[[nodiscard]] ZONESMITH_API RingPlace placeOfVertex(const Shape& shape, std::size_t number);

/// Calls `visit(number, edge)` for the edge that leaves each vertex.
template <class Visit> void forEachEdge(const Shape& shape, Visit visit) {
    std::size_t number = 0;
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        const Ring& ring = shape.ring(r);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            visit(number++, Segment{ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]});
        }
    }
}

/// The word for a kind in both file formats.
[[nodiscard]] ZONESMITH_API std::string_view nameOf(ShapeKind kind);

/// Holds every point of the shape.
[[nodiscard]] ZONESMITH_API Box boundsOf(const Shape& shape);
[[nodiscard]] ZONESMITH_API Box boundsOf(std::span<const Vec2> points);

/// The shoelace sum: positive for a ring that runs clockwise on screen. Rounded.
[[nodiscard]] ZONESMITH_API double signedArea(std::span<const Vec2> ring);
/// Less the holes. Rounded.
[[nodiscard]] ZONESMITH_API double areaOf(const Shape& shape);
/// The distance from `point` to the nearest edge or arc. Rounded.
[[nodiscard]] ZONESMITH_API double distanceToOutline(const Shape& shape, Vec2 point);

} // namespace zonesmith
