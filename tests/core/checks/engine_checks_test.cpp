#include "findings.h"
#include "suites.h"

namespace zonesmith::test {

class EngineChecksTest : public QObject {
    Q_OBJECT

    /// At 20 pixels a tick.
    static Level speedingAt(const Shape& shape, double radius = 0) {
        Level level = levelOfZones({{.id = "z", .shape = shape}});
        level.settings.rules.motion = {.topSpeed = 1200, .tickRate = 60, .bodyRadius = radius};
        return level;
    }

    static Level exporting(const Shape& shape, double pixelsPerUnit) {
        Level level = levelOfZones({{.id = "z", .shape = shape}});
        level.settings.exports = {{.path = "game.json", .options = {.yUp = true, .pixelsPerUnit = pixelsPerUnit}}};
        return level;
    }

    static Shape concave(Ring outline, std::vector<Ring> holes = {}) {
        return Shape::polygon(std::move(outline), std::move(holes), true);
    }

    static std::string messageOf(const Level& level) { return checkLevel(level).at(0).message; }

private Q_SLOTS:
    void findsAndWidensAThinZone() {
        for (const Shape& shape : {Shape::rect({{0.1, 0}, {8.3, 90}}), Shape::circle({0, 0}, 4)}) {
            QCOMPARE(findingsOf(speedingAt(shape)), QStringList{"too-thin z"});
            QCOMPARE(findingsOf(afterFirstFix(speedingAt(shape))), QStringList{});
            QCOMPARE(findingsOf(speedingAt(shape, 6)), QStringList{});
            QCOMPARE(findingsOf(levelOfZones({{.id = "z", .shape = shape}})), QStringList{});
        }
        QCOMPARE(findingsOf(speedingAt(Shape::rect({{0, 0}, {20, 90}}))), QStringList{});
    }

    void measuresASlantedWall() {
        Level level = speedingAt(Shape::polygon({{0, 0}, {80, 60}, {74, 68}, {-6, 8}}));
        level.settings.rules.routes = {{.id = "r", .start = {200, 0}, .goal = {300, 0}, .blockedBy = {""}}};
        QCOMPARE(messageOf(level), "At top speed the player can pass through the wall \"z\" between two ticks: it is "
                                   "10 px across, and needs 20 px.");
    }

    void findsArmsNecksAndRims() {
        Ring arm{{0, 0}, {200, 0}, {200, 5}, {100, 5}, {100, 100}, {0, 100}};
        for (int winding = 0; winding < 2; ++winding) {
            const Mark across{Mark::Kind::Line, {100, 5}, {100, 0}};
            QVERIFY(checkLevel(speedingAt(concave(arm))).at(0).marks.at(0) == across);
            std::ranges::reverse(arm);
        }
        for (const Shape& shape : {concave({{0, 0}, {100, 48}, {200, 0}, {200, 100}, {100, 52}, {0, 100}}),
                                   concave({{0, 0}, {99, 0}, {99, 99}, {0, 99}}, {{{5, 30}, {60, 30}, {60, 60}}})}) {
            QCOMPARE(findingsOf(speedingAt(shape)), QStringList{"too-thin z"});
        }
    }

    void leavesCornersBumpsAndSlotsAlone() {
        for (const Shape& shape :
             {Shape::triangle({0, 0}, {400, 20}, {0, 40}), concave({{0, 0}, {300, 100}, {0, 200}, {120, 100}}),
              concave({{0, 0}, {40, 0}, {40, -8}, {48, -8}, {48, 0}, {99, 0}, {99, 99}, {0, 99}}),
              concave({{0, 0}, {48, 0}, {48, 60}, {50, 60}, {50, 0}, {99, 0}, {99, 99}, {0, 99}})}) {
            QCOMPARE(findingsOf(speedingAt(shape)), QStringList{});
        }
    }

    void findsWhatBox2dDrops() {
        const Shape needle = Shape::triangle({0, 0}, {64, 0.1}, {128, 0});
        QCOMPARE(messageOf(exporting(needle, 32)),
                 "At 32 pixels a metre, Box2D would drop \"z\", which is only 0.003 m thick.");
        QCOMPARE(findingsOf(exporting(needle, 1)), QStringList{});
        QCOMPARE(findingsOf(exporting(needle, 4)), QStringList{});
        QCOMPARE(findingsOf(exporting(Shape::polygon({{0, 0}, {64, -0.1}, {128, 0}, {64, 64}}), 32)), QStringList{});
    }

    void judgesOnlyWhatGoesToAnEngine() {
        Level level = exporting(Shape::triangle({0, 0}, {64, 0.1}, {128, 0}), 32);
        level.settings.exports[0].format = ExportFormat::Godot;
        QCOMPARE(findingsOf(level), QStringList{});
        level.settings.exports[0].format = ExportFormat::Game;
        level.zones.append({.id = "far", .shape = Shape::triangle({9e8, 9e8}, {9e8 + 9, 9e8}, {9e8, 9e8 + 9})});
        level.settings.exports[0].layers = std::vector<std::string>{""};
        QVERIFY(findingsOf(level).contains("box2d-shape z") && findingsOf(level).contains("float-distortion far"));
        level.settings.exports[0].layers = std::vector<std::string>{"Doors"};
        QCOMPARE(findingsOf(level), QStringList{"broken-reference"});
    }

    void findsAndRemovesAWeldedCorner() {
        const Level level = exporting(Shape::polygon({{0, 0}, {64, 0}, {64, 63.7}, {63.7, 64}, {0, 64}}), 32);
        QCOMPARE(findingsOf(level), QStringList{"box2d-shape z"});
        QVERIFY(distance(checkLevel(level).at(0).marks.at(0).at, {64, 64}) < 1);
        QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
    }

    void findsWhatFloatsDistort() {
        const auto placed = [](Ring ring, double offset) {
            for (Vec2& point : ring) {
                point = point + Vec2{offset, offset};
            }
            return levelOfZones({{.id = "z", .shape = Shape::polygon(ring)}});
        };
        const Ring plain{{0.3, 0.3}, {20.7, 0.3}, {10.1, 20.4}};
        QCOMPARE(findingsOf(placed(plain, 200'000)), QStringList{});
        QVERIFY(messageOf(placed(plain, 1e7)).find("be out by 0.424 px") != std::string::npos);
        QVERIFY(messageOf(placed(plain, 9e8)).find("collapse") != std::string::npos);
        QVERIFY(messageOf(placed({{0, 0}, {1e-5, 0}, {0, 1e-5}}, 1000)).find("collapse") != std::string::npos);
        QVERIFY(messageOf(placed({{0, 0.12}, {50, 0.135}, {100, 0.37}, {100, 0.4}, {50, 90}}, 3e6)).find("concave") !=
                std::string::npos);
    }
};

ZONESMITH_SUITE(EngineChecksTest)

} // namespace zonesmith::test

#include "engine_checks_test.moc"
