// In what order the game opens up, and what keeps the rest shut.

#include "../lattice.h"
#include "inquiry.h"

namespace zonesmith::play {
namespace {

/// Rows of cells, in which each cell takes the first round that covers it.
class Shading {
public:
    explicit Shading(double cell) : cell_(cell) {}

    void add(const Box& area) {
        const auto cellsOf = [this](double from, double to) {
            const Unit first = std::llround(from / cell_);
            return Span{first, std::max<Unit>(std::llround(to / cell_) - 1, first)};
        };
        const Span rows = cellsOf(area.min.y, area.max.y);
        for (Unit row = rows.low; row <= rows.high; ++row) {
            fresh_[row].add(cellsOf(area.min.x, area.max.x));
        }
    }

    /// What was added since the last call, and not before it.
    std::vector<Box> takeNews() {
        std::vector<Box> news;
        std::map<Span, std::size_t> above;
        for (const auto& entry : std::exchange(fresh_, {})) {
            const double top = static_cast<double>(entry.first) * cell_;
            SpanSet& covered = covered_[entry.first];
            for (const Span columns : entry.second.spans()) {
                covered.forEachGapIn(columns, [&](Span gap) {
                    const auto [same, isFirst] = above.try_emplace(gap, news.size());
                    if (isFirst || news[same->second].max.y != top) {
                        same->second = news.size();
                        news.push_back({{static_cast<double>(gap.low) * cell_, top},
                                        {static_cast<double>(gap.high + 1) * cell_, top}});
                    }
                    news[same->second].max.y += cell_;
                });
                covered.add(columns);
            }
        }
        return news;
    }

private:
    double cell_;
    std::map<Unit, SpanSet> fresh_;
    std::map<Unit, SpanSet> covered_;
};

void addShading(Journey& journey, const World& world, StageId stage,
                const std::map<int, std::vector<const Step*>>& byRound) {
    const Vec2 half = halfOf(world.player());
    Box extent;
    for (const auto& entry : byRound) {
        for (const Step* step : entry.second) {
            std::ranges::for_each(step->patches, [&](const Box& patch) { extent.include(patch); });
        }
    }
    constexpr double mostRows = 1024;
    const double wanted = std::max(std::min(half.x, half.y) / 4, (extent.height() + 2 * half.y) / mostRows);
    Shading shading(std::ldexp(1.0, std::ilogb(wanted)));
    for (const auto& [round, steps] : byRound) {
        for (const Step* step : steps) {
            for (const Box& patch : step->patches) {
                shading.add({patch.min - half, patch.max + half});
            }
        }
        for (const Box& area : shading.takeNews()) {
            for (const std::size_t level : world.levelsOf(stage)) {
                const Box own{area.min - world.originOf(level), area.max - world.originOf(level)};
                if (world.levelsOf(stage).size() == 1 || own.intersects(mapBoundsOf(world.level(level)))) {
                    journey.patches[level].push_back({own, round == std::numeric_limits<int>::max() ? -1 : round});
                }
            }
        }
    }
}

} // namespace

std::vector<LackingFlag> Inquiry::lackingFlags() {
    std::set<Bit> lacking;
    std::ignore = repeat([&](StateSets& sets) {
        const Reach possible = possibleReach(sets, none);
        const NodeId goal = graph_.nodeOf({Place::Kind::Seen, 0, touchOf(world_.goal())});
        if (std::ranges::count(possible.moves(), goal, [](const Move& move) { return move.arc.to; }) == 0) {
            return false;
        }
        States anywhere = noState;
        for (NodeId node = 0; node < graph_.size(); ++node) {
            anywhere = sets.either(anywhere, possible.at(node));
        }
        for (const Move& move : possible.moves()) {
            for (const Literal need :
                 possible.at(move.arc.from) == noState ? std::span<const Literal>() : move.arc.step->guard) {
                if (need.value && !rules_.bits()[need.bit].flag.empty() &&
                    sets.both(anywhere, sets.of({need})) == noState) {
                    lacking.insert(need.bit);
                }
            }
        }
        return false;
    });
    std::vector<LackingFlag> flags;
    for (const Bit bit : lacking) {
        LackingFlag& one = flags.emplace_back(LackingFlag{rules_.bits()[bit].flag});
        for (const Trigger& trigger : world_.triggers()) {
            if (std::ranges::count(trigger.zone.logic.sets, one.flag) > 0) {
                one.setters.push_back({trigger.level, trigger.item});
            }
        }
    }
    return flags;
}

void Inquiry::addProgress(Journey& journey) {
    std::ignore = repeat([&](StateSets& sets) {
        std::vector<Arc> arcs;
        std::map<StageId, std::map<int, std::vector<const Step*>>> patches;
        if (wantsPatches_) {
            const Reach possible = possibleReach(sets, none);
            for (std::size_t move = 0; move < possible.moves().size(); ++move) {
                if (const Arc& arc = possible.moves()[move].arc;
                    possible.roundOf(move) >= 0 && graph_[arc.to].kind == Place::Kind::Patch) {
                    arcs.push_back(arc);
                }
            }
        }
        std::ranges::copy(graph_.sureArcs(none), std::back_inserter(arcs));
        const Reach sure(rules_, sets, movesOf(arcs, rules_, sets));
        std::map<std::size_t, std::pair<int, std::size_t>> levels{{world_.setup().level, {0, 0}}};
        for (std::size_t move = 0; move < arcs.size(); ++move) {
            const Step& step = *arcs[move].step;
            const int round = sure.roundOf(move);
            if (step.to.kind == Place::Kind::Patch) {
                patches[step.from.stage][round < 0 ? std::numeric_limits<int>::max() : round].push_back(&step);
            } else if (round >= 0 && step.to.kind == Place::Kind::Rest) {
                const std::pair when{round, sure.timeOf(arcs[move].to, everyState)};
                auto& first =
                    levels.try_emplace(world_.inLevel(step.to.stage, step.where.center()).first, when).first->second;
                first = std::min(first, when);
            }
        }
        for (const std::vector<Bit>& bits : sure.openers()) {
            std::vector<std::string>& flags = journey.rounds.emplace_back();
            std::ranges::transform(bits, std::back_inserter(flags),
                                   [this](Bit bit) { return rules_.bits()[bit].flag; });
            std::ranges::sort(flags);
        }
        for (const auto& [level, when] : levels) {
            journey.levels.emplace_back(level, when.first);
        }
        std::ranges::sort(journey.levels, {}, [&](const auto& entry) { return levels[entry.first]; });
        for (const auto& [stage, byRound] : patches) {
            addShading(journey, world_, stage, byRound);
        }
        return false;
    });
}

} // namespace zonesmith::play
