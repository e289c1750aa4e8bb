#include "world_scene.h"

#include "conversions.h"
#include "door_words.h"
#include "flag_names.h"
#include "world_canvas.h"
#include "zonesmith/checks/problem_kinds.h"

#include <map>
#include <numeric>

namespace zonesmith {
namespace {

void addWorldTiles(WorldScene& scene, const GameReport& report) {
    const Game& game = report.game;
    scene.tiles.resize(game.levels.size());
    const auto count = [&](std::size_t level, const Problem& problem) {
        scene.changedMaps += problem.is(kinds::outOfDate) ? 1 : 0;
        ++(problem.severity == Severity::Error ? scene.tiles[level].errors : scene.tiles[level].warnings);
    };
    for (std::size_t level = 0; level < scene.tiles.size(); ++level) {
        WorldScene::Tile& tile = scene.tiles[level];
        tile.name = toQt(game.nameOf(level)).simplified();
        tile.isStart = std::ranges::count(game.project->starts, game.nameOf(level)) > 0;
        tile.isChecked = level < report.levels.size() && report.levels[level];
        if (tile.isChecked) {
            std::ranges::for_each(report.levels[level]->problems, std::bind_front(count, level));
        }
        if (const std::optional<int> floor = scene.layout.levels[level].floor) {
            scene.floors.insert(*floor);
        }
    }
    for (const GameProblem& found : report.across) {
        if (found.level) {
            count(*found.level, found.problem);
        }
    }
    for (const auto& answer : report.routes) {
        if (answer->journey &&
            answer->journey->levels.size() > (scene.progress ? scene.progress->journey->levels.size() : 1)) {
            scene.progress = answer;
        }
    }
    if (scene.progress) {
        for (const auto& [level, round] : scene.progress->journey->levels) {
            scene.tiles[level].round = round;
        }
    }
    scene.largestFirst.resize(scene.tiles.size());
    std::iota(scene.largestFirst.begin(), scene.largestFirst.end(), 0);
    std::ranges::stable_sort(scene.largestFirst, std::greater(), [&](std::size_t level) {
        return scene.layout.levels[level].box.width() * scene.layout.levels[level].box.height();
    });
}

/// `bundles` has the lines so far between each two levels.
void addWorldLine(WorldScene& scene, WorldScene::Line line,
                  std::map<std::pair<std::size_t, std::size_t>, std::vector<std::size_t>>& bundles) {
    const WorldLayout& layout = scene.layout;
    const double reach = layout.typicalSize * 0.45;
    std::vector<std::size_t>& bundle = bundles[std::minmax(line.first, line.second)];
    for (const std::size_t number : bundle) {
        WorldScene::Line& other = scene.lines[number];
        const bool isReturn = other.first != line.first;
        if (distance(other.ends.from, isReturn ? line.ends.to : line.ends.from) < reach &&
            distance(other.ends.to, isReturn ? line.ends.from : line.ends.to) < reach) {
            other.isOneWay = other.isOneWay && !isReturn;
            return;
        }
    }
    const Box& first = layout.levels[line.first].box;
    const Box& second = layout.levels[line.second].box;
    const Vec2 apart{std::max({0.0, first.min.x - second.max.x, second.min.x - first.max.x}),
                     std::max({0.0, first.min.y - second.max.y, second.min.y - first.max.y})};
    line.isFar = length(apart) > 1.2 * layout.typicalSize;
    bundle.push_back(scene.lines.size());
    scene.lines.push_back(line);
}

void addWorldDoors(WorldScene& scene, const GameReport& report) {
    const Game& game = report.game;
    const std::vector<LaidLevel>& laid = scene.layout.levels;
    const auto onSheet = [&](std::size_t level, Vec2 point) {
        const Box& box = laid[level].box;
        point = point + laid[level].origin;
        return Vec2{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)};
    };
    const auto doorAt = [&](const Link& link) {
        return onSheet(link.level, arrivalAt(*game.levels[link.level].level, link.door));
    };
    std::map<std::pair<std::size_t, std::size_t>, Vec2> firstDoors;
    for (const Link& link : report.links) {
        if (link.to) {
            firstDoors.try_emplace({link.level, link.to->level}, doorAt(link));
        }
    }
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::size_t>> bundles;
    scene.doorCount = report.links.size();
    for (const Link& link : report.links) {
        ++scene.tiles[link.level].doors;
        scene.uncheckedDoors += link.state == LinkState::Unknown ? 1 : 0;
        const std::size_t into = link.to ? link.to->level : link.level;
        if (into != link.level) {
            scene.tiles[link.level].neighbours.insert(into);
            scene.tiles[into].neighbours.insert(link.level);
        }
        if (link.isBroken()) {
            const QString text = WorldCanvas::tr("“%1” in %2: %3")
                                     .arg(placeLabel(*game.levels[link.level].level, link.door),
                                          scene.tiles[link.level].name, remarkOn(game, link));
            scene.brokenDoors.push_back({.door = {.level = link.level, .item = link.door, .at = {}},
                                         .at = doorAt(link),
                                         .into = into == link.level ? std::nullopt : std::optional(into),
                                         .toward = laid[into].box.center(),
                                         .text = text});
        } else if (into != link.level) {
            // Where the game decides, it is most likely by the door back.
            const auto back = firstDoors.find({into, link.level});
            const Vec2 guess = back == firstDoors.end() ? laid[into].box.center() : back->second;
            const Vec2 arrival = link.to->at ? onSheet(into, *link.to->at) : guess;
            addWorldLine(scene, {.first = link.level, .second = into, .ends = {doorAt(link), arrival}}, bundles);
        }
    }
}

} // namespace

