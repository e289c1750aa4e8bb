// Finding a course's ledges, and how they join.

#include "course.h"
#include "zonesmith/base/progress.h"

namespace zonesmith::play {
namespace {

/// A little over 45 degrees, so that a slope drawn by hand counts too.
constexpr double steepestWalk = 1.1;
/// Ledges whose ends are so close run on into each other. Any wall is thicker.
constexpr Unit seamOfLedges = 2000;

BoxTree::Item itemOf(Span xs, Span ys, std::size_t number) {
    return {{{static_cast<double>(xs.low), static_cast<double>(ys.low)},
             {static_cast<double>(xs.high), static_cast<double>(ys.high)}},
            static_cast<std::uint32_t>(number)};
}

double slopeOf(const Ledge& ledge) {
    return ledge.isLevel()
               ? 0
               : static_cast<double>(ledge.to.y - ledge.from.y) / static_cast<double>(ledge.to.x - ledge.from.x);
}

} // namespace

void Course::addLedges() {
    std::vector<BoxTree::Item> items;
    items.reserve(pieces_.size());
    for (const Piece& piece : pieces_) {
        items.push_back(itemOf(piece.xs, piece.ys, items.size()));
    }
    tree_.emplace(items);

    // A floor of many tiles is one ledge.
    std::map<std::tuple<Unit, Fixture::Use, TriggerId>, SpanSet> floors;
    for (const Piece& piece : pieces_) {
        const bool isOneWay = piece.use != Fixture::Use::Solid;
        const std::vector<Point>& top = piece.top();
        for (std::size_t i = 0; i + 1 < top.size() && piece.use != Fixture::Use::Sensor; ++i) {
            const Span xs{top[i].x, top[i + 1].x};
            if (top[i].y == top[i + 1].y) {
                floors[{top[i].y - (piece.use == Fixture::Use::Ladder ? 0 : 1), piece.use, piece.trigger}].add(xs);
                continue;
            }
            Ledge line{xs,
                       {xs.low, top[i].y - 1 - ledgeLift},
                       {xs.high, top[i + 1].y - 1 - ledgeLift},
                       piece.trigger,
                       isOneWay};
            line.downhill = std::abs(slopeOf(line)) <= steepestWalk ? 0 : slopeOf(line) > 0 ? 1 : -1;
            if (line.downhill == 0 || !isOneWay) {
                addOpenStretchesOf(line, &piece, false);
            }
        }
    }
    for (const auto& [key, columns] : floors) {
        const auto [y, use, support] = key;
        for (const Span xs : columns.spans()) {
            addOpenStretchesOf({xs, {xs.low, y}, {xs.high, y}, support, use != Fixture::Use::Solid}, nullptr,
                               use == Fixture::Use::Ladder);
        }
    }

    for (const Ledge& ledge : ledges_) {
        items.push_back(itemOf(ledge.xs, ledge.heightsOver(ledge.xs), items.size()));
    }
    tree_.emplace(std::move(items));
    // Feet stay out of the tree, as only a slide leads to them.
    for (std::size_t id = 0, count = ledges_.size(); id < count; ++id) {
        if (const Ledge steep = ledges_[id]; steep.downhill != 0) {
            const Point foot = steep.pointAt(steep.xs.end(steep.downhill));
            ledges_[id].foot = static_cast<LedgeId>(ledges_.size());
            ledges_.push_back({Span::at(foot.x), foot, foot, steep.support, false, 0, steep.around});
        }
    }
    for (LedgeId id = 0; id < ledges_.size(); ++id) {
        stopIfCancelled();
        link(id, -1);
        link(id, 1);
    }
}

void Course::addOpenStretchesOf(const Ledge& line, const Piece* own, bool topsLadder) {
    stopIfCancelled();
    Nearby nearby;
    gather(line.xs, line.heightsOver(line.xs).grown(ledgeGrip), nearby);
    SpanSet buried;
    for (const Piece* solid : nearby.solids) {
        if (solid != own && (solid->trigger == none || solid->trigger == line.support)) {
            buried.add(solid->along(line.from, line.to, 2));
        }
    }
    for (const Piece* ladder : nearby.ladders) {
        if (topsLadder && ladder->trigger == line.support && ladder->ys.contains(line.from.y - 1)) {
            buried.add(ladder->xs);
        }
    }
    std::vector<std::pair<Span, TriggerId>> touched;
    std::vector<Unit> cuts;
    for (const Piece* sensor : nearby.sensors) {
        const Trigger& trigger = world_->triggers()[sensor->trigger];
        if (const Span xs = sensor->along(line.from, line.to, trigger.isInsideOfGate ? 2 : ledgeGrip);
            !xs.isEmpty() && !trigger.isPassive && !trigger.isOnlyShown) {
            touched.emplace_back(xs, sensor->trigger);
            cutAround(cuts, xs);
        }
    }
    buried.forEachGapIn(line.xs, [&](Span open) {
        forEachPart(open, cuts, [&](Span part) {
            Ledge ledge = line;
            ledge.xs = part;
            for (const auto& [xs, trigger] : touched) {
                if (xs.contains(part)) {
                    ledge.around.push_back(trigger);
                }
            }
            sortAndDropRepeats(ledge.around);
            if (part.low != open.low && ledges_.back().around == ledge.around) {
                ledges_.back().xs.high = part.high;
            } else {
                ledges_.push_back(std::move(ledge));
            }
        });
    });
}

void Course::link(LedgeId id, int direction) {
    const Ledge& ledge = ledges_[id];
    const Point end = ledge.pointAt(ledge.xs.end(direction));
    const Point beyond{end.x + direction, end.y};
    const Unit skip = std::min(std::max(physics_.topFall, physics_.jump), physics_.half.y);
    const auto leeway = static_cast<Unit>((seamOfLedges + std::min(std::abs(slopeOf(ledge)), 1e6)) * 2);
    Nearby nearby;
    gather(Span::at(end.x).grown(seamOfLedges), Span::at(end.y).grown(std::max(leeway, skip + 1)), nearby);
    // Near a ceiling, rounding takes a little off a slope. But a hole is a hole, however narrow.
    const bool isAtWall =
        isBlocked(beyond, nearby, nullptr) || (!ledge.isLevel() && Span{ledge.from.x, ledge.to.x}.contains(beyond.x));
    const Span entries = Span::between(beyond.x, end.x + direction * (isAtWall ? seamOfLedges : 1));

    Ledge::End found;
    for (const LedgeId other : nearby.ledges) {
        const Ledge& next = ledges_[other];
        const Span within = next.xs & entries;
        if (other == id || within.isEmpty()) {
            continue;
        }
        if (const Unit x = within.end(-direction); std::abs(next.heightAt(x) - end.y) <= leeway) {
            found.next.emplace_back(other, x);
            found.isCleft = found.isCleft || next.downhill == -direction;
        }
    }
    std::ranges::sort(found.next, {}, [&](const auto& entry) {
        const Ledge& next = ledges_[entry.first];
        return std::tuple{entry.second * direction, next.downhill != 0, next.isOneWay, slopeOf(next) * direction,
                          entry.first};
    });
    found.isSill =
        found.next.empty() && !ledge.isOneWay && ledge.isLevel() && !isAtWall &&
        std::ranges::any_of(nearby.solids, [&](const Piece* solid) {
            return solid->over(Span::at(end.x)).certain.meets({end.y - skip, end.y - 1}) && !solid->contains(end);
        });
    ledges_[id].ends[direction < 0 ? 0 : 1] = std::move(found);
}

} // namespace zonesmith::play
