#include "../project/game_folder.h"
#include "suites.h"
#include "tile_maps.h"
#include "zonesmith/base/json.h"
#include "zonesmith/exporting/known_units.h"
#include "zonesmith/exporting/origins.h"
#include "zonesmith/exporting/presets.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

class OriginsTest : public QObject {
    Q_OBJECT

    static CliResult run(const CommandLine& cli, const QString& command, const QByteArray& input = {}) {
        return cli.run(command.split(' '), input);
    }

    static Value exported(const CommandLine& cli, const QString& options) {
        return parseJson(run(cli, "export a.zones -o - " + options).out.toStdString(), "output");
    }

    static std::string firstBoundsIn(const Value& game) {
        const Value& bounds = game["zones"].items().at(0)["bounds"];
        return toJson(Array{bounds["minX"], bounds["minY"], bounds["maxX"], bounds["maxY"]});
    }

    /// 160 x 128 pixels, with a zone on the top left tile and a marker at (40, 56).
    static void importRoom(const CommandLine& cli) {
        cli.write("a.tmx", roomWith({{.name = "Corner", .tile = {0, 0}}, spawnCalled("Start")}));
        QCOMPARE(run(cli, "import a.tmx -o a.zones").status, 0);
    }

    /// 3 x 20 tiles of 64 x 32, with a zone on the first.
    static void importIsometric(const CommandLine& cli) {
        cli.write("a.tmx",
                  tiledMap(3, 20,
                           tileLayer("Ground", std::vector<std::string>(20, "111"), "offsetx='5' offsety='7'") +
                               "<objectgroup id='2' name='Things'>"
                               "<object id='1' x='0' y='0' width='32' height='32'/></objectgroup>",
                           "orientation='isometric' tilewidth='64' tileheight='32'"));
        QCOMPARE(run(cli, "import a.tmx -o a.zones").status, 0);
    }

private Q_SLOTS:
    void theBottomLeftMovesZonesMarkersTerrainAndScenes() {
        const CommandLine cli;
        importRoom(cli);
        QCOMPARE(firstBoundsIn(exported(cli, "--preset defold")), "[0, -16, 16, 0]");
        const Value game = exported(cli, "--preset defold --origin bottom-left");
        QCOMPARE(firstBoundsIn(game), "[0, 112, 16, 128]");
        QCOMPARE(game["markers"].items().at(0)["y"], Value(72));
        QVERIFY(run(cli, "export a.zones -o - --format godot --origin bottom-left").out.contains("Vector2( 8, -120 )"));
        QCOMPARE(run(cli, "export a.zones -o b.tmx --origin bottom-left").status, 2);

        QCOMPARE(run(cli, "import a.tmx -o walls.zones --guess").status, 0);
        QCOMPARE(run(cli, "export walls.zones -o w.json --terrain --y-up --origin bottom-left").status, 0);
        QVERIFY(cli.run({"query", "w.json", "-"}, "88,40\n").out.contains("terrain-solid"));
    }

    void anIsometricMapLiesWhereEachEnginePutsIt() {
        const CommandLine cli;
        importIsometric(cli);
        QCOMPARE(firstBoundsIn(exported(cli, "--preset phaser")), "[608, 0, 672, 32]");
        QCOMPARE(firstBoundsIn(exported(cli, "--preset phaser --origin phaser")), "[0, 0, 64, 32]");
        QCOMPARE(firstBoundsIn(exported(cli, "--preset unity --origin unity")), "[-0.32, -0.32, 0.32, 0]");
        remove(cli.path("a.tmx"));
        const CliResult result = run(cli, "export a.zones -o a.json --origin phaser");
        QVERIFY2(result.status == 2 && result.err.contains("the origin phaser needs this map"), result.err);
        QVERIFY(!exists(cli.path("a.json")));
    }

    void phaserAndUnityLeaveOtherMapsAlone() {
        const CommandLine cli;
        importRoom(cli);
        QCOMPARE(exported(cli, "--origin phaser"), exported(cli, "--origin top-left"));
        QCOMPARE(exported(cli, "--origin unity"), exported(cli, "--origin top-left"));
    }

