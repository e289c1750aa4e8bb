#include "../check.h"
#include "../floats.h"
#include "../wording.h"

namespace zonesmith::checks {

const ProblemKind kinds::floatDistortion{.code = "float-distortion", .title = "Shape that 32-bit floats distort"};

namespace {

constexpr double harmlessShift = 0.001; ///< In pixels, for a zone of ordinary size.
constexpr double visibleShift = 0.25;
constexpr double visibleDent = 0.02;
constexpr double visibleShareOfThickness = 0.05;

/// The width of a strip, or the radius of a disc.
double meanThicknessOf(const Shape& shape) {
    double perimeter = 0;
    forEachEdge(shape, [&](std::size_t, const Segment& edge) { perimeter += distance(edge.from, edge.to); });
    return shape.kind == ShapeKind::Circle ? shape.radius : 2 * areaOf(shape) / perimeter;
}

struct FloatShape {
    Shape shape;
    double shift = 0; ///< Of the point that moves most.
    Vec2 mostMoved;
};

FloatShape inFloats(const Shape& shape, double pixelsPerUnit) {
    FloatShape held{shape};
    const auto hold = [&](Vec2& point) {
        const Vec2 moved = flushTiny(throughFloat(point / pixelsPerUnit) * pixelsPerUnit);
        if (distance(point, moved) > held.shift) {
            held.shift = distance(point, moved);
            held.mostMoved = point;
        }
        point = moved;
    };
    hold(held.shape.center);
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        std::ranges::for_each(held.shape.ring(r), hold);
    }
    return held;
}

/// Empty when nothing shows.
std::string distortionOf(const FloatShape& held, Verdict before, double thickness) {
    const bool isVisible = held.shift > std::min(visibleShift, visibleShareOfThickness * thickness);
    if (!isVisible && held.shift <= harmlessShift) {
        return {};
    }
    const Verdict after = judgeShape(held.shape).verdict;
    if (after == Verdict::Degenerate) {
        return "collapse";
    }
    if (after == Verdict::SelfIntersecting) {
        return "cross itself";
    }
    if (before == Verdict::Convex && after == Verdict::Concave && !hasOnlyRoundingDents(held.shape, visibleDent / 2)) {
        return "become concave";
    }
    return isVisible ? "be out by " + inPixels(held.shift) : "";
}

void findFloatDistortion(const Checking& checking, Slot slot) {
    if (!checking.index.isUsable(slot)) {
        return;
    }
    const Zone& zone = checking.level.zones[slot];
    const Box& bounds = checking.index.bounds(slot);
    const double reach = std::max({-bounds.min.x, -bounds.min.y, bounds.max.x, bounds.max.y});
    const double thickness = meanThicknessOf(zone.shape);
    if (reach * std::numeric_limits<float>::epsilon() <= std::min(harmlessShift, visibleShareOfThickness * thickness)) {
        return;
    }
    const std::vector<ExportTarget>& targets = checking.level.settings.exports;
    for (std::size_t i = 0; i < std::max<std::size_t>(targets.size(), 1); ++i) {
        if (!targets.empty() && !targets[i].takesLayer(zone.layer)) {
            continue;
        }
        const bool isInPixels = targets.empty() || targets[i].format == ExportFormat::Tiled;
        const double scale = isInPixels ? 1 : targets[i].options.pixelsPerUnit;
        if (reach > maxCoordinate * scale) {
            continue; // Export refuses it.
        }
        const FloatShape held = inFloats(zone.shape, scale);
        if (const std::string harm = distortionOf(held, checking.index.verdict(slot), thickness); !harm.empty()) {
            checking.found.push_back({.kind = &kinds::floatDistortion,
                                      .message = "In an engine with 32-bit floats, " + inQuotes(zone.title()) +
                                                 " would " + harm +
                                                 ": it is too fine for a place so far from the origin.",
                                      .zones = {slot},
                                      .marks = {{Mark::Kind::Spot, held.mostMoved}}});
            return;
        }
    }
}

} // namespace

extern const Check floatDistortionCheck{
    .topic = Topic::Engines, .rank = 3, .ofZone = findFloatDistortion, .reads = differIn<&Settings::exports>};

} // namespace zonesmith::checks
