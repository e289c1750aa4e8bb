#include "readers.h"

#include "real_levels.h"
#include "scratch_folder.h"
#include "zonesmith/authoring/merging/diff.h"
#include "zonesmith/authoring/merging/merge.h"
#include "zonesmith/authoring/points/point_list.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/text.h"
#include "zonesmith/maps/aseprite.h"
#include "zonesmith/maps/guess.h"
#include "zonesmith/maps/import.h"
#include "zonesmith/maps/terrain.h"
#include "zonesmith/model/game_file.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/project/links.h"
#include "zonesmith/runtime/zone_set.h"

namespace zonesmith::fuzz {
namespace {

void require(bool holds, const std::string& promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

const ScratchFolder& scratch() {
    static const ScratchFolder folder;
    return folder;
}

/// Whatever was accepted must survive saving, or a designer would lose it.
void saveAndReopen(const Level& level) {
    const std::filesystem::path file = scratch().path() / "level.zones";
    const std::string saved = formatLevel(level, file);
    try {
        require(formatLevel(readLevel(saved, file), file) == saved, "a level changed on being saved again");
    } catch (const FileError& error) {
        throw std::logic_error(std::string("a saved level can't be opened: ") + error.what());
    }
}

void tryProject(const std::string& text) {
    const Project project = readProject(text, scratch().path() / "game.zoneproject");
    const std::string saved = formatProject(project);
    try {
        require(formatProject(readProject(saved, project.file)) == saved, "a project changed on being saved again");
    } catch (const FileError& error) {
        throw std::logic_error(std::string("a saved project can't be opened: ") + error.what());
    }
    Level level;
    Zone door{.id = "a", .type = "door", .shape = Shape::circle({}, 1)};
    door.properties = parseJson(R"({"map": "a", "spawn": "a", "act1": "warp a,1,2", "floor": 1})", "door").members();
    level.zones.append(door);
    const Game game = gameOfOneLevel(std::make_shared<const Level>(level), "a");
    require(linksOf(game, project.doors).size() <= 1, "one zone is several doors");
}

void tryGameFile(const std::string& text) {
    const ZoneSet zones(zonesOf(readZones(text, scratch().path() / "game.json")));
    require(zones.query({10, 10}).size() <= zones.size(), "more zones were found than there are");
}

void tryPoints(const std::string& text) {
    const PointTable table = parsePointTable(text, "points.csv");
    require(table.names.empty() || table.names.size() == table.points.size(), "names and points differ in number");
    const PointTable log = parsePointLog(text, "points.csv");
    require(log.bodies.empty() || log.bodies.size() == log.points.size(), "bodies and points differ in number");
}

void tryMap(const std::filesystem::path& file) {
    MapSource source;
    source.file = file;
    const Map map = readMap(source);
    for (const PictureLayer& layer : map.picture.layers) {
        if (layer.cutouts) {
            layer.cutouts->forEachIn(Box::spanning({-64, -64}, {256, 256}), [&](const Cutout& cutout) {
                require(cutout.image < map.picture.images.size(), "a cutout has no image");
            });
        }
    }
    saveAndReopen(test::importedWhole(source, map));
}

void tryTerrain(const std::filesystem::path& file) {
    MapSource source;
    source.file = file;
    const Map map = readMap(source);
    const MapTerrain terrain(map, guessRules(map));
    const Box near = Box::spanning({-64, -64}, {256, 256});
    for (const auto& [floor, own] : terrain.floors()) {
        for (const TerrainKind kind : terrainKinds) {
            require(own.has(kind) || own.piecesIn(near, kind).areas.empty(), "terrain has pieces of a kind it lacks");
            require(own.has(kind) || !own.isAt({8, 8}, kind), "terrain lies at a point, of a kind it lacks");
        }
        for (const Segment& edge : own.edgesNear(near)) {
            require(isFinite(edge.from) && isFinite(edge.to), "an edge of terrain is not finite");
        }
        for (const Shape& wall : own.wallsIn(near)) {
            require(!boundsOf(wall).isEmpty(), "a wall is nowhere");
        }
    }
}

/// The base, ours and theirs, with lines of `--8<--` between them. One that is missing is the same as the one before.
void tryMerge(std::string_view bytes) {
    const std::filesystem::path file = scratch().path() / "level.zones";
    std::vector<LevelVersion> versions;
    while (versions.size() < 3) {
        if (bytes.empty() && !versions.empty()) {
            versions.push_back(versions.back());
        } else {
            versions.push_back({readLevel(decodeText(std::string(takePart(bytes))), file), file});
        }
    }
    const LevelVersion& base = versions[0];
    const LevelVersion& ours = versions[1];
    const MergedLevel merged = mergeLevels(base, ours, versions[2]);
    saveAndReopen(merged.level);
    require(diffLevels(ours, ours).empty(), "a level differs from itself");
    require(mergeLevels(base, ours, base).conflicts.empty(), "a change conflicts with no change");
    require(mergeLevels(base, ours, ours).conflicts.empty(), "a change conflicts with itself");
}

Outcome tryAseprite(std::string_view bytes) {
    // A large canvas is within the limits, but under the sanitizers it would pass for a hang.
    constexpr std::uint64_t mostPixels = 256 * 256;
    try {
        if (aseprite::sizeOf(bytes).area() > mostPixels) {
            return Outcome::Skipped;
        }
        const aseprite::Image image = aseprite::firstFrameOf(bytes);
        require(image.pixels.size() == aseprite::sizeOf(bytes).area(), "the pixels do not fill the canvas");
    } catch (const aseprite::Refusal&) {
        return Outcome::Refused;
    }
    return Outcome::Read;
}

} // namespace

Outcome tryReader(std::string_view target, std::string_view bytes) {
    if (target == "aseprite") {
        return tryAseprite(bytes);
    }
    try {
        if (target == "level") {
            saveAndReopen(readLevel(decodeText(std::string(bytes)), scratch().path() / "level.zones"));
        } else if (target == "game") {
            tryGameFile(decodeText(std::string(bytes)));
        } else if (target == "project") {
            tryProject(decodeText(std::string(bytes)));
        } else if (target == "points") {
            tryPoints(decodeText(std::string(bytes)));
        } else if (target == "merge") {
            tryMerge(bytes);
        } else {
            // Maps are told apart by content, so the first three differ only in their seeds and dictionaries.
            require(target == "tiled-xml" || target == "tiled-json" || target == "ldtk" || target == "terrain",
                    "there is no such target");
            if (!scratch().fill(bytes)) {
                return Outcome::Skipped;
            }
            (target == "terrain" ? tryTerrain : tryMap)(scratch().path() / "map");
        }
    } catch (const FileError&) {
        return Outcome::Refused;
    }
    return Outcome::Read;
}

} // namespace zonesmith::fuzz
