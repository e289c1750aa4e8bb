#include "../not_checked.h"
#include "../route_problems.h"
#include "../wording.h"
#include "findings_across.h"
#include "zonesmith/maps/map_reading.h"
#include "zonesmith/project/ways.h"

namespace zonesmith::checks {
namespace {

/// Its own, and all that a door or a border leads to.
std::vector<AnsweredRoute::Source> sourcesOf(const GameReport& report, std::size_t level) {
    const Game& game = report.game;
    std::vector<bool> isReached(game.levels.size());
    const std::vector<Border> borders = game.project->doors.linksNeighbours ? bordersOf(game) : std::vector<Border>();
    std::vector<AnsweredRoute::Source> sources;
    for (const std::size_t source : Ways(game, report.links, borders).spreadFrom(level, isReached)) {
        sources.push_back({source, game.levels[source].level, report.levels[source], game.levels[source].place});
    }
    return sources;
}

bool holdsStill(const AnsweredRoute& answer, const GameReport& report, const GameReport& earlier) {
    const auto hasSameDoors = [&](const AnsweredRoute::Source& source) {
        return std::ranges::equal(linksFrom(report.links, source.number), linksFrom(earlier.links, source.number));
    };
    // A route may name a level that no door leads to.
    return answer.route.mustCrossElsewhere.empty() && answer.journey &&
           answer.sources == sourcesOf(report, answer.level) && std::ranges::all_of(answer.sources, hasSameDoors) &&
           answer.setByCode == play::flagsSetByCode(report.game);
}

std::vector<Problem> farZonesThatAreMissing(const Game& game, const Route& route) {
    std::vector<Problem> problems;
    for (const FarZone& far : route.mustCrossElsewhere) {
        const std::optional<std::size_t> number = game.project->findLevel(far.level);
        if (const Level* level = number ? game.levels[*number].level.get() : nullptr;
            !level || !level->zones.find(far.zone)) {
            const std::string lack = level    ? "no zone there has that id"
                                     : number ? "that level can't be read"
                                              : "there is no such level";
            problems.push_back(routeProblem(kinds::noRoute, route,
                                            "the player must cross " + inQuotes(far.zone) + " in " +
                                                inQuotes(far.level) + ", but " + lack));
        }
    }
    return problems;
}

AnsweredRoute answerPlayerRoute(const GameReport& report, std::size_t level, const Route& route) {
    AnsweredRoute answer{.level = level,
                         .route = route,
                         .sources = sourcesOf(report, level),
                         .setByCode = play::flagsSetByCode(report.game)};
    const Level& own = *report.game.levels[level].level;
    for (const std::vector<Problem>& problems :
         {missingZonesOf(own, route), farZonesThatAreMissing(report.game, route)}) {
        for (const Problem& problem : problems) {
            answer.problems.push_back({level, problem});
        }
    }
    play::Setup setup{report.game, report.links, {}, level, route};
    setup.route.effort = std::max(route.effort, report.routeOptions.leastEffort);
    setup.terrainOf = [&](std::size_t number) {
        const LevelReport* checked = report.levels[number].get();
        return checked && checked->terrain ? checked->terrain
                                           : MapReading().shareTerrainOf(report.game.levels[number].level->settings);
    };
    const std::optional<std::string> failure = failureOf([&] {
        if (const std::string fault = faultOfFloor(own.settings, route); !fault.empty()) {
            throw std::runtime_error(fault);
        }
        answer.journey = play::answerJourney(setup, report.routeOptions.wantsPatches);
        reportJourney(setup, answer);
    });
    if (failure) {
        answer.journey.reset();
        Problem problem = notChecked("Route " + inQuotes(route.label()), *failure);
        problem.subject = route.id;
        problem.subjectKind = SubjectKind::Route;
        answer.problems.push_back({level, std::move(problem)});
    }
    return answer;
}

} // namespace

void checkPlayerRoutes(GameReport& report, const GameReport& earlier) {
    const std::optional<std::vector<std::size_t>>& only = report.routeOptions.onlyOfLevels;
    for (std::size_t level = 0; level < report.levels.size(); ++level) {
        const Level* own = report.game.levels[level].level.get();
        if (!own || !report.levels[level] || (only && std::ranges::count(*only, level) == 0)) {
            continue;
        }
        for (const Route& route : own->settings.rules.routes) {
            if (route.isPlayers) {
                std::shared_ptr<const AnsweredRoute> answer = earlier.findRoute(level, route.id);
                if (!answer || answer->route != route || !holdsStill(*answer, report, earlier)) {
                    answer = std::make_shared<const AnsweredRoute>(answerPlayerRoute(report, level, route));
                }
                report.across.insert(report.across.end(), answer->problems.begin(), answer->problems.end());
                report.routes.push_back(std::move(answer));
            }
        }
    }
}

} // namespace zonesmith::checks
