#include "readers.h"

#include "real_levels.h"
#include "scratch_folder.h"
#include "zonesmith/authoring/points/point_list.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/text.h"
#include "zonesmith/maps/aseprite.h"
#include "zonesmith/maps/import.h"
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
        } else {
            // Maps are told apart by content, so these differ only in their seeds and dictionaries.
            require(target == "tiled-xml" || target == "tiled-json" || target == "ldtk", "there is no such target");
            if (!scratch().fill(bytes)) {
                return Outcome::Skipped;
            }
            tryMap(scratch().path() / "map");
        }
    } catch (const FileError&) {
        return Outcome::Refused;
    }
    return Outcome::Read;
}

} // namespace zonesmith::fuzz
