#include "../checks/findings.h"
#include "suites.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/routes/routes.h"

#include <random>
#include <set>

namespace zonesmith::test {

class RoutesTest : public QObject {
    Q_OBJECT

    static Zone wall(std::string id, const Box& box) {
        return {.id = std::move(id), .layer = "Walls", .shape = Shape::rect(box)};
    }

    /// 200 by 100 inside, of four walls that share only edges and corners.
    static Level hallWith(std::vector<Zone> zones, double radius, std::vector<std::string> mustCross = {}) {
        zones.insert(zones.end(), {wall("n", {{0, -10}, {200, 0}}), wall("s", {{0, 100}, {200, 110}}),
                                   wall("w", {{-10, 0}, {0, 100}}), wall("e", {{200, 0}, {210, 100}})});
        Level level = levelOfZones(zones);
        level.settings.rules.routes = {{.id = "main",
                                        .start = {20, 50},
                                        .goal = {180, 50},
                                        .radius = radius,
                                        .blockedBy = {"Walls"},
                                        .mustCross = std::move(mustCross)}};
        return level;
    }

    static Zone gateFrom(double top) { return {.id = "gate", .shape = Shape::rect({{90, top}, {110, 100}})}; }

    static RouteAnswer answerOf(const Level& level) {
        return answerRoute(LevelIndex(level), level.settings.rules.routes.front());
    }

    static bool keepsClear(const std::vector<Vec2>& path, const Shape& shape, double radius) {
        bool clear = true;
        for (std::size_t i = 0; i + 1 < path.size(); ++i) {
            const Segment leg{path[i], path[i + 1]};
            const auto isFar = [&](Vec2 point, double by) { return distance(point, nearestOn(leg, point)) > by; };
            clear = clear && !contains(shape, leg.from) && distanceToOutline(shape, leg.from) > radius &&
                    distanceToOutline(shape, leg.to) > radius &&
                    (shape.kind != ShapeKind::Circle || isFar(shape.center, shape.radius + radius));
            forEachEdge(shape, [&](std::size_t, const Segment& edge) {
                clear = clear && !touches(edge, leg) && isFar(edge.from, radius);
            });
        }
        return clear;
    }

    static bool isMovingFreely(const Level& level, const std::vector<Vec2>& path) {
        const Route& route = level.settings.rules.routes.front();
        return path.front() == route.start && path.back() == route.goal &&
               std::ranges::all_of(level.zones.usedSlots(), [&](Slot slot) {
                   const Zone& zone = level.zones[slot];
                   return !isBlockedBy(route, zone) || keepsClear(path, zone.shape, route.radius);
               });
    }

private Q_SLOTS:
    void confirmsAGateFromWallToWall() {
        const Level level = hallWith({gateFrom(0)}, 0, {"gate"});
        QCOMPARE(findingsOf(level), QStringList{});
        QCOMPARE(answerOf(level).confirmed, std::vector<Slot>{0});
    }

    void drawsAShortWayRoundAGateIfTheBodyFits() {
        QCOMPARE(findingsOf(hallWith({gateFrom(20)}, 10, {"gate"})), QStringList{});
        const Level level = hallWith({gateFrom(20)}, 8, {"gate"});
        QCOMPARE(findingsOf(level), QStringList{"bypassable gate"});
        const std::vector<Mark> marks = checkLevel(level).front().marks;
        double total = 0;
        for (const Mark& mark : marks) {
            QVERIFY(mark.kind == Mark::Kind::Line);
            total += distance(mark.at, mark.to);
        }
        QVERIFY2(marks.size() <= 7 && total > 175 && total < 190,
                 qPrintable(QString("%1 legs, %2 px").arg(marks.size()).arg(total)));
    }

    void goesRoundTheOutsideOfAnOpenLevel() {
        Level level = hallWith({gateFrom(0)}, 4, {"gate"});
        level.settings.rules.routes.front().blockedBy.clear();
        QCOMPARE(findingsOf(level), QStringList{"bypassable gate"});
    }

    void letsNoPointThroughASeamOrACorner() {
        using enum RouteAnswer::Outcome;
        const Zone upper = wall("a", {{90, 0}, {100, 50}});
        QVERIFY(answerOf(hallWith({upper, wall("b", {{90, 50}, {100, 100}})}, 0)).outcome == CutOff);
        QVERIFY(answerOf(hallWith({upper, wall("b", {{100, 50}, {110, 100}})}, 0)).outcome == CutOff);
        QVERIFY(answerOf(hallWith({upper, wall("b", {{90, 50.01}, {100, 100}})}, 0)).outcome == Reached);
    }

    void saysWhyThereIsNoRoute() {
        QCOMPARE(findingsOf(hallWith({wall("a", {{90, 0}, {99, 100}})}, 4)), QStringList{"no-route"});
        QCOMPARE(findingsOf(hallWith({wall("a", {{22, 40}, {40, 60}})}, 4)), QStringList{"no-route a"});
        const Level buried = hallWith({wall("a", {{170, 40}, {190, 60}})}, 4);
        QCOMPARE(checkLevel(buried).at(0).message,
                 "On route \"main\", a player at the goal is in or against the wall \"a\".");
        const Level gone = hallWith({}, 4, {"gate"});
        QCOMPARE(findingsOf(gone), QStringList{"no-route"});
        QCOMPARE(findingsOf(afterFirstFix(gone)), QStringList{});
    }

