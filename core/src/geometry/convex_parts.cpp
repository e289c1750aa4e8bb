#include "zonesmith/geometry/convex_parts.h"

#include "corners.h"
#include "pieces.h"
#include "zonesmith/geometry/convexity.h"

namespace zonesmith {

std::vector<Triangle> triangulate(const Shape& shape) {
    if (!judgeShape(shape).isUsable()) {
        return {};
    }
    const TriangleMesh mesh = meshOf(shape);
    std::vector<Triangle> triangles;
    triangles.reserve(mesh.starts.size() / 3);
    for (std::size_t side = 0; side < mesh.starts.size(); side += 3) {
        triangles.push_back({mesh.startOf(side), mesh.startOf(side + 1), mesh.startOf(side + 2)});
    }
    return triangles;
}

std::vector<Ring> convexParts(const Shape& shape, std::size_t maxVertices) {
    const Convexity convexity = judgeShape(shape);
    if (shape.kind == ShapeKind::Circle || !convexity.isUsable()) {
        return {};
    }
    maxVertices = std::max<std::size_t>(maxVertices, 3);
    // Triangles are best left to the mesh, which avoids needles as far as any cut can.
    if (convexity.verdict == Verdict::Convex && (maxVertices > 3 || shape.outline.size() == 3)) {
        Ring corners = cornersOf(shape.outline);
        if (windingOf(corners) < 0) {
            std::reverse(corners.begin() + 1, corners.end());
        }
        return sliceConvex(corners, maxVertices);
    }

    const TriangleMesh mesh = meshOf(shape);
    std::vector<Piece> pieces = mergeTriangles(mesh, maxVertices);
    recutPieces(pieces, mesh.points, maxVertices);
    std::vector<Ring> parts;
    parts.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        parts.push_back(cornersOf(ringOf(piece, mesh.points)));
    }
    return parts;
}

} // namespace zonesmith
