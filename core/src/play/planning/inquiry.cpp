#include "inquiry.h"

#include "../run.h"
#include "zonesmith/model/names_in_words.h"

namespace zonesmith::play {

Inquiry::Inquiry(const Setup& setup, bool wantsPatches)
    : world_(setup, Sensing::WhatMatters), wantsPatches_(wantsPatches) {}

bool Inquiry::startsInWall() const { return Run(world_, *mover_).fate() == Fate::InWall; }

std::string Inquiry::repeat(const std::function<bool(StateSets&)>& attempt) {
    // Sets are combined by recursion, a bit at a time.
    constexpr std::size_t mostBits = 2000;
    try {
        if (rules_.bits().size() > mostBits) {
            throw TooManyStates();
        }
        for (bool goesOn = true; goesOn;) {
            StateSets sets(std::uint64_t{50'000'000} << (2 * world_.setup().route.effort));
            goesOn = attempt(sets);
            graph_.addWork(sets.work() + 100 * graph_.size());
        }
    } catch (const TooManyStates& error) {
        return error.what();
    }
    return "";
}

Reach Inquiry::sureReach(StateSets& sets, Sight ban, Timing timing) {
    return {rules_, sets, movesOf(graph_.sureArcs(ban), rules_, sets, timing)};
}

Reach Inquiry::possibleReach(StateSets& sets, Sight ban) {
    return {rules_, sets, movesOf(graph_.possibleArcs(ban), rules_, sets)};
}

std::shared_ptr<const Way> Inquiry::wayTo(const Reach& sure, NodeId node, States wanted, Sight ban) {
    // A run may wait for a long time, so these have a budget of their own.
    if (constexpr std::uint64_t longestRuns = 4; replayed_ > longestRuns * maxTicks) {
        return nullptr;
    }
    const Place& place = graph_[node];
    Run run(world_, *mover_);
    run.follow(rules_, sure.stepsTo(node, wanted));
    replayed_ += run.way().frames.size();
    hasWayTooLong_ = hasWayTooLong_ || run.way().frames.size() > maxTicks;
    const std::optional<std::size_t> banned = run.timeOf(ban);
    if (place.kind == Place::Kind::Seen) {
        const std::optional<std::size_t> seen = run.timeOf(place.number);
        return seen && (!banned || *seen < *banned) ? std::make_shared<const Way>(run.way()) : nullptr;
    }
    if (banned || !run.isAt(place)) {
        return nullptr;
    }
    if (place.kind == Place::Kind::Arrival) {
        // It shows what follows: the arrival, and a second or the next death.
        run.tick({});
        for (int tick = 0; tick < world_.tickRate() && run.goesOn() && !run.isInTransit(); ++tick) {
            run.tick({});
        }
    }
    return std::make_shared<const Way>(run.way());
}

Inquiry::Wanted Inquiry::unknownsIn(const Reach& possible) const {
    Wanted unknowns;
    for (NodeId node = 0; node < graph_.size(); ++node) {
        if (graph_[node].kind == Place::Kind::Unknown && possible.at(node) != noState) {
            unknowns.emplace_back(node, everyState);
        }
    }
    return unknowns;
}

std::vector<Lead> Inquiry::leadsTowards(StateSets& sets, const Reach& sure, const Reach& possible,
                                        const Wanted& wanted) const {
    const Prospects prospects(sets, possible.moves(), possible, wanted);
    std::vector<Lead> leads;
    for (const auto& [arc, guard, effect] : possible.moves()) {
        const States news = sets.without(prospects.at(arc.to), sure.at(arc.to));
        const States states = sets.both(sets.both(sure.at(arc.from), guard), sets.before(news, effect));
        if (states != noState && !arc.step->where.isEmpty()) {
            leads.push_back({arc, sets.anyOf(states, rules_.bits().size()), prospects.hopsFrom(arc.to)});
        }
    }
    return leads;
}

void Inquiry::explain(Claim& claim, const Reach& possible, std::vector<Lead> leads) const {
    constexpr std::size_t mostDoubts = 6;
    std::ranges::stable_sort(leads, {}, &Lead::hops);
    claim.doubts.clear();
    for (const Lead& lead : leads) {
        const Segment move = graph_.courseOf(lead.arc);
        const auto [level, to] = world_.inLevel(graph_[lead.arc.from].stage, move.to);
        const Doubt doubt{level, {move.from + (to - move.to), to}};
        if (claim.doubts.size() < mostDoubts && std::ranges::count(claim.doubts, doubt) == 0) {
            claim.doubts.push_back(doubt);
        }
    }
    const Wanted unknowns = unknownsIn(possible);
    for (const auto& unknown : unknowns) {
        if (claim.cause = graph_.causeOf(unknown.first); !claim.cause.empty()) {
            return;
        }
    }
    claim.maySearchHarder = !mover_->isExact() && world_.setup().route.effort < maxEffort;
    const auto byCode = std::ranges::find(rules_.bits(), true, &Rulebook::BitFacts::isSetByCode);
    if (hasWayTooLong_) {
        claim.cause = "a way would take more than " + std::to_string(maxTicks) + " ticks";
        claim.maySearchHarder = false;
    } else if (graph_.isSpent() || !unknowns.empty()) {
        claim.cause = "the search used up its budget";
    } else if (byCode != rules_.bits().end()) {
        claim.cause = "it may hang on a flag that the game's code sets, such as " + words::inQuotes(byCode->flag);
    } else if (!rules_.clocks().empty()) {
        const Trigger& timed = world_.triggers()[rules_.clocks().front().trigger];
        claim.cause = "it may hang on a delay or a cooldown, such as that of " +
                      words::inQuotes(titleOf(world_.level(timed.level), *timed.item));
    } else {
        claim.cause = "it hangs on a move at the very limit of what the player can do";
    }
}

std::vector<Claim> Inquiry::canHave(std::span<const Sight> sights, Sight ban) {
    std::vector<Claim> claims(sights.size());
    std::vector<NodeId> nodes(sights.size());
    std::ranges::transform(sights, nodes.begin(),
                           [this](Sight sight) { return graph_.nodeOf({Place::Kind::Seen, 0, sight}); });
    const auto forEachOpen = [&](const auto& visit) {
        for (std::size_t i = 0; i < claims.size(); ++i) {
            if (claims[i].ruling == Ruling::Undecided) {
                visit(claims[i], nodes[i]);
            }
        }
    };
    const auto isSettled = [&] { return std::ranges::count(claims, Ruling::Undecided, &Claim::ruling) == 0; };
    const auto findWays = [&](const Reach& sure, bool isSafe) {
        forEachOpen([&](Claim& claim, NodeId node) {
            const bool needsRun = !isSafe || &claim == &claims.front();
            claim.way = sure.at(node) != noState && needsRun ? wayTo(sure, node, everyState, ban) : nullptr;
            claim.ruling = claim.way || (sure.at(node) != noState && !needsRun) ? Ruling::Holds : Ruling::Undecided;
        });
    };
    const std::string failure = repeat([&](StateSets& sets) {
        const bool hasClocks = !rules_.clocks().empty();
        if (hasClocks) {
            findWays(sureReach(sets, ban, Timing::Safe), true);
        }
        const Reach sure = sureReach(sets, ban, Timing::Hoped);
        findWays(sure, !hasClocks);
        if (isSettled()) {
            return false;
        }
        const Reach possible = possibleReach(sets, ban);
        Wanted wanted = unknownsIn(possible);
        const bool isBounded = wanted.empty();
        forEachOpen([&](Claim& claim, NodeId node) {
            claim.ruling = isBounded && possible.at(node) == noState ? Ruling::Fails : Ruling::Undecided;
            wanted.emplace_back(node, everyState);
        });
        if (isSettled()) {
            return false;
        }
        if (graph_.lookInto(leadsTowards(sets, sure, possible, wanted), ban)) {
            return true;
        }
        forEachOpen([&](Claim& claim, NodeId node) {
            Wanted own = unknownsIn(possible);
            own.emplace_back(node, everyState);
            explain(claim, possible, leadsTowards(sets, sure, possible, own));
        });
        return false;
    });
    forEachOpen([&](Claim& claim, NodeId) { claim.cause = failure.empty() ? claim.cause : failure; });
    return claims;
}

} // namespace zonesmith::play
