#include "graph.h"

#include "zonesmith/base/progress.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/project/parallel.h"

namespace zonesmith::play {
namespace {

using Kind = Place::Kind;

/// Jobs go in batches of a fixed size, so that the budget ends at the same place on any number of cores.
constexpr std::size_t searchesInBatch = 64;
constexpr std::size_t floodsInBatch = 16;

bool isExplored(const Place& place) { return place.kind == Kind::Rest || place.kind == Kind::Arrival; }

/// For each of `next`'s nodes, one that stands for all that it can reach and be reached from.
std::vector<std::uint32_t> leadersAmong(const std::vector<std::vector<std::uint32_t>>& next) {
    std::vector<std::vector<std::uint32_t>> previous(next.size());
    std::vector<std::uint32_t> finished;
    std::vector<bool> isSeen(next.size());
    for (std::uint32_t root = 0; root < next.size(); ++root) {
        for (std::vector<std::pair<std::uint32_t, std::size_t>> path(isSeen[root] ? 0 : 1, {root, 0}); !path.empty();) {
            const auto [node, tried] = path.back();
            isSeen[node] = true;
            ++path.back().second;
            if (tried == next[node].size()) {
                finished.push_back(node);
                path.pop_back();
                continue;
            }
            previous[next[node][tried]].push_back(node);
            if (!isSeen[next[node][tried]]) {
                path.emplace_back(next[node][tried], 0);
            }
        }
    }
    std::vector<std::uint32_t> leaders(next.size(), none);
    for (auto root = finished.rbegin(); root != finished.rend(); ++root) {
        std::vector<std::uint32_t> members(leaders[*root] == none ? 1 : 0, *root);
        for (std::size_t done = 0; done < members.size(); ++done) {
            leaders[*root] = *root;
            for (const std::uint32_t other : previous[members[done]]) {
                if (leaders[other] == none) {
                    leaders[members.emplace_back(other)] = *root;
                }
            }
        }
    }
    return leaders;
}

} // namespace

Graph::Graph(const Rulebook& rules, const Mover& mover, bool wantsPatches)
    : rules_(&rules), mover_(&mover), wantsPatches_(wantsPatches),
      mostWork_(std::uint64_t{250'000'000} << (2 * rules.world().setup().route.effort)) {
    const World& world = rules.world();
    const auto placeOf = [&](ArrivalId arrival) {
        return Place{Kind::Arrival, world.stageOf(world.arrivals()[arrival].level), arrival};
    };
    // A fault of the route's own level is the caller's to report.
    std::ignore = mover.boundsOf((*this)[nodeOf(placeOf(0))]);
    const Place death{Kind::Dead};
    const NodeId dead = nodeOf(death);
    for (const auto& [arrival, guard] : rules.respawns()) {
        const Arc arc = keep(dead, {.from = death, .to = placeOf(arrival), .guard = guard});
        nodes_[dead].sure.push_back(arc);
        nodes_[dead].bounds[none].arcs.push_back(arc);
    }
}

NodeId Graph::nodeOf(const Place& place) {
    const auto [entry, isNew] = byPlace_.try_emplace(place, static_cast<NodeId>(nodes_.size()));
    if (isNew) {
        nodes_.push_back({place});
    }
    return entry->second;
}

Arc Graph::keep(NodeId from, Step step) {
    const Step& kept = steps_.emplace_back(std::move(step));
    return {from, nodeOf(kept.to), &kept};
}

std::string Graph::causeOf(NodeId unknown) const {
    const Place& place = (*this)[unknown];
    const World& world = rules_->world();
    if (place.number != none) {
        return world.arrivals()[place.number].doubt;
    }
    const auto fault = faults_.find(place.stage);
    return fault == faults_.end() ? ""
                                  : words::inQuotes(world.setup().game.nameOf(world.levelsOf(place.stage).front())) +
                                        " can't be played, as " + fault->second;
}

Segment Graph::courseOf(const Arc& arc) const {
    const Vec2 end = arc.step->where.center();
    Segment course{end, end};
    double least = std::numeric_limits<double>::infinity();
    for (const Place& place : nodes_[arc.from].group) {
        const Box bounds = mover_->boundsOf(place);
        const Vec2 start{std::clamp(end.x, bounds.min.x, bounds.max.x), std::clamp(end.y, bounds.min.y, bounds.max.y)};
        // It is easier to come from above.
        if (const double effort = distance(start, end) + (start.y - end.y) / 2; effort < least) {
            least = effort;
            course.from = start;
        }
    }
    return course;
}

std::vector<Steps> Graph::run(std::span<const std::pair<StageId, Job>> jobs) {
    std::vector<Steps> results(jobs.size());
    std::vector<std::string> faults(jobs.size());
    const auto runOne = [&](std::size_t i) {
        try {
            if (!faults_.contains(jobs[i].first)) {
                results[i] = jobs[i].second();
                return;
            }
        } catch (const std::runtime_error& error) {
            faults[i] = error.what();
        }
        results[i].isCutShort = true;
    };
    if (mover_->isExact() || jobs.size() == 1) {
        stopIfCancelled();
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            runOne(i);
        }
    } else {
        forEachInParallel(jobs.size(), runOne);
    }
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        work_ += results[i].work;
        if (!faults[i].empty()) {
            faults_.try_emplace(jobs[i].first, faults[i]);
        }
    }
    return results;
}

