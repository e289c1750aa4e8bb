#include "../check.h"
#include "../not_checked.h"
#include "../route_problems.h"
#include "../wording.h"
#include "zonesmith/base/box_tree.h"
#include "zonesmith/routes/routes.h"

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

// Only the player's routes have these. ../game/player_routes.cpp answers those.
const ProblemKind kinds::outOfOrder{.code = "out-of-order",
                                    .title = "Zone that can fire too early",
                                    .severity = Severity::Error,
                                    .subject = DismissalSubject::Route};
const ProblemKind kinds::softlock{.code = "softlock",
                                  .title = "Player can get stuck",
                                  .severity = Severity::Error,
                                  .subject = DismissalSubject::Route};
const ProblemKind kinds::deadlyRespawn{.code = "deadly-respawn",
                                       .title = "Respawn into something deadly",
                                       .severity = Severity::Error,
                                       .subject = DismissalSubject::Route};
const ProblemKind kinds::undecided{
    .code = "undecided", .title = "Route with neither a way nor a proof", .subject = DismissalSubject::Route};

namespace {

Problem noRouteProblem(const Route& route, const std::string& why, Vec2 at) {
    Problem problem = routeProblem(kinds::noRoute, route, why);
    problem.marks = {{Mark::Kind::Spot, at}};
    return problem;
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

void reportRouteAnswer(const Checking& checking, const Route& route, const Terrain& terrain,
                       const RouteAnswer& answer) {
    std::ranges::move(missingZonesOf(checking.level, route), std::back_inserter(checking.found));
    if (answer.outcome != RouteAnswer::Outcome::Reached) {
        checking.found.push_back(blockedRouteProblem(checking.level, route, answer));
    }
    for (const Bypass& bypass : answer.bypasses) {
        Problem& problem = checking.found.emplace_back(routeProblem(
            kinds::bypassable, route,
            "the player can reach the goal without touching " + inQuotes(checking.level.zones[bypass.zone].title())));
        problem.zones = {bypass.zone};
        markPath(problem, bypass.path);
        offerExtension(problem, checking.index, terrain, route, 0);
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
    for (const std::string& fault : {faultOfFloor(checking.level.settings, route), terrain->doubt()}) {
        if (!fault.empty()) {
            checking.found.push_back(notChecked("Route " + inQuotes(route.label()), fault));
            return;
        }
    }
    RouteAnswer answer = checking.routes->answer(checking.index, route, {terrain, &terrain->on(route.floor)});
    std::erase_if(answer.bypasses,
                  [&](const Bypass& bypass) { return mayBeClosedBy(checking, route, bypass, unusable); });
    reportRouteAnswer(checking, route, terrain->on(route.floor), answer);
}

void findRouteProblems(const Checking& checking) {
    const Settings& settings = checking.level.settings;
    checking.routes->keepOnlyFor(settings.rules.routes);
    for (const Route& route : settings.rules.routes) {
        if (route.isPlayers) {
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
