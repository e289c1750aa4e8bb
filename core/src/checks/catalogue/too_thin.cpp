#include "../check.h"
#include "../thin_places.h"
#include "../wording.h"
#include "zonesmith/routes/routes.h"

namespace zonesmith::checks {

const ProblemKind kinds::tooThin{.code = "too-thin", .title = "Too thin for the top speed"};

namespace {

/// The width from which a body that crosses a zone is touching it at some tick.
double safeWidthFor(const Motion& motion) {
    return motion.topSpeed > 0 && motion.tickRate > 0 ? motion.pixelsPerTick() - 2 * motion.bodyRadius : 0;
}

void widenForTopSpeed(Edit& edit, const Problem& problem) {
    const Slot slot = problem.zones.front();
    if (!edit.zones.has(slot)) {
        return;
    }
    const Settings& settings = edit.level().settings;
    const double width = safeWidthFor(settings.rules.motion);
    const auto roundedUp = [&](double value) {
        const double nearest = roundTo(settings.precision, value);
        return nearest >= value ? nearest : roundTo(settings.precision, value + settings.precision);
    };
    const auto widen = [&](double& low, double& high) {
        if (const double lack = width - (high - low); lack > 0) {
            low = roundTo(settings.precision, low - lack / 2);
            high = roundedUp(low + width);
        }
    };
    Shape& shape = edit.zones.modify(slot).shape;
    if (shape.kind == ShapeKind::Circle) {
        shape.radius = std::max(shape.radius, roundedUp(width / 2));
    } else if (shape.kind == ShapeKind::Rect) {
        Box box = boundsOf(shape);
        widen(box.min.x, box.max.x);
        widen(box.min.y, box.max.y);
        shape = Shape::rect(box);
    }
}

const Fix widenTheZone{"Widen the Zone", widenForTopSpeed};

std::optional<Segment> findSkippableSpan(const Checking& checking, Slot slot, double width) {
    const Shape& shape = checking.level.zones[slot].shape;
    const Box& bounds = checking.index.bounds(slot);
    // No shape is narrower than its area over its length.
    if (areaOf(shape) < width * distance(bounds.min, bounds.max)) {
        if (const Segment span = narrowestSpanOf(shape); distance(span.from, span.to) < width * (1 - 1e-6)) {
            return span;
        }
    }
    if (checking.index.verdict(slot) == Verdict::Convex) {
        return std::nullopt;
    }
    return findThinArm(shape, width, checking.level.settings.rules.motion.pixelsPerTick(), checking.progress);
}

void findTooThin(const Checking& checking, Slot slot) {
    const Rules& rules = checking.level.settings.rules;
    const double width = safeWidthFor(rules.motion);
    if (width <= 0 || !checking.index.isUsable(slot)) {
        return;
    }
    const std::optional<Segment> span = findSkippableSpan(checking, slot, width);
    if (!span) {
        return;
    }
    const Zone& zone = checking.level.zones[slot];
    const bool isWall = std::ranges::any_of(rules.routes, [&](const Route& route) { return isBlockedBy(route, zone); });
    Problem problem{
        .kind = &kinds::tooThin,
        .message = std::string("At top speed the player can ") + (isWall ? "pass through the wall " : "skip ") +
                   inQuotes(zone.title()) + " between two ticks: it is " + inPixels(distance(span->from, span->to)) +
                   " across, and needs " + inPixels(width) + ".",
        .zones = {slot},
        .marks = {{Mark::Kind::Line, span->from, span->to}, {Mark::Kind::Spot, midpoint(span->from, span->to)}}};
    if (zone.shape.kind == ShapeKind::Circle || zone.shape.kind == ShapeKind::Rect) {
        problem.fixes.push_back(&widenTheZone);
    }
    checking.found.push_back(std::move(problem));
}

} // namespace

extern const Check tooThinCheck{
    .topic = Topic::Engines, .rank = 1, .ofZone = findTooThin, .reads = differIn<&Rules::motion, &Rules::routes>};

} // namespace zonesmith::checks