WorldScene::WorldScene(const GameReport& report, Floors wanted)
    : game(report.game), layout(layOutWorld(game, report.links, wanted)) {
    addWorldTiles(*this, report);
    addWorldDoors(*this, report);
    if (constexpr std::ptrdiff_t few = 12; std::ranges::count_if(lines, &Line::isFar) <= few) {
        std::ranges::for_each(lines, [](Line& line) { line.isFar = false; });
    }
    for (Border border : report.openBorders) {
        if (const std::optional<WorldPlace>& place = game.levels[border.first].place) {
            const Vec2 shift = layout.levels[border.first].origin - place->at;
            border.line = {border.line.min + shift, border.line.max + shift};
            openings.push_back(border);
            tiles[border.first].neighbours.insert(border.second);
            tiles[border.second].neighbours.insert(border.first);
        }
    }
}

QString WorldScene::summaryOf(std::size_t level) const {
    const Tile& tile = tiles[level];
    QStringList parts;
    if (tile.isStart) {
        parts.append(WorldCanvas::tr("the game can start here"));
    }
    if (progress) {
        const auto round = static_cast<std::size_t>(tile.round.value_or(0));
        parts.append(
            !tile.round ? WorldCanvas::tr("no way here was found for the player")
            : round == 0
                ? WorldCanvas::tr("within reach from the start")
                : WorldCanvas::tr("within reach with %1").arg(flagsText(progress->journey->rounds[round - 1])));
    }
    if (!game.levels[level].error.empty()) {
        parts.append(toQt(game.levels[level].error));
    } else if (!tile.isChecked) {
        parts.append(WorldCanvas::tr("not checked yet"));
    } else {
        parts.append(countInWords(tile.doors, WorldCanvas::tr("1 door"), WorldCanvas::tr("%L1 doors")));
        parts.append(countInWords(tile.neighbours.size(), WorldCanvas::tr("linked with 1 level"),
                                  WorldCanvas::tr("linked with %L1 levels")));
    }
    if (tile.errors > 0) {
        parts.append(countInWords(tile.errors, WorldCanvas::tr("1 error"), WorldCanvas::tr("%L1 errors")));
    }
    if (tile.warnings > 0) {
        parts.append(countInWords(tile.warnings, WorldCanvas::tr("1 warning"), WorldCanvas::tr("%L1 warnings")));
    }
    return tile.name + ": " + parts.join(", ");
}

} // namespace zonesmith
