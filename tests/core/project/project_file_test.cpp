#include "folders.h"
#include "game_folder.h"
#include "suites.h"

namespace zonesmith::test {

class ProjectFileTest : public QObject {
    Q_OBJECT

    static void shareRules(const GameFolder& folder) {
        folder.putThreeRooms();
        folder.init();
        folder.editProject([](Project& project) {
            project.rules = {
                .severities = {{"seam", std::nullopt}, {"in-wall", Severity::Error}},
                .seamWidth = 3,
                .layers = {{.layer = "Things", .mustNotOverlap = true}, {.layer = "Music", .oneMustWin = true}}};
            project.rules.unknown.set("camera", parseJson(R"({"width": 12})", "camera"));
            project.mapRules.isEdgeOpen = true;
        });
    }

    /// Each goes back to what a level without a project has.
    static void overrideAll(Level& level) {
        level.settings.rules.severities.erase("seam");
        level.settings.rules.seamWidth = 1;
        level.settings.rules.layers.clear();
        level.settings.exports.clear();
        level.settings.map->rules->isEdgeOpen = false;
        level.settings.map->rules->tiles.push_back({.ids = std::pair(3, 3), .terrain = TerrainKind::Ladder});
    }

    static void verifyOverrides(const Settings& settings) {
        QVERIFY(settings.rules.severities == (decltype(Rules::severities){{"in-wall", Severity::Error}}));
        QCOMPARE(settings.rules.seamWidth, 1);
        QVERIFY(!settings.rules.layers.at(0).mustNotOverlap);
        QVERIFY(settings.exports.empty());
        QVERIFY(!settings.map->rules->isEdgeOpen);
        QCOMPARE(settings.map->rules->tiles.size(), 2U);
    }

private Q_SLOTS:
    void versionOneOpensWholeAndSavesAsItWas() {
        const std::filesystem::path file = sourceDir() / "tests/data/project-v1.zoneproject";
        const Project project = readProjectFile(file);
        QCOMPARE(project.levels.size(), 3U);
        QCOMPARE(project.levels[0].file.parent_path().filename(), "levels");
        QCOMPARE(project.doors.list[1].pattern, "warp {level},{x},{y}*");
        QCOMPARE(project.doors.list[1].units, DoorUnits::Tiles);
        QCOMPARE(formatProject(project), readTextFile(file));
        const std::filesystem::path level = sourceDir() / "tests/data/level-v1-in-project.zones";
        QCOMPARE(readLevelFile(level).settings.rules.seamWidth, 2);
        QCOMPARE(formatLevel(readLevelFile(level), level), readTextFile(level));
    }

    void badInput_data() {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << R"(2, "levels": [])" << "newer version";
        QTest::newRow("no levels") << "1" << "levels";
        QTest::newRow("a name twice") << R"(1, "levels": [{"name": "a"}, {"name": "A"}])"
                                      << "levels[1].name: another level has this name";
        QTest::newRow("a file twice") << R"(1, "levels": [{"name": "a"}, {"name": "b", "file": "a.zones"}])"
                                      << "the same file";
        QTest::newRow("a path as a name") << R"(1, "levels": [{"name": "../a"}])" << "can't hold /";
        QTest::newRow("units") << R"(1, "levels": [], "doors": {"conventions": [{"units": "feet"}]})"
                               << "doors.conventions[0].units";
    }

    void badInput() {
        QFETCH(QString, rest);
        QFETCH(QString, message);
        const GameFolder folder;
        folder.write("game.zoneproject", R"({"format": "zonesmith-project", "version": )" + rest.toStdString() + '}');
        const CliResult result = folder.run({"check", "game.zoneproject"});
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains("game.zoneproject: line 1") && result.err.contains(message.toUtf8()), result.err);
    }

    void aLevelHoldsOnlyItsOverrides() {
        const GameFolder folder;
        shareRules(folder);
        const std::string untouched = folder.read("game-zones/cave.zones");
        folder.editLevel("cave", [](Level&) {});
        QCOMPARE(folder.read("game-zones/cave.zones"), untouched);
        const Settings cave = folder.level("cave").settings;
        QCOMPARE(cave.rules.seamWidth, 3);
        QCOMPARE(cave.rules.layers.size(), 2U);
        QCOMPARE((*cave.rules.unknown.find("camera"))["width"].number(), 12);
        QCOMPARE(cave.exports.at(0).path.filename(), "cave.json");
        QVERIFY(cave.map->rules->tiles.at(0).isShared);

        folder.editLevel("hall", overrideAll);
        folder.editProject([](Project& project) {
            project.rules.seamWidth = 4;
            project.rules.motion.topSpeed = 99;
        });
        verifyOverrides(folder.level("hall").settings);
        QCOMPARE(folder.level("hall").settings.rules.motion.topSpeed, 99);
        QCOMPARE(folder.level("cave").settings.rules.seamWidth, 4);
    }

    void inheritingInMemoryAgreesWithReadingAgain() {
        const GameFolder folder;
        shareRules(folder);
        folder.editLevel("hall", overrideAll);
        const Game before = folder.game();
        folder.editProject([](Project& project) {
            project.rules = {.severities = {{"seam", Severity::Error}}, .seamWidth = 5};
            project.exports[0].options.yUp = true;
            project.mapRules.tiles[0].terrain = TerrainKind::Deadly;
        });
        const Game after = withProject(before, readProjectFile(folder.projectFile()));
        for (std::size_t i = 0; i < 3; ++i) {
            QCOMPARE(formatLevel(*after.levels[i].level, folder.path("x.zones")),
                     formatLevel(*folder.game().levels[i].level, folder.path("x.zones")));
            QVERIFY(after.levels[i].level->settings.map == folder.game().levels[i].level->settings.map);
        }
    }

    void aLevelSavedWhileItsProjectIsUnreadableLosesNothing() {
        const GameFolder folder;
        shareRules(folder);
        folder.editLevel("hall", overrideAll);
        const std::filesystem::path file = folder.levelFile("hall");
        const std::string project = folder.read("game.zoneproject");
        folder.write("game.zoneproject", "<<<<<<< ours");
        saveLevel(readLevelFile(file), file);
        const CliResult checked = folder.run({"check", argumentFor(file)});
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.out.contains("[unreadable-project]"));
        QCOMPARE(folder.run({"export", argumentFor(file), "-o", "x.json"}).status, 2);
        QCOMPARE(folder.run({"import", "maps/hall.tmx", "-o", argumentFor(file)}).status, 2);
        folder.write("game.zoneproject", project);
        verifyOverrides(readLevelFile(file).settings);
    }

    void aKeyOfThatNameFromAnEarlierVersionStaysTheDesigners() {
        const Level level =
            readLevel(R"({"format": "zonesmith-level", "version": 1, "project": "Moon", "zones": []})", "a.zones");
        QVERIFY(!level.settings.project);
        QCOMPARE(parseJson(formatLevel(level, "a.zones"), "a.zones")["project"].text(), "Moon");
    }

    void aGameCanBeMoved() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        create_directory(folder.path("moved"));
        for (const char* name : {"maps", "game-zones", "game.zoneproject", "game.zonetypes"}) {
            rename(folder.path(name), folder.path("moved") / name);
        }
        QCOMPARE(folder.run({"check", "--strict", "moved/game.zoneproject", "moved"}).status, 0);
    }
};

ZONESMITH_SUITE(ProjectFileTest)

} // namespace zonesmith::test

#include "project_file_test.moc"
