#include "command_line.h"
#include "folders.h"
#include "marked_level.h"
#include "real_levels.h"
#include "suites.h"
#include "tool_runs.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/exporting/godot_scene.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/level_index.h"
#include "zonesmith/runtime/scatter.h"

#include <QStandardPaths>

#include <set>

namespace zonesmith::test {

class GodotTest : public QObject {
    Q_OBJECT

    /// What the script prints, run in `project`.
    [[nodiscard]] QString runGodot(const CommandLine& project, const char* script) const {
        project.write("project.godot", "config_version=4\n");
        for (const auto& entry : std::filesystem::directory_iterator(sourceDir() / "tests/core/exporting/godot")) {
            project.write(utf8FromPath(entry.path().filename()), readFile(entry.path()));
        }
        return outputOfTool(project, godot_, {"--fixed-fps", "60", "--script", script});
    }

    [[nodiscard]] Value reportOn(const std::vector<Level>& levels, const Array& pointLists) const {
        const CommandLine project;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            project.write(std::to_string(i) + ".tscn", formatGodotScene(levels[i], {}));
        }
        project.write("points.json", toJson(pointLists));
        if (const QString said = runGodot(project, "report.gd"); said.contains("ERROR")) {
            throw std::runtime_error(said.toStdString());
        }
        return parseJson(project.read("report.json"), "report.json");
    }

    /// With text in hexadecimal, as report.gd gives it.
    static Value asBytes(const Value& value) {
        if (const auto* text = value.as<std::string>()) {
            return QByteArray::fromStdString(*text).toHex().toStdString();
        }
        Array items;
        std::ranges::transform(value.items(), std::back_inserter(items), asBytes);
        Object members;
        for (const Member& member : value.members()) {
            members.append(asBytes(member.name).text(), asBytes(member.value));
        }
        if (value.as<Array>()) {
            return items;
        }
        return value.as<Object>() ? Value(members) : value;
    }

    /// Around each zone, and clear of every edge.
    static std::vector<Vec2> pointsFor(const LevelIndex& index) {
        constexpr double margin = 0.05;
        const Level& level = index.level();
        std::vector<Vec2> points;
        level.zones.forEach([&](Slot slot, const Zone&) {
            for (const Vec2 point : scatterPoints(index.bounds(slot), 4 + 200 / level.zones.size(), slot)) {
                const auto isClose = [&](Slot other) {
                    return distanceToOutline(level.zones[other].shape, point) < margin;
                };
                if (std::ranges::none_of(index.zonesNear(Box::around(point, margin)), isClose)) {
                    points.push_back(point);
                }
            }
        });
        return points;
    }

    void comparePhysics(const std::vector<Level>& levels) const {
        Array pointLists;
        std::vector<Array> expected;
        for (const Level& level : levels) {
            std::vector<Slot> order = level.zones.usedSlots();
            sortInZoneOrder(level, order);
            const LevelIndex index(level);
            Array points;
            Array& answers = expected.emplace_back();
            for (const Vec2 point : pointsFor(index)) {
                Array numbers;
                for (const Hit hit : index.hitsAt(point)) {
                    numbers.emplace_back(static_cast<int>(std::ranges::find(order, hit.zone) - order.begin()));
                }
                points.emplace_back(Array{point.x, point.y});
                answers.emplace_back(std::move(numbers));
            }
            pointLists.emplace_back(std::move(points));
        }
        const Value report = reportOn(levels, pointLists);
        std::size_t compared = 0;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const Value& scene = report.items().at(i);
            QCOMPARE(scene["areas"].items().size(), levels[i].zones.size() + markerCount(levels[i]));
            for (std::size_t p = 0; p < expected[i].size(); ++p, ++compared) {
                QCOMPARE(toJson(scene["hits"].items().at(p)), toJson(expected[i][p]));
            }
        }
        qInfo("%zu points in %zu scenes", compared, levels.size());
        QVERIFY(compared > 150);
    }

    QString godot_ = QStandardPaths::findExecutable("godot3-server");

