#include "samples.h"
#include "suites.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/model/item_text.h"

#include <QJsonDocument>

#include <random>

using namespace zonesmith;
using namespace zonesmith::test;

class LevelFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsVersionOne() {
        const Level level = readLevelFile(fixtureFile());
        QCOMPARE(level.zones.size(), 5U);
        QCOMPARE(level.zones[0].shape, Shape::triangle({0, 0}, {40, 0}, {0, 30}));
        QCOMPARE(level.zones[1].name, "Café \"well\"");
        QCOMPARE(level.zones[2].shape, Shape::rect({{0, 0.1 + 0.2}, {8, 4}}));
        const Zone& yard = level.zones[3];
        QVERIFY(yard.shape.split && yard.shape.holes.size() == 1 && yard.priority == 2 && yard.unknown.empty());
        QCOMPARE(yard.properties.find("volume")->number(), 0.8);
        QCOMPARE(level.probes[0].outside, std::vector<std::string>{"well"});
        QCOMPARE(level.settings.backdrop->image, sourceDir() / "tests/data/art/yard.png");
        QCOMPARE(level.settings.exports[0].options, (ExportOptions{true, 32, 6}));
    }

    void savesTheSameBytesUnknownKeysIncluded() {
        QCOMPARE(formatLevel(readLevelFile(fixtureFile()), fixtureFile()), readFile(fixtureFile()));
        QCOMPARE(formatLevel(readLevelFile(fullFixtureFile()), fullFixtureFile()), readFile(fullFixtureFile()));
    }

    void pathsFollowTheFile() {
        const std::string moved = formatLevel(readLevelFile(fixtureFile()), sourceDir() / "docs/copy.zones");
        QVERIFY(moved.find(R"("../tests/data/art/yard.png")") != std::string::npos);
    }

    void anEditChangesOnlyItsOwnLines() {
        Level level = readLevelFile(fixtureFile());
        Zone well = level.zones[1];
        well.shape.radius = 4;
        level.zones.put(1, std::make_shared<Zone>(well));
        QString expected = QString::fromStdString(readFile(fixtureFile()));
        QCOMPARE(QString::fromStdString(formatLevel(level, fixtureFile())),
                 expected.replace("\"radius\": 3", "\"radius\": 4"));
    }

    void faultyShapesAndRepeatedIdsLoadAndSave() {
        const Level level = readLevel(levelTextWith(R"({"id": "a", "shape": "polygon", "points": []},
            {"id": "a", "shape": "circle", "center": [1e-31, -1e9], "radius": -1},
            {"id": "a", "shape": "polygon", "points": [[0, 0], [1, 1], [1, 0], [0, 1]], "holes": [[]]})"),
                                      "a.zones");
        const Level again = readLevel(formatLevel(level, "a.zones"), "a.zones");
        QCOMPARE(again.zones.size(), 3U);
        level.zones.forEach([&](Slot slot, const Zone& zone) { QCOMPARE(again.zones[slot], zone); });
        QCOMPARE(level.zones[1].shape, Shape::circle({0, -1e9}, -1));
    }

    void anUnknownKeyNeverRepeatsAKnownOne() {
        Zone zone = readZoneText(R"({"id": "a", "shape": "polygon", "points": [], "radius": "wide"})", "clip");
        QVERIFY(zone.unknown.find("radius"));
        zone.shape = Shape::circle({}, 2);
        QCOMPARE(formatZone(zone), R"({"id": "a", "shape": "circle", "center": [0, 0], "radius": 2})");
    }

    void singleItemsRoundTrip() {
        const Level level = readLevelFile(fixtureFile());
        level.zones.forEach([](Slot, const Zone& zone) { QCOMPARE(readZoneText(formatZone(zone), "clip"), zone); });
        QCOMPARE(readProbeText(formatProbe(level.probes[0]), "clip"), level.probes[0]);
    }

    void saysWhereAndWhy_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << QString(from) << QString(to) << QString(message);
        };
        const char* radius = R"("radius": 3)";
        row(radius, R"("radius": "3")", R"(line 33, zones[1].radius: expected a number but found "3")");
        row(radius, R"("r": 3)", R"(line 28, zones[1]: "radius" is missing)");
        row(radius, R"("radius": 3,)", "line 33, zones[1]: JSON does not allow a comma before '}'");
        row(radius, "\"radius\": 3 // wide", "line 33, zones[1]: JSON does not allow comments");
        row(radius, R"("radius": NaN)", "line 33, zones[1].radius: not valid JSON: expected a value but found NaN");
        row(radius, R"("radius": 1e999)", "line 33, zones[1].radius: 1e999 is not a JSON number, or is too large");
        row(radius, R"("radius": 3, "radius": 4)", R"(line 28, zones[1]: the key "radius" appears twice)");
        row("[117, 9]", "[117, 2e9]", "line 67, zones[4].points[2][1]: expected a number from -1000000000 to");
        row("[117, 9]", "[117]", "line 67, zones[4].points[2]: expected a point as [x, y] but found [117]");
        row("[117, 9],", "[117, 9]", "line 68, zones[4].points: not valid JSON: expected ',' or ']'");
        row(", [0, 30]", "", "line 26, zones[0].points: a triangle has 3 points, not 2");
        row(R"("rect")", R"("oval")", R"(line 37, zones[2].shape: expected "polygon", "triangle")");
        row(R"("Yard")", "\"Yard", "line 44, zones[3].name: a string has no closing quote");
        row("art/yard", "art\\yard", "line 6, backdrop.image: a string holds a bad escape");
        row(R"("priority": 2)", R"("priority": 2.5)", "line 47, zones[3].priority: expected a whole number");
        row(R"("up")", R"("left")", R"(line 15, exports[0].yAxis: expected "up" or "down")");
        row(R"("version": 1)", R"("version": 2)", "line 3, version: the file is from a newer version");
        row("zonesmith-level", "zonesmith-zones", "this is an exported game file");
        row(R"("format")", R"("tiledversion")", "this is a Tiled or LDtk map");
        row(R"("zones": [)", R"("zones": 1, "x": [)", "line 22, zones: expected an array but found 1");
        row(R"("probes")", R"("zones")", R"(line 1: the key "zones" appears twice)");
        row("      \"radius\": 3", "<<<<<<< ours\n\"radius\": 3\n=======\n\"radius\": 4\n>>>>>>> theirs",
            "line 33: the file has git conflict markers");
    }

    void saysWhereAndWhy() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const QString text = QString::fromStdString(readFile(fixtureFile())).replace(from, to);
        const QString expected = "a.zones: " + message;
        QCOMPARE(messageOf([&] { return readLevel(text.toStdString(), "a.zones"); }).left(expected.size()), expected);
    }

    void everyTruncationIsRefused() {
        const std::string text = readFile(fixtureFile());
        QCOMPARE(messageOf([] { return readLevel(" \n", "a.zones"); }), "a.zones: the file is empty");
        for (std::size_t size = 1; size + 1 < text.size(); ++size) {
            QVERIFY(messageOf([&] { return readLevel(text.substr(0, size), "a.zones"); }).startsWith("a.zones: line"));
        }
    }

    void damagedTextIsRefusedWithALineOrIsStillJson() {
        const std::string original = readFile(fixtureFile());
        constexpr std::string_view marks = "{}[]\",:\\ 0-n";
        std::mt19937 random(2);
        for (int i = 0; i < 3000; ++i) {
            std::string text = original;
            text[random() % text.size()] = marks[random() % marks.size()];
            const QString message = messageOf([&] { return readLevel(text, "a.zones"); });
            QVERIFY2(message.isEmpty() ? QJsonDocument::fromJson(text.c_str()).isObject()
                                       : message.startsWith("a.zones: line"),
                     qPrintable(message));
        }
    }

    void refusesTooManyZones() {
        std::string zones = "0";
        for (std::size_t i = 0; i < maxZones; ++i) {
            zones += ",0";
        }
        QCOMPARE(messageOf([&] { return readLevel(levelTextWith(zones), "a.zones"); }),
                 "a.zones: line 2: more zones than the limit of 2000000");
    }
};

ZONESMITH_SUITE(LevelFileTest)
#include "level_file_test.moc"
