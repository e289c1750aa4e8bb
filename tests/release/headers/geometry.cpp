#include "hold.h"

using namespace zonesmith;

#include <zonesmith/geometry/vec2.h>
static_assert(std::equality_comparable<Vec2>);
static_assert(std::equality_comparable<Segment>);
void holdGeometryVec2() {
    hold<const double>(&maxCoordinate);
    hold<const double>(&minCoordinate);
    holdFields(Vec2{.x = any<double>(), .y = any<double>()});
    holdFields(Segment{.from = any<Vec2>(), .to = any<Vec2>()});
    hold<double(Vec2, Vec2)>(dot);
    hold<double(Vec2, Vec2)>(cross);
    hold<Vec2(Vec2, Vec2)>(midpoint);
    hold<double(Vec2)>(length);
    hold<double(Vec2, Vec2)>(distance);
    hold<bool(Vec2)>(isFinite);
    hold<bool(Vec2, Vec2)>(comesBefore);
    hold<double(double)>(flushTiny);
    hold<Vec2(Vec2)>(flushTiny);
    hold<Vec2(const Segment&, Vec2)>(nearestOn);
}

#include <zonesmith/geometry/box.h>
static_assert(std::equality_comparable<Box>);
void holdGeometryBox() {
    hold<Box(Vec2, Vec2)>(&Box::spanning);
    hold<Box(Vec2, double)>(&Box::around);
    hold<bool() const>(&Box::isEmpty);
    hold<double() const>(&Box::width);
    hold<double() const>(&Box::height);
    hold<Vec2() const>(&Box::center);
    hold<Box(double) const>(&Box::grown);
    hold<bool(Vec2) const>(&Box::contains);
    hold<bool(const Box&) const>(&Box::contains);
    hold<bool(const Box&) const>(&Box::intersects);
    hold<void(const Box&)>(&Box::include);
    hold<void(Vec2)>(&Box::include);
    holdFields(Box{.min = any<Vec2>(), .max = any<Vec2>()});
}

#include <zonesmith/geometry/shape.h>
static_assert(std::same_as<Ring, std::vector<Vec2>>);
static_assert(countUp(ShapeKind::Polygon, ShapeKind::Triangle, ShapeKind::Rect, ShapeKind::Circle));
static_assert(countUp(Location::Outside, Location::Boundary, Location::Inside));
static_assert(std::equality_comparable<Shape>);
void holdGeometryShape() {
    hold<Shape(Ring, std::vector<Ring>, bool)>(&Shape::polygon);
    hold<Shape(Vec2, Vec2, Vec2)>(&Shape::triangle);
    hold<Shape(const Box&)>(&Shape::rect);
    hold<Shape(Vec2, double)>(&Shape::circle);
    hold<std::size_t() const>(&Shape::ringCount);
    hold<const Ring&(std::size_t) const>(&Shape::ring);
    hold<Ring&(std::size_t)>(&Shape::ring);
    hold<std::size_t() const>(&Shape::vertexCount);
    hold<Vec2(std::size_t) const>(&Shape::vertex);
    hold<Segment(std::size_t) const>(&Shape::edge);
    holdFields(Shape{.kind = any<ShapeKind>(),
                     .split = any<bool>(),
                     .outline = any<Ring>(),
                     .holes = any<std::vector<Ring>>(),
                     .center = any<Vec2>(),
                     .radius = any<double>()});
    holdFields(RingPlace{.ring = any<std::size_t>(), .index = any<std::size_t>()});
    hold<RingPlace(const Shape&, std::size_t)>(placeOfVertex);
    hold<std::string_view(ShapeKind)>(nameOf);
    hold<Box(const Shape&)>(boundsOf);
    hold<Box(std::span<const Vec2>)>(boundsOf);
    hold<double(std::span<const Vec2>)>(signedArea);
    hold<double(const Shape&)>(areaOf);
    hold<double(const Shape&, Vec2)>(distanceToOutline);
}

#include <zonesmith/geometry/angle_sum.h>
static_assert(std::same_as<Triangle, std::array<Vec2, 3>>);
void holdGeometryAngleSum() {
    hold<const double>(&angleSumTolerance);
    hold<Location(const Triangle&, Vec2)>(locateByAngleSum);
    holdFields(CornerAngles{.corner = any<Vec2>(),
                            .angle = any<double>(),
                            .fromNext = any<double>(),
                            .fromPrevious = any<double>(),
                            .sum = any<double>(),
                            .addsUp = any<bool>()});
    holdFields(AngleSumWorking{.corners = any<std::array<CornerAngles, 3>>(), .location = any<Location>()});
    hold<AngleSumWorking(const Triangle&, Vec2)>(explainAngleSum);
}