bool Graph::addSureSteps(Steps steps) {
    bool isAnyNew = false;
    for (Step& step : steps.all) {
        const NodeId from = nodeOf(step.from);
        const auto covers = [&](const Arc& arc) {
            return arc.step->to == step.to && arc.step->effect == step.effect && arc.step->clock == step.clock &&
                   (step.isHoped || !arc.step->isHoped) && std::ranges::includes(step.guard, arc.step->guard) &&
                   std::ranges::includes(step.met, arc.step->met);
        };
        if ((step.to != step.from || !step.effect.empty()) && std::ranges::none_of(nodes_[from].sure, covers)) {
            const Arc arc = keep(from, std::move(step));
            nodes_[from].sure.push_back(arc);
            isAnyNew = true;
        }
    }
    return isAnyNew;
}

void Graph::searchNewNodes() {
    const NodeId first = searched_;
    while (searched_ < nodes_.size()) {
        std::vector<std::pair<StageId, Job>> jobs;
        for (; searched_ < nodes_.size() && jobs.size() < searchesInBatch; ++searched_) {
            if (const Place& place = nodes_[searched_].place; isExplored(place) && !isSpent()) {
                jobs.emplace_back(place.stage,
                                  [this, &place] { return mover_->search(*rules_, {&place, 1}, nullptr); });
            }
        }
        for (Steps& steps : run(jobs)) {
            addSureSteps(std::move(steps));
        }
    }
    group(first);
}

void Graph::group(NodeId first) {
    const auto isPlain = [&](NodeId node) {
        return node >= first && nodes_[node].place.kind == Kind::Rest && mover_->isPlain(nodes_[node].place);
    };
    std::vector<std::vector<std::uint32_t>> next(nodes_.size() - first);
    for (NodeId node = first; node < nodes_.size(); ++node) {
        for (const Arc& arc : isPlain(node) ? std::span(nodes_[node].sure) : std::span<Arc>()) {
            if (arc.step->guard.empty() && arc.step->effect.empty() && arc.step->met.empty() && isPlain(arc.to)) {
                next[node - first].push_back(arc.to - first);
            }
        }
    }
    const std::vector<std::uint32_t> leaders = leadersAmong(next);
    for (NodeId node = first; node < first + leaders.size(); ++node) {
        Node& leader = nodes_[first + leaders[node - first]];
        leader.group.push_back(nodes_[node].place);
        if (&leader != &nodes_[node]) {
            nodes_[node].toLeader = keep(node, {.from = nodes_[node].place, .to = leader.place});
        }
    }
    for (NodeId node = first; node < first + leaders.size(); ++node) {
        if (isHub(node)) {
            hubs_[nodes_[node].place.stage].push_back(node);
        }
    }
}

std::vector<Arc> Graph::sureArcs(Sight ban) {
    searchNewNodes();
    std::vector<Arc> arcs;
    for (const Node& node : nodes_) {
        std::ranges::copy_if(node.sure, std::back_inserter(arcs), [&](const Arc& arc) {
            return !std::ranges::binary_search(arc.step->met, ban) || arc.step->to == Place{Kind::Seen, 0, ban};
        });
    }
    return arcs;
}

