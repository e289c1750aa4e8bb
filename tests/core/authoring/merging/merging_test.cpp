#include "folders.h"
#include "merge_conflicts.h"
#include "suites.h"
#include "zonesmith/authoring/merging/diff.h"
#include "zonesmith/authoring/merging/merge.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

#include <QRegularExpression>

#include <array>
#include <random>

namespace zonesmith::test {

/// A designer's work is written "old text => new text", with " && " between such edits of the level file.
class MergingTest : public QObject {
    Q_OBJECT

    const std::filesystem::path file_ = sourceDir() / "tests/data/level-v1-full.zones";
    QString base_;

    [[nodiscard]] LevelVersion versionWith(const QString& edits) const {
        QString text = base_;
        for (const QString& edit : edits.split(" && ", Qt::SkipEmptyParts)) {
            const QStringList ends = edit.split(" =>");
            if (ends[0].startsWith("drop ")) {
                text.remove(QRegularExpression(QString(R"(\{\s+"id": "%1"[^}]*\},)").arg(ends[0].mid(5))));
            } else if (const qsizetype at = text.indexOf(ends[0]); at >= 0) {
                text.replace(at, ends[0].size(), ends[1]);
            } else {
                throw std::logic_error("the level has no " + ends[0].toStdString());
            }
        }
        return {readLevel(text.toStdString(), file_), file_};
    }

    [[nodiscard]] MergedLevel merged(const QString& ours, const QString& theirs) const {
        return mergeLevels(versionWith(""), versionWith(ours), versionWith(theirs));
    }

    [[nodiscard]] QString textOf(const Level& level) const { return QString::fromStdString(formatLevel(level, file_)); }

    /// Each is about another value, and comes with what `diff` says of it.
    static std::vector<std::pair<QString, QString>> separateEdits() {
        return {
            {R"("Gate" => "Arch")", R"(Zone "Arch": renamed from "Gate" to "Arch")"},
            {R"("layer": "Triggers" => "layer": "Walls")",
             R"(Zone "Gate": moved from layer "Triggers" to layer "Walls")"},
            {"[[0, 0], [40, 0], [0, 30]] => [[0.1, 2], [40.1, 2], [0.1, 32]]", R"(Zone "Gate": moved by (0.1, 2))"},
            {"[5, 5] => [6, 5]", R"(Zone "well": moved by (1, 0))"},
            {R"("radius": 3 => "radius": 7)", R"(Zone "well": resized from radius 3 to 7)"},
            {"[8, 4] => [10, 4]", R"(Zone "door": resized from 8 x 4 to 10 x 4)"},
            {"[60, 60] => [61, 60]", R"(Zone "Yard": vertex 2 moved by (1, 0))"},
            {R"("track": "wind" => "track": "rain")", R"(Zone "Yard": property "track" changed from "wind" to "rain")"},
            {R"(0.8 => 0.8, "loop": true)", R"(Zone "Yard": property "loop" set to true)"},
            {R"("tags": [ => "tags": ["cold",)", R"(Zone "Yard": tag "cold" added)"},
            {R"("outdoor"] => "outdoor", "wet"])", R"(Zone "Yard": tag "wet" added)"},
            {R"("priority": 2 => "priority": 3)", R"(Zone "Yard": priority changed from 2 to 3)"},
            {R"("id": "well", => "id": "well", "x-owner": "kim",)", R"(Zone "well": "x-owner" set to "kim")"},
            {R"("at": [1, 1] => "at": [1, 3])", R"(Marker "Spawn": moved by (0, 2))"},
            {R"(["well"] => [])", R"(Marker "Spawn": expectation to be outside "well" removed)"},
            {R"(, "visible": false =>)", R"(Layer "Audio": shown)"},
            {R"({"name": "Triggers"} => {"name": "Triggers"}, {"name": "Sky"})", R"(Layer "Sky": added)"},
            {R"("default": 1 => "default": 2)", R"(Type "music": field "volume" default changed from 1 to 2)"},
            {R"("rain"] => "rain", "snow"])", R"(Type "music": field "track" choice "snow" added)"},
            {R"("maxVertices": 6 => "maxVertices": 5)",
             R"(Export target "../game/yard.json": max vertices changed from 6 to 5)"},
            {"480 => 500", "Level: motion top speed changed from 480 to 500"},
            {R"("gap": "error" => "gap": "off")", R"(Level: severity of "gap" changed from "error" to "off")"},
            {R"("Escape" => "Flight")", R"(Route "Flight": renamed from "Escape" to "Flight")"},
            {R"("radius": 2 => "radius": 1)", R"(Walk "Stroll": radius changed from 2 to 1)"},
            {R"("art/yard.png" => "../../day.png")",
             R"(Level: backdrop image changed from "art/yard.png" to "../../day.png")"},
            {R"("version": 1, => "version": 1, "studio": 4,)", "Level: studio set to 4"},
        };
    }

private Q_SLOTS:
    void terrainRulesOfBothSidesAreKept() {
        const auto adding = [](const QString& rule) { return QString("\"tiles\": [ => \"tiles\": [%1,").arg(rule); };
        const MergedLevel both =
            merged(adding("{\"layer\": \"A\", \"as\": \"ladder\"}"), adding("{\"layer\": \"B\", \"as\": \"deadly\"}"));
        QVERIFY(both.conflicts.empty());
        QCOMPARE(both.level.settings.map->rules->tiles.size(), 3U);
    }

