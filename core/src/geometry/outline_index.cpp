#include "zonesmith/geometry/outline_index.h"

#include "zonesmith/base/box_tree.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/predicates.h"

#include <algorithm>
#include <cmath>
#include <utility>

// A run and the chord between its ends make a loop within the run's box and strip. So where a chord stands for a run,
// no point outside that box or that strip changes sides.

namespace zonesmith {
namespace {

constexpr std::size_t verticesWorthAnIndex = 64;

std::vector<BoxTree::Item> boundsOfRings(const Shape& polygon) {
    std::vector<BoxTree::Item> bounds;
    bounds.reserve(polygon.ringCount());
    for (std::uint32_t ring = 0; ring < polygon.ringCount(); ++ring) {
        bounds.push_back({boundsOf(polygon.ring(ring)), ring});
    }
    return bounds;
}

double distanceFromBounds(const Box& box, Vec2 point) {
    return distance(point, {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)});
}

} // namespace

OutlineIndex::OutlineIndex(const Shape& polygon) : rings_(std::make_shared<BoxTree>(boundsOfRings(polygon))) {
    points_.reserve(polygon.vertexCount() + polygon.ringCount());
    for (std::size_t r = 0; r < polygon.ringCount(); ++r) {
        const Ring& ring = polygon.ring(r);
        const auto first = static_cast<std::uint32_t>(points_.size());
        points_.insert(points_.end(), ring.begin(), ring.end());
        points_.push_back(ring.front());
        loops_.push_back({static_cast<std::uint32_t>(runs_.size()), windingOf(ring) * (r == 0 ? 1 : -1)});
        addRun(first, static_cast<std::uint32_t>(points_.size() - 1));
    }
    runs_.shrink_to_fit();
}

void OutlineIndex::addRun(std::uint32_t first, std::uint32_t last) {
    Run run;
    run.first = first;
    run.last = last;
    Vec2 longest = points_[last] - points_[first];
    for (std::uint32_t i = first; i < last; ++i) {
        const Vec2 along = points_[i + 1] - points_[i];
        longest = dot(along, along) > dot(longest, longest) ? along : longest;
    }
    run.across = longest == Vec2{} ? Vec2{1, 0} : Vec2{longest.y, -longest.x} / length(longest);
    run.low = run.high = dot(run.across, points_[first]);
    for (std::uint32_t i = first; i <= last; ++i) {
        run.box.include(points_[i]);
        run.low = std::min(run.low, dot(run.across, points_[i]));
        run.high = std::max(run.high, dot(run.across, points_[i]));
    }
    const std::size_t place = runs_.size();
    runs_.push_back(run);
    if (!run.isShort()) {
        addRun(first, first + (last - first) / 2);
        addRun(first + (last - first) / 2, last);
    }
    runs_[place].after = static_cast<std::uint32_t>(runs_.size());
}

template <class IsNear, class Far, class Near>
void OutlineIndex::follow(std::uint32_t ring, IsNear isNear, Far onFar, Near onNear) const {
    const std::uint32_t end = runs_[loops_[ring].run].after;
    for (std::uint32_t at = loops_[ring].run; at < end;) {
        const Run& run = runs_[at];
        if (!isNear(run)) {
            onFar(run);
            at = run.after;
            continue;
        }
        if (run.isShort()) {
            onNear(run);
        }
        ++at;
    }
}

