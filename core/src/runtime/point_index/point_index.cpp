#include "point_index.h"

#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/geometry/half_plane.h"

namespace zonesmith {
namespace {

/// The median of a sample, which a distant zone does not move.
Vec2 middleOfZones(std::span<const PointIndex::Source> sources) {
    std::array<Vec2, 15> sample;
    for (std::size_t i = 0; i < sample.size() && !sources.empty(); ++i) {
        const Shape& shape = *sources[i * sources.size() / sample.size()].shape;
        sample[i] = shape.kind == ShapeKind::Circle ? shape.center : shape.outline[0];
    }
    const auto median = [&](double Vec2::* axis) {
        std::ranges::sort(sample, {}, axis);
        return sample[sample.size() / 2].*axis;
    };
    return {median(&Vec2::x), median(&Vec2::y)};
}

template <class Items> std::size_t bytesHeldBy(const Items& items) { return items.capacity() * sizeof(items[0]); }

} // namespace

PointIndex::PointIndex(std::span<const Source> sources, Method method, VectorCode code)
    : middle_(middleOfZones(sources)), method_(method) {
    std::vector<point_index::Footprint> footprints;
    footprints.reserve(sources.size());
    sieves_.reserve(sources.size());
    pieces_.reserve(sources.size());
    for (const Source& source : sources) {
        addZone(source, footprints);
    }
    sieves_.shrink_to_fit();
    pieces_.shrink_to_fit();
    parts_.shrink_to_fit();
    if (method == Method::HalfPlane) {
        leaves_ = point_index::Leaves::of(pieces_, sieves_, footprints, middle_);
    }
    // Behind leaves, the grids see few points and get little memory.
    grids_ = point_index::Grids(sieves_, footprints, leaves_.leaves.empty() ? 8 : 2);
    chooseSearches(code);
}

void PointIndex::addZone(const Source& source, std::vector<point_index::Footprint>& footprints) {
    const Shape& shape = *source.shape;
    const auto addFootprint = [&](const Box& bounds, double area) {
        // Grown for the points that are read as lying on an axis.
        const Box grown = bounds.grown(minCoordinate);
        return footprints.emplace_back(point_index::Footprint{{grown.min - middle_, grown.max - middle_}, area}).bounds;
    };
    const auto addPiece = [&](const Piece& piece, const point_index::Sieve& sieve) {
        pieces_.push_back(piece);
        sieves_.emplace_back(sieve).zone = source.zone;
    };
    const bool byAngles = method_ == Method::AngleSum && shape.kind != ShapeKind::Rect;
    const auto addPolygon = [&](std::span<const Vec2> outline) {
        const Box bounds = addFootprint(boundsOf(outline), std::abs(signedArea(outline)));
        addPiece({.outline = outline}, point_index::sieveOfPolygon(outline, bounds, middle_, !byAngles));
    };

    if (shape.kind == ShapeKind::Circle) {
        const Box bounds = addFootprint(boundsOf(shape), areaOf(shape));
        addPiece({.circle = &shape}, point_index::sieveOfCircle(shape.center, shape.radius, bounds, middle_));
    } else if (byAngles) {
        for (const Triangle& triangle : triangulate(shape)) {
            addPolygon(parts_.emplace_back(triangle.begin(), triangle.end()));
        }
    } else if (source.isConvex && shape.outline.size() <= point_index::Sieve::lanes) {
        addPolygon(shape.outline);
    } else {
        for (Ring& part : convexParts(shape, point_index::Sieve::lanes)) {
            addPolygon(parts_.emplace_back(std::move(part)));
        }
    }
}

bool PointIndex::holdsExactly(std::uint32_t piece, Vec2 point) const {
    const auto& [circle, outline] = pieces_[piece];
    if (circle != nullptr) {
        return contains(*circle, point);
    }
    if (method_ == Method::AngleSum && outline.size() == 3) {
        return locateByAngleSum({outline[0], outline[1], outline[2]}, point) != Location::Outside;
    }
    return locateByHalfPlanes(outline, point) != Location::Outside;
}

std::size_t PointIndex::bytes() const {
    std::size_t total = sizeof(*this) + bytesHeldBy(leaves_.blocks) + bytesHeldBy(leaves_.leaves) +
                        bytesHeldBy(leaves_.occupied) + bytesHeldBy(grids_.finer) + bytesHeldBy(grids_.starts) +
                        bytesHeldBy(grids_.lists) + bytesHeldBy(sieves_) + bytesHeldBy(pieces_) + bytesHeldBy(parts_);
    for (const Ring& part : parts_) {
        total += bytesHeldBy(part);
    }
    return total;
}

} // namespace zonesmith
