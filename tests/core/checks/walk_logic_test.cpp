#include "findings.h"
#include "logic_level.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/routes/walk_logic.h"

namespace zonesmith::test {

class WalkLogicTest : public QObject {
    Q_OBJECT

    static std::vector<WalkFiring> firingsIn(const Level& level) {
        const Walk& walk = level.settings.walks.at(0);
        return firingsOfWalk(level, MeasuredPath(walk.path, walk.teleports), eventsOfWalk(LevelIndex(level), walk),
                             walk.flags);
    }

    /// "key@100+red", for each firing.
    static QString fired(const Level& level) {
        QStringList lines;
        for (const WalkFiring& firing : firingsIn(level)) {
            std::string line = level.zones[firing.zone].id + '@' + QString::number(firing.along).toStdString();
            for (const std::string& flag : firing.clears) {
                line += '-' + flag;
            }
            for (const std::string& flag : firing.sets) {
                line += '+' + flag;
            }
            lines << QString::fromStdString(line);
        }
        return lines.join(' ');
    }

    static Level walkedThrough(const std::vector<Zone>& zones, const Walk& walk) {
        Level level = levelOfZones(zones);
        level.settings.walks = {walk};
        return level;
    }

    static void expectPresent(Level& level) {
        Walk& walk = level.settings.walks.at(0);
        expectEvents(level, walk, eventsOfWalk(LevelIndex(level), walk));
    }

private Q_SLOTS:
    void aBoxTouchesWhatAPointMisses() {
        Level level = walkedThrough({stripWithLogic("a", 100, R"({"once": true})")}, {.path = {{0, 116}, {400, 116}}});
        QCOMPARE(fired(level), "");
        level.settings.walks[0].box = {12, 32};
        QCOMPARE(fired(level), "a@94");
        level.settings.walks[0].box = {12, 31};
        QCOMPARE(fired(level), "");
    }

    void aBoxMayTouchAWallButNotOverlapIt() {
        Zone wall = stripWithLogic("wall", 100, "{}");
        wall.terrain = TerrainKind::Solid;
        Level level = walkedThrough({wall}, {.id = "w", .path = {{400, 116}, {0, 116}, {94, 50}}, .box = {12, 32}});
        QCOMPARE(findingsOf(level), QStringList{});
        level.settings.walks[0].box = {12, 33};
        QCOMPARE(findingsOf(level), QStringList{"walk-in-wall"});
        level.settings.walks[0].box = {13, 32};
        QCOMPARE(findingsOf(level), QStringList{"walk-in-wall"});
    }

    void aGateBlocksOnlyBeforeItsKey() {
        Level level = keyAndGateLevel();
        QCOMPARE(fired(level), "key@100+red");
        QCOMPARE(findingsOf(level), QStringList{});
        level.settings.walks[0].path = {{400, 50}, {0, 50}};
        QCOMPARE(fired(level), "gate@190 key@290+red");
        QCOMPARE(findingsOf(level), QStringList{"walk-in-wall"});
        level.settings.walks[0].flags = {"red"};
        QCOMPARE(fired(level), "key@290");
        QCOMPARE(findingsOf(level), QStringList{});
    }

    void clocksRunAtTheTopSpeed() {
        Level level = walkedThrough({stripWithLogic("bomb", 100, R"({"delay": 0.5, "sets": ["x"]})"),
                                     stripWithLogic("blast", 145, R"({"requires": ["x"], "clears": ["x"]})"),
                                     stripWithLogic("trap", 300, R"({"cooldown": 1.5})")},
                                    {.path = {{0, 50}, {320, 50}, {200, 50}, {305, 50}}});
        level.settings.rules.motion.topSpeed = 100;
        QCOMPARE(fired(level), "bomb@150+x blast@150-x trap@300 trap@540");
    }

    void zonesThatFireEachOtherForEverEnd() {
        Level level =
            walkedThrough({stripWithLogic("on", 0, R"({"unless": ["x"], "sets": ["x"], "delay": 1e-6})"),
                           stripWithLogic("off", 0, R"({"requires": ["x"], "clears": ["x"], "delay": 1e-6})")},
                          {.path = {{5, 0}, {5, 100}}});
        level.settings.rules.motion = {.topSpeed = 10, .tickRate = 10};
        QCOMPARE(firingsIn(level).size(), 100U);
    }

    void aTeleportFiresNeitherWhatItLeavesNorTheDoorThatItArrivesIn() {
        Zone door = stripWithLogic("door", 100, "{}");
        door.door = Door{};
        const Level level = walkedThrough({stripWithLogic("left", 0, R"({"requires": ["x"]})"), door,
                                           stripWithLogic("key", 100, R"({"sets": ["x"], "once": true})")},
                                          {.path = {{5, 50}, {105, 50}, {125, 50}, {105, 50}}, .teleports = {1}});
        QCOMPARE(fired(level), "key@0+x door@35");
    }

    void firingsAreExpectedAndSaved() {
        Level level = keyAndGateLevel();
        level.settings.walks[0].box = {10, 20};
        expectPresent(level);
        const std::string text = formatLevel(level, "a.zones");
        QVERIFY(readLevel(text, "a.zones").settings.walks == level.settings.walks);
        QCOMPARE(findingsOf(level), QStringList{});

        editInPlace(level, [](Edit& edit) { edit.zones.modify(0).logic.set("sets", Array{"red", "blue"}); });
        level.settings.rules.severities["flag-never-read"] = std::nullopt;
        QCOMPARE(checkLevel(level).at(0).message,
                 R"(Walk "w" should fire "key" (sets "red"), but it fires "key" (sets "red", sets "blue").)");
        QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
    }

    void anExpectationOfEventsAloneAsksNothingOfLogic() {
        Level level = keyAndGateLevel();
        level.settings.walks[0].expected = {
            {EventKind::Enter, "key"}, {EventKind::Exit, "key"}, {EventKind::Enter, "gate"}, {EventKind::Exit, "gate"}};
        QCOMPARE(findingsOf(level), QStringList{});

        Level plain = walkedThrough({stripWithLogic("a", 100, "{}")}, level.settings.walks[0]);
        expectPresent(plain);
        QVERIFY(!plain.settings.walks[0].expectedFirings);
    }

    void aNegativeBoxIsRefused() {
        Level level = keyAndGateLevel();
        level.settings.walks[0].box = {-1, 2};
        QVERIFY_THROWS_EXCEPTION(FileError, std::ignore = readLevel(formatLevel(level, "a.zones"), "a.zones"));
    }
};

ZONESMITH_SUITE(WalkLogicTest)

} // namespace zonesmith::test

#include "walk_logic_test.moc"