const Graph::Bound* Graph::boundOf(NodeId node, Sight ban) const {
    const auto candidatesOf = [&](NodeId one) {
        std::array<const Bound*, 2> candidates{};
        for (const auto& [key, bound] : nodes_[one].bounds) {
            if (key == ban || (key == none && !std::ranges::binary_search(bound.met, ban))) {
                candidates[key == ban ? 0 : 1] = &bound;
            }
        }
        return candidates;
    };
    const auto isCurrent = [&](const std::pair<NodeId, std::uint32_t>& hub) {
        const auto [own, free] = candidatesOf(hub.first);
        return (own || free) && (own ? own : free)->serial == hub.second;
    };
    for (const Bound* bound : candidatesOf(node)) {
        if (bound) {
            return std::ranges::all_of(bound->leansOn, isCurrent) ? bound : nullptr;
        }
    }
    return nullptr;
}

bool Graph::mayLeanOn(NodeId node, NodeId hub) const {
    return isHub(hub) && std::pair{nodes_[node].group.size(), hub} < std::pair{nodes_[hub].group.size(), node};
}

std::vector<NodeId> Graph::hubsBeside(NodeId node) const {
    std::vector<NodeId> hubs;
    for (const Place& place : nodes_[node].group) {
        for (const Arc& arc : nodes_[byPlace_.at(place)].sure) {
            const NodeId leader = nodes_[arc.to].toLeader ? nodes_[arc.to].toLeader->to : arc.to;
            if (mayLeanOn(node, leader) && std::ranges::count(hubs, leader) == 0) {
                hubs.push_back(leader);
            }
        }
    }
    return hubs;
}

std::vector<std::pair<NodeId, int>> Graph::nextFloods(std::vector<NodeId> waiting, Sight ban) const {
    std::vector<std::pair<NodeId, int>> batch;
    std::set<NodeId> seen;
    for (std::size_t i = 0; i < waiting.size() && batch.size() < floodsInBatch; ++i) {
        if (const NodeId node = waiting[i]; seen.insert(node).second) {
            const std::size_t count = waiting.size();
            std::ranges::copy_if(hubsBeside(node), std::back_inserter(waiting),
                                 [&](NodeId hub) { return !boundOf(hub, ban); });
            if (waiting.size() == count) {
                batch.emplace_back(node, 0);
            }
        }
    }
    return batch;
}

void Graph::flood(std::span<const std::pair<NodeId, int>> nodes, Sight ban) {
    std::vector<std::pair<StageId, Job>> jobs;
    std::vector<std::vector<Support>> hubs;
    std::vector<int> finenesses;
    for (const auto& [number, fineness] : nodes) {
        const Node& node = nodes_[number];
        Flooding how{ban, fineness, wantsPatches_, isHub(number)};
        // Only flights of the same rows can be left to a hub.
        for (const NodeId hub : hubsBeside(number)) {
            const Bound* bound = boundOf(hub, ban);
            how.fineness = std::max(how.fineness, bound ? bound->fineness : 0);
        }
        hubs.emplace_back();
        for (const NodeId hub : hubs_[node.place.stage]) {
            const Bound* bound = mayLeanOn(number, hub) ? boundOf(hub, ban) : nullptr;
            if (bound && bound->sky && bound->fineness == how.fineness) {
                how.skies.push_back(bound->sky);
                hubs.back().push_back({hub, bound->serial, bound->met, bound->leansOn});
            }
        }
        finenesses.push_back(how.fineness);
        jobs.emplace_back(node.place.stage, [this, &node, how] {
            return isSpent() ? Steps{.isCutShort = true} : mover_->flood(*rules_, node.group, how);
        });
    }
    std::vector<Steps> results = run(jobs);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        keepBound(nodes[i].first, ban, std::move(results[i]), finenesses[i], hubs[i]);
    }
}

void Graph::keepBound(NodeId node, Sight ban, Steps steps, int fineness, std::span<const Support> hubs) {
    const Place place = nodes_[node].place;
    if (const Bound* coarser = boundOf(node, ban); coarser && steps.isCutShort) {
        Bound kept = *coarser;
        kept.mayBeFiner = false;
        nodes_[node].bounds[ban] = std::move(kept);
        return;
    }
    if (steps.isCutShort) {
        steps.all.push_back({.from = place, .to = {Kind::Unknown, place.stage, none}});
    }
    Bound bound{{}, std::move(steps.met), fineness, !steps.isCutShort, ++floods_, std::move(steps.sky)};
    for (Step& step : steps.all) {
        bound.arcs.push_back(keep(node, std::move(step)));
    }
    for (const std::size_t used : steps.skiesUsed) {
        const Support& hub = hubs[used];
        bound.leansOn.emplace(hub.node, hub.serial);
        bound.leansOn.insert(hub.leansOn.begin(), hub.leansOn.end());
        bound.met.insert(bound.met.end(), hub.met.begin(), hub.met.end());
    }
    sortAndDropRepeats(bound.met);
    const Sight key = std::ranges::binary_search(bound.met, ban) ? ban : none;
    std::map<Sight, Bound>& bounds = nodes_[node].bounds;
    bounds.erase(ban);
    bounds[key] = std::move(bound);
}

