#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/base/json.h"

using namespace zonesmith;

class CommandsTest : public QObject {
    Q_OBJECT

    /// From single quotes, because moc misreads raw string literals.
    static std::string json(std::string text) {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

    void writeLevel(const char* name, const std::string& zones, const std::string& probes = "") {
        cli_.write(name, json("{'format': 'zonesmith-level', 'version': 1, 'zones': [\n" + zones + "],\n'probes': [\n" +
                              probes + "]}"));
    }

    test::CommandLine cli_;

private Q_SLOTS:
    void initTestCase() {
        const std::string door = "{'id': 'door', 'name': 'Do\\nor', 'shape': 'rect', 'min': [0, 0], 'max': [8, 4]}";
        writeLevel("fine.zones", door + ", {'id': 'g\\'t', 'priority': 1, 'shape': 'triangle', "
                                        "'points': [[0, 0], [40, 0], [0, 30]]}");
        writeLevel("dent.zones",
                   door + ",\n{'id': 'dent', 'shape': 'polygon', 'points': [[0,0],[9,0],[9,9],[5,5],[0,9]]}");
        writeLevel("bow.zones", "{'id': 'bow', 'shape': 'polygon', 'points': [[0,0],[4,4],[4,0],[0,4]]}");
        writeLevel("probe.zones", door, "{'id': 'spawn', 'at': [9, 9], 'inside': ['door']}");
        writeLevel("warning.zones", door, "{'id': 'spawn', 'at': [9, 9], 'outside': ['dor']}");
        cli_.write("cut.zones", "{\n\"format\": ");
    }

    void printsHelpAndVersion() {
        QVERIFY(cli_.run({"--version"}).out.startsWith("zonesmith-cli "));
        const test::CliResult help = cli_.run({"export", "--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.contains("--pixels-per-unit"));
    }

    void badUsageAndBadFilesExitWithTwo() {
        for (const auto& [arguments, named] :
             {std::pair{"", "Usage"},
              {"frob", "frob"},
              {"check", "LEVEL"},
              {"check absent.zones", "absent.zones"},
              {"check cut.zones", "cut.zones: line 2"},
              {"query fine.zones - --method guess", "guess"},
              {"query fine.zones absent.csv", "absent.csv"},
              {"query fine.zones -", "standard input: line 2"},
              {"trace fine.zones -", "standard input: line 2"},
              {"trace fine.zones - --radius -1", "--radius"},
              {"trace fine.zones - --exit-margin nan", "--exit-margin"},
              {"export fine.zones", "--output"},
              {"export fine.zones -o cut.zones/out.json", "out.json"},
              {"export fine.zones -o out.json --max-vertices 2", "--max-vertices"},
              {"export fine.zones -o out.json --pixels-per-unit 0", "--pixels-per-unit"},
              {"export fine.zones -o out.json --pixels-per-unit nan", "--pixels-per-unit"}}) {
            const test::CliResult result = cli_.run(QString(arguments).split(' ', Qt::SkipEmptyParts), "1,2\n3");
            QVERIFY2(result.status == 2 && result.err.contains(named) && result.out.isEmpty(),
                     arguments + (": " + result.err));
        }
    }

    void checkPointsAtTheLine() {
        const test::CliResult result = cli_.run({"check", "dent.zones", "fine.zones"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "dent.zones:3: error: Zone \"dent\" is concave: one corner points inward. [concave]\n"
                             "dent.zones: 1 error and 0 warnings in 2 zones and 0 probes\n"
                             "fine.zones: no problems in 2 zones and 0 probes\n");
    }

    void checkGivesOneObjectALevelAndGoesOnAfterABadFile() {
        const test::CliResult result = cli_.run({"check", "--json", "dent.zones", "cut.zones", "probe.zones"});
        QCOMPARE(result.status, 2);
        const Array levels = result.jsonLines();
        QCOMPARE(levels.size(), 2U);
        QCOMPARE(
            levels[0]["problems"],
            parseJson(
                json(
                    "[{'code': 'concave', 'severity': 'error', 'zones': ['dent'], "
                    "'vertices': [3], 'message': 'Zone \\'dent\\' is concave: one corner points inward.', 'line': 3}]"),
                ""));
        const Value& failed = levels[1]["problems"].items().at(0);
        QCOMPARE(failed["code"].text(), "probe-failed");
        QCOMPARE(failed["probe"].text(), "spawn");
        QCOMPARE(failed["line"].number(), 4);
    }

    void warningsFailOnlyWhenStrict() {
        QCOMPARE(cli_.run({"check", "warning.zones"}).status, 0);
        QCOMPARE(cli_.run({"check", "warning.zones", "--strict"}).status, 1);
        QCOMPARE(cli_.run({"check", "fine.zones", "--strict"}).status, 0);
    }

    void queryListsZonesInZoneOrder() {
        QCOMPARE(cli_.run({"query", "fine.zones", "-"}, "x,y\n1,0.5\n-1,0\n").out,
                 "1, 0.5: g\"t, Do\\x0aor (door)\n-1, 0: no zone\n");
        for (const char* method : {"half-plane", "angle-sum"}) {
            QCOMPARE(
                cli_.run({"query", "fine.zones", "-", "--json", "--method", method}, "0 0\nnan 1").out,
                "{\"x\": 0, \"y\": 0, \"zones\": [\"g\\\"t\", \"door\"]}\n{\"x\": null, \"y\": 1, \"zones\": []}\n");
        }
    }

    void queryAnswersEveryPointOfALongList() {
        const QByteArray points = "1,0.5\n-1,0\n-2,0\n";
        const QByteArray answers = cli_.run({"query", "fine.zones", "-"}, points).out;
        QCOMPARE(answers.count('\n'), 3);
        QVERIFY(cli_.run({"query", "fine.zones", "-"}, points.repeated(1000)).out == answers.repeated(1000));
    }

    void traceListsEventsAlongAPath() {
        QCOMPARE(cli_.run({"trace", "probe.zones", "-", "--json"}, "-8,2\n24,2").out.toStdString(),
                 json("{'event': 'enter', 'zone': 'door', 'step': 1, 't': 0.25}\n"
                      "{'event': 'exit', 'zone': 'door', 'step': 1, 't': 0.5}\n"));
        QCOMPARE(cli_.run({"trace", "probe.zones", "-", "--radius=2", "--exit-margin=2"}, "9,2\n21,2").out,
                 "step 0, t 0: enter Do\\x0aor (door)\nstep 1, t 0.25: exit Do\\x0aor (door)\n");
    }

    void traceFiltersByLayerAndTag() {
        const std::string shape = "'shape': 'circle', 'center': [0, 0], 'radius': 1}";
        writeLevel("tags.zones", "{'id': 'a', 'layer': 'L', " + shape + ", {'id': 'b', 'tags': ['t'], " + shape);
        QCOMPARE(cli_.run({"trace", "--layer", "L", "tags.zones", "-"}, "0,0").out, "step 0, t 0: enter a\n");
        QCOMPARE(cli_.run({"trace", "--tag", "t", "tags.zones", "-"}, "0,0").out, "step 0, t 0: enter b\n");
        QVERIFY(cli_.run({"trace", "--tag", "x", "tags.zones", "-"}, "0,0").err.contains("No zone matches"));
    }

    void queryWarnsOfZonesLeftOut() {
        const test::CliResult result = cli_.run({"query", "bow.zones", "-"}, "2,2");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out, "2, 2: no zone\n");
        QVERIFY(result.err.contains("warning: Zone \"bow\" is self-intersecting"));
    }

    void exportAppliesItsOptions() {
        const QStringList arguments{"export", "fine.zones", "--y-up", "--pixels-per-unit=2", "--max-vertices=3", "-o"};
        QCOMPARE(cli_.run(arguments + QStringList{"g.json"}).out, "Exported 2 zones to g.json\n");
        QCOMPARE(cli_.run(arguments + QStringList{"-"}).out.toStdString(), cli_.read("g.json"));
        const Value door = parseJson(cli_.read("g.json"), "")["zones"].items().at(1);
        QCOMPARE(door["bounds"]["minY"].number(), -2);
        QCOMPARE(door["parts"].items().size(), 2U);
    }

    void onlyShapeErrorsStopExport() {
        cli_.write("old.json", "old");
        const test::CliResult refused = cli_.run({"export", "dent.zones", "-o", "old.json"});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("concave"));
        QCOMPARE(cli_.read("old.json"), "old");
        QCOMPARE(cli_.run({"export", "probe.zones", "-o", "old.json"}).status, 0);
    }

    void exportNeverOverwritesItsInput() {
        const std::string before = cli_.read("fine.zones");
        std::filesystem::create_hard_link(cli_.path("fine.zones"), cli_.path("link.json"));
        for (const char* output : {"fine.zones", "./fine.zones", "link.json"}) {
            QCOMPARE(cli_.run({"export", "fine.zones", "-o", output}).status, 2);
        }
        QCOMPARE(cli_.read("fine.zones"), before);
    }

    void theExampleRuns() {
        const QString example = test::argumentFor(test::sourceDir() / "resources/examples/harbour");
        QCOMPARE(cli_.run({"check", "--strict", example + ".zones"}).status, 0);
        QCOMPARE(cli_.run({"export", example + ".zones", "-o", "harbour.json"}).status, 0);
        const test::CliResult answers = cli_.run({"query", example + ".zones", example + "-points.csv"});
        QCOMPARE(answers.status, 0);
        QCOMPARE(cli_.run({"query", "harbour.json", example + "-points.csv"}).out, answers.out);
    }
};

ZONESMITH_SUITE(CommandsTest)
#include "commands_test.moc"
