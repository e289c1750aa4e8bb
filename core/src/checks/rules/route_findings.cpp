#include "../rule.h"
#include "../wording.h"
#include "zonesmith/checks/routes.h"

#include <stdexcept>

// One answer gives all three kinds of finding.

namespace zonesmith::checks {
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
    return {.code = "no-route",
            .message = "On route " + inQuotes(route.label()) + ", " + why + ".",
            .subject = route.id,
            .marks = {{Mark::Kind::Spot, at}}};
}

Problem blockedRouteProblem(const Level& level, const Route& route, const RouteAnswer& answer) {
    if (answer.outcome == RouteAnswer::Outcome::CutOff) {
        Problem problem = noRouteProblem(route, "walls leave the player no way from the start to the goal", route.goal);
        problem.marks.push_back({Mark::Kind::Spot, route.start});
        return problem;
    }
    const bool isStart = answer.outcome == RouteAnswer::Outcome::StartInWall;
    const std::string wall = answer.wall ? "the wall " + inQuotes(level.zones[*answer.wall].label()) : "a wall";
    Problem problem = noRouteProblem(
        route, std::string("a player at the ") + (isStart ? "start" : "goal") + " is in or against " + wall,
        isStart ? route.start : route.goal);
    if (answer.wall) {
        problem.zones.push_back(*answer.wall);
    }
    return problem;
}

Problem bypassProblem(const Level& level, const Route& route, const Bypass& bypass) {
    Problem problem{.code = "bypassable",
                    .message = "On route " + inQuotes(route.label()) +
                               ", the player can reach the goal without touching " +
                               inQuotes(level.zones[bypass.zone].label()) + ".",
                    .zones = {bypass.zone},
                    .subject = route.id};
    for (std::size_t i = 0; i + 1 < bypass.path.size(); ++i) {
        problem.marks.push_back({Mark::Kind::Line, bypass.path[i], bypass.path[i + 1]});
    }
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
        checking.found.push_back({.code = "unreachable",
                                  .message = "From the start of route " + inQuotes(route.label()) +
                                             ", the player can't reach " +
                                             inQuotes(checking.level.zones[zone].label()) + ".",
                                  .zones = {zone},
                                  .subject = route.id,
                                  .marks = {{Mark::Kind::Spot, checking.index.bounds(zone).center()}}});
    }
}

void findRouteProblems(const Checking& checking) {
    for (const Route& route : checking.level.settings.rules.routes) {
        try {
            reportRouteAnswer(checking, route, answerRoute(checking.index, route, checking.progress));
        } catch (const std::runtime_error& error) {
            checking.found.push_back(
                {.code = "not-checked",
                 .severity = Severity::Warning,
                 .message = "Route " + inQuotes(route.label()) + " could not be checked: " + error.what(),
                 .subject = route.id});
        }
    }
}

bool mattersToRoute(const Route& route, const ZonePtr& zone) {
    return zone && (route.mustReachAll || isBlockedBy(route, *zone) ||
                    std::ranges::find(route.mustCross, zone->id) != route.mustCross.end());
}

bool mayChangeRoutes(const LevelIndex& index, const Change& change) {
    if (change.settings.after && change.settings.before->rules.routes != change.settings.after->rules.routes) {
        return true;
    }
    const auto isConcerned = [&](const Route& route) {
        return std::ranges::any_of(change.zones, [&](const Swap<Zone>& swap) {
            return mattersToRoute(route, swap.before) || mattersToRoute(route, swap.after);
        });
    };
    return std::ranges::any_of(index.level().settings.rules.routes, isConcerned) &&
           (changesAny(change, &Zone::shape) || changesAny(change, &Zone::layer) || changesAny(change, &Zone::id) ||
            changesAny(change, &Zone::name));
}

} // namespace

extern const Rule routeFindings{.ofLevel = findRouteProblems, .isAffected = mayChangeRoutes};

} // namespace zonesmith::checks
