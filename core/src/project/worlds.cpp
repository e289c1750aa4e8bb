#include "zonesmith/base/files.h"
#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/number_text.h"
#include "zonesmith/base/overload.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/project/game.h"

#include <map>
#include <regex>

namespace zonesmith {
namespace {

using LevelsByMap = std::map<std::filesystem::path, std::vector<std::size_t>>;

void placeLdtkLevels(Game& game, const std::filesystem::path& file, std::span<const std::size_t> levels) {
    std::map<std::string, WorldPlace> places;
    std::string world;
    for (const Submap& submap : readSubmaps(file)) {
        if (submap.isWorld) {
            world = utf8FromPath(file.stem()) + (submap.name == "World" ? "" : ": " + submap.name);
        }
        places[submap.key] = {world, submap.at, submap.floor, submap.isInRow, places.size()};
    }
    for (const std::size_t level : levels) {
        GameLevel& placed = game.levels[level];
        const auto found = places.find(game.mapOf(level).second);
        placed.hasLostMap = found == places.end();
        if (!placed.hasLostMap) {
            placed.place = found->second;
            if (placed.level && !placed.level->settings.map->startsAtOrigin) {
                placed.place->at = {};
            }
        }
    }
}

Vec2 readWorldPair(ObjectReader& keys, std::string_view x, std::string_view y, double usual) {
    Vec2 pair{usual, usual};
    keys.read(x, pair.x, &JsonNode::coordinate);
    keys.read(y, pair.y, &JsonNode::coordinate);
    return pair;
}

/// A pattern takes a map's column and row from its file's name.
template <class Place>
void placeByPattern(const JsonNode& node, const std::filesystem::path& folder, const LevelsByMap& maps, Place place) {
    constexpr std::size_t longest = 200;
    ObjectReader keys(node);
    const JsonNode text = keys.required("regexp");
    const Vec2 step = readWorldPair(keys, "multiplierX", "multiplierY", 1);
    const Vec2 offset = readWorldPair(keys, "offsetX", "offsetY", 0);
    if (text.text().size() > longest) {
        text.fail("the expression is longer than the limit of " + std::to_string(longest));
    }
    for (const std::string_view repeated : {")+", ")*", "){"}) {
        if (text.text().find(repeated) != std::string_view::npos) {
            text.fail("the expression repeats a group, which can take for ever to match");
        }
    }
    try {
        const std::regex expression{std::string(text.text())};
        for (const auto& [map, levels] : maps) {
            const std::string name = utf8FromPath(map.filename());
            if (std::smatch found; map.parent_path() == folder && std::regex_search(name, found, expression)) {
                const Vec2 cell{static_cast<double>(parseNumber<int>(found[1].str()).value_or(0)),
                                static_cast<double>(parseNumber<int>(found[2].str()).value_or(0))};
                place(map, offset + Vec2{cell.x * step.x, cell.y * step.y});
            }
        }
    } catch (const std::regex_error&) {
        text.expected("a regular expression");
    }
}

void placeTiledMaps(Game& game, const std::filesystem::path& world, const LevelsByMap& maps) {
    if (std::error_code absent; is_other(world, absent)) {
        throw FileError(world, "", "this is not an ordinary file");
    }
    const auto place = [&](const std::filesystem::path& map, Vec2 at) {
        const auto found = maps.find(map);
        for (const std::size_t level : found == maps.end() ? std::span<const std::size_t>() : found->second) {
            if (!game.levels[level].place) {
                game.levels[level].place = {utf8FromPath(world.stem()), at};
            }
        }
    };
    const std::string text = readTextFile(world);
    const JsonDocument document(text, world);
    ObjectReader root(document.root());
    if (const auto listed = root.optional("maps")) {
        listed->forEachItem([&](const JsonNode& node) {
            ObjectReader keys(node);
            const std::filesystem::path map = pathBeside(world, keys.required("fileName").text());
            place(map, readWorldPair(keys, "x", "y", 0));
        });
    }
    if (const auto patterns = root.optional("patterns")) {
        patterns->forEachItem([&](const JsonNode& node) { placeByPattern(node, world.parent_path(), maps, place); });
    }
}

} // namespace

void placeLevels(Game& game) {
    LevelsByMap tiled;
    LevelsByMap ldtk;
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        game.levels[level].place.reset();
        if (const auto [map, part] = game.mapOf(level); !map.empty()) {
            (part.empty() ? tiled : ldtk)[map].push_back(level);
        }
    }
    for (const auto& [file, levels] : ldtk) {
        try {
            if (std::error_code absent; is_regular_file(file, absent)) {
                placeLdtkLevels(game, file, levels);
            }
        } catch (const FileError&) { // NOLINT(bugprone-empty-catch): the checks of its levels report it.
        }
    }
    game.worldErrors.clear();
    for (const std::filesystem::path& world : game.project->worlds) {
        try {
            refusingOverload(world, [&] { placeTiledMaps(game, world, tiled); });
        } catch (const FileError& error) {
            game.worldErrors.emplace_back(error.what());
        }
    }
}

} // namespace zonesmith
