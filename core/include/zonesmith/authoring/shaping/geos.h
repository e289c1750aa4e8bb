#pragma once

#include "zonesmith/geometry/shape.h"

#include <memory>
#include <stdexcept>

struct GEOSGeom_t;
struct GEOSPrepGeom_t;

// GEOS as values. Each thread has its own context. Nothing here rounds to a level's precision: see results.h.

namespace zonesmith::geos {

/// Any call below may throw this.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Geometry {
public:
    /// Takes what a GEOS call returned, and throws if that is null.
    explicit Geometry(GEOSGeom_t* owned);

    /// The shape must be usable, and not a circle.
    [[nodiscard]] static Geometry area(const Shape& shape);
    /// Of polygons that meet at most at points.
    [[nodiscard]] static Geometry areas(std::span<const Shape> shapes);
    [[nodiscard]] static Geometry line(const Segment& segment);
    /// It needs two points.
    [[nodiscard]] static Geometry path(const Ring& points);
    /// The ring as a line, which may cross itself. It needs two vertices.
    [[nodiscard]] static Geometry loop(const Ring& ring);
    /// Of areas, or of lines, which it splits wherever they meet.
    [[nodiscard]] static Geometry unionOf(std::vector<Geometry> geometries);

    [[nodiscard]] Geometry plus(const Geometry& other) const;
    [[nodiscard]] Geometry minus(const Geometry& other) const;
    [[nodiscard]] Geometry intersection(const Geometry& other) const;
    /// With mitred corners.
    [[nodiscard]] Geometry grown(double by) const;
    /// With round corners, whose chords fall short by at most 0.3%.
    [[nodiscard]] Geometry grownRound(double by) const;
    [[nodiscard]] Geometry simplified(double tolerance) const;
    /// The areas that a union of lines encloses.
    [[nodiscard]] Geometry faces() const;

    [[nodiscard]] double size() const;
    [[nodiscard]] bool covers(const Geometry& other) const;
    [[nodiscard]] Vec2 interiorPoint() const;
    /// Its polygons. Lines and points are left out.
    [[nodiscard]] std::vector<Shape> polygons() const;

private:
    friend class Prepared;

    struct Destroy {
        void operator()(GEOSGeom_t* geometry) const;
    };

    std::unique_ptr<GEOSGeom_t, Destroy> owned_;
};

/// A geometry indexed for many questions. The geometry must outlive it.
class Prepared {
public:
    explicit Prepared(const Geometry& geometry);
    Prepared(const Prepared&) = delete;
    Prepared& operator=(const Prepared&) = delete;
    ~Prepared();

    [[nodiscard]] bool isWithin(double reach, const Geometry& other) const;

private:
    const GEOSPrepGeom_t* prepared_;
};

} // namespace zonesmith::geos
