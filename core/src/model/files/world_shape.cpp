#include "zonesmith/model/world_shape.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/model/export.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace zonesmith {
namespace {

std::string mentionOf(const Zone& zone) {
    return zone.name.empty() ? toJson(zone.id) : toJson(zone.name) + " (" + zone.id + ")";
}

/// The ring must be simple, with no repeated neighbours.
void windRing(Ring& ring, int wanted) {
    const std::size_t count = ring.size();
    const auto corner = static_cast<std::size_t>(std::ranges::min_element(ring, comesBefore) - ring.begin());
    if (orientation(ring[(corner + count - 1) % count], ring[corner], ring[(corner + 1) % count]) != wanted) {
        std::reverse(ring.begin() + 1, ring.end());
    }
}

void dropRepeatedVertices(Ring& ring) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) {
        ring.pop_back();
    }
}

Shape scaledToWorld(Shape shape, const ExportOptions& options) {
    const auto toWorld = [&](Vec2 p) { return inWorldUnits(p, options); };
    if (shape.kind == ShapeKind::Circle) {
        return Shape::circle(toWorld(shape.center), flushTiny(shape.radius / options.pixelsPerUnit));
    }
    if (shape.kind == ShapeKind::Rect) {
        const Box box = boundsOf(shape);
        return Shape::rect(Box::spanning(toWorld(box.min), toWorld(box.max)));
    }
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        Ring& ring = shape.ring(r);
        std::ranges::transform(ring, ring.begin(), toWorld);
        dropRepeatedVertices(ring);
    }
    return shape;
}

bool fitsCoordinateLimits(const Shape& shape) {
    const Box limits = Box::around({}, maxCoordinate);
    return shape.kind == ShapeKind::Circle ? limits.contains(shape.center) && shape.radius <= maxCoordinate
                                           : limits.contains(boundsOf(shape));
}

[[noreturn]] void refuseScale(const Zone& zone, const ExportOptions& options, const std::string& outcome) {
    throw ExportRefused("at " + formatNumber(options.pixelsPerUnit) + " pixels per unit, zone " + mentionOf(zone) +
                        " " + outcome);
}

} // namespace

Vec2 tidySum(Vec2 point, Vec2 shift) {
    const auto add = [](double a, double b) {
        constexpr double finest = 1e6;
        const double noise = 2 * std::numeric_limits<double>::epsilon() * (std::abs(a) + std::abs(b));
        const double tidy = std::round((a + b) * finest) / finest;
        return b != 0 && std::abs(tidy - (a + b)) <= noise ? tidy : a + b;
    };
    return flushTiny(Vec2{add(point.x, shift.x), add(point.y, shift.y)});
}

Vec2 inWorldUnits(Vec2 point, const ExportOptions& options) {
    return flushTiny(Vec2{point.x, options.yUp ? -point.y : point.y} / options.pixelsPerUnit);
}

Vec2 worldPlaceOf(const Probe& marker, const ExportOptions& options) {
    const Vec2 at = inWorldUnits(marker.at, options);
    if (!Box::around({}, maxCoordinate).contains(at)) {
        throw ExportRefused("at " + formatNumber(options.pixelsPerUnit) + " pixels per unit, marker " +
                            toJson(marker.label()) + " lies beyond the coordinate limit of " +
                            formatNumber(maxCoordinate));
    }
    return at;
}

void checkNotOwnMap(const Level& level, const std::filesystem::path& file) {
    if (std::error_code absent;
        level.settings.map && std::filesystem::equivalent(level.settings.map->file, file, absent)) {
        throw FileError(file, "", "this is the level's own map; export to another file");
    }
}

void checkExportable(const Level& level, const ExportOptions& options) {
    if (!std::isfinite(options.pixelsPerUnit) || options.pixelsPerUnit <= 0) {
        throw ExportRefused("pixels per unit must be a number above 0");
    }
    if (options.maxVertices < 3) {
        throw ExportRefused("a part needs at least 3 vertices");
    }
    constexpr std::size_t mostNamed = 5;
    std::size_t faulty = 0;
    std::string named;
    level.zones.forEach([&](Slot, const Zone& zone) {
        stopIfCancelled();
        const Verdict verdict = judgeShape(zone.shape).verdict;
        const bool fine = verdict == Verdict::Convex ||
                          (verdict == Verdict::Concave &&
                           (zone.shape.split || hasOnlyRoundingDents(zone.shape, level.settings.precision)));
        if (!fine && ++faulty <= mostNamed) {
            named.append(named.empty() ? "" : ", ").append(mentionOf(zone)).append(" is ").append(nameOf(verdict));
        }
    });
    if (faulty > mostNamed) {
        named += ", and " + std::to_string(faulty - mostNamed) + " more";
    }
    if (faulty > 0) {
        throw ExportRefused(std::to_string(faulty) + (faulty == 1 ? " zone has" : " zones have") +
                            " a shape error: " + named);
    }
}

Shape worldShapeOf(const Zone& zone, const ExportOptions& options) {
    Shape shape = scaledToWorld(zone.shape, options);
    if (!fitsCoordinateLimits(shape)) {
        refuseScale(zone, options, "lies beyond the coordinate limit of " + formatNumber(maxCoordinate));
    }
    // Only the division rounds. A dent that it makes is split like any other.
    if (options.pixelsPerUnit != 1 && !judgeShape(shape).isUsable()) {
        if (shape.kind == ShapeKind::Polygon && judgeShape(zone.shape).verdict == Verdict::Convex) {
            shape.outline = convexHull(shape.outline);
        }
        if (const Convexity spoiled = judgeShape(shape); !spoiled.isUsable()) {
            refuseScale(zone, options,
                        "becomes " + std::string(nameOf(spoiled.verdict)) +
                            " by rounding; widen its thinnest place, or scale by a power of two");
        }
    }
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        windRing(shape.ring(r), r == 0 ? 1 : -1);
    }
    return shape;
}

} // namespace zonesmith
