#include "zonesmith/authoring/shaping/geos.h"
#include "zonesmith/base/per_thread.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <iterator>
#include <string>

namespace zonesmith::geos {
namespace {

/// A corner whose tip would reach further than this many distances is cut off.
constexpr double mitreLimit = 5;

struct Context {
    Context() {
        GEOSContext_setErrorMessageHandler_r(
            handle, [](const char* message, void* self) { static_cast<Context*>(self)->lastError = message; }, this);
    }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context() { GEOS_finish_r(handle); }

    GEOSContextHandle_t handle = GEOS_init_r();
    std::string lastError;
};

Context& context() { return ofThisThread<Context>(); }

GEOSContextHandle_t handle() { return context().handle; }

void require(bool succeeded) {
    if (!succeeded) {
        throw Error(context().lastError);
    }
}

GEOSCoordSequence* sequenceOf(std::span<const Vec2> points, bool closed) {
    const auto count = static_cast<unsigned>(points.size() + (closed ? 1 : 0));
    GEOSCoordSequence* sequence = GEOSCoordSeq_create_r(handle(), count, 2);
    require(sequence != nullptr);
    for (unsigned i = 0; i < count; ++i) {
        const Vec2 point = points[i % points.size()];
        GEOSCoordSeq_setXY_r(handle(), sequence, i, point.x, point.y);
    }
    return sequence;
}

Ring ringOf(const GEOSGeometry* ring) {
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(handle(), ring);
    unsigned count = 0;
    require(sequence != nullptr && GEOSCoordSeq_getSize_r(handle(), sequence, &count) != 0);
    Ring points(count == 0 ? 0 : count - 1);
    for (unsigned i = 0; i < points.size(); ++i) {
        GEOSCoordSeq_getXY_r(handle(), sequence, i, &points[i].x, &points[i].y);
        points[i] = flushTiny(points[i]);
    }
    return points;
}

void gatherPolygons(const GEOSGeometry* geometry, std::vector<Shape>& found) {
    const int type = GEOSGeomTypeId_r(handle(), geometry);
    require(type >= 0);
    if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int i = 0; i < GEOSGetNumGeometries_r(handle(), geometry); ++i) {
            gatherPolygons(GEOSGetGeometryN_r(handle(), geometry, i), found);
        }
    } else if (type == GEOS_POLYGON && GEOSisEmpty_r(handle(), geometry) == 0) {
        Shape& shape = found.emplace_back(Shape::polygon(ringOf(GEOSGetExteriorRing_r(handle(), geometry))));
        for (int i = 0; i < GEOSGetNumInteriorRings_r(handle(), geometry); ++i) {
            shape.holes.push_back(ringOf(GEOSGetInteriorRingN_r(handle(), geometry, i)));
        }
    }
}

} // namespace

void Geometry::Destroy::operator()(GEOSGeom_t* geometry) const { GEOSGeom_destroy_r(handle(), geometry); }

Geometry::Geometry(GEOSGeom_t* owned) : owned_(owned) { require(owned != nullptr); }

Geometry Geometry::area(const Shape& shape) {
    std::vector<Geometry> rings;
    rings.reserve(shape.ringCount());
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        rings.emplace_back(GEOSGeom_createLinearRing_r(handle(), sequenceOf(shape.ring(r), true)));
    }
    std::vector<GEOSGeometry*> given(rings.size());
    std::ranges::transform(rings, given.begin(), [](Geometry& ring) { return ring.owned_.release(); });
    return Geometry(
        GEOSGeom_createPolygon_r(handle(), given[0], given.data() + 1, static_cast<unsigned>(shape.holes.size())));
}

Geometry Geometry::areas(std::span<const Shape> shapes) {
    std::vector<Geometry> geometries;
    geometries.reserve(shapes.size());
    std::ranges::transform(shapes, std::back_inserter(geometries), area);
    std::vector<GEOSGeometry*> given(geometries.size());
    std::ranges::transform(geometries, given.begin(), [](Geometry& one) { return one.owned_.release(); });
    return Geometry(
        GEOSGeom_createCollection_r(handle(), GEOS_MULTIPOLYGON, given.data(), static_cast<unsigned>(given.size())));
}

Geometry Geometry::line(const Segment& segment) { return path({segment.from, segment.to}); }

Geometry Geometry::path(const Ring& points) {
    return Geometry(GEOSGeom_createLineString_r(handle(), sequenceOf(points, false)));
}

Geometry Geometry::loop(const Ring& ring) {
    return Geometry(GEOSGeom_createLineString_r(handle(), sequenceOf(ring, true)));
}

Geometry Geometry::unionOf(std::vector<Geometry> geometries) {
    std::vector<GEOSGeometry*> given(geometries.size());
    std::ranges::transform(geometries, given.begin(), [](Geometry& one) { return one.owned_.release(); });
    const Geometry all(GEOSGeom_createCollection_r(handle(), GEOS_GEOMETRYCOLLECTION, given.data(),
                                                   static_cast<unsigned>(given.size())));
    return Geometry(GEOSUnaryUnion_r(handle(), all.owned_.get()));
}

Geometry Geometry::plus(const Geometry& other) const {
    return Geometry(GEOSUnion_r(handle(), owned_.get(), other.owned_.get()));
}

Geometry Geometry::minus(const Geometry& other) const {
    return Geometry(GEOSDifference_r(handle(), owned_.get(), other.owned_.get()));
}

Geometry Geometry::intersection(const Geometry& other) const {
    return Geometry(GEOSIntersection_r(handle(), owned_.get(), other.owned_.get()));
}

Geometry Geometry::grown(double by) const {
    return Geometry(
        GEOSBufferWithStyle_r(handle(), owned_.get(), by, 8, GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE, mitreLimit));
}

Geometry Geometry::grownRound(double by) const { return Geometry(GEOSBuffer_r(handle(), owned_.get(), by, 16)); }

Geometry Geometry::simplified(double tolerance) const {
    return Geometry(GEOSTopologyPreserveSimplify_r(handle(), owned_.get(), tolerance));
}

Geometry Geometry::faces() const {
    const GEOSGeometry* lines = owned_.get();
    return Geometry(GEOSPolygonize_r(handle(), &lines, 1));
}

double Geometry::size() const {
    double result = 0;
    require(GEOSArea_r(handle(), owned_.get(), &result) != 0);
    return result;
}

bool Geometry::covers(const Geometry& other) const {
    const char answer = GEOSCovers_r(handle(), owned_.get(), other.owned_.get());
    require(answer != 2);
    return answer == 1;
}

Vec2 Geometry::interiorPoint() const {
    const Geometry found(GEOSPointOnSurface_r(handle(), owned_.get()));
    Vec2 point;
    require(GEOSGeomGetX_r(handle(), found.owned_.get(), &point.x) == 1 &&
            GEOSGeomGetY_r(handle(), found.owned_.get(), &point.y) == 1);
    return flushTiny(point);
}

std::vector<Shape> Geometry::polygons() const {
    std::vector<Shape> found;
    gatherPolygons(owned_.get(), found);
    return found;
}

Prepared::Prepared(const Geometry& geometry) : prepared_(GEOSPrepare_r(handle(), geometry.owned_.get())) {
    require(prepared_ != nullptr);
}

Prepared::~Prepared() { GEOSPreparedGeom_destroy_r(handle(), prepared_); }

bool Prepared::isWithin(double reach, const Geometry& other) const {
    const char answer = GEOSPreparedDistanceWithin_r(handle(), prepared_, other.owned_.get(), reach);
    require(answer != 2);
    return answer == 1;
}

} // namespace zonesmith::geos