const Shape& OutlineIndex::shapeNear(const Segment& step, double reach, NearShape& room) const {
    // Rounding must shut out no edge.
    reach += 1e-14 * (maxCoordinate + reach + std::abs(step.from.x) + std::abs(step.from.y) + std::abs(step.to.x) +
                      std::abs(step.to.y));
    const Corridor passed(step, reach);
    const auto isNear = [&](const Run& run) {
        const double from = dot(run.across, step.from);
        const double to = dot(run.across, step.to);
        return std::min(from, to) - reach <= run.high && std::max(from, to) + reach >= run.low &&
               passed.mayMeet(run.box);
    };
    const auto shorten = [&](std::uint32_t ring, Ring& kept) {
        kept.clear();
        follow(
            ring, isNear, [&](const Run& run) { kept.push_back(points_[run.first]); },
            [&](const Run& run) { kept.insert(kept.end(), &points_[run.first], &points_[run.last]); });
    };

    room.rings_.clear();
    rings_->search([&](const Box& box) { return passed.mayMeet(box); },
                   [&](const BoxTree::Item& item) {
                       if (item.number > 0) {
                           room.rings_.push_back(item.number);
                       }
                   });
    std::ranges::sort(room.rings_);
    std::vector<Ring>& holes = room.shape_.holes;
    for (; holes.size() > room.rings_.size(); holes.pop_back()) {
        room.spare_.push_back(std::move(holes.back()));
    }
    for (; holes.size() < room.rings_.size() && !room.spare_.empty(); room.spare_.pop_back()) {
        holes.push_back(std::move(room.spare_.back()));
    }
    holes.resize(room.rings_.size());

    shorten(0, room.shape_.outline);
    for (std::size_t i = 0; i < holes.size(); ++i) {
        shorten(room.rings_[i], holes[i]);
    }
    return room.shape_;
}

Location OutlineIndex::locate(const Box& area) const {
    NearShape room;
    return edgesIn(area).empty() ? zonesmith::locate(shapeNear({area.min, area.min}, 0, room), area.min)
                                 : Location::Boundary;
}

std::vector<OutlineIndex::Edge> OutlineIndex::edgesIn(const Box& area) const {
    std::vector<Edge> edges;
    const auto addEdges = [&](std::uint32_t ring, const Run& run) {
        for (std::uint32_t i = run.first; i < run.last; ++i) {
            if (area.intersects(Box::spanning(points_[i], points_[i + 1]))) {
                edges.push_back({i - ring, {points_[i], points_[i + 1]}, loops_[ring].inward});
            }
        }
    };
    rings_->search([&](const Box& box) { return area.intersects(box); },
                   [&](const BoxTree::Item& item) {
                       follow(
                           item.number, [&](const Run& run) { return area.intersects(run.box); }, [](const Run&) {},
                           [&](const Run& run) { addEdges(item.number, run); });
                   });
    std::ranges::sort(edges, {}, &Edge::number);
    return edges;
}

double OutlineIndex::distanceAtLeast(Vec2 point, double limit) const {
    double least = limit;
    const auto needsCloserLook = [&](const Run& run) {
        const double height = dot(run.across, point);
        const double fromBox = distanceFromBounds(run.box, point);
        const double apart = std::max({fromBox, run.low - height, height - run.high});
        if (apart < least && fromBox >= run.box.width() + run.box.height()) {
            least = apart;
        }
        return apart < least;
    };
    const auto measure = [&](const Run& run) {
        for (std::uint32_t i = run.first; i < run.last; ++i) {
            least = std::min(least, distance(nearestOn({points_[i], points_[i + 1]}, point), point));
        }
    };
    rings_->search(
        [&](const Box& box) { return distanceFromBounds(box, point) < least; },
        [&](const BoxTree::Item& item) { follow(item.number, needsCloserLook, [](const Run&) {}, measure); });
    return least;
}

std::size_t OutlineIndex::bytes() const {
    return sizeof(*this) + points_.capacity() * sizeof(Vec2) + runs_.capacity() * sizeof(Run) +
           loops_.capacity() * sizeof(Loop) + rings_->bytes();
}

void OutlineIndexes::put(std::uint32_t number, const Shape& shape) {
    if (shape.kind != ShapeKind::Circle && shape.vertexCount() >= verticesWorthAnIndex) {
        indexes_.insert_or_assign(number, OutlineIndex(shape));
    } else {
        remove(number);
    }
}

const OutlineIndex* OutlineIndexes::find(std::uint32_t number) const {
    const auto found = indexes_.find(number);
    return found == indexes_.end() ? nullptr : &found->second;
}

std::size_t OutlineIndexes::bytes() const {
    std::size_t total = 0;
    for (const auto& [number, index] : indexes_) {
        total += index.bytes();
    }
    return total;
}

} // namespace zonesmith