#include <zonesmith/geometry/convex_parts.h>
void holdGeometryConvexParts() {
    hold<const std::size_t>(&defaultMaxVertices);
    hold<std::vector<Triangle>(const Shape&)>(triangulate);
    hold<std::vector<Ring>(const Shape&, std::size_t)>(convexParts);
}

#include <zonesmith/geometry/sweep.h>
static_assert(std::equality_comparable<Stretch>);
void holdGeometrySweep() {
    holdFields(Stretch{.from = any<double>(), .to = any<double>()});
    holdFields(Contact{.stretches = any<std::vector<Stretch>>(), .atStart = any<bool>(), .atEnd = any<bool>()});
    holdFields(EdgePassing{.edge = any<Segment>(),
                           .t = any<double>(),
                           .onPositiveSide = any<bool>(),
                           .onNegativeSide = any<bool>(),
                           .atStart = any<bool>(),
                           .atEnd = any<bool>()});
    hold<const Contact&(const Shape&, const Segment&, double)>(&Sweeper::sweep);
    holdFields(FirstTouch{.t = any<double>(), .normal = any<Vec2>()});
    hold<std::optional<FirstTouch>(const Shape&, const Segment&)>(firstTouch);
}

#include <zonesmith/geometry/convexity.h>
static_assert(countUp(Verdict::Convex, Verdict::Concave, Verdict::SelfIntersecting, Verdict::Degenerate));
void holdGeometryConvexity() {
    holdFields(Crossing{.firstEdge = any<std::size_t>(), .secondEdge = any<std::size_t>(), .at = any<Vec2>()});
    hold<bool() const>(&Convexity::isUsable);
    holdFields(Convexity{.verdict = any<Verdict>(),
                         .reflex = any<std::vector<std::size_t>>(),
                         .crossings = any<std::vector<Crossing>>()});
    hold<Convexity(std::span<const Vec2>)>(judgeOutline);
    hold<Convexity(const Shape&)>(judgeShape);
    hold<bool(const Shape&, double)>(hasOnlyRoundingDents);
    hold<Ring(std::span<const Vec2>)>(convexHull);
    hold<std::string_view(Verdict)>(nameOf);
}

#include <zonesmith/geometry/containment.h>
void holdGeometryContainment() {
    hold<Location(const Shape&, Vec2)>(locate);
    hold<Location(std::span<const Vec2>, Vec2)>(locateInRing);
    hold<bool(const Shape&, Vec2)>(contains);
}

#include <zonesmith/geometry/exact.h>
void holdGeometryExact() {
    hold<Exact<1>(double)>(exact);
    hold<Exact<2>(double, double)>(exactDifference);
    holdFields(ExactVec2{.x = any<Exact<2>>(), .y = any<Exact<2>>()});
    hold<ExactVec2(Vec2, Vec2)>(exactDifference);
    hold<Exact<16>(const ExactVec2&, const ExactVec2&)>(dot);
    hold<Exact<16>(const ExactVec2&, const ExactVec2&)>(cross);
}

#include <zonesmith/geometry/half_plane.h>
void holdGeometryHalfPlane() {
    hold<Location(std::span<const Vec2>, Vec2)>(locateByHalfPlanes);
    holdFields(HalfPlaneStep{.edge = any<Segment>(),
                             .midpoint = any<Vec2>(),
                             .inwardNormal = any<Vec2>(),
                             .dotProduct = any<double>(),
                             .sign = any<int>()});
    holdFields(HalfPlaneWorking{.steps = any<std::vector<HalfPlaneStep>>(), .location = any<Location>()});
    hold<HalfPlaneWorking(std::span<const Vec2>, Vec2)>(explainHalfPlanes);
}

#include <zonesmith/geometry/overlap.h>
void holdGeometryOverlap() {
    hold<const double>(&maxReach);
    hold<bool(Vec2)>(isInRange);
    hold<bool(const Shape&, Vec2, double)>(overlapsCircle);
    hold<bool(const Shape&, std::span<const Vec2>)>(overlapsPolygon);
}

#include <zonesmith/geometry/predicates.h>
void holdGeometryPredicates() {
    hold<int(Vec2, Vec2, Vec2)>(orientation);
    hold<Location(Vec2, double, Vec2)>(locateInCircle);
    hold<bool(const Segment&, Vec2)>(liesOn);
    hold<bool(const Segment&, const Segment&)>(touches);
    hold<bool(const Segment&, const Segment&)>(crosses);
    hold<int(std::span<const Vec2>)>(windingOf);
}