private Q_SLOTS:
    void initTestCase() {
        if (godot_.isEmpty()) {
            QSKIP("godot3-server is not installed");
        }
    }

    void physicsAgreesOnEveryShape() {
        Level level;
        level.zones.append({.id = "t", .shape = Shape::triangle({0, 0}, {0, 90.5}, {120.25, 0})});
        level.zones.append({.id = "r", .priority = 2, .shape = Shape::rect({{-40.1, 20}, {60, 50.7}})});
        level.zones.append({.id = "c", .priority = -1, .shape = Shape::circle({70, 40}, 35.5)});
        level.zones.append({.id = "p",
                            .shape = Shape::polygon({{20, 20}, {160, 20}, {160, 160}, {90, 100}, {20, 160}},
                                                    {{{60, 40}, {120, 40}, {90, 80}}}, true)});
        comparePhysics({level, Level(), readLevelFile(sourceDir() / "resources/examples/harbour.zones")});
    }

    void physicsAgreesOnTheRealLevels() {
        if (!std::filesystem::exists(sharedDir() / "levels")) {
            QSKIP("The shared maps are absent");
        }
        comparePhysics(exportableRealLevels());
    }

    void textArrivesIntactAndStaysText() {
        const std::vector<std::string> names{"say \"hi\"\\",
                                             "two\nlines\r\n\ttabbed\x01",
                                             "洞窟 пещера كهف 🐉",
                                             "\xef\xbb\xbfmarked",
                                             "x\"]\n\n[node name=\"Extra\" type=\"Node\" parent=\".\"]\n; {",
                                             "SubResource( 1 ) \\u0041",
                                             "a/b",
                                             "a:b",
                                             "a_b_2",
                                             "a.b",
                                             "..",
                                             "%@",
                                             " ",
                                             "zones"};
        Level level;
        for (const std::string& name : names) {
            Zone zone{.id = name + '!', .name = name, .type = name, .layer = name, .tags = {name, "wet"}};
            zone.properties.set(name, Array{name, -3, 0.25, 1e18, true, Value(), Object()});
            zone.shape = Shape::circle({}, 1);
            level.zones.append(zone);
        }
        const Value report = reportOn({level}, Array(1, Value(Array())));
        const Array& areas = report.items().at(0)["areas"].items();
        QCOMPARE(areas.size(), names.size());
        std::set<std::string> nodeNames;
        level.zones.forEach([&](Slot slot, const Zone& zone) {
            const Value& area = areas[slot];
            QVERIFY(area["class"] == Value("Area2D") && area["isFound"].boolean());
            QVERIFY(nodeNames.insert(area["name"].text()).second);
            for (const char* key : {"name", "type", "layer"}) {
                QCOMPARE(area["meta"][key].text(), asBytes(zone.name).text());
            }
            QVERIFY(area["meta"]["id"] == asBytes(zone.id));
            QVERIFY(area["meta"]["tags"] == asBytes(Array{zone.name, "wet"}));
            QVERIFY(area["meta"]["properties"] == asBytes(zone.properties));
            for (const Value& group : Array{"zones", "wet", zone.name, "layer:" + zone.name}) {
                QCOMPARE(std::ranges::count(area["groups"].items(), asBytes(group)), 1);
            }
        });
        QVERIFY(areas[2]["name"] == asBytes(names[2]) && areas[9]["name"] == asBytes("a_b_3"));
    }

    void aFloatFieldStaysAFloat() {
        Level level;
        level.settings.types = {{.name = "Water",
                                 .fields = {{.name = "drag", .kind = FieldKind::Float, .defaultValue = 2},
                                            {.name = "depth", .kind = FieldKind::Int, .defaultValue = 3.0}}}};
        level.zones.append({.id = "w", .type = "Water", .shape = Shape::circle({}, 1)});
        const Value report = reportOn({level}, Array(1, Value(Array())));
        QCOMPARE(toJson(report.items().at(0)["areas"].items().at(0)["floats"]), R"(["drag"])");
        QVERIFY(formatGodotScene(level, {}).find("\nmetadata/properties = {\"drag\": 2.0, \"depth\": 3}\n") !=
                std::string::npos);
    }

    void markersAndWhatTheMapSaysArrive() {
        const Level level = afterEditing(markedLevelWithFacts(), [](Edit& edit) {
            edit.zones.modify(0).terrain = TerrainKind::Deadly;
            edit.probes.modify(0).name = "Gate\"]\n[node";
        });
        const Value scene = reportOn({level}, Array(1, Array())).items().at(0);
        const Array& nodes = scene["areas"].items();
        QCOMPARE(nodes.size(), 3U);
        QCOMPARE(nodes[0]["meta"]["terrain"], asBytes("deadly"));
        QCOMPARE(nodes[0]["meta"]["sourceId"], asBytes("7"));
        const Value& marker = nodes[1];
        QCOMPARE(marker["class"].text(), "Position2D");
        QCOMPARE(toJson(marker["at"]), "[300, 80]");
        QCOMPARE(toJson(marker["floats"]), R"(["speed"])");
        QCOMPARE(marker["meta"]["name"], asBytes(level.probes[0].name));
        QCOMPARE(marker["meta"]["floor"], Value(2));
        QCOMPARE(marker["meta"]["properties"][asBytes("damage").text()], Value(4));
        QCOMPARE(std::ranges::count(marker["groups"].items(), asBytes("markers")), 1);
        QCOMPARE(std::ranges::count(marker["groups"].items(), asBytes("zones")), 0);
        QCOMPARE(scene["meta"]["properties"][asBytes("music").text()], asBytes("drip"));
        QCOMPARE(scene["meta"]["layers"].items().at(0)[asBytes("name").text()], asBytes("Points"));
        QCOMPARE(scene["meta"]["rooms"].items().size(), 1U);
    }

    void kindsDecideWhatIsAFloat() {
        const Level level = afterEditing(markedLevel(), [](Edit& edit) {
            edit.settings().types[0].fields[1].kind = FieldKind::Float;
            edit.zones.modify(0).properties = parseJson(R"({"cost": 3, "hit": {"a": 7, "b": 7}})", "test").members();
            edit.zones.modify(0).kinds = parseJson(R"({"cost": "int", "hit": {"a": "float"}})", "test").members();
        });
        const QString scene = QString::fromStdString(formatGodotScene(level, {.pixelsPerUnit = 2}));
        QVERIFY(scene.contains(R"({"cost": 3, "hit": {"a": 7.0, "b": 7}})"));
        QVERIFY(scene.contains(R"({"to": "chest", "speed": 2.0, "cost": 1.0})"));
        QVERIFY(scene.contains("position = Vector2( 150, 140 )"));
    }

    void aBodyEntersZonesInGodot3() {
        const CommandLine project;
        project.write("town.zones", R"({"format": "zonesmith-level", "version": 1, "zones": [
            {"id": "a", "name": "Well", "shape": "circle", "center": [100, 0], "radius": 20, "properties": {"depth": 4}},
            {"id": "b", "name": "Roof", "shape": "circle", "center": [200, -90], "radius": 20},
            {"id": "c", "name": "Gate", "shape": "triangle", "points": [[280, -40], [320, 0], [280, 40]]}]})");
        QCOMPARE(project.run({"export", "town.zones", "-o", "town-zones.tscn", "--preset", "godot"}).status, 0);
        const QString said = runGodot(project, "walk.gd");
        QVERIFY2(said.contains("Player entered Well {depth:4}\nPlayer entered Gate {}\n"), qPrintable(said));
    }
};

ZONESMITH_SUITE(GodotTest)

} // namespace zonesmith::test

#include "godot_test.moc"
