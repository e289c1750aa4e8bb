#include "box2d_zone.h"

#include "wording.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/world_shape.h"

namespace zonesmith::checks {
namespace {

/// Newer versions straighten any corner within a centimetre of a line, as on every fine curve, and no harm comes of it.
Box2dOutcome harmfulOutcomeOf(const Ring& part) {
    const Box2dOutcome newer = box2dOutcomeOf(part, Box2dVersion::V3);
    return newer.fate == Box2dFate::Straightened ? box2dOutcomeOf(part, Box2dVersion::V2_4_1) : newer;
}

double thicknessOfPart(const Ring& part) {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < part.size(); ++i) {
        const Vec2 side = part[(i + 1) % part.size()] - part[i];
        double height = 0;
        for (const Vec2 corner : part) {
            height = std::max(height, cross(side, corner - part[i]) / length(side));
        }
        least = std::min(least, height);
    }
    return least;
}

std::string whyDropped(const SpoiledPart& spoiled) {
    constexpr double millimetre = 0.001;
    // Box2D's tolerances leave some polygon of anything thicker, unless floats have none to give it.
    constexpr double thickEnough = 0.1;
    if (spoiled.outcome.corner == defaultMaxVertices) {
        return "has more than " + std::to_string(defaultMaxVertices) + " corners";
    }
    if (spoiled.thickness > thickEnough) {
        return "is too small for its distance from the origin";
    }
    return spoiled.thickness < millimetre
               ? "is less than 0.001 m thick"
               : "is only " + formatNumber(roundTo(millimetre, spoiled.thickness)) + " m thick";
}

} // namespace

SpoiledPart worstPartOf(const Zone& zone, const ExportOptions& options) {
    SpoiledPart worst;
    try {
        const std::vector<Ring> parts = convexParts(worldShapeOf(zone, options), options.maxVertices);
        for (const Ring& part : parts) {
            if (const Box2dOutcome outcome = harmfulOutcomeOf(part); outcome.fate > worst.outcome.fate) {
                worst = {outcome, part, parts.size() == 1};
            }
        }
    } catch (const ExportRefused&) {
        return {{Box2dFate::Dropped}, zone.shape.outline, true};
    }
    if (!worst.part.empty() && worst.part.size() <= defaultMaxVertices) {
        worst.thickness = thicknessOfPart(worst.part);
    }
    for (Vec2& point : worst.part) {
        point = Vec2{point.x, options.yUp ? -point.y : point.y} * options.pixelsPerUnit;
    }
    return worst;
}

std::string harmDoneTo(const Zone& zone, const SpoiledPart& spoiled, const ExportOptions& options) {
    const std::string start = "At " + formatNumber(options.pixelsPerUnit) + " pixels a metre, Box2D would ";
    const std::string label = inQuotes(zone.title());
    switch (spoiled.outcome.fate) {
    case Box2dFate::Dropped:
        return start + (spoiled.isWholeZone ? "drop " : "drop a part of ") + label + ", which " + whyDropped(spoiled) +
               '.';
    case Box2dFate::Welded: return start + "weld two corners of " + label + ", which are too close together.";
    default: return start + "lose a corner of " + label + ", which is almost straight.";
    }
}

} // namespace zonesmith::checks
