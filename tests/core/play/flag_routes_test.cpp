#include "play_level.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/names_in_words.h"

namespace zonesmith::test {

class FlagRoutesTest : public QObject {
    Q_OBJECT

    static PlayLevel hallOfRow() {
        return PlayLevel(QTest::currentDataTag() == std::string("top-down") ? walkerFromAbove : plainJumper);
    }

    static void addRows() {
        QTest::addColumn<bool>("isTopDown");
        QTest::newRow("top-down") << true;
        QTest::newRow("platformer") << false;
    }

private Q_SLOTS:
    void aKeyOpensItsGate_data() { addRows(); }
    void aKeyOpensItsGate() {
        for (const double key : {100.0, 400.0}) {
            PlayLevel hall = hallOfRow();
            hall.zone("key", {{key, -70}, {key + 10, -60}}, R"({"sets": ["red"], "once": true})");
            hall.solid(PlayLevel::pillarAt(300), R"({"unless": ["red"]})");
            hall.level.probes.append({.id = "chest", .at = {500, 0}, .isMarker = true});
            hall.route().mustCross = {"key"};
            hall.route().mustFinish = hall.route().mustReachAll = true;
            QCOMPARE(hall.findings(), key < 300 ? "" : "no-route, unreachable key, unreachable chest");
            const auto answer = hall.answer({.wantsPatches = true});
            QVERIFY(key < 300 ||
                    answer->problems.at(0).problem.message.ends_with(R"(It can't get the flag "red" from "key".)"));
            const std::vector<play::Patch>& patches = answer->journey->patches.at(0);
            const auto roundAt = [&](Vec2 at) {
                const auto patch =
                    std::ranges::find_if(patches, [&](const play::Patch& one) { return one.area.contains(at); });
                return patch == patches.end() ? -2 : patch->round;
            };
            QCOMPARE(roundAt({200, -40}), 0);
            QCOMPARE(roundAt({500, -40}), key < 300 ? 1 : -2);
        }
    }

    void zonesMustFireInOrder_data() { addRows(); }
    void zonesMustFireInOrder() {
        PlayLevel hall = hallOfRow();
        hall.zone("intro", {{100, -20}, {110, 0}}, R"({"sets": ["met"]})");
        hall.zone("boss", PlayLevel::pillarAt(300));
        hall.zone("outro", PlayLevel::pillarAt(400));
        hall.zone("reward", PlayLevel::pillarAt(50), R"({"requires": ["met"]})");
        hall.route().order = {"intro", "boss", "outro"};
        QCOMPARE(hall.findings(), "out-of-order boss intro");
        hall.route().order = {"intro", "reward"};
        QCOMPARE(hall.findings(), "");
    }

    void aGateThatShutsBehindCanLockTheKeyOut_data() { addRows(); }
    void aGateThatShutsBehindCanLockTheKeyOut() {
        PlayLevel hall = hallOfRow();
        hall.zone("key", {{60, -70}, {70, -60}}, R"({"sets": ["red"]})");
        hall.solid(PlayLevel::pillarAt(400), R"({"unless": ["red"]})");
        hall.zone("plate", PlayLevel::pillarAt(300), R"({"sets": ["shut"]})");
        hall.route().mustFinish = true;
        QCOMPARE(hall.findings(), "");
        hall.solid(PlayLevel::pillarAt(200), R"({"requires": ["shut"]})");
        QCOMPARE(hall.findings(), "softlock");
    }

    void aTeleporterIsTakenAndNotAtOnceAgain_data() { addRows(); }
    void aTeleporterIsTakenAndNotAtOnceAgain() {
        PlayLevel hall = hallOfRow();
        hall.solid(PlayLevel::pillarAt(300));
        hall.zone("wire", PlayLevel::pillarAt(250));
        hall.add({.id = "here", .shape = Shape::rect({{100, -30}, {120, 0}}), .door = Door{.place = "there"}});
        hall.add({.id = "there", .shape = Shape::rect({{400, -10}, {420, 0}}), .door = Door{.place = "here"}});
        hall.route().mustCross = {"here", "wire"};
        hall.route().mustFinish = true;
        QCOMPARE(hall.findings(), "bypassable wire");
    }

