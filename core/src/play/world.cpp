#include "world.h"

#include "zonesmith/base/disjoint_sets.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/maps/map_reading.h"
#include "zonesmith/model/flags.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/project/ways.h"
#include "zonesmith/routes/routes.h"

namespace zonesmith::play {
namespace {

using words::inQuotes;

std::size_t goalLevelOf(const Setup& setup) {
    if (setup.route.goalLevel.empty()) {
        return setup.level;
    }
    const std::optional<std::size_t> level = setup.game.project->findLevel(setup.route.goalLevel);
    if (!level) {
        throw std::runtime_error("its goal is in " + inQuotes(setup.route.goalLevel) + ", but there is no such level");
    }
    return *level;
}

bool isCheckpoint(const Player& player, const Zone& zone) {
    return !zone.type.empty() && std::ranges::any_of(player.checkpoints, [&](const std::string& type) {
        return lowerCase(type) == lowerCase(zone.type);
    });
}

} // namespace

std::set<std::string> flagsSetByCode(const Game& game) {
    std::set<std::string> flags(game.project->rules.setByCode.begin(), game.project->rules.setByCode.end());
    for (const GameLevel& one : game.levels) {
        if (one.level) {
            flags.insert(one.level->settings.rules.setByCode.begin(), one.level->settings.rules.setByCode.end());
        }
    }
    return flags;
}

Setup setupOf(Game game, std::size_t level, Route route) {
    Setup setup{.game = std::move(game), .level = level, .route = std::move(route)};
    setup.links = linksOf(setup.game);
    setup.terrainOf = [levels = setup.game.levels](std::size_t number) {
        return MapReading().shareTerrainOf(levels[number].level->settings);
    };
    return setup;
}

std::optional<TerrainKind> terrainFor(const Route& route, const Zone& zone) {
    return std::ranges::count(route.blockedBy, zone.layer) > 0 ? TerrainKind::Solid : zone.terrain;
}

World::World(const Setup& setup, Sensing sensing) : setup_(&setup), goalLevel_(goalLevelOf(setup)) {
    if (!level(setup.level).settings.rules.player) {
        throw std::runtime_error("the level has no player");
    }
    setByCode_ = flagsSetByCode(setup.game);
    findStages();
    arrivals_.push_back({setup.level, setup.route.start});
    for (const std::vector<std::size_t>& stage : stages_) {
        for (const std::size_t number : stage) {
            stopIfCancelled();
            addTriggersOf(number);
        }
    }
    goal_ = static_cast<TriggerId>(triggers_.size());
    triggers_.push_back({.level = goalLevel_, .isAsked = true});
    markAsked();
    findWhatMatters(sensing);
    for (TriggerId id = 0; id < triggers_.size(); ++id) {
        // Known by number, as two zones may share an id. A delay runs out only on its own stage.
        triggers_[id].zone.name = {std::to_string(stageOf(triggers_[id].level)), std::to_string(id)};
    }
}

void World::findStages() {
    const Game& game = setup_->game;
    std::vector<Border> borders = game.project->doors.linksNeighbours ? bordersOf(game) : std::vector<Border>();
    std::erase_if(borders,
                  [&](const Border& one) { return !game.levels[one.first].level || !game.levels[one.second].level; });
    DisjointSets joined(game.levels.size());
    for (const Border& border : borders) {
        joined.join(static_cast<std::uint32_t>(border.first), static_cast<std::uint32_t>(border.second));
    }
    std::vector<bool> isReached(game.levels.size());
    std::ignore = Ways(game, setup_->links, borders).spreadFrom(setup_->level, isReached);
    isReached[setup_->level] = true;
    stageOfLevel_.assign(game.levels.size(), none);
    std::map<std::uint32_t, StageId> byLeader;
    for (std::uint32_t number = 0; number < game.levels.size(); ++number) {
        if (isReached[number] && game.levels[number].level) {
            const StageId stage = byLeader.try_emplace(joined.leaderOf(number), byLeader.size()).first->second;
            stages_.resize(byLeader.size());
            stages_[stage].push_back(number);
            stageOfLevel_[number] = stage;
        }
    }
}

Vec2 World::originOf(std::size_t level) const {
    const std::size_t first = stages_[stageOf(level)].front();
    return level == first ? Vec2() : setup_->game.levels[level].place->at - setup_->game.levels[first].place->at;
}

std::pair<std::size_t, Vec2> World::inLevel(StageId stage, Vec2 at) const {
    const auto awayFrom = [&](std::size_t number) {
        const Box bounds = mapBoundsOf(level(number));
        const Vec2 own = at - originOf(number);
        return std::max({bounds.min.x - own.x, own.x - bounds.max.x, bounds.min.y - own.y, own.y - bounds.max.y});
    };
    const std::size_t nearest = std::ranges::min(stages_[stage], {}, awayFrom);
    return {nearest, at - originOf(nearest)};
}

TriggerId World::triggerOf(std::size_t level, ItemRef item) const {
    const auto found = byItem_.find({level, item});
    return found == byItem_.end() ? none : found->second;
}

void World::addTriggersOf(std::size_t number) {
    const Level& own = level(number);
    const Route& route = setup_->route;

    const auto add = [&](ItemRef item) -> Trigger& {
        byItem_[{number, item}] = static_cast<TriggerId>(triggers_.size());
        return triggers_.emplace_back(Trigger{.level = number, .item = item});
    };
    std::vector<Slot> zones = own.zones.usedSlots();
    std::erase_if(zones, [&](Slot slot) { return !isOnFloor(own.settings, own.zones[slot].layer, route.floor); });
    sortInZoneOrder(own, zones);
    for (const Slot slot : zones) {
        const Zone& zone = own.zones[slot];
        Trigger& trigger = add({false, slot});
        trigger.terrain = terrainFor(route, zone);
        if (hasLogic(own.settings, zone)) {
            trigger.zone.logic = logicFrom(resolvedLogic(own.settings, zone));
        }
        if (isCheckpoint(player(), zone)) {
            trigger.checkpoint = static_cast<ArrivalId>(arrivals_.size());
            arrivals_.push_back({number, arrivalAt(own, *trigger.item), "", trigger.item});
        }
        if (trigger.terrain == TerrainKind::Solid && trigger.isConditional()) {
            triggers_.push_back({.level = number, .isInsideOfGate = true, .isSensed = true});
        }
    }
    forEachMarker(own, [&](Slot slot, const Probe& marker) {
        if (isOnFloor(own.settings, marker.layer, route.floor)) {
            add({true, slot});
        }
    });
    for (const Link& link : linksFrom(setup_->links, number)) {
        if (const TriggerId id = triggerOf(number, link.door); id != none) {
            addDoor(triggers_[id], link);
        }
    }
    triggers_.push_back({.level = number, .terrain = TerrainKind::Deadly});
}

void World::addDoor(Trigger& trigger, const Link& link) {
    const Game& game = setup_->game;
    const Level& own = level(link.level);
    const bool staysHere = link.to && link.to->level == link.level;
    const bool holdsGoal = link.level == goalLevel_ && !staysHere &&
                           (link.door.isMarker ? own.probes[link.door.slot].at == setup_->route.goal
                                               : contains(own.zones[link.door.slot].shape, setup_->route.goal));
    // A scene in code gives the player back where it was.
    if (holdsGoal || (link.state == LinkState::Scene && !link.said.level.empty())) {
        return;
    }
    Arrival arrival{link.level};
    const std::string door = "the door " + inQuotes(titleOf(own, link.door));
    if (link.state == LinkState::Sound && link.to && stageOf(link.to->level) != none) {
        const Level& there = level(link.to->level);
        arrival = {link.to->level, link.to->at};
        const std::vector<Route>& routes = there.settings.rules.routes;
        if (const auto first = std::ranges::find(routes, true, &Route::isPlayers);
            !arrival.at && first != routes.end()) {
            arrival.at = first->start;
        }
        if (!arrival.at) {
            arrival.doubt = door + " does not say where in " + inQuotes(game.nameOf(arrival.level)) + " it leads";
        } else if (link.to->item && !isOnFloor(there.settings, layerOf(there, *link.to->item), setup_->route.floor)) {
            arrival = {arrival.level, std::nullopt, door + " leads to another floor"};
        }
    } else if (link.state != LinkState::Scene) {
        arrival.doubt = door + (link.isBroken()              ? " is broken"
                                : game.project->file.empty() ? " leads to another level, and this one is in no project"
                                                             : " leads to a level that can't be read");
    }
    trigger.zone.isDoor = true;
    trigger.door = static_cast<ArrivalId>(arrivals_.size());
    arrivals_.push_back(std::move(arrival));
}

void World::markAsked() {
    const Route& route = setup_->route;
    const auto ask = [&](std::optional<std::size_t> number, const std::string& id) {
        const std::optional<Slot> slot =
            number && stageOf(*number) != none ? level(*number).zones.find(id) : std::nullopt;
        if (const TriggerId trigger = slot ? triggerOf(*number, {false, *slot}) : none; trigger != none) {
            triggers_[trigger].isAsked = true;
        }
    };
    for (const std::vector<std::string>* ids : {&route.mustCross, &route.order}) {
        for (const std::string& id : *ids) {
            ask(setup_->level, id);
        }
    }
    for (const FarZone& far : route.mustCrossElsewhere) {
        ask(setup_->game.project->findLevel(far.level), far.zone);
    }
}

void World::findWhatMatters(Sensing sensing) {
    std::map<std::string, std::vector<Trigger*>> writers;
    std::vector<std::string> news;
    const auto need = [&](const std::string& flag) {
        if (flags_.insert(flag).second) {
            news.push_back(flag);
        }
    };
    const auto needConditionsOf = [&](const Trigger& trigger) {
        std::ranges::for_each(trigger.zone.logic.required, need);
        std::ranges::for_each(trigger.zone.logic.unless, need);
    };
    for (const auto& [key, flag] : playerFlags) {
        need(player().*flag);
    }
    for (Trigger& trigger : triggers_) {
        for (const auto* flags : {&trigger.zone.logic.sets, &trigger.zone.logic.clears}) {
            for (const std::string& flag : *flags) {
                writers[flag].push_back(&trigger);
            }
        }
        trigger.isSensed = trigger.isSensed || trigger.isAsked || trigger.door != none || trigger.checkpoint != none ||
                           trigger.terrain == TerrainKind::Deadly;
        if (trigger.isSensed || trigger.terrain) {
            needConditionsOf(trigger);
        }
    }
    while (!news.empty()) {
        const std::string flag = std::move(news.back());
        news.pop_back();
        for (Trigger* writer : writers[flag]) {
            writer->isSensed = true;
            needConditionsOf(*writer);
        }
    }
    for (Trigger& trigger : triggers_) {
        if (trigger.isSensed || !trigger.item) {
            continue;
        }
        if (sensing == Sensing::EveryZone) {
            trigger.isSensed = trigger.isOnlyShown =
                trigger.zone.logic != Logic() || (!trigger.terrain && !trigger.item->isMarker);
        } else if (!trigger.terrain && setup_->route.mustReachAll) {
            trigger.isSensed = trigger.isPassive = true;
        }
    }
}

} // namespace zonesmith::play
