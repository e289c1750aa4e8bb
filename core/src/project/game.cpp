#include "zonesmith/project/game.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/project/parallel.h"

#include <map>

namespace zonesmith {

void rereadLevel(Game& game, std::size_t level) {
    const ProjectLevel& listed = game.project->levels[level];
    GameLevel& read = game.levels[level];
    std::error_code absent;
    try {
        // The path comes from a project, and a pipe or a device would never finish.
        if (is_other(listed.file, absent)) {
            throw FileError(listed.file, "", "this is not an ordinary file");
        }
        const std::string text = readTextFile(listed.file);
        read.level = std::make_shared<const Level>(readProjectLevel(text, *game.project, level));
        const auto isNamed = [&](const std::filesystem::path& file) {
            const std::string quoted = toJson(utf8FromPath(file.filename()));
            return text.find(quoted) != std::string::npos || text.find('/' + quoted.substr(1)) != std::string::npos;
        };
        const std::optional<SharedTypes>& types = read.level->settings.sharedTypes;
        read.hasStaleLinks = !isNamed(game.project->file) || (types && !isNamed(types->file));
        read.error.clear();
    } catch (const FileError& error) {
        read.level = nullptr;
        read.error = error.what();
    }
    const auto [map, part] = game.mapOf(level);
    // Only `placeLevels` can tell that an LDtk level is back.
    read.hasLostMap = !map.empty() && (!exists(map, absent) || (read.hasLostMap && !part.empty()));
}

Game readGame(Project project) {
    return withProject({.project = std::make_shared<const Project>()}, std::move(project));
}

Game withProject(const Game& game, Project project) {
    std::map<std::filesystem::path, const GameLevel*> known;
    for (std::size_t i = 0; i < game.levels.size(); ++i) {
        known[game.project->levels[i].file] = &game.levels[i];
    }
    Game next{.project = std::make_shared<const Project>(std::move(project))};
    const Project& now = *next.project;
    next.levels.resize(now.levels.size());
    forEachInParallel(now.levels.size(), [&](std::size_t i) {
        const auto same = known.find(now.levels[i].file);
        if (same == known.end() || !same->second->level) {
            rereadLevel(next, i);
            return;
        }
        Level level = *same->second->level;
        std::optional<SharedTypes>& types = level.settings.sharedTypes;
        if (types && now.types && types->file == now.types->file) {
            types = now.types;
        }
        inherit(level.settings, now, now.levels[i].name);
        next.levels[i] = *same->second;
        next.levels[i].level = std::make_shared<const Level>(std::move(level));
    });
    placeLevels(next);
    return next;
}

std::pair<Game, std::size_t> gameAround(Level level) {
    Game game = readGame(readProjectFile(level.settings.project->file));
    const std::size_t number = game.project->findLevel(level.settings.project->levelName).value_or(game.levels.size());
    if (number == game.levels.size()) {
        Project project = *game.project;
        project.levels.push_back({.name = "this level"});
        game.project = std::make_shared<const Project>(std::move(project));
        game.levels.emplace_back();
    }
    game.levels[number].level = std::make_shared<const Level>(std::move(level));
    return {std::move(game), number};
}

Game gameOfOneLevel(std::shared_ptr<const Level> level, const std::string& name) {
    return {.project = std::make_shared<const Project>(Project{.levels = {{.name = name}}}),
            .levels = {{.level = std::move(level)}}};
}

std::pair<const std::filesystem::path&, const std::string&> Game::mapOf(std::size_t level) const {
    static const MapSource none;
    if (const Level* read = levels[level].level.get()) {
        const MapSource& source = read->settings.map ? *read->settings.map : none;
        return {source.file, source.part};
    }
    return {project->levels[level].map, project->levels[level].part};
}

bool Game::isKnown(std::size_t level) const {
    const Level* read = levels[level].level.get();
    return read != nullptr && !awaitsFirstImport(*read);
}

bool awaitsFirstImport(const Level& level) {
    const std::optional<MapSource>& map = level.settings.map;
    return map && map->seen == MapMemory{.edition = Edition::Present};
}

Box mapBoundsOf(const Level& level) {
    Box bounds;
    if (level.settings.map) {
        for (const MapFrame& frame : level.settings.map->seen.frames) {
            bounds.include(frame.box);
        }
    }
    return bounds;
}

std::string mapNameOf(const Level& level) {
    const std::optional<MapSource>& map = level.settings.map;
    if (!map) {
        return {};
    }
    return map->seen.facts.levels.size() == 1 ? map->seen.facts.levels.front().name : utf8FromPath(map->file.stem());
}

std::string nameOfLoneLevel(const Level& level, const std::filesystem::path& file) {
    return level.settings.map ? mapNameOf(level) : utf8FromPath(file.stem());
}

} // namespace zonesmith
