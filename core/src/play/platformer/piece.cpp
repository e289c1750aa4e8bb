#include "piece.h"

namespace zonesmith::play {
namespace {

using Chain = std::vector<Point>;

/// The upper side of the points' hull, grown.
Chain grownTopOf(Chain points, Point half) {
    std::ranges::sort(points);
    Chain hull;
    const auto isDented = [&](Point next) {
        const Point a = hull[hull.size() - 2];
        const Point b = hull.back();
        return static_cast<double>(b.x - a.x) * static_cast<double>(next.y - a.y) <=
               static_cast<double>(b.y - a.y) * static_cast<double>(next.x - a.x);
    };
    for (const Point point : points) {
        if (hull.empty() || hull.back().x != point.x) {
            while (hull.size() >= 2 && isDented(point)) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
    }
    const auto first = std::ranges::min_element(hull, {}, &Point::y);
    const auto last = first + 1 != hull.end() && first[1].y == first->y ? first + 1 : first;
    Chain grown;
    for (auto point = hull.begin(); point <= first; ++point) {
        grown.push_back({point->x - half.x, point->y - half.y});
    }
    for (auto point = last; point != hull.end(); ++point) {
        grown.push_back({point->x + half.x, point->y - half.y});
    }
    return grown;
}

Unit heightOf(const Chain& chain, Unit x) {
    const auto next = std::ranges::upper_bound(chain.begin() + 1, chain.end() - 1, x, {}, &Point::x);
    return heightOn(next[-1], *next, x);
}

/// The least and the greatest height.
Span heightsOf(const Chain& chain, Span columns) {
    const Unit crest = std::ranges::min_element(chain, {}, &Point::y)->x;
    return {heightOf(chain, std::clamp(crest, columns.low, columns.high)),
            std::max(heightOf(chain, columns.low), heightOf(chain, columns.high))};
}

/// The x's at which the chain is at `y` or above.
Span reachingUpTo(const Chain& chain, Unit y) {
    const auto reaches = [y](Point point) { return point.y <= y; };
    const auto first = std::ranges::find_if(chain, reaches);
    if (first == chain.end()) {
        return {};
    }
    const auto end = std::find_if_not(first, chain.end(), reaches);
    return {first == chain.begin() ? first->x : firstPast(first[-1], *first, y),
            end == chain.end() ? chain.back().x : firstPast(end[-1], *end, y) - 1};
}

/// Keeps of `columns` those where the line is no higher than `margin` above each edge of the chain.
void keepBelow(Span& columns, const Chain& chain, Point from, Point to, double margin) {
    const auto slopeOf = [](Point a, Point b) {
        return static_cast<double>(b.y - a.y) / static_cast<double>(b.x - a.x);
    };
    for (std::size_t i = 0; i + 1 < chain.size() && !columns.isEmpty(); ++i) {
        const auto depthAt = [&](Unit x) {
            return static_cast<double>(from.y - chain[i].y) + static_cast<double>(x - from.x) * slopeOf(from, to) -
                   static_cast<double>(x - chain[i].x) * slopeOf(chain[i], chain[i + 1]) + margin;
        };
        const double atLow = depthAt(columns.low);
        const double atHigh = depthAt(columns.high);
        if (atLow < 0 && atHigh < 0) {
            columns = {};
        } else if (atLow < 0 || atHigh < 0) {
            const double crossing = static_cast<double>(columns.size()) * (atLow / (atLow - atHigh));
            columns = atLow < 0 ? Span{columns.low + static_cast<Unit>(std::ceil(crossing)), columns.high}
                                : Span{columns.low, columns.low + static_cast<Unit>(std::floor(crossing))};
        }
    }
}

Span orNothing(Span span) { return span.isEmpty() ? Span() : span; }

} // namespace

Piece::Piece(const Ring& outline, Point half, Fixture::Use itsUse, TriggerId itsTrigger)
    : use(itsUse), trigger(itsTrigger) {
    Chain points;
    Chain flipped;
    for (const Vec2 vertex : outline) {
        const Point point = points.emplace_back(Point{inUnits(vertex.x), inUnits(vertex.y)});
        flipped.push_back({point.x, -point.y});
        xs = xs | Span::at(point.x).grown(half.x);
        ys = ys | Span::at(point.y).grown(half.y);
    }
    top_ = grownTopOf(std::move(points), half);
    bottom_ = grownTopOf(std::move(flipped), half);
}

Cover Piece::acrossSlanted(Span rows) const {
    if (!ys.meets(rows)) {
        return {};
    }
    const Span possible = orNothing(reachingUpTo(top_, rows.high) & reachingUpTo(bottom_, -rows.low));
    return {possible,
            rows.size() == 0 ? possible : orNothing(reachingUpTo(top_, rows.low) & reachingUpTo(bottom_, -rows.high))};
}

Cover Piece::overSlanted(Span columns) const {
    if (!xs.meets(columns)) {
        return {};
    }
    const Span tops = heightsOf(top_, columns & xs);
    const Span bottoms = heightsOf(bottom_, columns & xs);
    return {{tops.low, -bottoms.low}, xs.contains(columns) ? orNothing({tops.high, -bottoms.high}) : Span()};
}

Span Piece::along(Point from, Point to, double margin) const {
    Span columns = xs & Span{from.x, to.x};
    if (from.y == to.y) {
        return orNothing(columns & across(Span::at(from.y)).certain);
    }
    keepBelow(columns, top_, from, to, margin);
    keepBelow(columns, bottom_, {from.x, -from.y}, {to.x, -to.y}, margin);
    return orNothing(columns);
}

} // namespace zonesmith::play