    void listsWhatCannotBeReached() {
        Level level = hallWith({{.id = "coin", .shape = Shape::circle({50, 50}, 3)},
                                {.id = "ledge", .shape = Shape::rect({{60, -5}, {80, 2}})},
                                {.id = "music", .layer = "Audio", .shape = Shape::circle({0, 0}, 900)},
                                {.id = "secret", .shape = Shape::circle({300, 50}, 9)}},
                               8);
        QCOMPARE(findingsOf(level), QStringList{});
        level.settings.rules.routes.front().mustReachAll = true;
        QCOMPARE(findingsOf(level), QStringList{"unreachable secret"});
    }

    void followsAChangeOfTheGate() {
        Level level = hallWith({gateFrom(0)}, 4, {"gate"});
        LevelIndex index(level);
        LevelChecker checker(index);
        Edit edit(level);
        edit.zones.modify(0) = gateFrom(30);
        const Change change = edit.finish();
        change.applyTo(level);
        index.update(change);
        checker.update(change);
        QCOMPARE(checker.problems().at(0).code(), "bypassable");
    }

    void aFixCarriesAGateToTheWalls() {
        const Level mended = afterFirstFix(hallWith({gateFrom(40)}, 4, {"gate"}));
        QCOMPARE(mended.zones[0].shape, gateFrom(0).shape);
        QCOMPARE(findingsOf(mended), QStringList{});
    }

    void aKeptSpaceAnswersAsAFreshOneDoes() {
        std::mt19937 random(3);
        const auto anyWall = [&](const std::string& id) {
            const Vec2 at{static_cast<double>(30 + random() % 140), static_cast<double>(random() % 100)};
            return wall(id, {at, at + Vec2{1.0 + random() % 3, 1.0 + random() % 12}});
        };
        std::vector<Zone> zones{gateFrom(30)};
        while (zones.size() < 90) {
            zones.push_back(anyWall(std::to_string(zones.size())));
        }
        Level level = hallWith(zones, 2, {"gate"});
        const auto terrain = std::make_shared<const Terrain>();
        RouteSolver solver;
        std::set<std::size_t> kinds;
        for (int round = 0; round < 60; ++round) {
            const auto slot = static_cast<Slot>(random() % 8 == 0 ? 0 : random() % 90);
            level.zones.put(slot,
                            std::make_shared<const Zone>(slot == 0 ? gateFrom(static_cast<double>(random() % 3 * 15))
                                                                   : anyWall(level.zones[slot].id)));
            const RouteAnswer kept =
                solver.answer(LevelIndex(level), level.settings.rules.routes.front(), terrain, true);
            const RouteAnswer fresh = answerOf(level);
            QVERIFY(kept.outcome == fresh.outcome && kept.confirmed == fresh.confirmed && kept.path == fresh.path);
            QVERIFY(kept.outcome != RouteAnswer::Outcome::Reached || isMovingFreely(level, kept.path));
            kinds.insert(kept.confirmed.size());
        }
        QCOMPARE(kinds.size(), 2U);
    }

    void canBeCancelled() {
        const Level level = hallWith({}, 4);
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)answerRoute(LevelIndex(level), level.settings.rules.routes.front(),
                                                              Progress([](double) { return false; })));
    }

    void everyPathKeepsClearAndEveryProofHolds() {
        std::mt19937 random(5);
        const auto upTo = [&](double most) { return static_cast<double>(random() % 1000) * most / 1000; };
        const auto anyShape = [&](double size) {
            const Vec2 at{40 + upTo(120), upTo(100)};
            const Vec2 span{2 + upTo(size), 2 + upTo(size)};
            const auto kind = random() % 3;
            return kind == 0   ? Shape::circle(at, span.x)
                   : kind == 1 ? Shape::rect({at - span, at + span})
                               : Shape::triangle(at - span, at + span, at + Vec2{span.x, -span.y});
        };
        int bypassed = 0;
        int confirmed = 0;
        for (int round = 0; round < 50; ++round) {
            std::vector<Zone> zones{{.id = "gate", .shape = anyShape(70)}};
            for (int i = 0; i < (round % 10 == 0 ? 40 : 7); ++i) {
                zones.push_back(
                    {.id = std::to_string(i), .layer = "Walls", .shape = anyShape(round % 10 == 0 ? 2 : 12)});
            }
            const double radius = round % 3 == 0 ? 0 : upTo(6);
            const Level level = hallWith(zones, radius, {"gate"});
            const RouteAnswer answer = answerOf(level);
            QVERIFY(answer.outcome != RouteAnswer::Outcome::Reached || isMovingFreely(level, answer.path));
            for (const Bypass& bypass : answer.bypasses) {
                ++bypassed;
                QVERIFY(isMovingFreely(level, bypass.path) && keepsClear(bypass.path, zones.front().shape, radius));
                QVERIFY2(bypass.path.size() < 24, qPrintable(QString::number(bypass.path.size())));
            }
            if (!answer.confirmed.empty()) {
                ++confirmed;
                QVERIFY(!keepsClear(answer.path, zones.front().shape, radius * 1.003 + 0.02));
            }
        }
        QVERIFY2(bypassed > 10 && confirmed > 5, qPrintable(QString("%1, %2").arg(bypassed).arg(confirmed)));
    }
};

ZONESMITH_SUITE(RoutesTest)

} // namespace zonesmith::test

#include "routes_test.moc"
