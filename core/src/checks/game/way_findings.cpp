#include "../wording.h"
#include "findings_across.h"
#include "zonesmith/project/door_guess.h"
#include "zonesmith/project/ways.h"

namespace zonesmith::checks {
namespace {

bool isOpenBorder(const GameReport& report, const Border& border) {
    constexpr double step = 2;
    constexpr int mostSteps = 4096;
    const auto isFree = [&](std::size_t level, Vec2 inWorld) {
        const GameLevel& one = report.game.levels[level];
        const Box within = mapBoundsOf(*one.level).grown(-0.5);
        const Vec2 at = inWorld - one.place->at;
        const Vec2 inside{std::max(within.min.x, std::min(at.x, within.max.x)),
                          std::max(within.min.y, std::min(at.y, within.max.y))};
        const LevelReport* own = report.levels[level].get();
        return !own || !own->terrain || !own->terrain->on(0).isAt(inside, TerrainKind::Solid);
    };
    const Vec2 along = border.line.max - border.line.min;
    const int steps = static_cast<int>(std::clamp<double>((along.x + along.y) / step, 1, mostSteps));
    for (int i = 0; i < steps; ++i) {
        if (const Vec2 at = border.line.min + along * ((i + 0.5) / steps);
            isFree(border.first, at) && isFree(border.second, at)) {
            return true;
        }
    }
    return false;
}

std::vector<std::size_t> startsOf(GameReport& report) {
    const Game& game = report.game;
    std::vector<std::size_t> starts;
    for (const std::string& name : game.project->starts) {
        if (const std::optional<std::size_t> level = game.project->findLevel(name)) {
            starts.push_back(*level);
        } else {
            report.across.push_back(
                {.problem = {.kind = &kinds::levelUnreachable,
                             .message = "The project starts in " + inQuotes(name) + ", but has no such level.",
                             .subject = name}});
        }
    }
    return starts.empty() ? std::vector{guessStart(game, report.links)} : starts;
}

std::string othersInWords(const Game& game, std::span<const std::size_t> others) {
    constexpr std::size_t mostNamed = 3;
    std::string names;
    for (const std::size_t level : others.first(std::min(others.size(), mostNamed))) {
        names.append(names.empty() ? "" : ", ").append(inQuotes(game.nameOf(level)));
    }
    if (others.size() > mostNamed) {
        names += " and " + std::to_string(others.size() - mostNamed) + " more";
    }
    return others.empty() ? "" : " Nor can what lies behind it: " + names + '.';
}

/// One finding for each part of the game that is cut off, at the level from which the rest of it can be reached.
void findUnreachable(GameReport& report, const Ways& ways) {
    const Game& game = report.game;
    const std::vector<std::size_t> starts = startsOf(report);
    std::vector<bool> isReached(game.levels.size());
    for (const std::size_t start : starts) {
        // A level that could not be read may lead anywhere, and is reported as that.
        if (!std::ranges::all_of(ways.spreadFrom(start, isReached),
                                 [&](std::size_t level) { return game.isKnown(level); })) {
            return;
        }
    }
    for (const std::size_t level : ways.sourcesFirst()) {
        if (isReached[level] || game.levels[level].hasLostMap) {
            continue;
        }
        const std::vector<std::size_t> behind = ways.spreadFrom(level, isReached);
        report.across.push_back(
            {level,
             {.kind = &kinds::levelUnreachable,
              .message = inQuotes(game.nameOf(level)) + " can't be reached from the start, " +
                         inQuotes(game.nameOf(starts.front())) + (starts.size() > 1 ? ", or any other." : ".") +
                         othersInWords(game, std::span(behind).subspan(1))},
             Spot{starts.front()}});
    }
}

void findDeadEnds(GameReport& report, const Ways& ways) {
    const Game& game = report.game;
    std::vector<bool> isSettled(game.levels.size());
    for (const Link& link : report.links) {
        // A broken door is reported as that, and of levels in order one with no exit ends the game.
        isSettled[link.level] = isSettled[link.level] || !link.to;
        if (link.to && link.convention && game.project->doors.list[*link.convention].levelBy == LevelBy::Next) {
            isSettled[link.to->level] = true;
        }
    }
    for (const Link& link : report.links) {
        const std::size_t level = link.to ? link.to->level : link.level;
        if (level == link.level || isSettled[level] || !ways.from(level).empty() || !game.isKnown(level)) {
            continue;
        }
        isSettled[level] = true;
        Problem problem{.kind = &kinds::deadEnd,
                        .message = inQuotes(game.nameOf(level)) + " has no way out. " + doorInWords(game, link) +
                                   " of " + inQuotes(game.nameOf(link.level)) + " leads into it."};
        if (link.to->at) {
            problem.marks = {{Mark::Kind::Spot, *link.to->at}};
        }
        report.across.push_back({level, std::move(problem),
                                 Spot{link.level, link.door, arrivalAt(*game.levels[link.level].level, link.door)}});
    }
}

} // namespace

void checkWays(GameReport& report) {
    report.openBorders = report.game.project->doors.linksNeighbours ? bordersOf(report.game) : std::vector<Border>();
    std::erase_if(report.openBorders, [&](const Border& border) { return !isOpenBorder(report, border); });
    // Where no level leads to another, the game's code goes from one to the next.
    if (const Ways ways(report.game, report.links, report.openBorders); !ways.empty()) {
        findUnreachable(report, ways);
        findDeadEnds(report, ways);
    }
}

} // namespace zonesmith::checks
