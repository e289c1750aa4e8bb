#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/shape.h"

namespace zonesmith {

enum class Verdict : std::uint8_t { Convex, Concave, SelfIntersecting, Degenerate };

/// Two edges that cross, touch or double back, each named by the vertex that it leaves.
struct Crossing {
    std::size_t firstEdge = 0;
    std::size_t secondEdge = 0;
    Vec2 at; ///< Rounded.
};

struct Convexity {
    Verdict verdict = Verdict::Convex;
    std::vector<std::size_t> reflex; ///< For a concave shape: vertex numbers, ascending.
    std::vector<Crossing> crossings; ///< For a self-intersecting shape: at least one, and at most 64.

    /// Whether queries can answer for the shape.
    [[nodiscard]] bool isUsable() const { return verdict == Verdict::Convex || verdict == Verdict::Concave; }
};

/// Exact. Ignores repeated neighbouring vertices and straight runs.
[[nodiscard]] ZONESMITH_API Convexity judgeOutline(std::span<const Vec2> outline);

/// As above, for any shape. A circle, rectangle or hole with no area is degenerate. With holes it is at best concave.
/// Its rings may meet each other at single points; a hole that crosses or runs along another ring, or lies outside
/// the outline or inside another hole, makes it self-intersecting.
[[nodiscard]] ZONESMITH_API Convexity judgeShape(const Shape& shape);

/// Whether a concave shape has no holes and no dent deeper than twice `precision` below its hull.
[[nodiscard]] ZONESMITH_API bool hasOnlyRoundingDents(const Shape& shape, double precision);

/// Strictly convex, with positive shoelace area. Fewer than three vertices when the points lie on one line.
[[nodiscard]] ZONESMITH_API Ring convexHull(std::span<const Vec2> points);

/// The contract's word for a verdict.
[[nodiscard]] ZONESMITH_API std::string_view nameOf(Verdict verdict);

} // namespace zonesmith
