#include "far_figures.h"

#include "zonesmith/geometry/exact.h"
#include "zonesmith/geometry/overlap.h"

namespace zonesmith {
namespace {

/// A power of two that leaves room for a product of two such values.
double scaleForProducts(double a, double b) { return std::max(std::abs(a), std::abs(b)) > 1e100 ? 0x1p-520 : 1; }

Vec2 transposed(Vec2 point) { return {point.y, point.x}; }

/// The y of the line through `a` and `b` at an `x` between theirs, which differ.
double heightOfLine(Vec2 a, Vec2 b, double x) {
    const double xScale = scaleForProducts(a.x, b.x);
    const double yScale = scaleForProducts(a.y, b.y);
    const auto dividend = exact(a.y * yScale) * exactDifference(b.x * xScale, x * xScale) +
                          exact(b.y * yScale) * exactDifference(x * xScale, a.x * xScale);
    const auto divisor = exactDifference(b.x * xScale, a.x * xScale);
    const double guess = dividend.rounded() / divisor.rounded();
    return (guess + (dividend - exact(guess) * divisor).rounded() / divisor.rounded()) / yScale;
}

} // namespace

std::optional<NearSegment> nearSegmentOf(const Segment& whole, double reach) {
    // Halves, whose differences can't overflow.
    const Vec2 half = whole.to / 2 - whole.from / 2;
    const bool isSteep = std::abs(half.y) > std::abs(half.x);
    const auto turned = [&](Vec2 point) { return isSteep ? transposed(point) : point; };
    const Vec2 a = turned(whole.from);
    const Vec2 b = turned(whole.to);
    const double fromX = std::clamp(a.x, -reach, reach);
    const double toX = std::clamp(b.x, -reach, reach);
    if (fromX == toX) {
        return std::nullopt;
    }
    const auto cut = [&](Vec2 end, double x) {
        return flushTiny(turned(x == end.x ? end : Vec2{x, heightOfLine(a, b, x)}));
    };
    const auto fractionAt = [&](double x) { return std::abs((x / 2 - a.x / 2) / turned(half).x); };
    const NearSegment clipped{{cut(a, fromX), cut(b, toX)}, fractionAt(fromX), fractionAt(toX)};
    return isInRange(clipped.segment.from) && isInRange(clipped.segment.to) ? std::optional(clipped) : std::nullopt;
}

std::array<Vec2, 4> squareForFarCircle(Vec2 center, double radius) {
    // Among the zones such a circle is straight to within 1e-11 px.
    const double scale = scaleForProducts(center.x, center.y);
    const Vec2 at = center * scale;
    const double away = length(at);
    const double reach = std::min(radius * scale, 2 * away);
    const auto excess = exact(at.x) * exact(at.x) + exact(at.y) * exact(at.y) - exact(reach) * exact(reach);
    const double gap = std::clamp(excess.rounded() / (away + reach) / scale, -pastEveryZone, pastEveryZone);
    const Vec2 toward = at / away;
    const Vec2 aside = Vec2{-toward.y, toward.x} * pastEveryZone;
    const Vec2 front = toward * gap;
    const Vec2 back = toward * (gap + 2 * pastEveryZone);
    return {front - aside, front + aside, back + aside, back - aside};
}

bool overlapsFarPolygon(const Shape& shape, std::span<const Vec2> outline) {
    const Vec2 sample = shape.kind == ShapeKind::Circle ? shape.center : shape.outline.front();
    bool surroundsSample = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = flushTiny(outline[i]);
        const Vec2 b = flushTiny(outline[(i + 1) % outline.size()]);
        const auto side = isInRange(a) && isInRange(b) ? std::optional(NearSegment{{a, b}}) : nearSegmentOf({a, b});
        if (side && overlapsPolygon(shape, std::array{side->segment.from, side->segment.to})) {
            return true;
        }
        if ((a.y > sample.y) != (b.y > sample.y) && heightOfLine(transposed(a), transposed(b), sample.y) > sample.x) {
            surroundsSample = !surroundsSample;
        }
    }
    return surroundsSample;
}

} // namespace zonesmith
