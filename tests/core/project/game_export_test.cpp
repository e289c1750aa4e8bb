#include "game_folder.h"
#include "suites.h"

namespace zonesmith::test {

class GameExportTest : public QObject {
    Q_OBJECT

    static Value jsonIn(const GameFolder& folder, const std::string& name) {
        return parseJson(folder.read(name), name);
    }

private Q_SLOTS:
    void everyLevelHasItsDoorsAndTheIndexItsLinks() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        folder.drawDoor("cave", "pit", {.level = "shop", .at = Vec2{40, 48}});
        folder.editProject([](Project& project) { project.exports[0].options = {.yUp = true, .pixelsPerUnit = 16}; });
        QCOMPARE(folder.run({"export", "game.zoneproject"}).status, 0);
        const Value cave = jsonIn(folder, "game-export/cave.json");
        const Value hall = jsonIn(folder, "game-export/hall.json");
        QCOMPARE(cave["zones"].items().at(0)["door"]["level"].text(), "hall");
        QCOMPARE(cave["zones"].items().at(0)["door"]["place"], hall["markers"].items().at(0)["id"]);
        QCOMPARE(cave["zones"].items().at(1)["door"]["at"], Value(Array{2.5, -3}));
        const Value first = jsonIn(folder, "game-export/zonesmith-index.json")["levels"].items().at(0);
        QCOMPARE(first["file"].text(), "cave.json");
        QCOMPARE(first["links"].items().at(0)["at"], Value(Array{2.5, -3.5}));

        // One level by itself gives the same.
        const std::string whole = folder.read("game-export/cave.json");
        remove_all(folder.path("game-export"));
        QCOMPARE(folder.run({"export", "game-zones/cave.zones"}).status, 0);
        QCOMPARE(folder.read("game-export/cave.json"), whole);
        QVERIFY(exists(folder.path("game-export/zonesmith-index.json")));
    }

    void thereIsOneLoader() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        QCOMPARE(
            folder.run({"export", "game.zoneproject", "--preset", "unity", "-o", "Assets/{level}/zones.json"}).status,
            0);
        QStringList files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path("Assets"))) {
            if (entry.is_regular_file()) {
                files << argumentFor(entry.path().lexically_relative(folder.path("Assets")));
            }
        }
        files.sort();
        QCOMPARE(files, (QStringList{"Zonesmith.cs", "cave/zones.json", "hall/zones.json", "shop/zones.json",
                                     "zonesmith-index.json"}));
    }

    void aLevelThatIsRefusedStopsNoOther() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        folder.editLevel("cave", [](Level& level) {
            level.zones.append({.id = "flat", .shape = Shape::triangle({0, 0}, {1, 1}, {2, 2})});
        });
        const CliResult result = folder.run({"export", "game.zoneproject", "-o", "out"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.out.contains("Exported 2 of 3 levels"));
        QVERIFY(exists(folder.path("out/shop.json")));
    }

    void noFileIsWrittenTwiceAndNoForeignOneAtAll() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        QVERIFY(folder.run({"export", "game.zoneproject", "-o", "all.json"}).err.contains("needs {level}"));
        folder.put("maps/hall.json", R"({"layers": [{"type": "tilelayer"}]})");
        QCOMPARE(folder.run({"export", "game.zoneproject", "-o", "maps"}).status, 2);
        QVERIFY(folder.read("maps/hall.json").starts_with("{\"layers\""));
        folder.editLevel("shop", [&](Level& level) { level.settings.exports = folder.level("cave").settings.exports; });
        QVERIFY(folder.run({"export", "game.zoneproject"}).err.contains("level \"cave\" writes this file too"));
        // Our exports among the maps are no maps.
        QCOMPARE(folder.findings(), QStringList());
    }

    void scenesAndTiledMapsCarryDoorsToo() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        QCOMPARE(folder.run({"export", "game.zoneproject", "--preset", "godot", "-o", "out"}).status, 0);
        QVERIFY(folder.read("out/cave.tscn").find("\"level\": \"hall\"") != std::string::npos);
        QCOMPARE(folder.run({"export", "game.zoneproject", "-o", "out/{level}.tmx"}).status, 0);
        QVERIFY(folder.read("out/cave.tmx").find("name=\"doorLevel\" value=\"hall\"") != std::string::npos);
    }
};

ZONESMITH_SUITE(GameExportTest)

} // namespace zonesmith::test

#include "game_export_test.moc"
