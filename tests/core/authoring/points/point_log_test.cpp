#include "suites.h"
#include "zonesmith/authoring/points/body_paths.h"
#include "zonesmith/authoring/points/point_units.h"
#include "zonesmith/base/files.h"

using namespace zonesmith;

class PointLogTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const char* text, const LogOptions& options = {}) {
        try {
            (void)parsePointLog(text, "p.csv", options);
            return {};
        } catch (const FileError& error) {
            return error.what();
        }
    }

private Q_SLOTS:
    void eachBodyHasItsOwnPathAndSteps() {
        const std::vector<Walk> walks = walksOfLog(parsePointLog(
            "Player ID,event,x,y\nb,spawn,1,1\na,move,2,2\nb,move,3,3\na,Teleport,4,4\nb,player_respawned,5,5",
            "p.csv"));
        QCOMPARE(walks.size(), 2U);
        QCOMPARE(walks[0].name, "b");
        QCOMPARE(walks[0].path, (std::vector<Vec2>{{1, 1}, {3, 3}, {5, 5}}));
        QCOMPARE(walks[0].teleports, std::vector<std::size_t>{2});
        QCOMPARE(walks[1].path, (std::vector<Vec2>{{2, 2}, {4, 4}}));
        QCOMPARE(walks[1].teleports, std::vector<std::size_t>{1});
    }

    void knowsABodyColumnFromOthers() {
        for (const std::string title : {"body", "Entity", "actor_name", "playerId", "AGENT"}) {
            QCOMPARE(parsePointLog(title + ",x,y\n1,0,0\n2,0,0", "p.csv").bodyCount(), 2U);
        }
        for (const char* text : {"id,x,y\n1,0,0\n2,0,0", "player_hp,player_x,player_y\n1,0,0\n2,0,0",
                                 "t,player\n1,(0, 0)\n2,(1, 1)", "player,x,y\n,0,0\n,1,1"}) {
            QVERIFY2(parsePointLog(text, "p.csv").bodyNames.empty(), text);
        }
        QCOMPARE(parsePointLog("Run,player,x,y\n1,a,0,0\n2,a,0,0", "p.csv", {.bodyColumn = "run"}).bodyCount(), 2U);
    }

    void readsFlags() {
        const PointTable log = parsePointLog("x,y,isTeleport\n0,0,0\n0,0,TRUE\n0,0\n0,0,1\n0,0,no", "p.csv");
        QCOMPARE(log.teleports, (std::vector<bool>{false, true, false, true, false}));
    }

    void saysWhatItDoesNotTakeForATeleport() {
        const PointTable log = parsePointLog("event,x,y\nteleport_failed,0,0\nteleport_failed,1,1", "p.csv");
        QCOMPARE(log.teleports, (std::vector<bool>{false, false}));
        QCOMPARE(log.notes.size(), 1U);
        QVERIFY(log.notes[0].starts_with("line 2: \"teleport_failed\" is read as an ordinary move"));
    }

    void refusesADoubtfulLogButNotItsPoints() {
        for (const auto& [text, message] : {
                 std::pair{"player,x,y\na,0,0\n,1,1", "p.csv: line 3: \"player\" is empty"},
                 {"x,y,teleport\n0,0,maybe", "p.csv: line 2: \"teleport\" is \"maybe\""},
                 {"x,y,note,player\n0.5,0.5,a, b,7", "p.csv: line 2: the row has 5 cells"},
             }) {
            QVERIFY2(refusalOf(text).startsWith(message), qPrintable(refusalOf(text)));
            QCOMPARE(refusalOf(text, {.isOnePath = true}), "");
        }
        QCOMPARE(refusalOf("x,y\n1,2", {.bodyColumn = "who"}), "p.csv: line 1: no column is named \"who\"");
    }

    void unitsUndoAnExportExactly() {
        const PointUnits unity{.yUp = true, .pixelsPerUnit = 100};
        for (int pixel = -2000; pixel <= 2000; ++pixel) {
            const double at = pixel;
            QVERIFY(unity.toPixels({at / 100, -at / 100}) == (Vec2{at, at}));
        }
        QCOMPARE((PointUnits{true, 16, {0, 320}}.toPixels({2, 1})), (Vec2{32, 304}));
    }

    void isNotFooledByPointsThatCrowdIntoTheFirstRoom() {
        const auto rooms = [](Vec2 at) {
            return std::vector<std::uint32_t>(at.y >= 0 && at.x < 300 ? 1 : 0, static_cast<std::uint32_t>(at.x / 100));
        };
        const std::vector<Vec2> upward{{0.5, -1}, {1.5, -1}, {2.5, -1}, {3.05, -1}};
        const std::vector<NamedUnits> engines{{"a", "", {true, 1}}, {"b", "", {true, 100}}};
        QVERIFY(UnitsTrial(upward, rooms).proposal(engines) == 1U);
        const std::vector<Vec2> downward{{0.5, 1}, {1.5, 1}, {2.5, 1}};
        QVERIFY(UnitsTrial(downward, rooms).proposal(std::vector<NamedUnits>{{"c", "", {false, 100}, true}}) == 0U);
    }

    void proposesOnlyUnitsThatPlainlySuit() {
        const auto zonesAt = [](Vec2 at) {
            return std::vector<std::uint32_t>(at.x >= 100 && at.x <= 200 && at.y >= 0 && at.y <= 50 ? 1 : 0);
        };
        std::vector<NamedUnits> choices{{"a", "", {true, 32}}, {"b", "", {true, 100}}};
        const std::vector<Vec2> three{{1.5, -0.2}, {1.6, -0.2}, {1.7, -0.2}};
        QVERIFY(UnitsTrial(three, zonesAt).proposal(choices) == 1U);
        QVERIFY(!UnitsTrial(std::span(three).first(1), zonesAt).proposal(choices));
        choices[1].isTarget = true;
        QVERIFY(UnitsTrial(std::span(three).first(1), zonesAt).proposal(choices) == 1U);
        QVERIFY(!UnitsTrial(std::vector<Vec2>{{1.5, -0.2}, {150, 20}}, zonesAt).proposal(choices));
    }
};

ZONESMITH_SUITE(PointLogTest)
#include "point_log_test.moc"
