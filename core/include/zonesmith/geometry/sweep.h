#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/body_shape.h"
#include "zonesmith/geometry/shape.h"

#include <optional>

// Shapes must be usable, and steps in range (see overlap.h) with no value nearer to zero than `minCoordinate`.

namespace zonesmith {

/// A closed part of a step, as fractions of it. A graze has no length.
struct Stretch {
    double from = 0;
    double to = 0;

    bool operator==(const Stretch&) const = default;
};

/// Where a step touches a shape.
struct Contact {
    std::vector<Stretch> stretches; ///< In order. Two that are apart may still round to the same fraction.
    bool atStart = false;           ///< Exact, as a fraction of 0 is not.
    bool atEnd = false;
};

/// Where the line of a step passes an edge.
struct EdgePassing {
    Segment edge;                ///< Directed so that the step passes from its negative side to its positive side.
    double t = 0;                ///< The nearest double, so edges that are passed at one place agree.
    bool onPositiveSide = false; ///< Whether the edge reaches that side of the step's line.
    bool onNegativeSide = false;
    bool atStart = false;
    bool atEnd = false;
};

/// Sweeps bodies over shapes. It keeps its buffers, so it soon stops allocating.
class ZONESMITH_API Sweeper {
public:
    /// Valid until the next call. For a point the stretches are decided exactly. For a circle, contact at each end
    /// and with each edge is exact, but two stretches less than 1e-12 of the step apart count as one.
    [[nodiscard]] const Contact& sweep(const Shape& shape, const Segment& step, double radius);

    /// For a box against a polygon the stretches are exact, as for a point. Otherwise they are as for a circle.
    [[nodiscard]] const Contact& sweepBody(const Shape& shape, const Segment& step, const BodyShape& body);

private:
    void sweepPoint(const Shape& shape, const Segment& step);
    void addEdgesInReach(const Shape& shape, const Segment& step, double radius);

    Contact contact_;
    std::vector<EdgePassing> passings_;
};

struct FirstTouch {
    double t = 0;
    Vec2 normal; ///< Of length 1, against the ray. Zero when the ray starts in the shape.
};

/// Whether there is one is decided exactly. Allocates nothing.
[[nodiscard]] ZONESMITH_API std::optional<FirstTouch> firstTouch(const Shape& shape, const Segment& ray);

} // namespace zonesmith
