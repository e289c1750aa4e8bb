#include "command_line.h"
#include "doc_snippets.h"
#include "folders.h"
#include "suites.h"
#include "tool_runs.h"
#include "zonesmith/base/files.h"
#include "zonesmith/exporting/godot_scene.h"
#include "zonesmith/model/level_file.h"

#include <QStandardPaths>

namespace zonesmith::test {

class Godot4Test : public QObject {
    Q_OBJECT

    static Level town() { return readLevelFile(sourceDir() / "tests/core/exporting/godot4/town.zones"); }

private Q_SLOTS:
    void onlyASceneForGodot4HasColoursAndPaths() {
        const QString newer = QString::fromStdString(formatGodotScene(town(), {}, {.godotVersion = 4}));
        QVERIFY(newer.contains(
            "{\"tint\": Color(1, 0, 0, 0.5019608), \"opens\": \"c\", \"lost\": \"gone\", \"note\": \"#ffffff\"}"));
        QVERIFY(newer.contains("{\"opens\": NodePath(\"../G__te_2\"), \"lost\": NodePath(\"\")}"));
        const QString older = QString::fromStdString(formatGodotScene(town(), {}, {.collisionMask = 6}));
        QVERIFY(older.contains("format=2") && older.contains("\ncollision_mask = 6\n"));
        QVERIFY(!older.contains("Color(") && !older.contains("NodePath(") && !older.contains("collision_layer"));
    }

    void theOptionsAreSavedAndChecked() {
        const CommandLine cli;
        Level level = town();
        level.settings.exports = {{.path = cli.path("a.tscn"),
                                   .format = ExportFormat::Godot,
                                   .scene = {.godotVersion = 4, .collisionLayer = 0, .collisionMask = 0xffffffffU}}};
        saveLevel(level, cli.path("town.zones"));
        QCOMPARE(cli.run({"export", "town.zones"}).status, 0);
        QVERIFY(cli.read("a.tscn").find("collision_layer = 0\ncollision_mask = 4294967295\n") != std::string::npos);
        for (const QString options : {"a.json --collision-mask 2", "a.tscn --godot-version 5",
                                      "a.tscn --collision-mask -1", "a.tscn --collision-layer 4294967296"}) {
            QCOMPARE(cli.run(("export town.zones -o " + options).split(' ')).status, 2);
        }
    }

    void theStartOfTheManualRuns() {
        QCOMPARE(snippetsMissingFrom("docs/games/godot-box2d.md", "tests/core/exporting/godot4/start.gd"), QString());
        const QString godot = qEnvironmentVariable("GODOT", QStandardPaths::findExecutable("godot"));
        if (godot.isEmpty()) {
            QSKIP("Godot 4 is neither on the path as godot nor named by GODOT");
        }
        const CommandLine project;
        project.write("project.godot", "config_version=5\n");
        for (const char* script : {"start.gd", "walk.gd"}) {
            project.write(script, readFile(sourceDir() / "tests/core/exporting/godot4" / script));
        }
        saveLevel(town(), project.path("town.zones"));
        const QString command =
            "export town.zones -o town-zones.tscn --godot-version 4 --collision-layer 4 --collision-mask 2";
        QCOMPARE(project.run(command.split(' ')).status, 0);
        const QString said = outputOfTool(project, godot, {"--headless", "--fixed-fps", "60", "--script", "walk.gd"});
        QVERIFY2(!said.contains("ERROR") && !said.contains("Ground entered"), qPrintable(said));
        for (const char* line : {"Player entered Well", "It refers to c\n", "Player entered G:\"te",
                                 "layer 4, priority 3", "tint ff000080, type 0080ffff", "door to a Marker2D"}) {
            QVERIFY2(said.contains(line), qPrintable(said));
        }
    }
};

ZONESMITH_SUITE(Godot4Test)

} // namespace zonesmith::test

#include "godot4_test.moc"
