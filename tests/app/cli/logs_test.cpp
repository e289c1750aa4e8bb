#include "command_line.h"
#include "folders.h"
#include "suites.h"

using namespace zonesmith;

class LogsTest : public QObject {
    Q_OBJECT

    static QString fault(const char* name) { return test::argumentFor(test::sourceDir() / "tests/data/faults" / name); }

    test::CommandLine cli_;
    const QByteArray unityLog_ = "x,y\n0.9,-0.2\n1.1,-0.2\n1.2,-0.4\n1.15,-0.3\n";

private Q_SLOTS:
    void initTestCase() {
        cli_.write("a.zones", "{\"format\": \"zonesmith-level\", \"version\": 1, \"exports\": [{\"path\": "
                              "\"Assets/a.json\", \"yAxis\": \"up\", \"pixelsPerUnit\": 100}], \"zones\": [{\"id\": "
                              "\"boss\", \"shape\": \"rect\", \"min\": [100, 0], \"max\": [110, 40]}]}");
    }

    void aTeleportSweepsNothing() {
        const test::CliResult result = cli_.run({"trace", fault("log.zones"), fault("teleport.csv"), "--json"});
        QCOMPARE(result.out, "{\"event\": \"enter\", \"zone\": \"pit\", \"step\": 1, \"t\": 0.5}\n"
                             "{\"event\": \"exit\", \"zone\": \"pit\", \"step\": 2, \"t\": 0}\n");
        QCOMPARE(result.err, "");
        QCOMPARE(cli_.run({"trace", fault("log.zones"), fault("teleport.csv"), "--one-path"}).out.count("boss"), 2);
    }

    void nothingMovesBetweenTwoPlayers() {
        const test::CliResult result = cli_.run({"trace", fault("log.zones"), fault("two-players.csv")});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out + result.err, "");
        QCOMPARE(cli_.run({"trace", fault("log.zones"), fault("two-players.csv"), "--one-path"}).out.count('\n'), 6);
    }

    void eventsNameTheirBodyAndCountItsSteps() {
        const QByteArray log = "who,x,y\nann,0,5\n\"b\"\"\",90,5\nann,1,5\n\"b\"\"\",110,5\n";
        QCOMPARE(cli_.run({"trace", fault("log.zones"), "-", "--body", "who", "--json"}, log).out,
                 "{\"event\": \"enter\", \"zone\": \"boss\", \"step\": 1, \"t\": 0.5, \"body\": \"b\\\"\"}\n");
        QCOMPARE(cli_.run({"trace", fault("log.zones"), "-", "--body", "who"}, log).out,
                 "b\", step 1, t 0.5: enter boss\n");
    }

    void takesPointsInAGamesUnits() {
        for (const QString options : {"--target a.json", "--target Assets/a.json", "--preset unity",
                                      "--y-up --pixels-per-unit 100", "--preset box2d --pixels-per-unit 100"}) {
            const test::CliResult result = cli_.run(("query a.zones - " + options).split(' '), unityLog_);
            QCOMPARE(result.out, "0.9, -0.2: no zone\n1.1, -0.2: boss\n1.2, -0.4: no zone\n1.15, -0.3: no zone\n");
            QCOMPARE(result.err, "");
        }
        QCOMPARE(cli_.run({"trace", "a.zones", "-", "--target", "a.json"}, unityLog_).out,
                 "step 1, t 0.5: enter boss\nstep 2, t 0: exit boss\n");
    }

    void saysWhichUnitsWouldHit() {
        for (const char* command : {"query", "trace"}) {
            const test::CliResult result = cli_.run({command, "a.zones", "-"}, unityLog_);
            QCOMPARE(result.status, 0);
            QCOMPARE(result.err, "zonesmith-cli: standard input: warning: The points may need --target a.json (100 "
                                 "pixels per unit, y up). Hits of 4 points tried: 1 in 1 zone with it, 0 without.\n");
        }
        QVERIFY(cli_.run({"query", fault("log.zones"), "-"}, unityLog_).err.contains("may need --preset unity"));
    }

    void refusesUnitsThatMakeNoSense() {
        QCOMPARE(cli_.run({"export", "a.zones", "-o", "game.json"}).status, 0);
        for (const auto& [command, message] : {
                 std::pair{"query a.zones - --target b.json", "no export target b.json; it has a.json"},
                 {"query a.zones - --pixels-per-unit 0", "not a number above zero"},
                 {"trace a.zones - --target a.json --preset unity", "excludes"},
                 {"query game.json - --preset unity", "game.json is a game file"},
             }) {
            const test::CliResult result = cli_.run(QString(command).split(' '), unityLog_);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.err.contains(message), result.err);
        }
    }
};

ZONESMITH_SUITE(LogsTest)
#include "logs_test.moc"
