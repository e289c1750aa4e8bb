#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/checks/checks.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/runtime/scatter.h"

using namespace zonesmith;

class RealLevelsTest : public QObject {
    Q_OBJECT

    /// Every vertex and edge midpoint, where rounding would show, and then points scattered over each zone's box.
    static std::vector<Vec2> samplePoints(const Level& level, std::size_t count) {
        std::vector<Vec2> points;
        level.zones.forEach([&](Slot, const Zone& zone) {
            forEachEdge(zone.shape, [&](std::size_t, const Segment& edge) {
                points.insert(points.end(), {edge.from, midpoint(edge.from, edge.to)});
            });
        });
        level.zones.forEach([&](Slot slot, const Zone& zone) {
            const auto around = scatterPoints(boundsOf(zone.shape).grown(2), count / level.zones.size(), slot);
            points.insert(points.end(), around.begin(), around.end());
        });
        points.resize(count);
        return points;
    }

    static void applyBestFixes(Level& level) {
        const LevelIndex index(level);
        Edit edit(level);
        for (const Problem& problem : Checker(index).problems()) {
            problem.fixes.front()->apply(edit, problem);
        }
        edit.finish().applyTo(level);
    }

private Q_SLOTS:
    void exportAnswersAsTheLevelDoes_data() {
        QTest::addColumn<std::size_t>("concave");
        QTest::newRow("quillys-adventure-map1.zones") << std::size_t{6};
        QTest::newRow("uracer-atari-tribute.zones") << std::size_t{2};
    }

    void exportAnswersAsTheLevelDoes() {
        QFETCH(std::size_t, concave);
        const std::filesystem::path file = test::sharedDir() / "levels/converted" / QTest::currentDataTag();
        if (!std::filesystem::exists(file)) {
            QSKIP("The shared levels are absent.");
        }
        const test::CommandLine cli;
        const QString original = test::argumentFor(file);
        const test::CliResult checked = cli.run({"check", "--json", original});
        QCOMPARE(checked.status, 1);
        QCOMPARE(static_cast<std::size_t>(checked.out.count("\"concave\"")), concave);
        QCOMPARE(cli.run({"export", original, "-o", "game.json"}).status, 1);

        Level level = readLevelFile(file);
        applyBestFixes(level);
        saveLevel(level, cli.path("fixed.zones"));
        QCOMPARE(cli.run({"check", "fixed.zones"}).status, 0);
        QCOMPARE(cli.run({"export", "fixed.zones", "-o", "game.json"}).status, 0);

        std::string rows;
        for (const Vec2 point : samplePoints(level, 100'000)) {
            rows += formatNumber(point.x) + ',' + formatNumber(point.y) + '\n';
        }
        cli.write("points.csv", rows);
        const QByteArray expected = cli.run({"query", "--json", original, "points.csv"}).out;
        QCOMPARE(expected.count('\n'), 100'000);
        QVERIFY(expected.count("[]") > 1000 && expected.count("[\"") > 1000);
        QVERIFY(cli.run({"query", "--json", "game.json", "points.csv"}).out == expected);
    }
};

ZONESMITH_SUITE(RealLevelsTest)
#include "real_levels_test.moc"
