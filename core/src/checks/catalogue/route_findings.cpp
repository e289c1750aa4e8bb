#include "../check.h"
#include "../not_checked.h"
#include "../wording.h"
#include "zonesmith/base/box_tree.h"
#include "zonesmith/routes/routes.h"

// One answer gives all three kinds of finding.

namespace zonesmith::checks {

const ProblemKind kinds::bypassable{.code = "bypassable",
                                    .title = "Zone that can be bypassed",
                                    .severity = Severity::Error,
                                    .subject = DismissalSubject::Route};
const ProblemKind kinds::noRoute{.code = "no-route",
                                 .title = "Goal that can't be reached",
                                 .severity = Severity::Error,
                                 .subject = DismissalSubject::Route};
const ProblemKind kinds::unreachable{
    .code = "unreachable", .title = "Zone that can't be reached", .subject = DismissalSubject::Route};

namespace {

void forgetMissingZones(Edit& edit, const Problem& problem) {
    for (Route& route : edit.settings().rules.routes) {
        if (route.id == problem.subject) {
            std::erase_if(route.mustCross, [&](const std::string& id) { return !edit.level().zones.find(id); });
        }
    }
}

const Fix takeOffTheRoute{"Take It Off the Route", forgetMissingZones};

Problem noRouteProblem(const Route& route, const std::string& why, Vec2 at) {
    return {.kind = &kinds::noRoute,
            .message = "On route " + inQuotes(route.label()) + ", " + why + ".",
            .subject = route.id,
            .marks = {{Mark::Kind::Spot, at}}};
}

void markPath(Problem& problem, std::span<const Vec2> path) {
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        problem.marks.push_back({Mark::Kind::Line, path[i], path[i + 1]});
    }
}

Problem blockedRouteProblem(const Level& level, const Route& route, const RouteAnswer& answer) {
    if (answer.outcome == RouteAnswer::Outcome::CutOff) {
        std::string why = "walls leave the player no way from the start to the goal";
        if (!answer.path.empty()) {
            why += ": it gets no nearer than " + inPixels(std::ceil(distance(answer.path.back(), route.goal)));
        }
        Problem problem = noRouteProblem(route, why, route.goal);
        markPath(problem, answer.path);
        for (const Segment& limit : answer.limits) {
            problem.marks.push_back({Mark::Kind::Line, limit.from, limit.to, true});
        }
        problem.marks.push_back({Mark::Kind::Spot, answer.path.empty() ? route.start : answer.path.back()});
        return problem;
    }
    const bool isStart = answer.outcome == RouteAnswer::Outcome::StartInWall;
    const std::string wall = answer.wall ? "the wall " + inQuotes(level.zones[*answer.wall].title()) : "a wall";
    Problem problem = noRouteProblem(
        route, std::string("a player at the ") + (isStart ? "start" : "goal") + " is in or against " + wall,
        isStart ? route.start : route.goal);
    if (answer.wall) {
        problem.zones.push_back(*answer.wall);
    }
    return problem;
}

Problem bypassProblem(const Level& level, const Route& route, const Bypass& bypass) {
    Problem problem{.kind = &kinds::bypassable,
                    .message = "On route " + inQuotes(route.label()) +
                               ", the player can reach the goal without touching " +
                               inQuotes(level.zones[bypass.zone].title()) + ".",
                    .zones = {bypass.zone},
                    .subject = route.id};
    markPath(problem, bypass.path);
    return problem;
}

void reportRouteAnswer(const Checking& checking, const Route& route, const RouteAnswer& answer) {
    for (const std::string& id : answer.missing) {
        checking.found.push_back(
            noRouteProblem(route, "the player must cross " + inQuotes(id) + ", but no zone has that id", route.start));
        checking.found.back().fixes.push_back(&takeOffTheRoute);
    }
    if (answer.outcome != RouteAnswer::Outcome::Reached) {
        checking.found.push_back(blockedRouteProblem(checking.level, route, answer));
    }
    for (const Bypass& bypass : answer.bypasses) {
        checking.found.push_back(bypassProblem(checking.level, route, bypass));
    }
    for (const Slot zone : answer.unreachable) {
        checking.found.push_back({.kind = &kinds::unreachable,
                                  .message = "From the start of route " + inQuotes(route.label()) +
                                             ", the player can't reach " +
                                             inQuotes(checking.level.zones[zone].title()) + ".",
                                  .zones = {zone},
                                  .subject = route.id,
                                  .marks = {{Mark::Kind::Spot, checking.index.bounds(zone).center()}}});
    }
}

bool mattersToRoute(const Route& route, const ZonePtr& zone) {
    return zone && (route.mustReachAll || isBlockedBy(route, *zone) ||
                    std::ranges::find(route.mustCross, zone->id) != route.mustCross.end());
}

/// Whether one of these walls, once its shape is fixed, may close the way.
bool mayBeClosedBy(const Checking& checking, const Route& route, const Bypass& bypass, std::span<const Slot> zones) {
    return std::ranges::any_of(zones, [&](Slot zone) {
        const auto passesIt = [&](Vec2 from, Vec2 to) {
            return Corridor({from, to}, route.radius).mayMeet(checking.index.bounds(zone));
        };
        return isBlockedBy(route, checking.level.zones[zone]) &&
               std::ranges::adjacent_find(bypass.path, passesIt) != bypass.path.end();
    });
}

void checkRoute(const Checking& checking, const Route& route) {
    std::vector<Slot> unusable = checking.level.zones.usedSlots();
    std::erase_if(unusable, [&](Slot zone) {
        return checking.index.isUsable(zone) || !mattersToRoute(route, checking.level.zones.share(zone));
    });
    if (!unusable.empty()) {
        checking.found.push_back(notCheckedForShapes(checking.level, "Route " + inQuotes(route.label()), unusable));
    }
    static const auto none = std::make_shared<const MapTerrain>();
    const auto terrain = route.ignoresTerrain ? none : checking.map.shareTerrainOf(checking.level.settings);
    const std::optional<MapSource>& map = checking.level.settings.map;
    if (const auto rooms = map ? std::span(map->seen.facts.levels) : std::span<const MapFact>();
        std::ranges::count(rooms, route.floor, &MapFact::floor) == 0 &&
        std::ranges::adjacent_find(rooms, std::not_equal_to(), &MapFact::floor) != rooms.end()) {
        checking.found.push_back(
            notChecked("Route " + inQuotes(route.label()), "the map has no floor " + std::to_string(route.floor)));
        return;
    }
    if (!terrain->doubt().empty()) {
        checking.found.push_back(notChecked("Route " + inQuotes(route.label()), terrain->doubt()));
        return;
    }
    RouteAnswer answer = checking.routes->answer(checking.index, route, {terrain, &terrain->on(route.floor)});
    std::erase_if(answer.bypasses,
                  [&](const Bypass& bypass) { return mayBeClosedBy(checking, route, bypass, unusable); });
    reportRouteAnswer(checking, route, answer);
}

void findRouteProblems(const Checking& checking) {
    const Settings& settings = checking.level.settings;
    checking.routes->keepOnlyFor(settings.rules.routes);
    for (const Route& route : settings.rules.routes) {
        if (route.isPlayers) { // ../game/player_routes.cpp answers those.
            continue;
        }
        if (!isSwitchedOn(settings, kinds::noRoute) && !isSwitchedOn(settings, kinds::bypassable) &&
            !(route.mustReachAll && isSwitchedOn(settings, kinds::unreachable))) {
            continue;
        }
        const std::size_t before = checking.found.size();
        if (const auto why = failureOf([&] { checkRoute(checking, route); })) {
            checking.found.push_back(notChecked("Route " + inQuotes(route.label()), *why));
        }
        for (Problem& problem : std::span(checking.found).subspan(before)) {
            problem.subject = route.id;
            problem.subjectKind = SubjectKind::Route;
        }
    }
}

bool mayChangeRoutes(const LevelIndex& index, const Change& change) {
    if (change.settings.after &&
        (change.settings.before->rules.routes != change.settings.after->rules.routes ||
         change.settings.before->map != change.settings.after->map ||
         change.settings.before->rules.severities != change.settings.after->rules.severities)) {
        return true;
    }
    const auto isConcerned = [&](const Route& route) {
        return !route.isPlayers && std::ranges::any_of(change.zones, [&](const Swap<Zone>& swap) {
            return mattersToRoute(route, swap.before) || mattersToRoute(route, swap.after);
        });
    };
    return std::ranges::any_of(index.level().settings.rules.routes, isConcerned) &&
           (changesAny(change, &Zone::shape) || changesAny(change, &Zone::layer) || changesAny(change, &Zone::id) ||
            changesAny(change, &Zone::name) || changesAny(change, &Zone::terrain));
}

} // namespace

extern const Check routeFindingsCheck{
    .topic = Topic::Routes, .rank = 1, .ofLevel = findRouteProblems, .isAffected = mayChangeRoutes, .readsFiles = true};

} // namespace zonesmith::checks
