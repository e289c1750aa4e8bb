#pragma once

#include "zonesmith/base/box.h"

#include <cstdint>
#include <vector>

// A platformer moves in whole millionths of a pixel. Touching is then exact, as is each step on every machine, and a
// run of places is an interval.

namespace zonesmith::play {

using Unit = std::int64_t;
inline constexpr double unitsPerPixel = 1e6;
/// Beyond all places, and safe to add to.
inline constexpr Unit endless = Unit{1} << 56;

/// As `std::llround`, which is a call into the C library and many times slower.
[[nodiscard]] inline Unit nearestUnit(double units) { return static_cast<Unit>(units + std::copysign(0.5, units)); }
[[nodiscard]] inline Unit inUnits(double pixels) { return std::llround(pixels * unitsPerPixel); }
[[nodiscard]] inline double inPixels(Unit units) { return static_cast<double>(units) / unitsPerPixel; }

[[nodiscard]] constexpr Unit floorDivide(Unit value, Unit by) { return value / by - (value % by < 0 ? 1 : 0); }

struct Point {
    Unit x = 0;
    Unit y = 0;

    auto operator<=>(const Point&) const = default;
};

/// With both ends. The default one is empty.
struct Span {
    Unit low = endless;
    Unit high = -endless;

    auto operator<=>(const Span&) const = default;

    [[nodiscard]] static constexpr Span at(Unit value) { return {value, value}; }
    [[nodiscard]] static constexpr Span between(Unit a, Unit b) { return {std::min(a, b), std::max(a, b)}; }

    [[nodiscard]] constexpr bool isEmpty() const { return low > high; }
    [[nodiscard]] constexpr Unit size() const { return high - low; }
    [[nodiscard]] constexpr Unit middle() const { return low + size() / 2; }
    [[nodiscard]] constexpr Unit end(int direction) const { return direction < 0 ? low : high; }
    [[nodiscard]] constexpr bool contains(Unit value) const { return low <= value && value <= high; }
    [[nodiscard]] constexpr bool contains(Span other) const { return low <= other.low && other.high <= high; }
    [[nodiscard]] constexpr bool meets(Span other) const { return !(*this & other).isEmpty(); }
    [[nodiscard]] constexpr Span grown(Unit by) const { return {low - by, high + by}; }
    [[nodiscard]] constexpr Span operator+(Unit by) const { return {low + by, high + by}; }
    [[nodiscard]] constexpr Span operator&(Span other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
    /// From the lowest to the highest of both.
    [[nodiscard]] constexpr Span operator|(Span other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }
};

[[nodiscard]] inline Box boxOf(Span xs, Span ys) {
    return {{inPixels(xs.low), inPixels(ys.low)}, {inPixels(xs.high), inPixels(ys.high)}};
}

/// Spans that neither meet nor adjoin, ascending.
class SpanSet {
public:
    SpanSet() = default;
    explicit SpanSet(Span span) { add(span); }

    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    [[nodiscard]] bool isEmpty() const { return spans_.empty(); }

    void add(Span span) {
        if (span.isEmpty()) {
            return;
        }
        const auto first = std::ranges::lower_bound(spans_, span.low - 1, {}, &Span::high);
        auto last = first;
        for (; last != spans_.end() && last->low <= span.high + 1; ++last) {
            span = span | *last;
        }
        if (first == last) {
            spans_.insert(first, span);
        } else {
            *first = span;
            spans_.erase(first + 1, last);
        }
    }

    /// Calls `visit` for each part of `span` that the set lacks. That must leave the set alone.
    template <class Visit> void forEachGapIn(Span span, Visit visit) const {
        for (auto next = std::ranges::lower_bound(spans_, span.low, {}, &Span::high);
             next != spans_.end() && next->low <= span.high; ++next) {
            if (span.low < next->low) {
                visit(Span{span.low, next->low - 1});
            }
            span.low = next->high + 1;
        }
        if (!span.isEmpty()) {
            visit(span);
        }
    }

    void clear() { spans_.clear(); }

private:
    std::vector<Span> spans_;
};

/// Calls `visit` for the parts of `span`, a new one of which begins at each of the `cuts`. Sorts those.
template <class Visit> void forEachPart(Span span, std::vector<Unit>& cuts, Visit visit) {
    std::ranges::sort(cuts);
    for (const Unit cut : cuts) {
        if (span.low < cut && cut <= span.high) {
            visit(Span{span.low, cut - 1});
            span.low = cut;
        }
    }
    visit(span);
}

inline void cutAround(std::vector<Unit>& cuts, Span span) {
    if (!span.isEmpty()) {
        cuts.insert(cuts.end(), {span.low, span.high + 1});
    }
}

/// The y of a line at `x`, rounded. It never turns back, and has both ends exactly.
[[nodiscard]] inline Unit heightOn(Point from, Point to, Unit x) {
    if (from.y == to.y || x >= to.x) {
        return to.y;
    }
    const double share = static_cast<double>(x - from.x) / static_cast<double>(to.x - from.x);
    return from.y + nearestUnit(share * static_cast<double>(to.y - from.y));
}

/// The first of `span` for which `holds`, or one past it. It must hold from there on.
template <class Test> [[nodiscard]] Unit firstWhere(Span span, Test holds) {
    for (Unit end = span.high + 1; span.low < end;) {
        const Unit middle = span.low + (end - span.low) / 2;
        if (holds(middle)) {
            end = middle;
        } else {
            span.low = middle + 1;
        }
    }
    return span.low;
}

/// The first x of a slanted line at which it has fallen below `y`, or risen to it.
[[nodiscard]] inline Unit firstPast(Point from, Point to, Unit y) {
    const auto isPast = [&](Unit x) { return (heightOn(from, to, x) <= y) == (to.y < from.y); };
    const double run = static_cast<double>(to.x - from.x) / static_cast<double>(to.y - from.y);
    const Span all{from.x, to.x};
    const Unit rise = std::clamp(y, std::min(from.y, to.y), std::max(from.y, to.y)) - from.y;
    const Span likely =
        Span::at(from.x + nearestUnit(static_cast<double>(rise) * run)).grown(2 + nearestUnit(std::abs(run))) & all;
    return firstWhere(!likely.isEmpty() && !isPast(likely.low) && isPast(likely.high) ? likely : all, isPast);
}

/// Stirs `value` into a hash, alike on every machine.
[[nodiscard]] constexpr std::uint64_t stirred(std::uint64_t hash, Unit value) {
    hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29U);
}

} // namespace zonesmith::play
