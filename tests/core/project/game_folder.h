#pragma once

#include "command_line.h"
#include "tile_maps.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/checks/game_checks.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/project/game_import.h"

namespace zonesmith::test {

using Properties = std::vector<std::pair<std::string, Value>>;

inline std::string propertiesXml(const Properties& properties) {
    std::string xml = "<properties>";
    for (const auto& [name, value] : properties) {
        xml += "<property name='" + name +
               (value.isNumber() ? "' type='int' value='" + toJson(value) : "' value='" + value.text()) + "'/>";
    }
    return xml + "</properties>";
}

/// A Tiled object that fills one tile, or a point in its middle.
struct MapObject {
    int id = 1;
    std::string name;
    std::string type;
    Vec2 tile{1, 1};
    Properties properties;
    bool isPoint = false;
    bool isSprite = false;

    [[nodiscard]] std::string xml() const {
        const Vec2 at = tile * 16 + (isPoint ? Vec2{8, 8} : Vec2{0, isSprite ? 16.0 : 0.0});
        return "<object id='" + std::to_string(id) + "' name='" + name + "' type='" + type + "' x='" +
               formatNumber(at.x) + "' y='" + formatNumber(at.y) +
               (isPoint    ? "'><point/>"
                : isSprite ? "' gid='1' width='16' height='16'>"
                           : "' width='16' height='16'>") +
               propertiesXml(properties) + "</object>";
    }
};

/// 10 x 8 tiles within walls, with a pillar at (5, 5).
inline std::string roomWith(const std::vector<MapObject>& objects, const Properties& ofMap = {},
                            const std::string& wallLayer = "Collision") {
    std::string layers = propertiesXml(ofMap) +
                         tileLayer(wallLayer, {"1111111111", "1........1", "1........1", "1........1", "1........1",
                                               "1....1...1", "1........1", "1111111111"}) +
                         "<objectgroup id='2' name='Things'>";
    for (const MapObject& object : objects) {
        layers += object.xml();
    }
    return tiledMap(10, 8, layers + "</objectgroup>");
}

inline MapObject doorTo(const std::string& map, const std::string& place, int id = 1) {
    return {
        .id = id, .type = "door", .tile = {static_cast<double>(id), 1}, .properties = {{"map", map}, {"spawn", place}}};
}

inline MapObject spawnCalled(const std::string& name, int id = 20, Vec2 tile = {2, 3}) {
    return {.id = id, .name = name, .type = "spawn", .tile = tile, .isPoint = true};
}

/// Maps in "maps", and their project beside that.
class GameFolder : public CommandLine {
public:
    void put(const std::string& name, const std::string& text) const {
        create_directories(path(name).parent_path());
        write(name, text);
    }

    /// A hall with doors to a cave and a shop, and back.
    void putThreeRooms() const {
        put("maps/hall.tmx", roomWith({doorTo("cave", "mouth"), doorTo("shop", "mat", 2), spawnCalled("stairs")}));
        put("maps/cave.tmx", roomWith({doorTo("hall", "stairs", 3), spawnCalled("mouth", 21, {7, 2})}));
        put("maps/shop.tmx", roomWith({doorTo("hall", "stairs", 4), spawnCalled("mat", 22, {3, 6})}));
    }

    [[nodiscard]] std::filesystem::path projectFile() const { return path("game.zoneproject"); }
    [[nodiscard]] Game game() const { return readGame(readProjectFile(projectFile())); }

    void init() const { saveImport(makeGame(path("maps"), projectFile())); }
    void import() const { saveImport(importGame(game())); }

    void editProject(const std::function<void(Project&)>& editing) const {
        Project project = readProjectFile(projectFile());
        editing(project);
        saveProject(project);
    }

    [[nodiscard]] std::filesystem::path levelFile(const std::string& name) const {
        const Project project = readProjectFile(projectFile());
        return project.levels.at(project.findLevel(name).value()).file;
    }

    [[nodiscard]] Level level(const std::string& name) const { return readLevelFile(levelFile(name)); }

    void editLevel(const std::string& name, const std::function<void(Level&)>& editing) const {
        Level edited = level(name);
        editing(edited);
        saveLevel(edited, levelFile(name));
    }

    void drawDoor(const std::string& from, const std::string& id, const Door& door, Vec2 corner = {100, 40}) const {
        editLevel(from, [&](Level& one) {
            one.zones.append({.id = id, .shape = Shape::rect({corner, corner + Vec2{10, 10}}), .door = door});
        });
    }

    /// "cave: dead-end", sorted.
    [[nodiscard]] QStringList findings() const {
        const GameReport report = checkGame(game());
        QStringList found;
        for (const GameProblem& one : report.problems()) {
            found << QString::fromStdString((one.level ? report.game.nameOf(*one.level) : "") + ": " +
                                            one.problem.code());
        }
        found.sort();
        return found;
    }

    /// "hall>cave 120,40", with where the body arrives, or "hall>?" for one that is broken. Sorted.
    [[nodiscard]] QStringList links() const {
        const Game read = game();
        QStringList found;
        for (const Link& link : linksOf(read)) {
            const std::string to = link.isBroken() ? "?" : link.to ? read.nameOf(link.to->level) : "scene";
            const std::optional<Vec2> at = link.to && !link.isBroken() ? link.to->at : std::nullopt;
            found << QString::fromStdString(read.nameOf(link.level) + '>' + to +
                                            (at ? ' ' + formatNumber(at->x) + ',' + formatNumber(at->y) : ""));
        }
        found.sort();
        return found;
    }
};

} // namespace zonesmith::test
