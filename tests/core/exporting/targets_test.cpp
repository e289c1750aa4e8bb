#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/exporting/targets.h"
#include "zonesmith/model/game_file.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

class TargetsTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    /// The layer Draft has a shape error.
    static Level town() {
        Level level;
        level.zones.append({.id = "door", .layer = "Doors", .shape = Shape::rect({{0, 0}, {100, 200}})});
        level.zones.append({.id = "well", .shape = Shape::circle({300, 100}, 50)});
        level.zones.append({.id = "bow", .layer = "Draft", .shape = Shape::polygon({{0, 0}, {9, 9}, {9, 0}, {0, 9}})});
        return level;
    }

    static CliResult exportTown(const CommandLine& cli, const Level& level, const QString& options = {}) {
        saveLevel(level, cli.path("town.zones"));
        return cli.run(QStringList{"export", "town.zones"} + options.split(' ', Qt::SkipEmptyParts));
    }

private Q_SLOTS:
    void runsEverySavedTargetThatCanRun() {
        const CommandLine cli;
        Level level = town();
        level.settings.exports = {
            {.path = cli.path("all.json"), .loader = Loader::Lua},
            {.path = cli.path("a.json"), .options = {.yUp = true}, .layers = Names{"Doors", ""}, .onSave = true},
            {.path = cli.path("a.tscn"), .format = ExportFormat::Godot, .layers = Names{"Doors", "Gone"}},
            {.path = cli.path("a.tmj"), .format = ExportFormat::Tiled, .convexParts = true, .layers = Names{""}}};
        const CliResult result = exportTown(cli, level);
        QVERIFY(readLevelFile(cli.path("town.zones")).settings.exports == level.settings.exports);
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "Exported 2 zones to a.json\nExported 1 zone to a.tscn\nExported 1 zone to a.tmj\n");
        QVERIFY(result.err.contains("all.json: 1 zone has a shape error") && result.err.contains("no layer \"Gone\""));
        QVERIFY(!exists(cli.path("all.json")) && !exists(cli.path("zonesmith.lua")));
        QCOMPARE(readZonesFile(cli.path("a.json")).zones[1].shape.center.y, -100);
        QVERIFY(cli.read("a.tscn").find("[node name=\"door\" type=\"Area2D\"") != std::string::npos);
        QCOMPARE(parseJson(cli.read("a.tmj"), "")["layers"].items().size(), 1U);
        QCOMPARE(runExportTargets(level, {}, WhichTargets::OnSave).size(), 1U);

        level.settings.exports[1].path = cli.path("absent/a.json");
        const CliResult worse = exportTown(cli, level, "--json");
        QCOMPARE(worse.status, 2);
        QCOMPARE(worse.jsonLines().size(), 2U);
    }

    void presetsGiveEachEngineItsAxisScaleAndLoader() {
        for (const auto& [options, y, loaders] :
             std::vector<std::tuple<QString, double, Names>>{{"phaser", 100, {"zonesmith.js", "zonesmith.d.ts"}},
                                                             {"unity", -1, {"Zonesmith.cs"}},
                                                             {"unity --pixels-per-unit 25 --loader none", -4, {}},
                                                             {"monogame", 100, {"Zonesmith.cs"}},
                                                             {"love", 100, {"zonesmith.lua"}},
                                                             {"defold", -100, {"zonesmith.lua"}},
                                                             {"box2d", -3.125, {}}}) {
            const CommandLine cli;
            Level level = town();
            level.zones.put(2, nullptr);
            QCOMPARE(exportTown(cli, level, "-o a.json --preset " + options).err, "");
            QCOMPARE(readZonesFile(cli.path("a.json")).zones[1].shape.center.y, y);
            for (const std::string& name : loaders) {
                QVERIFY(cli.read(name) == readFile(sourceDir() / "resources/engines" / name));
            }
            QCOMPARE(std::distance(std::filesystem::directory_iterator(cli.path("")), {}), 2 + std::ssize(loaders));
        }
    }

    void neverOverwritesWhatTheLevelIsMadeOfOrAnotherExport() {
        const CommandLine cli;
        Level level;
        level.settings.map = {.file = cli.path("map.json")};
        level.settings.backdrop = {.image = cli.path("art.png")};
        level.settings.sharedTypes = {.file = cli.path("types.json")};
#ifdef Q_OS_WIN
        const std::string alias =
            "../" + QString::fromStdWString(cli.path("a").parent_path().filename()).toUpper().toStdString() + '/';
#else
        const std::string alias = "alias/";
        std::filesystem::create_directory_symlink(cli.path(""), cli.path("alias"));
#endif
        const Names kept{"level.json", "map.json", "art.png", "types.json", "other.ZONES"};
        for (const std::string& name : kept) {
            cli.write(name, "mine");
            level.settings.exports.push_back({.path = cli.path(alias + name)});
        }
        level.settings.exports.push_back({.path = cli.path("twice.json")});
        level.settings.exports.push_back({.path = cli.path(alias + "twice.json")});
        level.settings.exports.push_back({.path = cli.path("zonesmith.lua")});
        level.settings.exports.push_back({.path = cli.path("love.json"), .loader = Loader::Lua});
        level.settings.exports.push_back({.path = cli.path("Zonesmith.cs"), .loader = Loader::CSharp});
        for (const ExportOutcome& outcome : runExportTargets(level, cli.path("level.json"), WhichTargets::All)) {
            QVERIFY2(!outcome.error.empty(), utf8FromPath(outcome.file).c_str());
        }
        for (const std::string& name : kept) {
            QCOMPARE(cli.read(name), "mine");
        }
        QVERIFY(!exists(cli.path("twice.json")) && !exists(cli.path("zonesmith.lua")));
    }

    void targetsShareALoaderAndLeaveAnUnchangedOneAlone() {
        const CommandLine cli;
        Level level;
        level.settings.exports = {{.path = cli.path("a.json"), .loader = Loader::Lua},
                                  {.path = cli.path("b.json"), .loader = Loader::Lua}};
        cli.write("zonesmith.lua", "an older one");
        QCOMPARE(exportTown(cli, level).status, 0);
        QVERIFY(cli.read("zonesmith.lua") == readFile(sourceDir() / "resources/engines/zonesmith.lua"));
        const auto earlier = last_write_time(cli.path("zonesmith.lua")) - std::chrono::hours(1);
        last_write_time(cli.path("zonesmith.lua"), earlier);
        QCOMPARE(exportTown(cli, level).status, 0);
        QVERIFY(last_write_time(cli.path("zonesmith.lua")) == earlier);
    }

    void saysWhatIsWrongWithTheArguments() {
        const CommandLine cli;
        for (const auto& [options, complaint] :
             std::vector<std::pair<QString, QByteArray>>{{"", "no export targets"},
                                                         {"--y-up", "--output"},
                                                         {"-o a.json --layer Dors", "no layer \"Dors\""},
                                                         {"-o a.json --preset godot", ".tscn"},
                                                         {"-o a.tscn --format json", ".tscn"},
                                                         {"-o a.json --preset unreal", "box2d"},
                                                         {"-o a.tscn --loader lua", "--loader"},
                                                         {"-o - --format tiled", ".tmx"}}) {
            const CliResult result = exportTown(cli, town(), options);
            QVERIFY2(result.status == 2 && result.err.contains(complaint), result.err.constData());
        }
        QVERIFY(exportTown(cli, town(), "-o - --format godot --layer Doors").out.startsWith("[gd_scene"));
        cli.write("typo.zones", R"({"format": "zonesmith-level", "version": 1, "zones": [],
                                    "exports": [{"path": "a.json", "format": "unity"}]})");
        QVERIFY(cli.run({"export", "typo.zones"}).err.contains(R"(exports[0].format: expected one of "json")"));
    }

    void followsLayersThatAreRenamedMergedOrRemoved() {
        Level level = town();
        level.settings.exports = {{.layers = Names{"Doors", "Draft"}}, {}};
        const auto after = [&](const std::function<void(Edit&)>& editing) {
            Edit edit(level);
            editing(edit);
            edit.finish().applyTo(level);
            return level.settings.exports[0].layers.value_or(Names{"all"});
        };
        QCOMPARE(after([](Edit& edit) { edits::renameLayer(edit, "Doors", "Gates"); }), (Names{"Gates", "Draft"}));
        QCOMPARE(after([](Edit& edit) { edits::renameLayer(edit, "Draft", "Gates"); }), Names{"Gates"});
        QCOMPARE(after([](Edit& edit) { edits::removeLayer(edit, "Gates", ""); }), Names{""});
        QCOMPARE(after([](Edit& edit) { edits::removeLayer(edit, "", std::nullopt); }), Names{""});
        QVERIFY(!level.settings.exports[1].layers);
    }
};

ZONESMITH_SUITE(TargetsTest)

} // namespace zonesmith::test

#include "targets_test.moc"