    void initTestCase() {
        // What the level remembers of its map has keys that the edits would match first.
        Level level = readLevelFile(file_);
        level.settings.map->seen = {};
        base_ = textOf(level).remove(QRegularExpression("  \"conflicts.*\n"));
    }

    void saysWhatChanged() {
        auto cases = separateEdits();
        cases.emplace_back("drop well", R"(Zone "well": removed)");
        cases.emplace_back("[60, 0], => [30, -5], [60, 0],", R"(Zone "Yard": reshaped, with 1 vertex added)");
        for (const auto& [edit, message] : cases) {
            const std::vector<Difference> found = diffLevels(versionWith(""), versionWith(edit));
            QCOMPARE(found.size(), 1U);
            QCOMPARE(QString::fromStdString(found[0].message), message);
        }
        QVERIFY(diffLevels(versionWith(""), versionWith("")).empty());
    }

    void separateEditsAddUp() {
        std::mt19937 random(7);
        for (int round = 0; round < 40; ++round) {
            QStringList ours;
            QStringList theirs;
            QStringList both;
            for (const auto& edit : separateEdits()) {
                const auto sides = random() % 4;
                ours << (sides % 2 == 1 ? edit.first : "");
                theirs << (sides >= 2 ? edit.first : "");
                both << (sides != 0 ? edit.first : "");
            }
            const MergedLevel result = merged(ours.join(" && "), theirs.join(" && "));
            QVERIFY2(result.conflicts.empty(), result.conflicts.empty() ? "" : result.conflicts[0].c_str());
            QCOMPARE(textOf(result.level), textOf(versionWith(both.join(" && ")).level));
        }
    }

