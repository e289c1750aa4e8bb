#include "planning/inquiry.h"
#include "zonesmith/geometry/convexity.h"

namespace zonesmith::play {
namespace {

std::optional<Spot> spotOfZone(const Game& game, std::optional<std::size_t> level, const std::string& id) {
    const Level* own = level ? game.levels[*level].level.get() : nullptr;
    const std::optional<Slot> slot = own ? own->zones.find(id) : std::nullopt;
    return slot ? std::optional(Spot{*level, ItemRef{false, *slot}}) : std::nullopt;
}

/// None for a zone that the player can't meet at all: on another floor, or in a level that no door leads to.
Sight sightOf(const World& world, const Spot& spot, Sight (*kind)(TriggerId)) {
    const TriggerId trigger = world.triggerOf(spot.level, *spot.item);
    return trigger == none ? none : kind(trigger);
}

/// The claim that `sight` can't be had without `ban`.
Claim neverWithout(Inquiry& inquiry, Sight sight, Sight ban, Claim::Kind kind) {
    Claim claim = sight == none ? Claim{.ruling = Ruling::Fails} : inquiry.canHave({&sight, 1}, ban).front();
    claim.kind = kind;
    if (claim.ruling != Ruling::Undecided) {
        claim.ruling = claim.ruling == Ruling::Holds ? Ruling::Fails : Ruling::Holds;
    }
    return claim;
}

void addCrossings(Inquiry& inquiry, std::vector<Claim>& claims) {
    const World& world = inquiry.world();
    const Setup& setup = world.setup();
    std::vector<Spot> asked;
    const auto ask = [&](std::optional<std::size_t> level, const std::string& id) {
        if (const std::optional<Spot> spot = spotOfZone(setup.game, level, id);
            spot && std::ranges::count(asked, *spot) == 0) {
            claims.push_back(
                neverWithout(inquiry, touchOf(world.goal()), sightOf(world, *spot, touchOf), Claim::Kind::Crossing));
            claims.back().subject = asked.emplace_back(*spot);
        }
    };
    for (const std::string& id : setup.route.mustCross) {
        ask(setup.level, id);
    }
    for (const FarZone& far : setup.route.mustCrossElsewhere) {
        ask(setup.game.project->findLevel(far.level), far.zone);
    }
}

void addOrder(Inquiry& inquiry, std::vector<Claim>& claims) {
    const World& world = inquiry.world();
    std::optional<Spot> earlier;
    for (const std::string& id : world.setup().route.order) {
        const std::optional<Spot> later = spotOfZone(world.setup().game, world.setup().level, id);
        if (earlier && later && earlier != later) {
            claims.push_back(neverWithout(inquiry, sightOf(world, *later, firingOf), sightOf(world, *earlier, firingOf),
                                          Claim::Kind::Order));
            claims.back().subject = later;
            claims.back().other = earlier;
        }
        earlier = later ? later : earlier;
    }
}

void addReach(Inquiry& inquiry, std::vector<Claim>& claims) {
    const std::vector<Trigger>& triggers = inquiry.world().triggers();
    std::vector<Sight> sights;
    for (TriggerId id = 0; id < triggers.size(); ++id) {
        if (triggers[id].item && !triggers[id].terrain) {
            sights.push_back(touchOf(id));
        }
    }
    for (std::size_t i = 0; Claim & claim : inquiry.canHave(sights, none)) {
        const Trigger& trigger = triggers[sights[i++] / 2];
        claim.kind = Claim::Kind::Reach;
        claim.subject = Spot{trigger.level, trigger.item};
        claim.way.reset();
        const Level& level = inquiry.world().level(trigger.level);
        if (!trigger.item->isMarker && !judgeShape(level.zones[trigger.item->slot].shape).isUsable()) {
            claim = {Claim::Kind::Reach, Ruling::Undecided, claim.subject};
            claim.cause = "its shape is faulty";
        }
        claims.push_back(std::move(claim));
    }
}

} // namespace

Journey answerJourney(const Setup& setup, bool wantsPatches) {
    Inquiry inquiry(setup, wantsPatches);
    Journey journey{.startsInWall = inquiry.startsInWall()};
    if (journey.startsInWall) {
        return journey;
    }
    std::vector<Claim>& claims = journey.claims;
    claims = inquiry.canHave(std::array{touchOf(inquiry.world().goal())}, none);
    const Ruling ofGoal = claims.front().ruling;
    if (ofGoal == Ruling::Holds) {
        addCrossings(inquiry, claims);
    }
    addOrder(inquiry, claims);
    std::ranges::move(inquiry.respawnsSafely(), std::back_inserter(claims));
    if (ofGoal == Ruling::Holds && setup.route.mustFinish) {
        std::ranges::move(inquiry.canAlwaysFinish(), std::back_inserter(claims));
    }
    if (setup.route.mustReachAll) {
        addReach(inquiry, claims);
    }
    if (ofGoal == Ruling::Fails) {
        journey.lacking = inquiry.lackingFlags();
    }
    // Last, so that the claims have the same budget whether it is wanted or not.
    inquiry.addProgress(journey);
    journey.work = inquiry.work();
    return journey;
}

} // namespace zonesmith::play