    void roomsOfAWorldMoveWithTheZones() {
        Level level;
        level.settings.map.emplace().seen.frames = {{"a", {{256, -64}, {512, 64}}}};
        level.zones.append({.id = "z", .shape = Shape::circle({300.1, 40.1}, 2)});
        const Level moved = measuredFrom(ExportOrigin::BottomLeft, level);
        QVERIFY(moved.zones[0].shape == Shape::circle({44.1, -23.9}, 2));
        QVERIFY(moved.settings.map->seen.frames[0].box == Box({0, -128}, {256, 0}));
        const PointUnits units =
            unitsOf({.options = {.yUp = true}, .origin = ExportOrigin::BottomLeft}, level.settings);
        QVERIFY(units.toPixels({44.1, 23.9}) == level.zones[0].shape.center);
    }

    void aDoorsPointIsMeasuredInTheLevelThatItLeadsTo() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.put("maps/tower.tmx", tiledMap(3, 20, tileLayer("Ground", std::vector<std::string>(20, "111"))));
        folder.write("maps/land.world", R"({"type": "world", "maps": [{"fileName": "tower.tmx", "x": 160, "y": 0},
                                            {"fileName": "cave.tmx", "x": 0, "y": 0}]})");
        folder.init();
        folder.drawDoor("cave", "lift", {.level = "tower", .at = Vec2{24, 40.1}});
        folder.drawDoor("cave", "pad", {.at = Vec2{24, 40}}, {120, 40});
        folder.editProject([](Project& project) {
            std::ranges::find(exportPresets, "defold", &ExportPreset::name)->setUp(project.exports[0]);
        });
        QCOMPARE(run(folder, "export game.zoneproject").status, 0);
        const std::string cave = folder.read("game-export/cave.json");
        const Array zones = parseJson(cave, "cave")["zones"].items();
        QCOMPARE(toJson(zones.at(1)["door"]["at"]), "[24, 279.9]");
        QCOMPARE(toJson(zones.at(2)["door"]["at"]), "[24, 88]");
        const Array levels = parseJson(folder.read("game-export/zonesmith-index.json"), "index")["levels"].items();
        const auto entryOf = [&](const char* name) {
            return *std::ranges::find(levels, name, [](const Value& one) { return one["name"].text(); });
        };
        QCOMPARE(toJson(entryOf("cave")["links"].items().at(1)["at"]), "[24, 279.9]");
        QCOMPARE(toJson(entryOf("tower")["world"]["at"]), "[160, -320]");

        remove_all(folder.path("game-export"));
        QCOMPARE(run(folder, "export game-zones/cave.zones").status, 0);
        QCOMPARE(folder.read("game-export/cave.json"), cave);
    }

    void pointFilesAreMappedBack() {
        const CommandLine cli;
        importRoom(cli);
        Level level = readLevelFile(cli.path("a.zones"));
        level.settings.exports = {
            {.path = cli.path("a.json"), .options = {.yUp = true}, .origin = ExportOrigin::BottomLeft}};
        saveLevel(level, cli.path("a.zones"));
        QVERIFY(readLevelFile(cli.path("a.zones")).settings.exports == level.settings.exports);
        for (const QString options : {"--target a.json", "--preset defold --origin bottom-left"}) {
            QVERIFY(run(cli, "query a.zones - " + options, "8,120\n").out.contains("Corner"));
            QVERIFY(run(cli, "trace a.zones - " + options, "8,100\n8,124\n").out.contains("t 0.5: enter Corner"));
        }
        QVERIFY(run(cli, "query a.zones -", "8,120\n").err.contains("may need --target a.json"));
    }

    void whatAnOriginCannotDoIsSaid() {
        const CommandLine cli;
        importRoom(cli);
        QCOMPARE(run(cli, "export a.zones -o a.json --origin bottom-left").err, "");
        Level level = readLevelFile(cli.path("a.zones"));
        level.zones.append({.id = "d", .shape = Shape::circle({}, 4), .door = Door{.level = "cave", .at = Vec2{}}});
        saveLevel(level, cli.path("a.zones"));
        QVERIFY(run(cli, "export a.zones -o a.json --origin bottom-left").err.contains("\"cave\" is unknown"));
        level.settings.map.reset();
        saveLevel(level, cli.path("a.zones"));
        QVERIFY(run(cli, "export a.zones -o a.json --origin bottom-left").err.contains("has no map"));
    }
};

ZONESMITH_SUITE(OriginsTest)

} // namespace zonesmith::test

#include "origins_test.moc"
