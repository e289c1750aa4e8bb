#include "level_joins.h"

#include <map>

namespace zonesmith {
namespace {

/// Those that `point` is by, as outward directions, the nearest first.
std::vector<Vec2> edgesBy(const Box& extent, Vec2 point) {
    const double reach = std::min(std::min(extent.width(), extent.height()) / 4, 64.0);
    std::vector<std::pair<double, Vec2>> edges{{extent.max.x - point.x, {1, 0}},
                                               {point.x - extent.min.x, {-1, 0}},
                                               {extent.max.y - point.y, {0, 1}},
                                               {point.y - extent.min.y, {0, -1}}};
    std::ranges::stable_sort(edges, {}, &std::pair<double, Vec2>::first);
    std::vector<Vec2> near;
    for (const auto& [away, outward] : edges) {
        if (away <= reach) {
            near.push_back(outward);
        }
    }
    return near;
}

LevelJoin joinOfEnds(std::size_t from, std::optional<Vec2> here, std::size_t to, std::optional<Vec2> there,
                     std::span<const Box> extents) {
    const auto within = [&](std::size_t level, std::optional<Vec2> point) {
        const Box& box = extents[level];
        return point ? Vec2{std::clamp(point->x, box.min.x, box.max.x), std::clamp(point->y, box.min.y, box.max.y)}
                     : box.center();
    };
    LevelJoin join{.from = from, .to = to, .here = within(from, here), .there = within(to, there), .outward = {}};
    const std::vector<Vec2> leaving = edgesBy(extents[from], join.here);
    const std::vector<Vec2> entering = edgesBy(extents[to], join.there);
    const auto through = std::ranges::find_if(
        leaving, [&](Vec2 outward) { return !there || std::ranges::count(entering, -outward) > 0; });
    if (through != leaving.end() || (!here && !entering.empty())) {
        join.kind = LevelJoin::Kind::EdgeToEdge;
        join.outward = here ? *through : -entering.front();
    } else if (!leaving.empty()) {
        join.kind = LevelJoin::Kind::Exit;
        join.outward = leaving.front();
    }
    return join;
}

} // namespace

std::vector<std::vector<LevelJoin>> joinsOfLevels(const Game& game, std::span<const Link> links,
                                                  std::span<const Box> extents) {
    using Pair = std::pair<std::size_t, std::size_t>;
    const auto leaves = [](const Link& link) { return link.to && link.to->level != link.level; };
    const auto doorAt = [&](const Link& link) { return arrivalAt(*game.levels[link.level].level, link.door); };
    std::map<Pair, const Link*> firstDoors;
    for (const Link& link : links) {
        if (leaves(link)) {
            firstDoors.try_emplace({link.level, link.to->level}, &link);
        }
    }
    std::map<Pair, LevelJoin> best;
    for (const Link& link : links) {
        if (!leaves(link)) {
            continue;
        }
        const auto back = firstDoors.find({link.to->level, link.level});
        const bool isOneWay = back == firstDoors.end();
        std::optional<Vec2> arrival = link.isBroken() ? std::nullopt : link.to->at;
        if (!arrival && !isOneWay) {
            arrival = doorAt(*back->second);
        }
        for (LevelJoin join : {joinOfEnds(link.level, doorAt(link), link.to->level, arrival, extents),
                               joinOfEnds(link.to->level, arrival, link.level, doorAt(link), extents)}) {
            // A story's teleport says little of where a level is.
            if (isOneWay && join.kind != LevelJoin::Kind::EdgeToEdge) {
                join.kind = LevelJoin::Kind::OneWay;
            }
            LevelJoin& held = best.try_emplace({join.from, join.to}, join).first->second;
            held = join.kind < held.kind ? join : held;
        }
    }
    std::vector<std::vector<LevelJoin>> joins(extents.size());
    for (const auto& [pair, join] : best) {
        joins[pair.first].push_back(join);
    }
    return joins;
}

} // namespace zonesmith