    void aConflictKeepsBothValues_data() {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        const auto row = [](const char* name, const char* ours, const char* theirs) {
            QTest::newRow(name) << QString(ours) << QString(theirs);
        };
        row("name", R"("Gate" => "Arch")", R"("Gate" => "Port")");
        row("outline", "[40, 0] => [41, 0]", "[0, 30] => [0, 31]");
        row("kind", R"("circle" => "rect", "min": [0, 0], "max": [1, 1])", "[5, 5] => [6, 6]");
        row("property", R"("track": "wind", =>)", R"("track": "wind" => "track": null)");
        row("we delete", "drop well", "[5, 5] => [6, 6]");
        row("they delete", "[5, 5] => [6, 6]", "drop well");
        row("probe", R"("at": [1, 1] => "at": [2, 1])", R"("at": [1, 1] => "at": [3, 1])");
        row("path", "art/yard.png =>../../a.png", "art/yard.png =>b.png");
        row("export", R"(: 32 => : 16)", R"(: 32 => : 64)");
        row("walk", "[70, 1] => [71, 1]", "[70, 1] => [72, 1]");
        row("layer", R"({"name": "Walls", "locked": true}, =>)", R"("locked": true => "visible": false)");
        row("point", R"("track": "wind" => "track": {"x": 200, "y": 8})",
            R"("track": "wind" => "track": {"x": 8, "y": 300})");
        row("inside and outside", R"("inside": ["gate"] => "inside": ["gate", "door"])",
            R"(["well"] => ["well", "door"])");
        row("probe leaves what it is to be in", R"("at": [1, 1] => "at": [20, 1])",
            R"("inside": ["gate"] => "inside": ["gate", "door"])");
        row("kind and default", R"("float" => "int")", R"("default": 1 => "default": 0.5)");
        row("choice and default", R"("wind", "rain"] => "wind"])",
            R"("required": true => "default": "rain", "required": true)");
        row("format and option", R"("format": "tiled" => "format": "godot")",
            R"("convexParts": true => "convexParts": false)");
        row("map and part", "town.ldtk =>cave.ldtk", R"("north" => "south")");
        row("map and layers", R"(["Entities"] => ["Entities", "Walls"])", "town.ldtk =>cave.ldtk");
        row("picture and position", "art/yard.png =>b.png", "[-16, 8.5] => [0, 0]");
        row("path and events", "[70, 1] => [10, 1]", R"({"exit": "gate"} => {"exit": "gate"}, {"exit": "yard"})");
        row("circle", R"([5, 5] => [6, 6] && "radius": 3 => "radius": 4)", R"("radius": 3 => "radius": 2)");
        row("split", R"("split": true, =>)", "[60, 60] => [45, 45]");
        row("same id", R"("probes": [ => "probes": [{"id": "new", "name": "A", "at": [0, 0]},)",
            R"("probes": [ => "probes": [{"id": "new", "inside": ["gate"], "at": [0, 0]},)");
        row("same type", R"("types": [ => "types": [{"name": "trap", "color": "#ff0000"},)",
            R"("types": [ => "types": [{"name": "trap", "fields": [{"name": "harm", "kind": "int"}]},)");
        row("target's path", "yard.tmx =>a.tmx", "yard.tmx =>b.tmx");
        row("layer order",
            R"({"name": "Audio", "visible": false}, => && {"name": "Triggers"} => )"
            R"({"name": "Triggers"}, {"name": "Audio", "visible": false})",
            R"({"name": "Walls", "locked": true}, => && {"name": "Triggers"} => )"
            R"({"name": "Triggers"}, {"name": "Walls", "locked": true})");
    }

