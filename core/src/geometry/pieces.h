#pragma once

#include "triangle_mesh.h"

// The steps of convexParts.

namespace zonesmith {

/// A convex piece of positive area, as places in a list of points. It may have straight runs.
using Piece = std::vector<std::size_t>;

/// What a part costs in shape: 16 for a square, and more the nearer it is to a needle.
[[nodiscard]] inline double thinness(double perimeter, double area) {
    const double square = perimeter * perimeter;
    return square / std::max(area, square * 1e-18);
}

[[nodiscard]] inline double thinness(std::span<const Vec2> part) {
    double perimeter = distance(part.back(), part.front());
    for (std::size_t i = 1; i < part.size(); ++i) {
        perimeter += distance(part[i - 1], part[i]);
    }
    return thinness(perimeter, signedArea(part));
}

[[nodiscard]] inline Ring ringOf(const Piece& piece, std::span<const Vec2> points) {
    Ring ring;
    ring.reserve(piece.size());
    for (const std::size_t place : piece) {
        ring.push_back(points[place]);
    }
    return ring;
}

/// The fewest slices of a strictly convex ring of positive area.
[[nodiscard]] std::vector<Ring> sliceConvex(const Ring& ring, std::size_t maxCorners);

/// Removes the longest seams first, wherever what is left is convex.
[[nodiscard]] std::vector<Piece> mergeTriangles(const TriangleMesh& mesh, std::size_t maxCorners);

/// Cuts small groups of neighbouring pieces anew, wherever that gives fewer or plumper ones.
void recutPieces(std::vector<Piece>& pieces, std::span<const Vec2> points, std::size_t maxCorners);

/// Near the fewest pieces for a short loop of positive area, which may touch itself. Takes cubic time.
[[nodiscard]] std::vector<Piece> cutLoop(const Piece& loop, std::span<const Vec2> points, std::size_t maxCorners);

} // namespace zonesmith
