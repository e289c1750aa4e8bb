#include "far_figures.h"
#include "lowest_numbers.h"
#include "zonesmith/base/box_tree.h"
#include "zonesmith/geometry/overlap.h"
#include "zonesmith/geometry/sweep.h"
#include "zonesmith/runtime/zone_set.h"

#include <array>
#include <tuple>

namespace zonesmith {
namespace {

template <class Test>
std::size_t findOverlaps(const ZoneSet& zones, const BoxTree& tree, const Box& area, const ZoneMask& mask,
                         std::span<std::uint32_t> found, Test overlaps) {
    LowestNumbers lowest(found);
    tree.search([&](const Box& box) { return box.intersects(area); },
                [&](const BoxTree::Item& item) {
                    if (mask.has(item.number) && zones.isEnabled(item.number) && overlaps(item.number)) {
                        lowest.add(item.number);
                    }
                });
    return lowest.finish();
}

double furthestAlongAxes(Vec2 point) { return std::max(std::abs(point.x), std::abs(point.y)); }

/// Seen from a distant start, all zones would round to one `t`, so such a ray begins just outside their `extent`.
std::optional<NearSegment> usefulSegmentOf(const Segment& ray, const Box& extent) {
    if (!isFinite(ray.from) || !isFinite(ray.to) || extent.isEmpty()) {
        return std::nullopt;
    }
    if (furthestAlongAxes(ray.from) <= pastEveryZone && isInRange(ray.to)) {
        return NearSegment{ray};
    }
    const double furthest = std::max({furthestAlongAxes(extent.min), furthestAlongAxes(extent.max), 1.0});
    return nearSegmentOf(ray, std::ldexp(4.0, std::ilogb(furthest)));
}

} // namespace

std::size_t ZoneSet::queryCircle(Vec2 center, double radius, std::span<std::uint32_t> found,
                                 const ZoneMask& mask) const {
    if (!isFinite(center) || std::isnan(radius) || radius < 0) {
        return 0;
    }
    if (!isInRange(center)) {
        return queryPolygon(squareForFarCircle(center, radius), found, mask);
    }
    center = flushTiny(center);
    radius = flushTiny(std::min(radius, 2 * maxReach));
    return findOverlaps(*this, *bounds_, Box::around(center, radius), mask, found,
                        [&](std::uint32_t zone) { return overlapsCircle(zones_[zone]->shape, center, radius); });
}

std::size_t ZoneSet::queryBox(const Box& box, std::span<std::uint32_t> found, const ZoneMask& mask) const {
    if (box.isEmpty()) {
        return 0;
    }
    const auto inRange = [](double value) { return std::clamp(value, -maxReach, maxReach); };
    const Vec2 min{inRange(box.min.x), inRange(box.min.y)};
    const Vec2 max{inRange(box.max.x), inRange(box.max.y)};
    return queryPolygon(std::array{min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}}, found, mask);
}

std::size_t ZoneSet::queryBody(Vec2 at, const BodyShape& body, std::span<std::uint32_t> found,
                               const ZoneMask& mask) const {
    LowestNumbers lowest(found);
    if (isInRange(at)) {
        at = flushTiny(at);
        const Box area =
            Box::around(at, body.outerRadius() + 1e-13 * (body.outerRadius() + std::abs(at.x) + std::abs(at.y)));
        bounds_->search([&](const Box& box) { return area.intersects(box); },
                        [&](const BoxTree::Item& item) {
                            if (mask.has(item.number) && isEnabled(item.number) &&
                                overlapsBody(zones_[item.number]->shape, at, body)) {
                                lowest.add(item.number);
                            }
                        });
    }
    return lowest.finish();
}

std::size_t ZoneSet::queryPolygon(std::span<const Vec2> outline, std::span<std::uint32_t> found,
                                  const ZoneMask& mask) const {
    if (!std::ranges::all_of(outline, isFinite)) {
        return 0;
    }
    const auto overlaps = std::ranges::all_of(outline, isInRange) ? overlapsPolygon : overlapsFarPolygon;
    return findOverlaps(*this, *bounds_, boundsOf(outline).grown(minCoordinate), mask, found,
                        [&](std::uint32_t zone) { return overlaps(zones_[zone]->shape, outline); });
}

std::optional<RayHit> ZoneSet::castRay(Vec2 from, Vec2 to, const ZoneMask& mask) const {
    const std::optional<NearSegment> clipped = usefulSegmentOf({flushTiny(from), flushTiny(to)}, bounds_->extent());
    if (!clipped) {
        return std::nullopt;
    }
    const Segment ray = clipped->segment;
    const auto pointAt = [&](double t) { return ray.from + (ray.to - ray.from) * t; };
    std::optional<RayHit> nearest;
    Corridor ahead(ray, 0);
    bounds_->search([&](const Box& box) { return ahead.mayMeet(box); },
                    [&](const BoxTree::Item& item) {
                        const bool counts = mask.has(item.number) && isEnabled(item.number);
                        const auto touch = counts ? firstTouch(zones_[item.number]->shape, ray) : std::nullopt;
                        if (touch &&
                            (!nearest || std::tie(touch->t, item.number) < std::tie(nearest->t, nearest->zone))) {
                            nearest = {item.number, touch->t, pointAt(touch->t), touch->normal};
                            // Nothing beyond the hit matters now. The width covers the rounding of its place.
                            ahead = Corridor({ray.from, nearest->at}, 1e-8 * (length(ray.from) + length(ray.to)));
                        }
                    });
    if (nearest) {
        nearest->t = clipped->fractionOfWhole(nearest->t);
    }
    return nearest;
}

} // namespace zonesmith
