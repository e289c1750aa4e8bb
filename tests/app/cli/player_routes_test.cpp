#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/change.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

class PlayerRoutesTest : public QObject {
    Q_OBJECT

    static Level quarry() { return readLevelFile(sourceDir() / "resources/examples/quarry.zones"); }

private Q_SLOTS:
    void theQuarryHasItsThreeFaultsAndIsCleanOnceMended() {
        const CommandLine cli;
        Level level = quarry();
        saveLevel(level, cli.path("quarry.zones"));
        const CliResult faulty = cli.run({"check", "quarry.zones", "--json"});
        QCOMPARE(faulty.status, 1);
        std::vector<std::string> codes;
        for (const Array lines = faulty.jsonLines(); const Value& problem : *lines.at(0)["problems"].as<Array>()) {
            codes.push_back(problem["code"].text());
        }
        QCOMPARE(codes, (std::vector<std::string>{"bypassable", "softlock", "no-route"}));

        Edit edit(level);
        edit.zones.modify(*level.zones.find("alarm")).shape = Shape::rect({{136, 0}, {152, 256}});
        edit.zones.modify(*level.zones.find("sump")).shape = Shape::rect({{352, 280}, {416, 352}});
        edit.zones.modify(*level.zones.find("key")).shape.center = {352, 80};
        edit.finish().applyTo(level);
        saveLevel(level, cli.path("quarry.zones"));
        const CliResult clean = cli.run({"check", "quarry.zones", "--routes", "--strict"});
        QCOMPARE(clean.status, 0);
        QVERIFY2(
            clean.out.contains(
                R"(route "Gallery": holds. The goal can be reached. Every way to it crosses "Alarm". The player can't get stuck.)"),
            clean.out);
        QVERIFY(clean.out.contains("  2. With \"brass key\""));
    }

    void aFindingsInputsReplay() {
        const CommandLine cli;
        saveLevel(quarry(), cli.path("quarry.zones"));
        const Array report = cli.run({"check", "quarry.zones", "--json"}).jsonLines();
        cli.write("bypass.json", toJson(report.at(0)["problems"].as<Array>()->at(0)));
        const CliResult replay = cli.run({"replay", "quarry.zones", "bypass.json", "--route", "Gallery"});
        QCOMPARE(replay.status, 0);
        QVERIFY2(replay.out.contains(": goal at") && !replay.out.contains("Alarm"), replay.out);

        cli.write("walk.json", R"([{"ticks": 60, "x": 1}])");
        const Array events = cli.run({"replay", "quarry.zones", "walk.json", "--json"}).jsonLines();
        QCOMPARE(events.at(1)["event"].text() + ' ' + events.at(1)["zone"].text(), "fire alarm");
        cli.write("typo.json", "[\n{\"tick\": 60}]");
        const CliResult typo = cli.run({"replay", "quarry.zones", "typo.json"});
        QCOMPARE(typo.status, 2);
        QVERIFY2(typo.err.contains("typo.json") && typo.err.contains("\"tick\" is no input"), typo.err);
    }
};

ZONESMITH_SUITE(PlayerRoutesTest)

} // namespace zonesmith::test

#include "player_routes_test.moc"
