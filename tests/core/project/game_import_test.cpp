#include "game_folder.h"
#include "ldtk_game.h"
#include "suites.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/project/file_batch.h"

namespace zonesmith::test {

class GameImportTest : public QObject {
    Q_OBJECT

    static QStringList namesIn(const GameFolder& folder) {
        QStringList names;
        for (const ProjectLevel& level : readProjectFile(folder.projectFile()).levels) {
            names << QString::fromStdString(level.name);
        }
        return names;
    }

    static std::vector<double> solidAreas(const GameFolder& folder) {
        std::vector<double> areas;
        for (const Value& line : folder.run({"inspect", "--json", "game.zoneproject"}).jsonLines()) {
            areas.push_back(line["terrain"]["solid"].number());
        }
        return areas;
    }

private Q_SLOTS:
    void initWritesNothingAmongTheMapsAndImportingAgainNothingAtAll() {
        const GameFolder folder;
        folder.putThreeRooms();
        const CliResult made = folder.run({"init", "maps", "-o", "game.zoneproject"});
        QCOMPARE(made.status, 0);
        QVERIFY(made.out.contains("Guessed, for 4 doors: Objects lead to the level in their \"map\""));
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path("maps")), {}), 3);
        QVERIFY(folder.run({"import", "game.zoneproject"}).out.contains("0 of 3 levels changed"));
        const CliResult again = folder.run({"init", "maps", "-o", "game.zoneproject"});
        QCOMPARE(again.status, 2);
        QVERIFY(again.err.contains("exists already"));
    }

    void copiesAndHelpersAreNoLevels() {
        const GameFolder folder;
        folder.putThreeRooms();
        const std::string room = roomWith({});
        folder.put("maps/exported/hall.json", R"({"layers": [{"type": "tilelayer"}]})");
        folder.put("maps/build/hall.tmx", room);
        folder.put("maps/.git/old.tmx", room);
        folder.put("maps/rules.tmx", R"(<map><layer name="input_Ground"/><layer name="output_Walls"/></map>)");
        folder.put("maps/items.json", R"({"layers": 3})");
        folder.put("maps/east/shop.tmx", room);
        folder.put("maps/what..TMX", room);
        folder.init();
        QCOMPARE(namesIn(folder), (QStringList{"cave", "shop", "hall", "maps-shop", "_what._"}));
        // A map means the shop beside it.
        QVERIFY(folder.links().contains("hall>maps-shop 56,104"));
    }

    void aMapThatNamesOtherWallsIsOutvoted() {
        const GameFolder folder;
        const std::string picture = tileLayer("Walls", {"11..", "...."});
        folder.put("maps/a.tmx", tiledMap(4, 2, picture + tileLayer("Collision", {"1...", "...."})));
        folder.put("maps/b.tmx", tiledMap(4, 2, picture + tileLayer("Collision", {"1...", "1..."})));
        folder.put("maps/c.tmx", tiledMap(4, 2, picture));
        folder.init();
        QCOMPARE(solidAreas(folder), (std::vector<double>{256, 512, 0}));
        QCOMPARE(folder.findings(), QStringList());
        // A later map that lacks them may have misspelt its layer.
        folder.put("maps/d.tmx", tiledMap(4, 2, tileLayer("Colision", {"1...", "...."})));
        folder.import();
        QCOMPARE(folder.findings(), QStringList{"d: unknown-terrain"});
    }

    void newRenamedAndRemovedMapsAreNoticedAndNoWorkIsLost() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        folder.drawDoor("cave", "own", {.level = "shop", .place = "mat"});
        folder.drawDoor("shop", "chute", {.level = "cave", .place = "own"});
        folder.put("maps/attic.tmx", tiledMap(2, 1, tileLayer("Collision", {"1."})));
        rename(folder.path("maps/cave.tmx"), folder.path("maps/grotto.tmx"));
        QVERIFY(folder.findings().contains(": new-map"));
        QVERIFY(folder.findings().contains("cave: renamed-map"));
        folder.import();
        QCOMPARE(namesIn(folder), (QStringList{"attic", "grotto", "hall", "shop"}));
        QVERIFY(folder.level("grotto").zones.find("own"));
        QVERIFY(folder.links().contains("shop>grotto 105,45"));
        // The hall's map still says "cave".
        QCOMPARE(folder.findings(), (QStringList{"attic: level-unreachable", "hall: door-no-level"}));

        remove(folder.path("maps/shop.tmx"));
        folder.import();
        QVERIFY(folder.findings().contains("shop: missing-map"));
        QVERIFY(folder.links().contains("grotto>?"));
        QVERIFY(folder.level("shop").zones.find("chute"));
    }

    void aMapThatMovesKeepsItsDoors() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        create_directory(folder.path("maps/under"));
        rename(folder.path("maps/cave.tmx"), folder.path("maps/under/cave.tmx"));
        QCOMPARE(folder.findings(), QStringList{"cave: renamed-map"});
        folder.import();
        QCOMPARE(folder.findings(), QStringList());
    }

    void aRemovedLevelStaysOut() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.put("maps/test.tmx", roomWith({}));
        folder.init();
        const Game game = folder.game();
        folder.editProject([&](Project& project) { removeLevel(project, game, 3); });
        folder.import();
        QCOMPARE(namesIn(folder), (QStringList{"cave", "hall", "shop"}));
        QCOMPARE(folder.findings(), QStringList());
    }

    void ldtkLevelsAreRenamedAddedAndReordered() {
        const GameFolder folder;
        const std::string exit = ldtkEntity("Exit", "e");
        folder.put("maps/w.ldtk", ldtkProject({{"A", {}, exit}, {"B", {}, exit}}, "LinearHorizontal"));
        folder.init();
        folder.put("maps/w.ldtk",
                   ldtkProject({{"B", {}, exit}, {"New", {}, exit}, {.name = "Last", .entities = exit, .iid = "A"}},
                               "LinearHorizontal"));
        folder.import();
        QCOMPARE(folder.links(), (QStringList{"B>New", "Last>scene", "New>Last"}));
        QCOMPARE(folder.levelFile("Last").filename(), "A.zones");
        QCOMPARE(folder.game().project->starts, std::vector<std::string>{"Last"});
    }

    void aLevelThatWasThereIsTakenInUntouched() {
        const GameFolder folder;
        folder.putThreeRooms();
        QCOMPARE(folder.run({"import", "maps/cave.tmx", "-o", "maps/mine.zones"}).status, 0);
        folder.put("game-zones/hall.zones", "not ours");
        const std::string before = folder.read("maps/mine.zones");
        folder.init();
        QCOMPARE(folder.levelFile("cave").filename(), "mine.zones");
        QCOMPARE(folder.read("maps/mine.zones"), before);
        QCOMPARE(folder.read("game-zones/hall.zones"), "not ours");
        QCOMPARE(folder.findings(), QStringList{": unlisted-level"});
        folder.import();
        QVERIFY(folder.level("cave").settings.project);
    }

    void typesAreSharedAndFollowTheMaps() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        QVERIFY(folder.level("hall").settings.types.empty());
        QVERIFY(folder.level("hall").settings.findType("door"));
        folder.put("maps/cave.tmx", roomWith({doorTo("hall", "stairs", 3),
                                              spawnCalled("mouth", 21, {7, 2}),
                                              {.id = 9, .type = "trap", .tile = {3, 3}}}));
        folder.import();
        QVERIFY(folder.level("shop").settings.findType("trap"));
        QCOMPARE(folder.findings(), QStringList());
    }

    void worldsPlaceMapsByListAndByPattern() {
        const GameFolder folder;
        folder.put("maps/m-2_3.tmx", roomWith({}));
        folder.put("maps/home.tmx", roomWith({}));
        folder.put("maps/land.world",
                   R"({"maps": [{"fileName": "home.tmx", "x": -160, "y": 8}], "patterns": [)"
                   R"({"regexp": "m-(.)_(.).tmx", "multiplierX": 160, "multiplierY": 128, "offsetX": 1}]})");
        folder.init();
        QCOMPARE(folder.game().levels[0].place->at, (Vec2{-160, 8}));
        QCOMPARE(folder.game().levels[1].place->at, (Vec2{321, 384}));
        folder.put("maps/land.world", R"({"patterns": [{"regexp": "+m"}]})");
        QCOMPARE(folder.findings(), QStringList{": unreadable-world"});
    }

    void aFailedOrCancelledWriteChangesNothing() {
        const GameFolder folder;
        folder.write("old", "old");
        create_directory(folder.path("taken"));
        const std::vector<FileText> files{
            {folder.path("old"), "new"}, {folder.path("a/b/new"), "new"}, {folder.path("taken"), "new"}};
        QVERIFY_THROWS_EXCEPTION(FileError, writeAllOrNone(files));
        QCOMPARE(folder.read("old"), "old");
        QVERIFY(!exists(folder.path("a")));

        folder.putThreeRooms();
        const Progress cancelled([](double) { return false; });
        const ProgressScope scope(cancelled);
        QVERIFY_THROWS_EXCEPTION(Cancelled, folder.init());
        QVERIFY(!exists(folder.projectFile()));
    }
};

ZONESMITH_SUITE(GameImportTest)

} // namespace zonesmith::test

#include "game_import_test.moc"