std::vector<Arc> Graph::possibleArcs(Sight ban) {
    // Skies are large, and a question seldom comes back to an earlier ban.
    for (NodeId node = 0; node < nodes_.size(); ++node) {
        for (auto& [key, bound] : nodes_[node].bounds) {
            bound.sky = bound.sky && &bound == boundOf(node, ban) ? bound.sky : nullptr;
        }
    }
    std::vector<Arc> arcs;
    std::vector<bool> isListed{true};
    std::vector<NodeId> waiting;
    std::vector<NodeId> ready{0};
    const auto take = [&](const Arc& arc) {
        arcs.push_back(arc);
        isListed.resize(nodes_.size());
        if (!isListed[arc.to]) {
            isListed[arc.to] = true;
            ready.push_back(arc.to);
        }
    };
    while (!ready.empty()) {
        searchNewNodes();
        while (!ready.empty()) {
            const NodeId node = ready.back();
            ready.pop_back();
            if (nodes_[node].toLeader) {
                take(*nodes_[node].toLeader);
            } else if (const Bound* bound = boundOf(node, ban)) {
                std::ranges::for_each(bound->arcs, take);
            } else if (isExplored(nodes_[node].place)) {
                waiting.push_back(node);
            }
        }
        flood(nextFloods(waiting, ban), ban);
        ready = std::exchange(waiting, {});
    }
    return arcs;
}

bool Graph::lookInto(std::vector<Lead> leads, Sight ban) {
    // Even attempts search, and odd ones flood, each more closely than the last.
    const int mostAttempts = 5 + 2 * rules_->world().setup().route.effort;
    const auto attemptsOn = [&](const Lead& lead) -> int& {
        return attempts_[{lead.arc.from, lead.arc.to, lead.arc.step->guard, lead.arc.step->effect, ban}];
    };
    std::erase_if(leads, [&](const Lead& lead) {
        return attemptsOn(lead) >= mostAttempts || (*this)[lead.arc.to].kind == Kind::Unknown;
    });
    if (leads.empty() || isSpent() || mover_->isExact()) {
        return false;
    }
    std::ranges::stable_sort(leads, {}, [&](const Lead& lead) { return std::pair{attemptsOn(lead), lead.hops}; });
    const int attempt = attemptsOn(leads.front());
    std::erase_if(leads, [&](const Lead& lead) { return attemptsOn(lead) != attempt; });
    if (attempt % 2 == 1) {
        std::vector<std::pair<NodeId, int>> batch;
        for (const Lead& lead : leads) {
            const std::pair wanted{lead.arc.from, attempt / 2 + 1};
            const Bound& bound = *boundOf(wanted.first, ban);
            if (bound.mayBeFiner && bound.fineness < wanted.second && std::ranges::count(batch, wanted) == 0) {
                if (batch.size() == floodsInBatch) {
                    break;
                }
                batch.push_back(wanted);
            }
            ++attemptsOn(lead);
        }
        flood(batch, ban);
        return true;
    }
    leads.resize(std::min(leads.size(), floodsInBatch >> std::min(attempt / 2, 2)));
    std::vector<std::pair<StageId, Job>> jobs;
    for (const Lead& lead : leads) {
        const Aim aim{lead.arc.step, lead.arc.step->where, lead.state, ban, attempt / 2};
        const Node& node = nodes_[lead.arc.from];
        jobs.emplace_back(node.place.stage, [this, aim, &node] { return mover_->search(*rules_, node.group, &aim); });
    }
    std::vector<Steps> results = run(jobs);
    for (std::size_t i = 0; i < leads.size(); ++i) {
        const Step& wanted = *leads[i].arc.step;
        const bool isHit = std::ranges::any_of(
            results[i].all, [&](const Step& step) { return step.to == wanted.to && step.effect == wanted.effect; });
        // The same step may be wanted again, in another state.
        attemptsOn(leads[i]) += addSureSteps(std::move(results[i])) && isHit ? 0 : 1;
    }
    return true;
}

} // namespace zonesmith::play
