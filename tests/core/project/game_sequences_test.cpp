#include "game_folder.h"
#include "ldtk_game.h"
#include "suites.h"

namespace zonesmith::test {

/// Ordinary steps, in orders that cross commands and files.
class GameSequencesTest : public QObject {
    Q_OBJECT

    struct ThreeRooms : GameFolder {
        ThreeRooms() {
            putThreeRooms();
            init();
        }
    };

private Q_SLOTS:
    void anExportReplacesOnlyAnEarlierExport() {
        const ThreeRooms folder;
        for (const std::string suffix : {"tscn", "tmx", "tmj"}) {
            const QStringList command{"export", "game.zoneproject", "-o",
                                      QString::fromStdString("out/{level}." + suffix)};
            QCOMPARE(folder.run(command).status, 0);
            QCOMPARE(folder.run(command).status, 0);
            folder.write("out/cave." + suffix, "by hand");
            QCOMPARE(folder.run(command).status, 2);
            QCOMPARE(folder.read("out/cave." + suffix), "by hand");
        }
    }

    void aMergeKeepsOverridesThatEqualTheOldProject() {
        const ThreeRooms folder;
        const std::string project = folder.read("game.zoneproject");
        folder.write("base", folder.read("game-zones/cave.zones"));
        folder.drawDoor("cave", "ours", {.level = "hall"});
        folder.write("ours", folder.read("game-zones/cave.zones"));
        folder.write("game-zones/cave.zones", folder.read("base"));
        folder.editProject([](Project& one) {
            one.rules = {.severities = {{"gap", std::nullopt}}, .seamWidth = 3, .motion = {.topSpeed = 9}};
        });
        folder.editLevel("cave", [](Level& level) { level.settings.rules = {.motion = {.topSpeed = 9}}; });
        const std::string theirProject = folder.read("game.zoneproject");
        folder.write("game.zoneproject", project);
        QCOMPARE(folder.run({"merge", "base", "ours", "game-zones/cave.zones", "game-zones/cave.zones"}).status, 0);
        folder.write("game.zoneproject", theirProject);
        folder.write("game-zones/cave.zones", folder.read("ours"));
        QVERIFY(folder.level("cave").zones.find("ours"));
        QVERIFY(folder.level("cave").settings.rules == (Rules{.motion = {.topSpeed = 9}}));
        QVERIFY(folder.level("cave").settings.map->rules == folder.level("hall").settings.map->rules);
    }

    void importingOneLevelMovesTheDoorsIntoIt() {
        const GameFolder folder;
        const auto cave = [](int margin) {
            std::string objects;
            for (int id = 1; id <= 4; ++id) {
                objects += MapObject{.id = id, .tile = {static_cast<double>(2 * id + margin), 1}}.xml();
            }
            return tiledMap(10 + margin, 8, "<objectgroup id='1' name='Things'>" + objects + "</objectgroup>");
        };
        folder.put("maps/cave.tmx", cave(0));
        folder.put("maps/hall.tmx", cave(0));
        folder.init();
        folder.drawDoor("hall", "pit", {.level = "cave", .at = Vec2{100, 100}});
        folder.put("maps/cave.tmx", cave(4));
        QCOMPARE(folder.run({"import", "maps/cave.tmx", "-o", "game-zones/cave.zones"}).status, 0);
        folder.import();
        QCOMPARE(folder.links(), QStringList{"hall>cave 164,100"});
    }

    void ldtkLevelsSwapTheirPlacesAndThenTheirNames() {
        const GameFolder folder;
        const std::string exit = ldtkEntity("Exit", "e");
        folder.put("maps/w.ldtk", ldtkProject({{"A", {}, exit}, {"B", {}, exit}}, "LinearHorizontal"));
        folder.init();
        folder.put("maps/w.ldtk", ldtkProject({{"B", {}, exit}, {"A", {}, exit}}, "LinearHorizontal"));
        QCOMPARE(folder.links(), (QStringList{"A>scene", "B>A"}));
        folder.put("maps/w.ldtk", ldtkProject({{.name = "A", .entities = exit, .iid = "B"},
                                               {.name = "B", .entities = exit, .iid = "A"}},
                                              "LinearHorizontal"));
        folder.import();
        QCOMPARE(folder.links(), (QStringList{"A>B", "B>scene"}));
    }

