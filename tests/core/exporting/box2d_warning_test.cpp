#include "../checks/findings.h"
#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/checks/box2d_export.h"
#include "zonesmith/exporting/presets.h"
#include "zonesmith/exporting/targets.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

class Box2dWarningTest : public QObject {
    Q_OBJECT

    static std::filesystem::path fault(const char* name) { return sourceDir() / "tests/data/faults" / name; }

private Q_SLOTS:
    void thePresetWarnsAndStillExports() {
        const CommandLine cli;
        const auto run = [&](const QString& options) {
            return cli.run(QStringList{"export", argumentFor(fault("thin-for-box2d.zones"))} + options.split(' '));
        };
        const CliResult result = run("-o a.json --preset box2d");
        QCOMPARE(result.status, 0);
        QVERIFY(exists(cli.path("a.json")));
        QVERIFY(result.err.endsWith(
            "warning: At 32 pixels a metre, Box2D would drop \"z\", which is only 0.003 m thick.\n"));
        QCOMPARE(run("-o - --preset box2d").err, result.err);
        QCOMPARE(run("-o a.json --preset box2d --pixels-per-unit 4").err, "");
        QCOMPARE(run("-o a.json --preset unity").err, "");
    }

    void aPartWithNoHullIsFoundAndWarnedOf() {
        const CommandLine cli;
        Level level = readLevelFile(fault("box2d-hull.zones"));
        QCOMPARE(findingsOf(level), QStringList{"box2d-shape z3459"});
        level.settings.exports.at(0).path = cli.path("g.json");
        const ExportOutcome outcome = runExportTargets(level, {}, WhichTargets::All).at(0);
        QCOMPARE(outcome.error, "");
        QVERIFY2(outcome.warning.starts_with("g.json: At 32 pixels a metre, Box2D would drop"),
                 outcome.warning.c_str());
    }

    void onlyTheBox2dPresetMakesABox2dTarget() {
        for (const ExportPreset& preset : exportPresets) {
            ExportTarget target;
            preset.applyTo(target);
            QCOMPARE(isBox2dTarget(target), preset.name == "box2d");
        }
    }

    void aTargetThatSaysWhatItIsForIsBelieved() {
        const CommandLine cli;
        Level level = readLevelFile(fault("thin-for-box2d.zones"));
        const auto isWarnedOf = [&](bool isForBox2d, Loader loader) {
            level.settings.exports = {{.path = cli.path("g.json"),
                                       .options = {.pixelsPerUnit = 32},
                                       .loader = loader,
                                       .isForBox2d = isForBox2d}};
            saveLevel(level, cli.path("a.zones"));
            return std::pair(cli.run({"export", "a.zones"}).err.contains("Box2D"),
                             cli.run({"check", "a.zones"}).out.contains("box2d-shape"));
        };
        QVERIFY(isWarnedOf(false, Loader::None) == std::pair(false, false));
        QVERIFY(isWarnedOf(true, Loader::Lua) == std::pair(true, true));
    }

    void tellsTheWorstFirstAndHeedsTheRules() {
        const Shape needle = Shape::triangle({0, 0}, {64, 0.1}, {128, 0});
        Level level =
            levelOfZones({{.id = "blunt", .shape = Shape::polygon({{0, 0}, {64, 0}, {64, 63.7}, {63.7, 64}, {0, 64}})},
                          {.id = "needle", .shape = needle},
                          {.id = "draft", .layer = "Draft", .shape = needle}});
        const ExportTarget target{.options = {.pixelsPerUnit = 32}, .layers = std::vector<std::string>{""}};
        QCOMPARE(box2dWarningFor(level, target), "At 32 pixels a metre, Box2D would drop \"needle\", which is only "
                                                 "0.003 m thick. It would also spoil \"blunt\".");
        level.settings.rules.dismissed = {{.code = "box2d-shape", .zones = {"needle"}}};
        QVERIFY(box2dWarningFor(level, target).ends_with("\"blunt\", which are too close together."));
        level.settings.rules.severities["box2d-shape"] = std::nullopt;
        QCOMPARE(box2dWarningFor(level, target), "");
    }

    void saysWhenPartsHaveTooManyCorners() {
        const Ring nine{{0, 0}, {30, -20}, {70, -30}, {110, -20}, {140, 0}, {150, 40}, {120, 80}, {60, 90}, {0, 50}};
        QVERIFY(box2dWarningFor(levelOfZones({{.id = "z", .shape = Shape::polygon(nine)}}),
                                {.options = {.pixelsPerUnit = 32, .maxVertices = 12}})
                    .ends_with("which has more than 8 corners."));
    }
};

ZONESMITH_SUITE(Box2dWarningTest)

} // namespace zonesmith::test

#include "box2d_warning_test.moc"
