// The claims about every state that the player can get into.
//
// A body that is let go comes to rest, dies, falls out or goes through a door. So the goal stays within reach if it
// surely can be reached from every place and state that possibly can.

#include "inquiry.h"
#include "zonesmith/base/disjoint_sets.h"

namespace zonesmith::play {

States Inquiry::restingStatesOf(StateSets& sets, NodeId node) const {
    using enum Place::Kind;
    const Place& place = graph_[node];
    if (place.kind != Rest) {
        return place.kind == Arrival || place.kind == Lost || place.kind == Unknown ? everyState : noState;
    }
    States states = everyState;
    const TriggerId support = mover_->supportOf(place);
    for (const Literal need : support == none ? std::span<const Literal>() : rules_[support].needs) {
        states = rules_.bits()[need.bit].isSetByCode ? states : sets.both(states, sets.of({need}));
    }
    return states;
}

std::vector<Claim> Inquiry::trapsAmong(const Reach& sure, const Reach& possible, Wanted stuck, Claim::Kind kind,
                                       Sight ban) {
    constexpr std::size_t mostTraps = 10;
    // Places of one trap lead to each other. Those of rest show it best.
    std::vector<bool> isStuck(graph_.size());
    for (const auto& entry : stuck) {
        isStuck[entry.first] = true;
    }
    DisjointSets traps(graph_.size());
    for (const Move& move : possible.moves()) {
        if (isStuck[move.arc.from] && isStuck[move.arc.to]) {
            traps.join(move.arc.from, move.arc.to);
        }
    }
    std::ranges::sort(stuck, {}, [&](const auto& entry) {
        return std::pair{graph_[entry.first].kind == Place::Kind::Arrival, sure.timeOf(entry.first, entry.second)};
    });
    std::vector<Claim> claims;
    std::set<NodeId> shown;
    for (const auto& [node, states] : stuck) {
        const bool isNew = claims.size() < mostTraps && !shown.contains(traps.leaderOf(node));
        const std::shared_ptr<const Way> way = isNew ? wayTo(sure, node, states, ban) : nullptr;
        if (!way) {
            continue;
        }
        shown.insert(traps.leaderOf(node));
        const Place& place = graph_[node];
        Claim& claim =
            claims.emplace_back(Claim{kind, Ruling::Fails, Spot{way->frames.back().level, {}, way->frames.back().at}});
        claim.way = way;
        if (place.kind == Place::Kind::Lost) {
            claim.cause = place.number == 0 ? "it falls out of the level" : "it arrives inside a wall";
        } else if (place.kind == Place::Kind::Arrival) {
            const Arrival& arrival = world_.arrivals()[place.number];
            claim.subject = Spot{arrival.level, arrival.checkpoint, arrival.at};
            claim.cause = "it never comes to rest again";
        }
    }
    return claims;
}

std::vector<Claim> Inquiry::canAlwaysFinish() {
    const Sight goal = touchOf(world_.goal());
    const Wanted ends{{graph_.nodeOf({Place::Kind::Seen, 0, goal}), everyState},
                      {graph_.nodeOf({Place::Kind::Away}), everyState}};
    std::vector<Claim> claims{{Claim::Kind::Finish}};
    const std::string failure = repeat([&](StateSets& sets) {
        const Reach possible = possibleReach(sets, goal);
        const Reach sure = sureReach(sets, goal, Timing::Safe);
        Wanted hopes = unknownsIn(possible);
        hopes.insert(hopes.end(), ends.begin(), ends.end());
        const Prospects mayFinish(sets, possible.moves(), possible, hopes);
        const Prospects willFinish(sets, sure.moves(), possible, ends);
        Wanted stuck;
        Wanted suspects;
        for (NodeId node = 0; node < graph_.size(); ++node) {
            const States resting = sets.both(possible.at(node), restingStatesOf(sets, node));
            if (const States lost = sets.without(sets.both(resting, sure.at(node)), mayFinish.at(node));
                lost != noState) {
                stuck.emplace_back(node, lost);
            }
            if (const States unsure = sets.without(resting, willFinish.at(node)); unsure != noState) {
                suspects.emplace_back(node, unsure);
            }
        }
        if (std::vector<Claim> traps = trapsAmong(sure, possible, stuck, Claim::Kind::Finish, goal);
            !traps.empty() || suspects.empty()) {
            claims = traps.empty() ? std::vector<Claim>{{Claim::Kind::Finish, Ruling::Holds}} : std::move(traps);
            return false;
        }
        // A suspect is cleared by a way out of it, or by there being none into it.
        std::vector<Lead> leads;
        for (const auto& [arc, guard, effect] : possible.moves()) {
            const States unsure = sets.without(sets.both(possible.at(arc.from), guard), willFinish.at(arc.from));
            const States states = sets.both(sets.both(unsure, restingStatesOf(sets, arc.from)),
                                            sets.before(willFinish.at(arc.to), effect));
            if (states != noState && !arc.step->where.isEmpty()) {
                leads.push_back({arc, sets.anyOf(states, rules_.bits().size())});
            }
        }
        for (Lead& lead : leadsTowards(sets, sure, possible, suspects)) {
            ++leads.emplace_back(std::move(lead)).hops;
        }
        if (graph_.lookInto(leads, goal)) {
            return true;
        }
        explain(claims.front(), possible, std::move(leads));
        return false;
    });
    claims.front().cause = failure.empty() ? claims.front().cause : failure;
    return claims;
}

std::vector<Claim> Inquiry::respawnsSafely() {
    const Sight goal = touchOf(world_.goal());
    const auto escapes = [&](const Move& move) {
        const Place& to = graph_[move.arc.to];
        return to.kind == Place::Kind::Seen ? to.number == goal
                                            : to.kind != Place::Kind::Dead && to.kind != Place::Kind::Patch;
    };
    // Each respawn, with the states in which no move of these escapes from it.
    const auto deadlyBy = [&](StateSets& sets, std::span<const Move> moves) {
        std::map<NodeId, States> deadly;
        for (const auto& respawn : rules_.respawns()) {
            const Arrival& arrival = world_.arrivals()[respawn.first];
            deadly[graph_.nodeOf({Place::Kind::Arrival, world_.stageOf(arrival.level), respawn.first})] = everyState;
        }
        for (const Move& move : moves) {
            if (const auto entry = deadly.find(move.arc.from); entry != deadly.end() && escapes(move)) {
                entry->second = sets.without(entry->second, move.guard);
            }
        }
        return deadly;
    };
    const auto within = [](StateSets& sets, const std::map<NodeId, States>& deadly, const Reach& reach) {
        Wanted wanted;
        for (const auto& [node, states] : deadly) {
            if (const States reached = sets.both(states, reach.at(node)); reached != noState) {
                wanted.emplace_back(node, reached);
            }
        }
        return wanted;
    };
    std::vector<Claim> claims{{Claim::Kind::Respawn, Ruling::Holds}};
    const std::string failure = repeat([&](StateSets& sets) {
        const std::map<NodeId, States> unproved =
            deadlyBy(sets, movesOf(graph_.sureArcs(none), rules_, sets, Timing::Safe));
        if (std::ranges::all_of(unproved, [](const auto& entry) { return entry.second == noState; })) {
            return false;
        }
        const Reach possible = possibleReach(sets, none);
        const Reach sure = sureReach(sets, none, Timing::Safe);
        const Wanted suspects = within(sets, unproved, possible);
        std::vector<Claim> traps = trapsAmong(sure, possible, within(sets, deadlyBy(sets, possible.moves()), sure),
                                              Claim::Kind::Respawn, none);
        if (!traps.empty() || suspects.empty()) {
            claims = traps.empty() ? claims : std::move(traps);
            return false;
        }
        std::vector<Lead> leads = leadsTowards(sets, sure, possible, suspects);
        for (const Move& move : possible.moves()) {
            const auto suspect = std::ranges::find(suspects, move.arc.from, &Wanted::value_type::first);
            const States states =
                suspect == suspects.end() || !escapes(move) ? noState : sets.both(suspect->second, move.guard);
            if (states != noState && !move.arc.step->where.isEmpty()) {
                leads.push_back({move.arc, sets.anyOf(states, rules_.bits().size())});
            }
        }
        if (graph_.lookInto(leads, none)) {
            return true;
        }
        claims.front().ruling = Ruling::Undecided;
        explain(claims.front(), possible, std::move(leads));
        return false;
    });
    return failure.empty() ? claims : std::vector<Claim>{{.kind = Claim::Kind::Respawn, .cause = failure}};
}

} // namespace zonesmith::play