    void aDoorThatCouldNotBeCheckedIsNoPass() {
        const ThreeRooms folder;
        folder.drawDoor("shop", "slip", {.level = "Nowhere"});
        copy(folder.path("game-zones/shop.zones"), folder.path("game-zones/copy.zones"));
        QVERIFY(folder.run({"check", "game-zones/copy.zones"}).out.contains("[door-no-level]"));
        QVERIFY(folder.run({"export", "game-zones/copy.zones", "-o", "-"}).out.contains("\"level\": \"hall\""));
        QCOMPARE(folder.findings(), (QStringList{": unlisted-level", "shop: door-no-level"}));
        folder.write("game-zones/hall.zones", "<<<<<<<");
        QVERIFY(folder.run({"check", "game-zones/cave.zones"}).out.contains("[not-checked]"));
        remove_all(folder.path("maps"));
        QVERIFY(folder.findings().contains("cave: door-no-level"));
    }

    void aNewMapInAFolderCalledLikeAToolsIsNoticed() {
        const ThreeRooms folder;
        folder.put("maps/library/reading.tmx", roomWith({}));
        folder.put("maps/library/hall.tmx", roomWith({}));
        folder.put("maps/town/cave.tmj", "{}");
        QCOMPARE(folder.findings(), (QStringList{": new-map", ": new-map"}));
    }

    void aDoorToADeletedMapDoesNotTakeItsNamesake() {
        const GameFolder folder;
        folder.put("maps/hall.tmx", roomWith({doorTo("a/room", "in"), doorTo("b/room", "in", 2)}));
        folder.put("maps/a/room.tmx", roomWith({spawnCalled("in")}));
        folder.put("maps/b/room.tmx", roomWith({spawnCalled("in")}));
        folder.init();
        remove(folder.path("maps/b/room.tmx"));
        QCOMPARE(folder.links(), (QStringList{"hall>?", "hall>room 40,56"}));
    }

    void aWorldsPatternCannotHangIt() {
        const ThreeRooms folder;
        folder.put("maps/land.world", "{\"patterns\": [{\"regexp\": \"(.+_?)+-(.)-(.)\"}]}");
        folder.import();
        QCOMPARE(folder.findings(), QStringList{": unreadable-world"});
    }

    void levelsFollowARenamedProjectAndTypesFile() {
        const ThreeRooms folder;
        rename(folder.path("game.zonetypes"), folder.path("new.zonetypes"));
        folder.editProject([&](Project& project) { project.types->file.replace_filename("new.zonetypes"); });
        rename(folder.projectFile(), folder.path("new.zoneproject"));
        QVERIFY(folder.run({"import", "new.zoneproject"}).out.contains("3 of 3 levels changed"));
        QCOMPARE(folder.run({"check", "--strict", "game-zones"}).status, 0);
    }

    void allCommandsFindAMapThatHasOnlyMoved() {
        const ThreeRooms folder;
        create_directory(folder.path("maps/under"));
        rename(folder.path("maps/cave.tmx"), folder.path("maps/under/cave.tmx"));
        QCOMPARE(folder.run({"check", "--strict", "game-zones/hall.zones"}).status, 0);
        QCOMPARE(folder.run({"export", "game.zoneproject"}).err, "");
        remove(folder.path("game-zones/cave.zones"));
        folder.import();
        QCOMPARE(folder.findings(), QStringList());
    }

    void aZonesOwnKeyCalledDoorFromAnEarlierVersionStays() {
        const Level level = readLevel(R"({"format": "zonesmith-level", "version": 1, "zones": [
            {"id": "a", "shape": "circle", "center": [0, 0], "radius": 1, "door": "north"}]})",
                                      "a.zones");
        QCOMPARE(parseJson(formatLevel(level, "a.zones"), "a.zones")["zones"].items().at(0)["door"].text(), "north");
    }
};

ZONESMITH_SUITE(GameSequencesTest)

} // namespace zonesmith::test

#include "game_sequences_test.moc"