    void thirtyKeysAreNoBillionStates_data() { addRows(); }
    void thirtyKeysAreNoBillionStates() {
        PlayLevel hall = hallOfRow();
        hall.player().height = hall.player().width = 4;
        hall.player().runSpeed = 30;
        for (int key = 0; key < 30; ++key) {
            const auto naming = [&](const std::string& property) {
                return "{" + words::inQuotes(property) + ": [" + words::inQuotes("f" + std::to_string(key)) + "]}";
            };
            hall.zone("key" + std::to_string(key), {{30.0 + 9 * key, -82}, {31.0 + 9 * key, -81}}, naming("sets"));
            hall.solid({{320.0 + 8 * key, -300}, {322.0 + 8 * key, 0}}, naming("unless"));
        }
        hall.route().mustCross = {"key17"};
        hall.route().mustFinish = true;
        QCOMPARE(hall.findings(), "");
    }

    void twoKeysThatExcludeEachOtherOpenNoDoubleGate() {
        PlayLevel hall(walkerFromAbove);
        hall.zone("red", {{100, -200}, {110, -190}}, R"({"sets": ["red"], "clears": ["blue"]})");
        hall.zone("blue", {{200, -200}, {210, -190}}, R"({"sets": ["blue"], "clears": ["red"]})");
        hall.solid(PlayLevel::pillarAt(300), R"({"unless": ["red"]})");
        hall.solid(PlayLevel::pillarAt(400), R"({"unless": ["blue"]})");
        QCOMPARE(hall.findings(), "no-route");
    }

    void aDelayIsWaitedFor_data() { addRows(); }
    void aDelayIsWaitedFor() {
        PlayLevel hall = hallOfRow();
        hall.zone("lever", {{100, -20}, {110, 0}}, R"({"sets": ["open"], "delay": 3})");
        hall.solid(PlayLevel::pillarAt(200), R"({"unless": ["open"]})");
        hall.route().mustCross = {"lever"};
        hall.route().mustFinish = true;
        QCOMPARE(hall.findings(), "");
    }

    void aRaceIsWonOnlyInARealRun_data() { addRows(); }
    void aRaceIsWonOnlyInARealRun() {
        for (const std::string delay : {"10", "0.5"}) {
            PlayLevel hall = hallOfRow();
            hall.zone("clock", PlayLevel::pillarAt(100), R"({"sets": ["late"], "delay": )" + delay + '}');
            hall.solid(PlayLevel::pillarAt(500), R"({"requires": ["late"]})");
            QCOMPARE(hall.findings(), delay == "10" ? "" : "undecided");
        }
    }

    void aFlagThatCodeSetsLeavesItUndecided_data() { addRows(); }
    void aFlagThatCodeSetsLeavesItUndecided() {
        PlayLevel hall = hallOfRow();
        hall.solid(PlayLevel::pillarAt(300), R"({"unless": ["boss dead"]})");
        QCOMPARE(hall.findings(), "no-route");
        hall.level.settings.rules.setByCode = {"boss dead"};
        QCOMPARE(hall.findings(), "undecided");
        QCOMPARE(hall.answer()->problems.at(0).problem.severity, Severity::Warning);
        hall.route().flags = {"boss dead"};
        QCOMPARE(hall.findings(), "");
    }

    void whatHangsOnCodeOrAnotherLevelIsNoPass() {
        PlayLevel hall(walkerFromAbove);
        hall.solid(PlayLevel::pillarAt(300), R"({"requires": ["boss"]})");
        hall.route().mustFinish = true;
        QCOMPARE(hall.findings(), "");
        hall.level.settings.rules.setByCode = {"boss"};
        QCOMPARE(hall.findings(), "undecided");

        PlayLevel lone(walkerFromAbove);
        lone.solid(PlayLevel::pillarAt(300));
        lone.add({.id = "stairs",
                  .shape = Shape::rect({{100, -30}, {120, 0}}),
                  .door = Door{.level = "cave", .place = "mouth"}});
        QCOMPARE(lone.findings(), "undecided");
    }

