#include "piece_index.h"

#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/geometry/half_plane.h"

namespace zonesmith {

void ZoneSet::Index::add(std::uint32_t zone, const Shape& shape, Verdict verdict, Method method) {
    if (shape.kind == ShapeKind::Circle || shape.kind == ShapeKind::Rect) {
        addPiece({zone, Test::Direct, &shape});
    } else if (method == Method::AngleSum) {
        for (const Triangle& triangle : triangulate(shape)) {
            addPiece({zone, Test::AngleSum, &shape, Ring(triangle.begin(), triangle.end())});
        }
    } else if (verdict == Verdict::Convex) {
        addPiece({zone, Test::HalfPlanes, &shape});
    } else {
        for (Ring& part : convexParts(shape)) {
            addPiece({zone, Test::HalfPlanes, &shape, std::move(part)});
        }
    }
}

void ZoneSet::Index::addPiece(Piece piece) {
    const Box bounds = piece.part.empty() ? boundsOf(*piece.shape) : boundsOf(piece.part);
    boxes_.put(static_cast<std::uint32_t>(pieces_.size()), bounds);
    extent_.include(bounds);
    pieces_.push_back(std::move(piece));
}

bool ZoneSet::Index::Piece::contains(Vec2 point) const {
    switch (test) {
    case Test::HalfPlanes: return locateByHalfPlanes(part.empty() ? shape->outline : part, point) != Location::Outside;
    case Test::AngleSum: return locateByAngleSum({part[0], part[1], part[2]}, point) != Location::Outside;
    case Test::Direct: break;
    }
    return zonesmith::contains(*shape, point);
}

} // namespace zonesmith
