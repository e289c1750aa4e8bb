#include "samples.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/half_plane.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/game_file.h"

#include <QTemporaryDir>

#include <random>

using namespace zonesmith;
using namespace zonesmith::test;

namespace {

Value exportedZones(const Level& level, const ExportOptions& options) {
    return parseJson(formatGameFile(level, options), "game.json")["zones"];
}

Ring ringOfJson(const Value& points) {
    Ring ring;
    for (const Value& point : points.items()) {
        ring.push_back({point["x"].number(), point["y"].number()});
    }
    return ring;
}

bool turnsOneWay(const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (orientation(ring[i], ring[(i + 1) % ring.size()], ring[(i + 2) % ring.size()]) != 1) {
            return false;
        }
    }
    return ring.size() >= 3;
}

QString refusalOf(const Level& level, const ExportOptions& options) {
    return messageOf<ExportRefused>([&] { return formatGameFile(level, options); });
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesEveryKeyInZoneOrder() {
        const Array zones = exportedZones(readLevelFile(fixtureFile()), {}).items();
        std::string order;
        for (const Value& zone : zones) {
            order += zone["id"].text() + " ";
        }
        QCOMPARE(order, "yard gate well door pond ");
        QCOMPARE(
            toJson(zones[2]),
            "{\"id\": \"well\", \"name\": \"Café \\\"well\\\"\", \"type\": \"\", \"layer\": \"\", \"priority\": 0, "
            R"("tags": [], "properties": {}, "shape": "circle", )"
            R"("bounds": {"minX": 2, "minY": 2, "maxX": 8, "maxY": 8}, )"
            R"("center": {"x": 5, "y": 5}, "radius": 3, "parts": []})");
        QCOMPARE(toJson(zones[1]["parts"]),
                 R"([{"points": [{"x": 0, "y": 0}, {"x": 40, "y": 0}, {"x": 0, "y": 30}]}])");
        QVERIFY(zones[1]["outline"].isNull());
        QCOMPARE(signedArea(ringOfJson(zones[0]["outline"])), 3600.0);
        QCOMPARE(signedArea(ringOfJson(zones[0]["holes"].items().at(0)["points"])), -400.0);
    }

    void partsAsWrittenTileTheZoneThatReadsBack() {
        std::vector<Level> levels{readLevelFile(fixtureFile())};
        // The straight run turns into dents and bumps when it is divided.
        levels.push_back(levelOfShape(Shape::polygon({{0, 0}, {3, 1}, {9, 3}, {15, 5}, {21, 7}, {33, 11}, {0, 40}})));
        std::mt19937 random(3);
        for (const Level& level : levels) {
            for (const ExportOptions options : {ExportOptions{}, {true, 32, 3}, {true, 100, 8}, {false, 0.7, 4}}) {
                const Level back = readZones(formatGameFile(level, options), "game.json");
                const Value zones = exportedZones(level, options);
                for (const Value& zone : zones.items()) {
                    const Shape& source = level.zones[*level.zones.find(zone["id"].text())].shape;
                    const Shape& shape = back.zones[*back.zones.find(zone["id"].text())].shape;
                    QCOMPARE(shape.kind, source.kind);
                    QCOMPARE(areaOf(shape) * options.pixelsPerUnit * options.pixelsPerUnit, areaOf(source));
                    std::vector<Ring> parts;
                    for (const Value& part : zone["parts"].items()) {
                        parts.push_back(ringOfJson(part["points"]));
                        QVERIFY(turnsOneWay(parts.back()) && parts.back().size() <= options.maxVertices);
                    }
                    for (int i = 0; i < 500 && !parts.empty(); ++i) {
                        const Vec2 pixel{static_cast<double>(random() % 120), static_cast<double>(random() % 64)};
                        const Vec2 at = Vec2{pixel.x, options.yUp ? -pixel.y : pixel.y} / options.pixelsPerUnit;
                        const bool inAPart = std::ranges::any_of(
                            parts, [&](const Ring& part) { return locateByHalfPlanes(part, at) != Location::Outside; });
                        QCOMPARE(inAPart, contains(shape, at));
                        QVERIFY(locate(source, pixel) == Location::Boundary || inAPart == contains(source, pixel));
                    }
                }
            }
        }
    }

    void refusesShapeErrorsAndKeepsTheOldFile() {
        Level level = levelOfShape(Shape::polygon({{0, 0}, {5, 1}, {10, 0}, {5, 9}}));
        level.zones.append({.id = "b", .name = "Bow", .shape = Shape::polygon({{0, 0}, {1, 1}, {1, 0}, {0, 1}})});
        level.zones.append({.id = "c", .shape = Shape::circle({}, 0)});
        const QTemporaryDir folder;
        const auto file = pathFromUtf8(folder.filePath("game.json").toStdString());
        writeFileAtomically(file, "old");
        QCOMPARE(
            messageOf<ExportRefused>([&] { exportGameFile(level, {}, file); }),
            "3 zones have a shape error: \"only\" is concave, \"Bow\" (b) is self-intersecting, \"c\" is degenerate");
        QCOMPARE(readFile(file), "old");
    }

    void splitsARoundingDent() {
        const Level level = levelOfShape(Shape::polygon({{0, 0}, {5, 0.001}, {10, 0}, {5, 9}}));
        QCOMPARE(exportedZones(level, {}).items().at(0)["parts"].items().size(), 2U);
    }

    void refusesAScaleThatSpoilsAZone() {
        const Level level = levelOfShape(Shape::rect({{0, 0}, {1000, 1e-29}}));
        QVERIFY(refusalOf(level, {false, 100}).contains("becomes degenerate by rounding"));
        QVERIFY(refusalOf(level, {false, 1e-7}).contains("beyond the coordinate limit"));
        QVERIFY(refusalOf(level, {false, 0}).contains("above 0"));
        QVERIFY(refusalOf(level, {false, 1, 2}).contains("at least 3"));
    }

    void eitherKindOfFileLoadsAsZones() {
        const Level level = readZonesFile(fixtureFile());
        QCOMPARE(level.probes.size(), 1U);
        const Zone yard = readZones(formatGameFile(level, {}), "game.json").zones[0];
        QVERIFY(yard.shape.split && yard.shape.outline == level.zones[3].shape.outline);
        QVERIFY(yard.properties == level.zones[3].properties && yard.tags == level.zones[3].tags);
    }
};

ZONESMITH_SUITE(ExportTest)
#include "export_test.moc"
