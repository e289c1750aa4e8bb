#include "../landmarks.h"
#include "ldtk_cutouts.h"
#include "ldtk_fields.h"
#include "ldtk_layers.h"
#include "ldtk_tiles.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/maps/submaps.h"

namespace zonesmith {
namespace ldtk {
namespace {

struct PlacedLevel {
    const Value* json = nullptr;
    std::string key;
    Box box;

    [[nodiscard]] int floor() const {
        return static_cast<int>(std::clamp<double>((*json)["worldDepth"].number(), -maxFloor, maxFloor));
    }
};

std::vector<PlacedLevel> placedLevels(const Value& world, const Place& project) {
    // Linear layouts store no positions. This is the gap that LDtk shows.
    constexpr double gap = 48;
    const std::string& layout = world["worldLayout"].text();
    std::vector<PlacedLevel> levels;
    Vec2 next;
    for (const Value& level : world["levels"].items()) {
        const Place place = project.inside("level", level["identifier"]);
        const Vec2 size{place.size(level, "pxWid"), place.size(level, "pxHei")};
        const Vec2 corner =
            layout.starts_with("Linear") ? next : Vec2{level["worldX"].number(), level["worldY"].number()};
        next = next + (layout == "LinearVertical" ? Vec2{0, size.y + gap} : Vec2{size.x + gap, 0});
        const std::string& iid = level["iid"].text();
        levels.push_back({&level, iid.empty() ? "level-" + keyOf(level["uid"]) : iid, {corner, corner + size}});
        place.checkWithinLimits(levels.back().box);
    }
    return levels;
}

/// Lists each world, followed by its levels, in `submaps`, and gives the levels of the one that `source` names.
std::vector<PlacedLevel> chooseLevels(const MapSource& source, const Value& root, std::vector<Submap>& submaps) {
    const Place project{source.file, ""};
    const Array& listed = root["worlds"].items();
    const std::span<const Value> worlds = listed.empty() ? std::span(&root, 1) : std::span(listed);
    std::optional<std::vector<PlacedLevel>> chosen;
    for (const Value& world : worlds) {
        const std::string& iid = world[listed.empty() ? "dummyWorldIid" : "iid"].text();
        const std::string name = listed.empty() ? "World" : world["identifier"].text();
        const std::vector<PlacedLevel> levels = placedLevels(world, project);
        submaps.push_back({iid.empty() ? name : iid, name, true});
        if (!chosen && (source.part.empty() || source.part == submaps.back().key)) {
            chosen = levels;
        }
        for (const PlacedLevel& level : levels) {
            const std::string& identifier = (*level.json)["identifier"].text();
            submaps.push_back({.key = level.key,
                               .name = (worlds.size() > 1 ? name + '/' : "").append(identifier),
                               .identifier = identifier,
                               .at = level.box.min,
                               .floor = level.floor(),
                               .isInRow = world["worldLayout"].text().starts_with("Linear")});
            if (!chosen && source.part == level.key) {
                chosen = {level};
                if (source.startsAtOrigin) {
                    chosen->front().box = {{}, level.box.max - level.box.min};
                }
            }
        }
    }
    if (!chosen) {
        project.refuse("it has no level or world \"" + source.part + '"');
    }
    std::ranges::stable_sort(*chosen, {},
                             [](const PlacedLevel& level) { return (*level.json)["worldDepth"].number(); });
    return *chosen;
}

/// In the project's order, so that the list is the same whichever level is chosen.
void declareLayers(Project& project, const Value& definitions, int floor) {
    for (const Value& definition : definitions["layers"].items()) {
        if (definition["__type"].text() == "Entities") {
            project.layer(keyOf(definition["uid"]), definition["identifier"].text(), floor);
        } else if (definition["__type"].text() == "IntGrid") {
            for (const auto& [value, entry] : valuesOfGrid(definition)) {
                layerOfValue(project, definition, *entry, value, floor);
            }
        }
    }
}

void show(Project& project, PictureLayer picture) {
    if (picture.cutouts || !picture.fills.empty() || !picture.lines.empty()) {
        project.map.picture.layers.push_back(std::move(picture));
    }
}

/// From the cells of an IntGrid, or the tiles that were placed by hand.
void findLandmarks(const LayerInstance& layer, LandmarkFinder& finder) {
    constexpr double mostCells = 1'000'000;
    const Vec2 size{std::floor(layer.json["__cWid"].number()), std::floor(layer.json["__cHei"].number())};
    const Array& values = layer.json["intGridCsv"].items();
    const Array& tiles = layer.json["gridTiles"].items();
    // The bound by the tiles keeps a small file from asking for many large, empty layers.
    if (size.x < 1 || size.y < 1 ||
        size.x * size.y > std::min(mostCells, static_cast<double>(values.size() + 1000 * tiles.size()))) {
        return;
    }
    const auto cellOf = [](const Value& value) {
        return static_cast<std::uint32_t>(std::clamp(value.number(), 0.0, 1e9));
    };
    std::vector<std::uint32_t> cells(static_cast<std::size_t>(size.x * size.y));
    std::ranges::transform(std::span(values).first(std::min(values.size(), cells.size())), cells.begin(), cellOf);
    for (const Value& tile : tiles) {
        if (const Vec2 at = pairOf(tile["px"]) / layer.gridSize; Box{{}, size - Vec2{1, 1}}.contains(at)) {
            cells[static_cast<std::size_t>(std::floor(at.y) * size.x + at.x)] = cellOf(tile["t"]) + 1;
        }
    }
    finder.add(cells, static_cast<std::size_t>(size.x), [&](std::int64_t column, std::int64_t row) {
        return layer.origin + Vec2{static_cast<double>(column), static_cast<double>(row)} * layer.gridSize;
    });
}

void readLayer(Project& project, const PlacedLevel& level, const Value& json, const Place& levelPlace,
               LandmarkFinder& landmarks) {
    const Place place = levelPlace.inside("layer", json["__identifier"]);
    const Value& definition = project.definition("layers", json["layerDefUid"]);
    if (definition.isNull()) {
        place.refuse("the project has no definition of this layer");
    }
    const std::string key = keyOf(definition["uid"]);
    const Vec2 offset{json["__pxTotalOffsetX"].number(json["pxOffsetX"].number()),
                      json["__pxTotalOffsetY"].number(json["pxOffsetY"].number())};
    const double gridSize = place.size(json, "__gridSize", 1);
    const LayerInstance layer{json,     definition,   place, level.key + '/' + key, level.box.min + offset,
                              gridSize, level.floor()};
    findLandmarks(layer, landmarks);
    const bool visible = json["visible"].boolean(true);

    PictureLayer picture;
    if (json["__type"].text() == "Entities") {
        MapLayer& into = project.layer(key, definition["identifier"].text(), layer.floor);
        // It counts as hidden when every level with entities on it hides it.
        if (!json["entityInstances"].items().empty()) {
            into.visible = visible || (into.visible && !into.counts.empty());
        }
        picture = readEntities(project, layer, into);
    } else if (json["__type"].text() == "IntGrid") {
        picture.fills = readIntGrid(project, layer);
    } else {
        readTiles(project, layer);
    }
    if (!visible) {
        return;
    }
    if (std::vector<Cutout> tiles = cutoutsOfTiles(project, layer); !tiles.empty()) {
        picture.fills.clear();
        picture.cutouts = listedCutouts(std::move(tiles));
    }
    picture.opacity = std::clamp(json["__opacity"].number(1), 0.0, 1.0);
    picture.name = json["__identifier"].text();
    show(project, std::move(picture));
}

void readLevel(Project& project, const PlacedLevel& level, const std::filesystem::path& projectFile) {
    const Value& json = *level.json;
    Place place = Place{projectFile, ""}.inside("level", json["identifier"]);
    project.map.picture.bounds.include(level.box);
    project.map.frames.push_back({level.key, level.box});
    if (level.box.width() > 0 && level.box.height() > 0) {
        project.map.areasByFloor[level.floor()].push_back(Shape::rect(level.box));
    }
    // A level's points are in the project's default grid.
    const LayerInstance whole{json, json, place, level.key, level.box.min, project.map.tileSize.x};
    project.map.facts.levels.push_back({.key = level.key,
                                        .name = json["identifier"].text(),
                                        .floor = level.floor(),
                                        .properties = propertiesOfFields(json, whole)});
    show(project, backgroundOfLevel(project, json, level.box, place));

    Value external;
    if (const std::string& path = json["externalRelPath"].text(); !path.empty() && json["layerInstances"].isNull()) {
        const auto file = project.locate(path, "level file", place);
        if (!file) {
            return;
        }
        external = parseJson(readTextFile(*file), *file);
        project.map.files.push_back(*file);
        place.file = *file;
    }
    const auto* layers = (external.isNull() ? json : external)["layerInstances"].as<Array>();
    if (!layers) {
        place.refuse("it has no list of \"layerInstances\"");
    }
    LandmarkFinder landmarks;
    // The top layer is listed first.
    std::for_each(layers->rbegin(), layers->rend(),
                  [&](const Value& layer) { readLayer(project, level, layer, place, landmarks); });
    project.map.frames.back().landmarks = landmarks.landmarks();
}

} // namespace
} // namespace ldtk

std::vector<Submap> submapsOfLdtkProject(const std::filesystem::path& file, const Value& root) {
    std::vector<Submap> submaps;
    ldtk::chooseLevels({.file = file}, root, submaps);
    return submaps;
}

Map readLdtkProject(const MapSource& source, const Value& root, Edition edition) {
    const ldtk::Place place{source.file, ""};
    if (!root["defs"].as<Object>() || !(root["levels"].as<Array>() || root["worlds"].as<Array>())) {
        place.refuse("an LDtk project needs \"defs\" and \"levels\"");
    }
    ldtk::Project project(source, root);
    if (!root["defaultGridSize"].isNull()) {
        const double side = place.size(root, "defaultGridSize", 1);
        project.map.tileSize = {side, side};
    }
    project.map.types = ldtk::typesOfEntities(root["defs"]);
    project.map.edition = edition;
    const std::vector<ldtk::PlacedLevel> levels = ldtk::chooseLevels(source, root, project.map.submaps);
    const auto nearestToGround =
        std::ranges::min_element(levels, {}, [](const auto& level) { return std::abs(level.floor()); });
    const int mainFloor = levels.empty() ? 0 : nearestToGround->floor();
    if (edition != Edition::First) {
        project.mainFloor = mainFloor;
    }
    ldtk::declareLayers(project, root["defs"], mainFloor);
    for (const ldtk::PlacedLevel& level : levels) {
        stopIfCancelled();
        ldtk::readLevel(project, level, source.file);
    }
    std::ranges::reverse(project.map.tileLayers);
    if (levels.size() == 1) {
        project.map.facts.map.properties = project.map.facts.levels.front().properties;
    }
    return std::move(project.map);
}

} // namespace zonesmith