    void aGoalIsPutBesideAWallAndNamedWhenInOne() {
        PlayLevel hall(walkerFromAbove);
        hall.zone("shrine", {{200, -200}, {300, -100}});
        hall.solid({{230, -170}, {270, -130}});
        hall.route().goal = {250, -150};
        QVERIFY(hall.answer()->problems.at(0).problem.message.ends_with(" The goal is in a wall."));
        const Game game = gameOfOneLevel(std::make_shared<const Level>(hall.level), "hall");
        hall.route().goal = play::goalAt(game, 0, {.slot = *hall.level.zones.find("shrine")});
        QCOMPARE(distance(hall.route().goal, {250, -150}), 25.0);
        QCOMPARE(hall.findings(), "");
    }

    void aDelayThatEndsInMidAirIsNotOutrun() {
        PlayLevel hall(plainJumper, false);
        hall.solid({{0, 0}, {100, 20}});
        hall.solid({{0, 580}, {600, 600}});
        hall.zone("fuse", {{0, 30}, {600, 40}}, R"({"sets": ["lit"], "delay": 0.05})");
        hall.terrain(TerrainKind::Deadly, {{0, 400}, {600, 410}}, R"({"requires": ["lit"]})");
        hall.level.probes.append({.id = "chest", .at = {150, 500}, .isMarker = true});
        hall.route().goal = {60, -12};
        hall.route().mustReachAll = true;
        QCOMPARE(hall.findings(), "undecided, undecided chest"); // The first is whether it gets stuck below.
    }

    void clocksThatOnlyOpenThingsLeaveItDefinite() {
        PlayLevel hall(walkerFromAbove);
        hall.zone("a", {{50, -200}, {60, -190}}, R"({"sets": ["a"], "delay": 1})");
        hall.zone("b", {{80, -200}, {90, -190}}, R"({"sets": ["b"], "delay": 2})");
        hall.solid(PlayLevel::pillarAt(150), R"({"unless": ["a"]})");
        hall.solid(PlayLevel::pillarAt(200), R"({"unless": ["b"]})");
        hall.solid(PlayLevel::pillarAt(300));
        hall.add({.id = "pad", .shape = Shape::rect({{240, -30}, {260, 0}}), .door = Door{.at = Vec2{400, -100}}},
                 R"({"cooldown": 1})");
        hall.route().mustFinish = true;
        QCOMPARE(hall.findings(), "");
    }

    void aBoxFitsBetweenRoundPillars() {
        PlayLevel hall(walkerFromAbove);
        hall.add({.shape = Shape::circle({300, -244}, 82), .terrain = TerrainKind::Solid});
        hall.add({.shape = Shape::circle({300, -56}, 82), .terrain = TerrainKind::Solid});
        QCOMPARE(hall.findings(), "");
        hall.player().height += 0.001;
        hall.route().start.y -= 1;
        QCOMPARE(hall.findings(), "no-route");
    }

    void aDesignersOwnKeysFromTheFirstReleaseStillOpen() {
        const std::string start =
            R"({"format": "zonesmith-level", "version": 1, "zones": [], "rules": {"setByCode": 3, "player": {"width": "big"}, )"
            R"("routes": [{"id": "a", "start": [0, 0], "goal": [1, 1], "order": 2, "player": )";
        const std::string saved = formatLevel(readLevel(start + R"("Bo"}]}})", "a.zones"), "a.zones");
        for (const char* kept : {R"("setByCode": 3)", R"("width": "big")", R"("order": 2)", R"("player": "Bo")"}) {
            QVERIFY2(saved.find(kept) != std::string::npos, kept);
        }
        QVERIFY_THROWS_EXCEPTION(FileError, std::ignore = readLevel(start + "true}]}}", "a.zones"));
    }
};

ZONESMITH_SUITE(FlagRoutesTest)

} // namespace zonesmith::test

#include "flag_routes_test.moc"
