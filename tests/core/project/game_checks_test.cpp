#include "game_folder.h"
#include "suites.h"

namespace zonesmith::test {

class GameChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSoundGameHasNoFindings() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        QCOMPARE(folder.findings(), QStringList());
        QCOMPARE(folder.run({"check", "--strict", "game.zoneproject"}).status, 0);
    }

    void drawnDoors_data() {
        QTest::addColumn<QString>("door");
        QTest::addColumn<QString>("code");
        QTest::newRow("by name") << R"({"level": "cave", "place": "mouth"})" << "";
        QTest::newRow("only a level") << R"({"level": "cave"})" << "";
        QTest::newRow("own level") << R"({"at": [40, 40]})" << "";
        QTest::newRow("on a wall's face") << R"({"at": [88, 80]})" << "";
        QTest::newRow("in the way back") << R"({"level": "cave", "at": [56, 24]})" << "";
        QTest::newRow("a scene") << R"({"level": "credits"})" << "";
        QTest::newRow("empty") << "{}" << "door-no-level";
        QTest::newRow("no level") << R"({"level": "Nowhere", "place": "mouth"})" << "door-no-level";
        QTest::newRow("no place") << R"({"level": "cave", "place": "stairs"})" << "door-no-place";
        QTest::newRow("no place here") << R"({"place": "mouth"})" << "door-no-place";
        QTest::newRow("outside") << R"({"level": "cave", "at": [161, 20]})" << "door-outside";
        QTest::newRow("in the pillar") << R"({"level": "cave", "at": [88, 88]})" << "door-blocked";
        QTest::newRow("in the door to the shop") << R"({"at": [40, 24]})" << "door-into-door";
    }

    void drawnDoors() {
        QFETCH(QString, door);
        QFETCH(QString, code);
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        folder.editProject([](Project& project) { project.doors.scenes = {"credits"}; });
        QString text = QString::fromStdString(folder.read("game-zones/hall.zones"));
        text.replace("\"zones\": [",
                     R"("zones": [{"id": "d", "shape": "rect", "min": [100, 40], "max": [110, 50], "door": )" + door +
                         "},");
        folder.write("game-zones/hall.zones", text.toStdString());
        QCOMPARE(folder.findings(), code.isEmpty() ? QStringList() : QStringList{"hall: " + code});
        // A level by itself gets the same answer.
        const Array alone =
            folder.run({"check", "--json", "game-zones/hall.zones"}).jsonLines().at(0)["problems"].items();
        QCOMPARE(alone.empty() ? "" : alone.at(0)["code"].text(), code.toStdString());
    }

    void aFindingNamesBothEnds() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        folder.drawDoor("shop", "chute", {.level = "cave", .at = Vec2{88, 88}});
        const Array lines = folder.run({"check", "--json", "game.zoneproject"}).jsonLines();
        QCOMPARE(lines.size(), 3U);
        QCOMPARE(lines[2]["level"].text(), "shop");
        const Value problem = lines[2]["problems"].items().at(0);
        QCOMPARE(problem["message"].text(), "Door \"chute\" leads to \"cave\", at (88, 88), which is inside a wall.");
        QCOMPARE(problem["zones"], Value(Array{"chute"}));
        QCOMPARE(problem["otherEnd"]["level"].text(), "cave");
        QCOMPARE(problem["otherEnd"]["at"], Value(Array{88, 88}));
    }

    void aPartThatIsCutOffIsOneFindingAndADeadEndAnother() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.put("maps/shop.tmx", roomWith({spawnCalled("mat")}));
        folder.put("maps/x1.tmx", roomWith({doorTo("hall", "stairs"), spawnCalled("in")}));
        folder.put("maps/x2.tmx", roomWith({doorTo("x1", "in")}));
        folder.init();
        folder.editProject([](Project& project) { project.starts = {"hall"}; });
        QCOMPARE(folder.findings(), (QStringList{"shop: dead-end", "x2: level-unreachable"}));
        folder.editProject([](Project& project) { project.starts = {"hall", "x2", "gone"}; });
        QCOMPARE(folder.findings(), (QStringList{": level-unreachable", "shop: dead-end"}));
    }

    void aLevelCanHaveAConventionOfItsOwn() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        folder.editProject([](Project& project) {
            project.doors.list.insert(project.doors.list.begin(), {.level = "map", .inLevel = "c*"});
        });
        QCOMPARE(folder.links(), (QStringList{"cave>hall", "hall>cave 120,40", "hall>shop 56,104", "shop>hall 40,56"}));
    }

    void severitiesAndDismissalsApply() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        folder.drawDoor("hall", "a", {.level = "Nowhere"});
        folder.drawDoor("cave", "b", {.level = "Nowhere"});
        folder.editLevel("cave",
                         [](Level& level) { level.settings.rules.dismissed = {{"door-no-level", {"b"}, "Nowhere"}}; });
        QCOMPARE(folder.findings(), QStringList{"hall: door-no-level"});
        QCOMPARE(folder.run({"check", "game.zoneproject"}).status, 1);
        folder.editProject([](Project& project) { project.rules.severities["door-no-level"] = Severity::Warning; });
        QCOMPARE(folder.run({"check", "game.zoneproject"}).status, 0);
    }

    void aDamagedMapOrLevelIsOneFinding() {
        const GameFolder folder;
        folder.putThreeRooms();
        const std::string whole = folder.read("maps/cave.tmx");
        folder.put("maps/cave.tmx", whole.substr(0, 300));
        folder.init();
        QCOMPARE(folder.findings(), QStringList{"cave: unreadable-map"});
        folder.put("maps/cave.tmx", whole);
        QCOMPARE(folder.findings(), QStringList{"cave: out-of-date"});
        folder.import();
        QCOMPARE(folder.findings(), QStringList());
        QVERIFY(folder.links().contains("hall>cave 120,40"));
        folder.write("game-zones/hall.zones", "<<<<<<< ours");
        QCOMPARE(folder.findings(), QStringList{"hall: unreadable-level"});
        folder.import();
        QCOMPARE(folder.read("game-zones/hall.zones"), "<<<<<<< ours");
        remove(folder.path("game-zones/hall.zones"));
        QVERIFY(folder.run({"import", "game.zoneproject"}).out.contains("hall.zones was missing"));
        QCOMPARE(folder.findings(), QStringList());
    }

    void recheckingOneLevelAgreesWithCheckingAll() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        GameReport report = checkGame(folder.game());
        folder.put("maps/cave.tmx", roomWith({doorTo("hall", "stairs", 3), spawnCalled("mouth", 21, {5, 5})}));
        folder.import();
        rereadLevel(report.game, 0);
        recheck(report, std::array{std::size_t{0}});
        QCOMPARE(folder.findings(), QStringList{"hall: door-blocked"});
        QVERIFY(report.problems() == checkGame(folder.game()).problems());
    }

    void withNoProjectADoorToAnotherLevelIsNoPass() {
        const CommandLine cli;
        cli.write("a.zones", R"({"format": "zonesmith-level", "version": 1, "zones": [
            {"id": "w", "shape": "rect", "min": [50, 50], "max": [60, 60], "terrain": "solid"},
            {"id": "a", "shape": "rect", "min": [0, 0], "max": [9, 9], "door": {"level": "cave", "place": "entrance"}},
            {"id": "b", "shape": "rect", "min": [20, 0], "max": [29, 9], "door": {"at": [55, 55]}}]})");
        const CliResult result = cli.run({"check", "--json", "a.zones"});
        QCOMPARE(result.status, 0);
        const Array problems = result.jsonLines().at(0)["problems"].items();
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(problems[0]["code"].text(), "not-checked");
        QCOMPARE(problems[1]["code"].text(), "door-blocked");
        QCOMPARE(cli.run({"inspect", "--json", "a.zones"}).jsonLines().at(0)["doors"].number(), 2);
    }
};

ZONESMITH_SUITE(GameChecksTest)

} // namespace zonesmith::test

#include "game_checks_test.moc"
