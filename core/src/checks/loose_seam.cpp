#include "loose_seam.h"

#include "overlap.h"
#include "stretches.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/checks/problem_kinds.h"

#include <functional>
#include <utility>

namespace zonesmith::checks {
namespace {

std::vector<Stretch> stretchesOfPair(const LevelIndex& index, Slot a, Slot b) {
    const Level& level = index.level();
    const Shape& first = level.zones[a].shape;
    const Shape& second = level.zones[b].shape;
    // Most neighbours are rectangles that meet exactly.
    const Box common = commonBoxOf(index.bounds(a), index.bounds(b));
    if (first.kind == ShapeKind::Rect && second.kind == ShapeKind::Rect &&
        (common.width() == 0 || common.height() == 0)) {
        return {};
    }
    return looseStretches(index, a, b);
}

double widestOf(std::span<const Stretch> stretches, double (Stretch::*measure)() const) {
    double widest = 0;
    for (const Stretch& stretch : stretches) {
        widest = std::max(widest, std::invoke(measure, stretch));
    }
    return widest;
}

std::vector<Shape> fillersOf(const LevelIndex& index, Slot a, Slot b, std::span<const Shape> gaps) {
    const Level& level = index.level();
    Box area;
    for (const Shape& gap : gaps) {
        area.include(boundsOf(gap));
    }
    std::vector<Shape> fillers;
    for (const Slot other : index.zonesNear(area)) {
        const Box common = commonBoxOf(area, index.bounds(other));
        if (other != a && other != b && common.width() > 0 && common.height() > 0 && index.isUsable(other) &&
            level.zones[other].layer == level.zones[a].layer) {
            fillers.push_back(shaping::polygonOf(level.zones[other].shape, level.settings.precision));
        }
    }
    std::erase_if(fillers, [](const Shape& filler) { return filler.outline.size() < 3; });
    return fillers;
}

std::optional<LooseSeam> gapAlong(const LevelIndex& index, Slot a, Slot b, std::span<const Stretch> stretches) {
    const Settings& settings = index.level().settings;
    const double width = widestOf(stretches, &Stretch::gap);
    if (width <= uprightSlack(settings)) {
        return std::nullopt;
    }
    std::vector<Shape> open = gapsAlong(stretches);
    if (const std::vector<Shape> fillers = fillersOf(index, a, b, open); !fillers.empty()) {
        open = shaping::unionOfAreas(open).minus(shaping::unionOfAreas(fillers)).polygons();
        std::erase_if(open, [&](const Shape& rest) { return !isWiderThan(rest, uprightSlack(settings)); });
    }
    double extent = 0;
    for (const Shape& rest : open) {
        const Box bounds = boundsOf(rest);
        extent += distance(bounds.min, bounds.max);
    }
    if (extent <= 2 * settings.rules.seamWidth) {
        return std::nullopt;
    }
    return LooseSeam{true, width, std::move(open)};
}

std::optional<LooseSeam> sliverAlong(const Level& level, Slot a, Slot b, std::span<const Stretch> stretches) {
    const double width = widestOf(stretches, &Stretch::overlap);
    if (width <= uprightSlack(level.settings)) {
        return std::nullopt;
    }
    const Shape& first = level.zones[a].shape;
    const Shape& second = level.zones[b].shape;
    std::vector<Shape> pieces = overlapOf(first, second, level.settings);
    double area = 0;
    for (const Shape& piece : pieces) {
        // A sliver is wider where it turns a corner.
        if (isWiderThan(piece, 1.5 * level.settings.rules.seamWidth)) {
            return std::nullopt;
        }
        area += areaOf(piece);
    }
    if (pieces.empty() || 2 * area >= std::min(areaOf(first), areaOf(second))) {
        return std::nullopt;
    }
    return LooseSeam{false, width, std::move(pieces)};
}

/// Where one zone has many vertices and none is near the other, a box stands for it.
std::vector<Shape> overlapOfPair(const LevelIndex& index, Slot a, Slot b) {
    const Level& level = index.level();
    for (const auto& [large, other] : {std::pair(a, b), std::pair(b, a)}) {
        const OutlineIndex* outline = index.outlineOf(large);
        if (!outline || !index.bounds(large).contains(index.bounds(other))) {
            continue;
        }
        const Box around = index.bounds(other).grown(1 + 2 * roundingSlack(level.settings));
        const Location location = outline->locate(around);
        if (location == Location::Outside) {
            return {};
        }
        if (location == Location::Inside) {
            const Shape box = Shape::polygon(Shape::rect(around).outline);
            const Shape& shape = level.zones[other].shape;
            return large == a ? overlapOf(box, shape, level.settings) : overlapOf(shape, box, level.settings);
        }
    }
    return overlapOf(level.zones[a].shape, level.zones[b].shape, level.settings);
}

} // namespace

std::optional<LooseSeam> gapBetween(const LevelIndex& index, Slot a, Slot b) {
    return gapAlong(index, a, b, stretchesOfPair(index, a, b));
}

std::vector<Shape> faultyOverlapOf(const LevelIndex& index, Slot a, Slot b) {
    const Level& level = index.level();
    std::vector<Shape> overlap = overlapOfPair(index, a, b);
    if (!overlap.empty() && isSwitchedOn(level.settings, kinds::sliverOverlap) &&
        sliverAlong(level, a, b, stretchesOfPair(index, a, b))) {
        overlap.clear();
    }
    return overlap;
}

std::optional<LooseSeam> looseSeamBetween(const LevelIndex& index, Slot a, Slot b) {
    const std::vector<Stretch> stretches = stretchesOfPair(index, a, b);
    if (stretches.empty()) {
        return std::nullopt;
    }
    const Level& level = index.level();
    auto gap = isSwitchedOn(level.settings, kinds::gap) ? gapAlong(index, a, b, stretches) : std::nullopt;
    auto sliver =
        isSwitchedOn(level.settings, kinds::sliverOverlap) ? sliverAlong(level, a, b, stretches) : std::nullopt;
    return gap && (!sliver || gap->width >= sliver->width) ? std::move(gap) : std::move(sliver);
}

} // namespace zonesmith::checks
