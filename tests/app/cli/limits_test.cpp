#include "command_line.h"
#include "memory_cap.h"
#include "suites.h"
#include "zonesmith/base/limits.h"

#include <fstream>

using namespace zonesmith;

namespace {

/// `text`, so many `times`. Single quotes become double ones.
struct Repeat {
    std::string text;
    std::size_t times = 1;
};

const Repeat levelOpening{"{'format': 'zonesmith-level', 'version': 1, 'zones': ["};
const Repeat gameOpening{"{'format': 'zonesmith-zones', 'version': 1, 'zones': ["};
const Repeat tmxOpening{"<map width='1' height='1' tilewidth='8' tileheight='8'>"};

std::string spelledOut(const std::vector<Repeat>& parts) {
    std::string all;
    for (Repeat part : parts) {
        std::ranges::replace(part.text, '\'', '"');
        const std::size_t size = part.text.size() * part.times;
        while (part.text.size() < size) {
            part.text += part.text;
        }
        all.append(part.text, 0, size);
    }
    return all;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    void write(const char* name, const std::vector<Repeat>& parts) {
        std::ofstream(cli_.path(name), std::ios::binary) << spelledOut(parts);
    }

    /// Takes no room on disk.
    void writeSparse(const char* name, std::size_t bytes) {
        write(name, {});
        std::filesystem::resize_file(cli_.path(name), bytes);
    }

    /// Gives the file to the command that reads its kind.
    test::CliResult read(const QString& name, std::size_t megabytes = 2000) {
        const test::MemoryCap cap(megabytes);
        if (name.endsWith(".zones")) {
            return cli_.run({"check", name});
        }
        if (name.endsWith(".json")) {
            return cli_.run({"query", name, "-"});
        }
        return cli_.run(name.endsWith(".csv") ? QStringList{"query", "empty.zones", name}
                                              : QStringList{"import", name, "-o", "imported.zones"});
    }

    void expectRefusal(const char* name, const char* cause, std::size_t megabytes = 2000) {
        const test::CliResult result = read(name, megabytes);
        std::filesystem::remove(cli_.path(name));
        QVERIFY2(result.status == 2 && result.err.contains(name) && result.err.contains(cause),
                 name + (": " + result.err));
        QVERIFY(result.out.isEmpty() && !exists(cli_.path("imported.zones")));
    }

    void expectRefusal(const char* name, const std::vector<Repeat>& parts, const char* cause) {
        write(name, parts);
        expectRefusal(name, cause);
    }

    test::CommandLine cli_;

private Q_SLOTS:
    void initTestCase() { write("empty.zones", {levelOpening, {"]}"}}); }

    void fileSize() {
        for (const char* name : {"a.zones", "a.json", "a.tmx", "a.tmj", "a.ldtk", "a.csv"}) {
            writeSparse(name, maxFileBytes + 1);
            expectRefusal(name, "larger than the limit of 1024 MiB");
        }
    }

    void nesting() {
        for (const char* name : {"a.zones", "a.json", "a.tmj", "a.ldtk"}) {
            expectRefusal(name, {{"{'a':"}, {"[", maxNesting}, {"0"}, {"]", maxNesting}, {"}"}},
                          "deeper than the limit of 200");
        }
        expectRefusal("a.tmx", {tmxOpening, {"<group>", 100'000}, {"</group>", 100'000}, {"</map>"}},
                      "more than 200 deep");
    }

    void zones() {
        const Repeat tooMany{"{},", maxZones};
        expectRefusal("a.zones", {levelOpening, tooMany, {"{}]}"}}, "more zones than the limit of 2000000");
        expectRefusal("a.json", {gameOpening, tooMany, {"{}]}"}}, "more zones than the limit of 2000000");
        expectRefusal("a.zones", {levelOpening, {"], 'probes': ["}, tooMany, {"{}]}"}}, "more probes than the limit");
        expectRefusal("a.tmx", {tmxOpening, {"<objectgroup>"}, {"<object/>", maxZones + 1}, {"</objectgroup></map>"}},
                      "more than 2000000 objects");
    }

    void verticesOfAZone() {
        const char* const cause = "more vertices than the limit of 1000000";
        const Repeat polygon{"{'id': 'a', 'shape': 'polygon', "};
        expectRefusal("a.zones", {levelOpening, polygon, {"'points': ["}, {"[0,0],", maxZoneVertices}, {"[0,0]]}]}"}},
                      cause);
        expectRefusal(
            "a.json",
            {gameOpening, polygon, {"'outline': ["}, {"{'x':0,'y':0},", maxZoneVertices}, {"{'x':0,'y':0}]}]}"}},
            cause);
        expectRefusal("a.tmx",
                      {tmxOpening,
                       {"<objectgroup><object><polygon points='"},
                       {"0,0 ", maxZoneVertices + 1},
                       {"'/></object></objectgroup></map>"}},
                      "more than 1000000 points");
    }

    void verticesOfALevel() {
        constexpr std::size_t each = 10'000;
        const std::string zone =
            spelledOut({{"{'id': 'a', 'shape': 'polygon', 'points': ["}, {"[0,0],", each - 1}, {"[0,0]]}"}});
        expectRefusal("a.zones", {levelOpening, {zone + ',', maxLevelVertices / each}, {zone + "]}"}},
                      "the file has more vertices than the limit of 30000000");
    }

    void points() {
        expectRefusal("a.csv", {{"x,y\n"}, {"1,1\n", maxPoints + 1}}, "more points than the limit of 16000000");
    }

    void lackOfMemoryIsAMessage() {
        if (!test::MemoryCap::works) {
            QSKIP("Memory can't be capped in this build");
        }
        constexpr std::size_t megabytes = 300;
        for (const char* name : {"a.zones", "a.json", "a.tmx", "a.ldtk", "a.csv"}) {
            writeSparse(name, maxFileBytes);
            expectRefusal(name, "not enough memory", megabytes);
        }
        write("a.zones", {levelOpening, {"], 'extra': ["}, {"0,", 15'000'000}, {"0]}"}});
        expectRefusal("a.zones", "not enough memory", megabytes);
        write("a.tmx", {tmxOpening, {"<a/>", 6'000'000}, {"</map>"}});
        expectRefusal("a.tmx", "not enough memory", megabytes);
    }

    void aPileOfZonesIsReportedWithoutCheckingEachPair() {
        const std::string zone = "{'id': 'a', 'shape': 'triangle', 'points': [[0, 0], [9, 0], [0, 9]]}";
        write("pile.zones", {levelOpening, {zone + ',', 9'999}, {zone + "]}"}});
        const QByteArray found = read("pile.zones").out;
        QCOMPARE(found.count("[not-checked]"), 1);
        QVERIFY(found.contains("10000 zones of one layer lie on one spot") && found.contains("[identical]"));
    }
};

ZONESMITH_SUITE(LimitsTest)
#include "limits_test.moc"
