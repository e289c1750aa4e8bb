#include "stretches.h"

#include "overlap.h"
#include "zonesmith/base/box_index.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith::checks {
namespace {

/// Edges face each other up to 60 degrees from parallel.
constexpr double leastFacingCosine = 0.5;
/// A seam is this many times as long as it is wide.
constexpr double leastSlenderness = 4;
/// Where curves touch, the narrow part's length times the slope at its end is at most 4 seam widths.
constexpr double longestTip = 8;
constexpr std::size_t edgesWorthAnIndex = 24;

struct SidedEdge {
    std::size_t number = 0;
    Segment line;
    double inward = 1; ///< The sign of cross(direction, point - from) for points in the shape.

    [[nodiscard]] Box box() const { return Box::spanning(line.from, line.to); }
};

struct SeamSide {
    const Shape* shape = nullptr;
    Box bounds;
    const OutlineIndex* outline = nullptr;
};

std::vector<SidedEdge> sidedEdgesIn(const SeamSide& side, const Box& area) {
    std::vector<SidedEdge> edges;
    if (side.outline) {
        for (const OutlineIndex::Edge& edge : side.outline->edgesIn(area)) {
            if (edge.line.from != edge.line.to) {
                edges.push_back({edge.number, edge.line, static_cast<double>(edge.inward)});
            }
        }
        return edges;
    }
    const Shape& shape = *side.shape;
    std::size_t number = 0;
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        const Ring& ring = shape.ring(r);
        double inward = 0;
        for (std::size_t i = 0; i < ring.size(); ++i, ++number) {
            const Segment line{ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]};
            if (area.intersects(Box::spanning(line.from, line.to)) && line.from != line.to) {
                inward = inward != 0 ? inward : windingOf(ring) * (r == 0 ? 1 : -1);
                edges.push_back({number, line, inward});
            }
        }
    }
    return edges;
}

/// None where the edges meet, or are nowhere within `reach`.
std::optional<Stretch> stretchBetween(const SidedEdge& a, const SidedEdge& b, double reach, const Settings& settings) {
    const double size = distance(a.line.from, a.line.to);
    const Vec2 along = (a.line.to - a.line.from) / size;
    const Vec2 other = b.line.to - b.line.from;
    if (-dot(along, other) * a.inward * b.inward < leastFacingCosine * length(other)) {
        return std::nullopt;
    }
    const double start = dot(b.line.from - a.line.from, along);
    const double end = dot(b.line.to - a.line.from, along);
    const double from = std::max(std::min(start, end), 0.0);
    const double to = std::min(std::max(start, end), size);
    if (to - from <= minCoordinate) {
        return std::nullopt;
    }
    const auto onA = [&](double at) { return at == size ? a.line.to : a.line.from + along * at; };
    const auto onB = [&](double at) {
        return at == end ? b.line.to : b.line.from + other * ((at - start) / (end - start));
    };
    const auto widthAt = [&](double at) { return -a.inward * cross(along, onB(at) - a.line.from); };
    const Stretch found{a.number, b.number, {onA(from), onA(to)}, {onB(from), onB(to)}, widthAt(from), widthAt(to)};
    const bool isUpright = (along.x == 0 && other.x == 0) || (along.y == 0 && other.y == 0);
    if (found.width() <= (isUpright ? uprightSlack(settings) : roundingSlack(settings)) ||
        std::min(std::abs(found.widthFrom), std::abs(found.widthTo)) > reach) {
        return std::nullopt;
    }
    return found;
}

/// In order along the rings of `a`.
std::vector<Stretch> allStretches(const SeamSide& a, const SeamSide& b, double reach, const Settings& settings) {
    const std::vector<SidedEdge> ofA = sidedEdgesIn(a, b.bounds.grown(reach));
    const std::vector<SidedEdge> ofB = ofA.empty() ? ofA : sidedEdgesIn(b, a.bounds.grown(reach));
    const bool isIndexed = std::min(ofA.size(), ofB.size()) >= edgesWorthAnIndex;
    BoxIndex index;
    for (std::uint32_t i = 0; isIndexed && i < ofB.size(); ++i) {
        index.put(i, ofB[i].box());
    }
    std::vector<Stretch> found;
    for (const SidedEdge& edge : ofA) {
        const Box around = edge.box().grown(reach);
        const std::ptrdiff_t first = std::ssize(found);
        const auto consider = [&](const SidedEdge& other) {
            if (around.intersects(other.box())) {
                if (const auto stretch = stretchBetween(edge, other, reach, settings)) {
                    found.push_back(*stretch);
                }
            }
        };
        if (isIndexed) {
            std::ranges::for_each(index.find(around), consider, [&](std::uint32_t i) { return ofB[i]; });
        } else {
            std::ranges::for_each(ofB, consider);
        }
        std::ranges::sort(found.begin() + first, found.end(), {},
                          [&](const Stretch& one) { return distance(edge.line.from, one.onA.from); });
    }
    return found;
}