    void aConflictKeepsBothValues() {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        const MergedLevel result = merged(ours, theirs);
        QCOMPARE(result.conflicts.size(), 1U);
        // Saved into another folder, where every path is spelled differently.
        const std::filesystem::path elsewhere = sourceDir() / "docs/copy.zones";
        const Level level = readLevel(formatLevel(result.level, elsewhere), elsewhere);
        const std::vector<Problem> problems = conflictsOf(level);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].message, result.conflicts[0]);
        QCOMPARE(problems[0].severity, Severity::Error);
        QCOMPARE(textOf(afterFixing(level, 0)), textOf(versionWith(ours).level));
        // A property that comes back goes last.
        QVERIFY(diffLevels({afterFixing(level, 1), file_}, versionWith(theirs)).empty());
    }

    void teleportsStayWithTheirPath() {
        const auto version = [&](std::size_t positions, std::vector<std::size_t> teleports, double radius) {
            LevelVersion result = versionWith("");
            Walk& walk = result.level.settings.walks.at(0);
            walk.expected.reset();
            walk.path.resize(positions);
            walk.teleports = std::move(teleports);
            walk.radius = radius;
            return result;
        };
        const MergedLevel clash = mergeLevels(version(4, {}, 0), version(2, {}, 0), version(4, {3}, 0));
        QCOMPARE(clash.conflicts.size(), 1U);
        QCOMPARE(textOf(afterFixing(clash.level, 0)), textOf(version(2, {}, 0).level));
        QCOMPARE(textOf(afterFixing(clash.level, 1)), textOf(version(4, {3}, 0).level));
        QCOMPARE(textOf(mergeLevels(version(4, {}, 0), version(4, {}, 5), version(4, {3}, 0)).level),
                 textOf(version(4, {3}, 5).level));
    }

    void aValueIsOneThing_data() {
        QTest::addColumn<QString>("anchor");
        QTest::addColumn<QString>("form");
        QTest::newRow("property") << R"("volume": 0.8)" << R"("volume": 0.8, "spot": %1)";
        QTest::newRow("default") << R"("default": 1)" << R"("default": %1)";
        QTest::newRow("unknown key of a zone") << R"("id": "well")" << R"("id": "well", "x-spot": %1)";
        QTest::newRow("unknown key of the level") << R"("version": 1)" << R"("version": 1, "x-spot": %1)";
        QTest::newRow("unknown key of the rules") << R"("seamWidth": 2)" << R"("seamWidth": 2, "x-spot": %1)";
    }

    void aValueIsOneThing() {
        QFETCH(QString, anchor);
        QFETCH(QString, form);
        const auto at = [&](int x, int y) {
            return versionWith(anchor + " => " + form.arg(QString(R"({"x": %1, "y": %2})").arg(x).arg(y)));
        };
        const MergedLevel result = mergeLevels(at(8, 8), at(200, 8), at(8, 300));
        QCOMPARE(result.conflicts.size(), 1U);
        QCOMPARE(textOf(afterFixing(result.level, 0)), textOf(at(200, 8).level));
        QCOMPARE(textOf(afterFixing(result.level, 1)), textOf(at(8, 300).level));
    }

    void anOlderRecordMayLieInsideAValue() {
        const QString spot = R"("volume": 0.8 => "volume": {"x": %1, "y": 8})";
        const QString record =
            R"( && "priority": 2 => "priority": 2, "conflicts": [{"at": ["properties", "volume", "x"], "ours": 1, "theirs": 2}])";
        QCOMPARE(textOf(afterFixing(versionWith(spot.arg(1) + record).level, 1)),
                 textOf(versionWith(spot.arg(2)).level));
    }

    void aConflictCanBeSettledWithAThirdValue() {
        Level level = merged(R"("Gate" => "Arch")", R"("Gate" => "Port")").level;
        QCOMPARE(conflictsOf(level).at(0).fixes.size(), 2U);
        Edit edit(level);
        edit.zones.modify(0).name = "Portal";
        edit.finish().applyTo(level);
        QCOMPARE(textOf(afterFixing(level, 2)), textOf(versionWith(R"("Gate" => "Portal")").level));
    }

    void bothAddZones() {
        const auto added = [](const char* id) {
            return QString(R"("zones": [%2 => "zones": [{"id": "%1", "shape": "polygon", "points": []},%2)")
                .arg(id, "\n");
        };
        const MergedLevel result = merged(added("mine"), added("yours") + " && drop well");
        QVERIFY(result.conflicts.empty());
        QStringList ids;
        result.level.zones.forEach([&](Slot, const Zone& zone) { ids << QString::fromStdString(zone.id); });
        QCOMPARE(ids.join(' '), "mine yours gate door yard");
    }

    void zonesWithOneIdStayApart() {
        const auto twins = [&](const std::vector<std::pair<double, const char*>>& circles) {
            LevelVersion version{{}, file_};
            for (const auto& [radius, name] : circles) {
                version.level.zones.append({.id = "twin", .name = name, .shape = Shape::circle({}, radius)});
            }
            return version;
        };
        const MergedLevel result =
            mergeLevels(twins({{1, ""}, {2, ""}}), twins({{2, ""}}), twins({{1, ""}, {2, "Second"}, {3, ""}}));
        QVERIFY(result.conflicts.empty());
        QCOMPARE(textOf(result.level), textOf(twins({{2, "Second"}, {3, ""}}).level));
    }

    void defaultsAreNoChange() {
        std::array<LevelVersion, 3> versions;
        versions[1].level.settings.rules.motion.topSpeed = 100;
        versions[2].level.settings.rules.motion.bodyRadius = 5;
        const MergedLevel result = mergeLevels(versions[0], versions[1], versions[2]);
        QVERIFY(result.conflicts.empty());
        QCOMPARE(result.level.settings.rules.motion, (Motion{.topSpeed = 100, .bodyRadius = 5}));
    }

    void aDamagedRecordChangesNothing() {
        const Level level =
            versionWith(R"("id": "well", => "id": "well", "conflicts": [7, {"at": ["shape"], "ours": 1}],)").level;
        QCOMPARE(conflictsOf(level).size(), 1U);
        QCOMPARE(textOf(afterFixing(level, 0)), textOf(level));
        QVERIFY(conflictsOf(afterFixing(level, 2)).empty());
    }
};

ZONESMITH_SUITE(MergingTest)

} // namespace zonesmith::test

#include "merging_test.moc"
