#include "ldtk_fields.h"
#include "ldtk_layers.h"
#include "ldtk_stamps.h"
#include "zonesmith/format/files.h"
#include "zonesmith/format/json.h"
#include "zonesmith/import/map_parts.h"
#include "zonesmith/progress.h"

namespace zonesmith {
namespace ldtk {
namespace {

struct PlacedLevel {
    const Value* json = nullptr;
    std::string key;
    Box box;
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

/// Lists each world, followed by its levels, in `parts`, and gives the levels of the one that `source` names.
std::vector<PlacedLevel> chooseLevels(const MapSource& source, const Value& root, std::vector<MapPart>& parts) {
    const Place project{source.file, ""};
    const Array& listed = root["worlds"].items();
    const std::span<const Value> worlds = listed.empty() ? std::span(&root, 1) : std::span(listed);
    std::optional<std::vector<PlacedLevel>> chosen;
    for (const Value& world : worlds) {
        const std::string& iid = world[listed.empty() ? "dummyWorldIid" : "iid"].text();
        const std::string name = listed.empty() ? "World" : world["identifier"].text();
        const std::vector<PlacedLevel> levels = placedLevels(world, project);
        parts.push_back({iid.empty() ? name : iid, name, true});
        if (!chosen && (source.part.empty() || source.part == parts.back().key)) {
            chosen = levels;
        }
        for (const PlacedLevel& level : levels) {
            parts.push_back({level.key, (worlds.size() > 1 ? name + '/' : "") + (*level.json)["identifier"].text()});
            if (!chosen && source.part == level.key) {
                chosen = {level};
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
void declareLayers(Project& project, const Value& definitions) {
    for (const Value& definition : definitions["layers"].items()) {
        if (definition["__type"].text() == "Entities") {
            project.layer(keyOf(definition["uid"]), definition["identifier"].text());
        } else if (definition["__type"].text() == "IntGrid") {
            for (const auto& [value, entry] : valuesOfGrid(definition)) {
                layerOfValue(project, definition, *entry, value);
            }
        }
    }
}

void show(Project& project, PictureLayer picture) {
    if (picture.stamps || !picture.fills.empty() || !picture.lines.empty()) {
        project.map.picture.layers.push_back(std::move(picture));
    }
}

void readLayer(Project& project, const PlacedLevel& level, const Value& json, const Place& levelPlace) {
    const Place place = levelPlace.inside("layer", json["__identifier"]);
    const Value& definition = project.definition("layers", json["layerDefUid"]);
    if (definition.isNull()) {
        place.refuse("the project has no definition of this layer");
    }
    const std::string key = keyOf(definition["uid"]);
    const Vec2 offset{json["__pxTotalOffsetX"].number(json["pxOffsetX"].number()),
                      json["__pxTotalOffsetY"].number(json["pxOffsetY"].number())};
    const double gridSize = place.size(json, "__gridSize", 1);
    const LayerInstance layer{json, definition, place, level.key + '/' + key, level.box.min + offset, gridSize};
    const bool visible = json["visible"].boolean(true);

    PictureLayer picture;
    if (json["__type"].text() == "Entities") {
        MapLayer& into = project.layer(key, definition["identifier"].text());
        // It counts as hidden when every level with entities on it hides it.
        if (!json["entityInstances"].items().empty()) {
            into.visible = visible || (into.visible && !into.counts.empty());
        }
        picture = readEntities(project, layer, into);
    } else if (json["__type"].text() == "IntGrid") {
        picture.fills = readIntGrid(project, layer);
    }
    if (!visible) {
        return;
    }
    if (std::vector<Stamp> tiles = stampsOfTiles(project, layer); !tiles.empty()) {
        picture.fills.clear();
        picture.stamps = listedStamps(std::move(tiles));
    }
    picture.opacity = std::clamp(json["__opacity"].number(1), 0.0, 1.0);
    show(project, std::move(picture));
}

void readLevel(Project& project, const PlacedLevel& level, const std::filesystem::path& projectFile) {
    const Value& json = *level.json;
    Place place = Place{projectFile, ""}.inside("level", json["identifier"]);
    project.map.picture.bounds.include(level.box);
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
    // The top layer is listed first.
    std::for_each(layers->rbegin(), layers->rend(),
                  [&](const Value& layer) { readLayer(project, level, layer, place); });
}

} // namespace
} // namespace ldtk

std::vector<MapPart> partsOfLdtkProject(const std::filesystem::path& file, const Value& root) {
    std::vector<MapPart> parts;
    ldtk::chooseLevels({.file = file}, root, parts);
    return parts;
}

Map readLdtkProject(const MapSource& source, const Value& root) {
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
    ldtk::declareLayers(project, root["defs"]);
    for (const ldtk::PlacedLevel& level : ldtk::chooseLevels(source, root, project.map.parts)) {
        stopIfCancelled();
        ldtk::readLevel(project, level, source.file);
    }
    return std::move(project.map);
}

} // namespace zonesmith