/// The stretches in unbroken runs.
std::vector<std::vector<Stretch>> runsOfStretches(const Shape& a, std::span<const Stretch> stretches, double reach) {
    const auto leadsTo = [&](const Stretch& one, const Stretch& next) {
        return std::abs(one.widthTo) <= reach && std::abs(next.widthFrom) <= reach &&
               distance(one.onA.to, next.onA.from) <= 2 * reach;
    };
    std::vector<std::vector<Stretch>> runs;
    std::size_t firstOfRing = 0;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        if (runs.size() == firstOfRing || !leadsTo(runs.back().back(), stretches[i])) {
            runs.emplace_back();
        }
        runs.back().push_back(stretches[i]);
        if (i + 1 < stretches.size() &&
            placeOfVertex(a, stretches[i].edgeOfA).ring == placeOfVertex(a, stretches[i + 1].edgeOfA).ring) {
            continue;
        }
        std::vector<Stretch>& opening = runs[firstOfRing];
        if (runs.size() > firstOfRing + 1 && leadsTo(stretches[i], opening.front())) {
            opening.insert(opening.begin(), runs.back().begin(), runs.back().end());
            runs.pop_back();
        }
        firstOfRing = runs.size();
    }
    return runs;
}

bool isSeamLike(std::span<const Stretch> run, double reach) {
    double extent = 0;
    double width = 0;
    double gentlestOpening = std::numeric_limits<double>::infinity();
    for (const Stretch& stretch : run) {
        if (stretch.width() > reach) {
            gentlestOpening =
                std::min(gentlestOpening, std::abs(stretch.widthTo - stretch.widthFrom) / stretch.extent());
        } else {
            extent += stretch.extent();
            width = std::max(width, stretch.width());
        }
    }
    return extent > 2 * reach && extent >= leastSlenderness * width && extent * gentlestOpening > longestTip * reach;
}

std::vector<Stretch> looseStretchesOfSides(const SeamSide& a, const SeamSide& b, const Settings& settings) {
    if (a.shape->kind == ShapeKind::Circle || b.shape->kind == ShapeKind::Circle) {
        return {};
    }
    const double reach = settings.rules.seamWidth * (1 + 1e-6); // Exactly the seam width counts, however it rounds.
    std::vector<Stretch> loose;
    for (const std::vector<Stretch>& run : runsOfStretches(*a.shape, allStretches(a, b, reach, settings), reach)) {
        if (isSeamLike(run, reach)) {
            std::ranges::copy_if(run, std::back_inserter(loose),
                                 [&](const Stretch& stretch) { return stretch.width() <= reach; });
        }
    }
    return loose;
}

} // namespace

std::vector<Stretch> looseStretches(const Shape& a, const Shape& b, const Settings& settings) {
    return looseStretchesOfSides({&a, boundsOf(a)}, {&b, boundsOf(b)}, settings);
}

std::vector<Stretch> looseStretches(const LevelIndex& index, Slot a, Slot b) {
    const auto sideOf = [&](Slot zone) {
        return SeamSide{&index.level().zones[zone].shape, index.bounds(zone), index.outlineOf(zone)};
    };
    return looseStretchesOfSides(sideOf(a), sideOf(b), index.level().settings);
}

std::vector<Shape> gapsAlong(std::span<const Stretch> stretches) {
    std::vector<Shape> gaps;
    for (const Stretch& stretch : stretches) {
        if (stretch.gap() == 0) {
            continue;
        }
        Ring corners;
        if (stretch.widthFrom >= 0) {
            corners.insert(corners.end(), {stretch.onA.from, stretch.onB.from});
        }
        if (stretch.widthTo >= 0) {
            corners.insert(corners.end(), {stretch.onA.to, stretch.onB.to});
        }
        if (stretch.overlap() > 0) {
            const double crossing = stretch.widthFrom / (stretch.widthFrom - stretch.widthTo);
            corners.push_back(stretch.onA.from + (stretch.onA.to - stretch.onA.from) * crossing);
        }
        if (Ring hull = convexHull(corners); hull.size() >= 3) {
            gaps.push_back(Shape::polygon(std::move(hull)));
        }
    }
    return gaps;
}

} // namespace zonesmith::checks
