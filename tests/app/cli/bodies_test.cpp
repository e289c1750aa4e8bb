#include "command_line.h"
#include "suites.h"
#include "zonesmith/model/level_file.h"

using namespace zonesmith;

class BodiesTest : public QObject {
    Q_OBJECT

    test::CommandLine cli_;

    QByteArray trace(const QString& file, const QString& options, const QByteArray& points) {
        const test::CliResult result =
            cli_.run(("trace " + file + " - " + options).split(' ', Qt::SkipEmptyParts), points);
        return result.out + result.err;
    }

private Q_SLOTS:
    void initTestCase() {
        cli_.write("spikes.zones", "{\"format\": \"zonesmith-level\", \"version\": 1, \"zones\": ["
                                   "{\"id\": \"spikes\", \"shape\": \"rect\", \"min\": [40, 12], \"max\": [60, 16]}]}");
        cli_.write("gate.zones",
                   "{\"format\": \"zonesmith-level\", \"version\": 1, \"zones\": ["
                   "{\"id\": \"key\", \"type\": \"item\", \"shape\": \"rect\", \"min\": [10, -5], \"max\": [20, 5],"
                   " \"logic\": {\"once\": true, \"sets\": [\"red\"]}},"
                   "{\"id\": \"gate\", \"shape\": \"rect\", \"min\": [50, -5], \"max\": [60, 5],"
                   " \"logic\": {\"requires\": [\"red\"]}},"
                   "{\"id\": \"bomb\", \"shape\": \"rect\", \"min\": [0, 50], \"max\": [10, 60],"
                   " \"logic\": {\"delay\": 0.5}}]}");
        QCOMPARE(cli_.run({"export", "gate.zones", "-o", "gate.json"}).status, 0);
    }

    void aTallBodyTouchesWhatItsCentreMisses() {
        const QByteArray points = "0,0\n100,0\n";
        QCOMPARE(trace("spikes.zones", "", points).count("spikes"), 0);
        QCOMPARE(trace("spikes.zones", "--box 12 32", points),
                 "step 1, t 0.34: enter spikes\nstep 1, t 0.66: exit spikes\n");
        // The lower circle, of radius 5, passes 4 above the corner at (40, 12), and so meets it 3 early.
        QCOMPARE(trace("spikes.zones", "--capsule 5 26", points),
                 "step 1, t 0.37: enter spikes\nstep 1, t 0.63: exit spikes\n");
    }

    void aGateFiresOnlyAfterItsKey() {
        for (const QString file : {"gate.zones", "gate.json"}) {
            QCOMPARE(trace(file, "--logic", "40,0\n80,0\n"), "step 1, t 0.25: enter gate\nstep 1, t 0.5: exit gate\n");
            QCOMPARE(trace(file, "--logic --flag red", "40,0\n80,0\n"),
                     "step 1, t 0.25: enter gate\nstep 1, t 0.25: fire gate\nstep 1, t 0.5: exit gate\n");
            const QByteArray thereAndBack = trace(file, "--logic", "0,0\n100,0\n0,0\n");
            QCOMPARE(thereAndBack.count("fire key"), 1);
            QCOMPARE(thereAndBack.count("fire gate"), 2);
            QCOMPARE(trace(file, "", "0,0\n100,0\n").count("fire"), 0);
        }
    }

    void aDelayIsCountedInTicks() {
        const QByteArray points = "5,55\n5,55\n5,55\n5,55\n";
        QCOMPARE(trace("gate.zones", "--logic --tick-rate 4", points),
                 "step 0, t 0: enter bomb\nstep 2, t 0: fire bomb\n");
        QCOMPARE(trace("gate.zones", "--logic", points), "step 0, t 0: enter bomb\n");
    }

    void filtersByType() {
        QCOMPARE(trace("gate.zones", "--type item", "0,0\n100,0\n"),
                 "step 1, t 0.1: enter key\nstep 1, t 0.2: exit key\n");
    }

    void scenesAndTiledMapsCarryLogic() {
        for (const char* file : {"gate.tscn", "gate.tmx"}) {
            QCOMPARE(cli_.run({"export", "gate.zones", "-o", file}).status, 0);
            QVERIFY2(cli_.read(file).find("requires") != std::string::npos, file);
        }
    }

    void aDesignersOwnKeysStayTheirs() {
        cli_.write("own.zones", "{\"format\": \"zonesmith-level\", \"version\": 1, \"zones\": [],"
                                " \"exports\": [{\"path\": \"own.json\", \"origin\": \"pipeline\"}],"
                                " \"walks\": [{\"id\": \"w\", \"path\": [[0, 0]], \"flags\": 7, \"box\": \"crate\"}]}");
        const test::CliResult result = cli_.run({"export", "own.zones"});
        QCOMPARE(result.status, 0);
        QVERIFY2(result.err.contains("\"pipeline\" is no value for \"origin\""), result.err);
        const std::string saved = formatLevel(readLevel(cli_.read("own.zones"), "own.zones"), "own.zones");
        for (const char* kept : {"\"origin\": \"pipeline\"", "\"flags\": 7", "\"box\": \"crate\""}) {
            QVERIFY2(saved.find(kept) != std::string::npos, kept);
        }
    }

    void refusesBodiesThatMakeNoSense() {
        for (const QString options :
             {"--box 4", "--box 4 -1", "--box 4 4 --radius 1", "--capsule 5 9", "--logic --tick-rate 0"}) {
            const test::CliResult result = cli_.run(("trace gate.zones - " + options).split(' '), "0,0\n");
            QVERIFY2(result.status == 2 && result.out.isEmpty() && !result.err.isEmpty(), qPrintable(options));
        }
    }
};

ZONESMITH_SUITE(BodiesTest)
#include "bodies_test.moc"
