#include "../not_checked.h"
#include "findings_across.h"
#include "zonesmith/checks/checks.h"
#include "zonesmith/checks/level_checker.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/project/parallel.h"

#include <numeric>
#include <set>

namespace zonesmith {
namespace {

LevelReport reportOnLevel(const GameLevel& one) {
    LevelReport report;
    const Level& level = *one.level;
    const LevelIndex index(level);
    LevelChecker checker(index, *ProgressScope::current());
    report.problems = Checker(index).problems();
    std::ranges::move(checker.problems(), std::back_inserter(report.problems));
    applyRules(level, report.problems);
    if (one.hasLostMap) { // That has a finding of its own.
        std::erase_if(report.problems, [](const Problem& problem) { return problem.is(kinds::unreadableMap); });
    }
    if (level.settings.map) {
        report.files = {level.settings.map->file};
    }
    // The checks have reported a failure.
    std::ignore = checks::failureOf([&] {
        if (level.settings.map) {
            const Map& map = checker.map().mapOf(level.settings);
            report.files = map.files;
            for (const MapWarning& warning : map.warnings) {
                if (!warning.missing.empty()) {
                    report.files.push_back(warning.missing);
                }
            }
        }
        report.terrain = checker.map().shareTerrainOf(level.settings);
    });
    return report;
}

void checkEachLevel(GameReport& report, std::span<const std::size_t> levels) {
    const KeptMapFiles parsedOnce;
    report.levels.resize(report.game.levels.size());
    forEachInParallel(levels.size(), [&](std::size_t i) {
        const GameLevel& one = report.game.levels[levels[i]];
        LevelReport own;
        if (const auto why = checks::failureOf([&] { own = one.level ? reportOnLevel(one) : LevelReport(); })) {
            own.problems = {checks::notChecked("The level", *why)};
        }
        report.levels[levels[i]] = std::make_shared<const LevelReport>(std::move(own));
    });
}

void applyRulesAcross(GameReport& report) {
    std::ranges::stable_sort(report.across, {}, &GameProblem::level);
    const Level ofProject{.settings = {.rules = report.game.project->rules}};
    std::optional<Reporting> reporting;
    const Level* judge = nullptr;
    std::vector<GameProblem> kept;
    for (GameProblem& one : report.across) {
        const Level* level = one.level ? report.game.levels[*one.level].level.get() : nullptr;
        if (const Level* next = level ? level : &ofProject; std::exchange(judge, next) != next) {
            reporting.emplace(*next);
        }
        if (const std::optional<Severity> severity = reporting->severityOf(one.problem)) {
            kept.emplace_back(std::move(one)).problem.severity = *severity;
        }
    }
    report.across = std::move(kept);
}

} // namespace

std::vector<GameProblem> GameReport::problemsOf(std::size_t level) const {
    std::vector<GameProblem> all;
    if (level < levels.size() && levels[level]) {
        for (const Problem& problem : levels[level]->problems) {
            all.push_back({level, problem});
        }
    }
    std::ranges::copy(std::ranges::equal_range(across, std::optional(level), {}, &GameProblem::level),
                      std::back_inserter(all));
    return all;
}

std::vector<GameProblem> GameReport::problemsOfLevelAlone(std::size_t level) const {
    std::vector<GameProblem> all = problemsOf(level);
    for (const Link& link : linksFrom(links, level)) {
        if (link.state == LinkState::Unknown && !game.project->file.empty()) {
            all.push_back(
                {level, checks::uncheckedDoor(game, link, "a level or map that it needs can't be read"), link.to});
        }
    }
    return all;
}

std::shared_ptr<const AnsweredRoute> GameReport::findRoute(std::size_t level, const std::string& id) const {
    const auto found =
        std::ranges::find_if(routes, [&](const auto& one) { return one->level == level && one->route.id == id; });
    return found == routes.end() ? nullptr : *found;
}

std::vector<GameProblem> GameReport::problems() const {
    std::vector<GameProblem> all(
        across.begin(), std::ranges::find_if(across, [](const GameProblem& one) { return one.level.has_value(); }));
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        std::ranges::move(problemsOf(level), std::back_inserter(all));
    }
    return all;
}

void recheck(GameReport& report, std::span<const std::size_t> levels) {
    checkEachLevel(report, levels);
    GameReport next{.game = withMovedMapsFound(report.game, report.news), .levels = report.levels, .news = report.news};
    next.links = linksOf(next.game);
    checks::checkMapNews(next);
    checks::checkDoors(next);
    checks::checkWays(next);
    checks::checkFlags(next);
    next.routeOptions = report.routeOptions;
    checks::checkPlayerRoutes(next, report);
    applyRulesAcross(next);
    report.routes = std::move(next.routes);
    report.links = std::move(next.links);
    report.openBorders = std::move(next.openBorders);
    report.across = std::move(next.across);
}

GameReport checkGame(Game game, const RouteOptions& options) {
    const KeptMapFiles parsedOnce;
    GameReport report{.game = std::move(game), .routeOptions = options};
    report.news = lookForMaps(report.game);
    std::vector<std::size_t> all(report.game.levels.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    recheck(report, all);
    return report;
}

GameReport checkPartOfGame(Game game, std::span<const std::size_t> levels, RouteOptions options) {
    options.onlyOfLevels.emplace(levels.begin(), levels.end());
    GameReport report{.game = std::move(game), .routeOptions = std::move(options)};
    if (std::ranges::any_of(report.game.levels, &GameLevel::hasLostMap)) {
        report.news = lookForMaps(report.game);
    }
    const std::vector<Link> links = linksOf(withMovedMapsFound(report.game, report.news));
    std::set<std::size_t> wanted(levels.begin(), levels.end());
    for (const std::size_t level : levels) {
        for (const Link& link : linksFrom(links, level)) {
            wanted.insert(link.to ? link.to->level : level);
        }
    }
    recheck(report, std::vector(wanted.begin(), wanted.end()));
    return report;
}

} // namespace zonesmith
