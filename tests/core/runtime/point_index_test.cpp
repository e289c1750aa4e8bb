#include "index_scene.h"
#include "suites.h"
#include "zonesmith/runtime/scatter.h"
#include "zonesmith/runtime/zone_set.h"

using namespace zonesmith;
using namespace zonesmith::test;

class PointIndexTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::uint32_t>;

    static void compareWithBruteForce(const std::vector<ZonePtr>& zones, const std::vector<Vec2>& points) {
        QCOMPARE(QString::fromStdString(firstWrongAnswer(zones, points)), QString());
    }

    static void addLayouts() {
        QTest::addColumn<QString>("layout");
        for (const char* layout : indexLayouts) {
            QTest::newRow(layout) << layout;
        }
    }

private Q_SLOTS:
    void agreesWithBruteForce_data() { addLayouts(); }
    void agreesWithBruteForce() {
        QFETCH(QString, layout);
        const bool isDense = layout == "deep" || layout == "diagonals" || layout == "tiny";
        IndexScene scene = sceneOf(layout.toStdString(), isDense ? 150 : 300);
        compareWithBruteForce(scene.zones, scene.awkwardPoints(isDense ? 100 : 500));
    }

    void leavesAgreeWithBruteForce() {
        for (const auto& [middle, reach] : {std::pair{Vec2{}, 100.0}, {{3e7, -9e6}, 50}, {{1, 1}, 1e-4}, {{}, 3e7}}) {
            IndexScene scene;
            scene.addTown(400, middle, reach);
            // Only leaves take this much.
            QVERIFY(ZoneSet(scene.zones).indexBytes() > 450 * scene.zones.size());
            std::vector<Vec2> points = scatterPoints(Box::around(middle, 10 * reach), 1500, 3);
            std::ranges::copy(scene.awkwardPoints(400), std::back_inserter(points));
            compareWithBruteForce(scene.zones, points);
        }
    }

    void aMostlyEmptyLevelAgreesWithBruteForce() {
        for (const auto& [middle, reach] : {std::pair{Vec2{}, 100.0}, {{3e7, -9e6}, 50}, {{1, 1}, 1e-4}}) {
            for (const int count : {20, 200}) {
                IndexScene scene;
                for (int i = 0; i < count; ++i) {
                    const Vec2 at = middle + Vec2{scene.between(-40, 40), scene.between(-40, 40)} * reach;
                    const Vec2 along = Vec2{scene.between(-4, 4), i % 3 == 0 ? 0 : scene.between(-4, 4)} * reach;
                    scene.add(i % 10 == 0 ? Shape::circle(at, reach / 2)
                                          : Shape::triangle(at, at + along, at + Vec2{0, reach / 8}));
                }
                std::vector<Vec2> points = scatterPoints(Box::around(middle, 50 * reach), 700, 3);
                std::ranges::copy(scene.awkwardPoints(200), std::back_inserter(points));
                compareWithBruteForce(scene.zones, points);
            }
        }
    }

    void singleQueryWritesOnlyWhatFitsAndWhatWasFound() {
        constexpr std::uint32_t untouched = 0xFFFFFFFF;
        IndexScene scene;
        scene.addTown(200, {}, 100);
        for (const VectorCode code : availableVectorCodes()) {
            const ZoneSet set(scene.zones, Method::HalfPlane, code);
            for (const Vec2 point : scatterPoints(Box::around({}, 500), 200, 4)) {
                for (const std::size_t room : {0U, 1U, 8U}) {
                    Numbers expected = set.query(point);
                    Numbers found(12, untouched);
                    QCOMPARE(set.query(point, std::span(found).first(room)), expected.size());
                    expected.resize(std::min(room, expected.size()));
                    expected.resize(found.size(), untouched);
                    QCOMPARE(found, expected);
                }
            }
        }
    }

    /// Eight cells a zone make a grid of 16 by 16 here, so its borders run along outlines and through the points.
    void agreesOnCellBorders() {
        IndexScene scene;
        for (int i = 0; i < 16; ++i) {
            const Vec2 corner{std::floor(i / 4.0) * 16 - 32, i % 4 * 16.0 - 32};
            scene.add(Shape::triangle(corner, corner + Vec2{16, 0}, corner + Vec2{16, 16}));
            scene.add(i % 2 == 0 ? Shape::circle(corner + Vec2{8, 8}, 8)
                                 : Shape::polygon({corner, corner, corner + Vec2{0, 8}, corner + Vec2{0, 16},
                                                   corner + Vec2{16, 16}}));
        }
        std::vector<Vec2> points;
        for (int x = -34; x <= 34; x += 2) {
            for (int y = -34; y <= 34; y += 2) {
                for (const double away : {-qInf(), qInf()}) {
                    const Vec2 off{std::nextafter(x, away), std::nextafter(y, away)};
                    points.insert(points.end(), {{1.0 * x, 1.0 * y}, off, {1.0 * x, off.y}, {off.x, 1.0 * y}});
                }
            }
        }
        compareWithBruteForce(scene.zones, points);
    }

    void answersAmongMoreZonesThanABatchTakesAtOnce() {
        IndexScene scene;
        for (int i = 1; i <= 700; ++i) {
            scene.add(Shape::circle({}, i));
        }
        compareWithBruteForce(scene.zones, scene.awkwardPoints(20));
    }

    void memoryIsCapped_data() { addLayouts(); }
    void memoryIsCapped() {
        QFETCH(QString, layout);
        std::vector<ZonePtr> zones = sceneOf(layout.toStdString(), 5000).zones;
        // A zone of more vertices is several pieces, each with its own allowance.
        std::erase_if(zones, [](const ZonePtr& zone) { return zone->shape.vertexCount() > 8; });
        const ZoneSet set(zones);
        const std::size_t bytesAZone = set.indexBytes() / (set.size() - set.leftOut().size());
        QVERIFY2(bytesAZone > 64 && bytesAZone <= 500, qPrintable(QString::number(bytesAZone)));
    }

    void batchWritesOnlyWhatFitsAndWhatWasFound() {
        constexpr std::uint32_t untouched = 0xFFFFFFFF;
        ZoneSet set(sceneOf("even", 50).zones);
        const std::vector<Vec2> points = scatterPoints(Box::around({}, 400), 700, 1);
        for (const bool allOn : {true, false}) {
            set.setEnabled(3, allOn);
            const BatchAnswer whole = set.queryBatch(points);
            const std::size_t total = whole.zones.size();
            for (const std::size_t room : {std::size_t{0}, total / 2, total, total + 9}) {
                Numbers found(total + 20, untouched);
                Numbers starts(points.size() + 1, untouched);
                QCOMPARE(set.queryBatch(points, std::span(found).first(room), starts), total);
                Numbers expected = whole.zones;
                expected.resize(std::min(room, total));
                expected.resize(found.size(), untouched);
                QCOMPARE(found, expected);
                QVERIFY(std::ranges::equal(starts, whole.starts));
            }
            QCOMPARE(set.queryBatch(points, {}, {}), total);
        }
        Numbers tooFew(points.size());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, set.queryBatch(points, {}, tooFew));
        QCOMPARE(ZoneSet({}).queryBatch(points, {}, {}), 0U);
    }
};

ZONESMITH_SUITE(PointIndexTest)
#include "point_index_test.moc"
