#include "suites.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/query/scatter.h"
#include "zonesmith/query/zone_set.h"

#include <numbers>
#include <random>

using namespace zonesmith;

namespace {

class IndexScene {
public:
    std::vector<ZonePtr> zones;

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(random_() >> 11) * 0x1p-53;
    }
    void add(Shape shape) { zones.push_back(std::make_shared<Zone>(Zone{.shape = std::move(shape)})); }

    /// Every kind of shape in turn, of either winding.
    void addAny(Vec2 center, double reach) {
        const Vec2 half{reach, reach * between(0.1, 1)};
        switch (zones.size() % 7) {
        case 0: return add(Shape::circle(center, reach));
        case 1: return add(Shape::rect({center - half, center + half}));
        case 2: return add(Shape::polygon(ring(center, reach, 10, 0.4), {}, true));
        case 3: return add(Shape::polygon(ring(center, reach, 13), {ring(center, reach / 3, 4)}, true));
        case 4: return add(Shape::polygon(ring(center, reach, 11)));
        default: return add(Shape::polygon(ring(center, reach, 3 + random_() % 6)));
        }
    }
    void scatter(int count, Vec2 middle, double spread, double reach) {
        for (int i = 0; i < count; ++i) {
            const Vec2 center = middle + Vec2{between(-spread, spread), between(-spread, spread)};
            addAny(center, reach * between(0.1, 1));
        }
    }
    void addDiagonals(int count) {
        for (int i = 0; i < count; ++i) {
            const Vec2 from{0, between(0, 1e5)};
            const Vec2 to{1e5, between(0, 1e5)};
            add(Shape::polygon({from, to, to + Vec2{0, 0.5}, from + Vec2{0, 0.25}}));
        }
    }

    /// On outlines, a last bit off them, and at distances around those where rough tests give up.
    std::vector<Vec2> awkwardPoints(int count) {
        std::vector<Vec2> points;
        for (const double odd : {qQNaN(), qInf(), -qInf(), 1e300, -1e39, 1e-31, -1e-31, -0.0}) {
            points.insert(points.end(), {{odd, 0}, {0, odd}, {odd, odd}});
        }
        for (int i = 0; i < count; ++i) {
            const Shape& shape = zones[random_() % zones.size()]->shape;
            const Vec2 on = onOutline(shape);
            const double size = boundsOf(shape).width();
            points.push_back(on);
            for (const double away : {-qInf(), qInf()}) {
                points.insert(points.end(), {{std::nextafter(on.x, away), on.y}, {on.x, std::nextafter(on.y, away)}});
            }
            for (const double share : {2e-5, 1e-4, 5e-4, 0.03, 1.0}) {
                points.push_back(on + Vec2{between(-share, share), between(-share, share)} * size);
            }
        }
        return points;
    }

private:
    Ring ring(Vec2 center, double reach, std::size_t vertices, double dent = 1) {
        const double turn = (random_() % 2 == 0 ? 2 : -2) * std::numbers::pi / vertices;
        Ring points;
        for (std::size_t i = 0; i < vertices; ++i) {
            const double angle = turn * (i + between(0, 0.6));
            points.push_back(flushTiny(center + Vec2{std::cos(angle), std::sin(angle)} * reach * (i % 2 ? dent : 1)));
        }
        return points;
    }

    Vec2 onOutline(const Shape& shape) {
        const double along = random_() % 3 == 0 ? 0 : between(0, 1);
        if (shape.kind == ShapeKind::Circle) {
            const double angle = std::numbers::pi / 8 * (random_() % 16 + along);
            return shape.center + Vec2{std::cos(angle), std::sin(angle)} * shape.radius;
        }
        const Segment edge = shape.edge(random_() % shape.vertexCount());
        return edge.from + (edge.to - edge.from) * along;
    }

    std::mt19937_64 random_{6};
};

} // namespace

class PointIndexTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::uint32_t>;

    static void compareWithBruteForce(const std::vector<ZonePtr>& zones, const std::vector<Vec2>& points) {
        std::vector<Numbers> expected(points.size());
        for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
            const Shape& shape = zones[zone]->shape;
            const Box near = judgeShape(shape).isUsable() ? boundsOf(shape).grown(1) : Box{};
            for (std::size_t i = 0; i < points.size(); ++i) {
                if (near.contains(points[i]) && contains(shape, points[i])) {
                    expected[i].push_back(zone);
                }
            }
        }
        for (const VectorCode code : availableVectorCodes()) {
            const ZoneSet set(zones, Method::HalfPlane, code);
            const BatchAnswer batch = set.queryBatch(points);
            for (std::size_t i = 0; i < points.size(); ++i) {
                if (set.query(points[i]) != expected[i] || !std::ranges::equal(batch[i], expected[i])) {
                    QFAIL(qPrintable(QString::asprintf("%s at %a, %a", nameOf(code).data(), points[i].x, points[i].y)));
                }
            }
        }
    }

    static void addLayouts() {
        QTest::addColumn<QString>("layout");
        for (const char* layout :
             {"even", "deep", "diagonals", "stray", "two towns", "nested", "far", "tiny", "huge"}) {
            QTest::newRow(layout) << layout;
        }
    }

    static IndexScene sceneOf(const QString& layout, int count) {
        IndexScene scene;
        const double spread = 50 * std::sqrt(count);
        if (layout == "deep") {
            scene.scatter(count, {}, 10, 1000);
        } else if (layout == "diagonals") {
            scene.addDiagonals(count);
        } else if (layout == "two towns") {
            scene.scatter(count / 2, {-9e8, 5e8}, spread, 100);
            scene.scatter(count / 2, {9e8, 0}, spread, 100);
        } else if (layout == "nested") {
            for (const double scale : {1e5, 1e2, 0.1, 1e-4, 1e-7}) {
                scene.scatter(count / 5, {}, scale * spread, scale * 30);
            }
        } else if (layout == "far") {
            scene.scatter(count, {999'999'000, -999'999'000}, spread * 1e-6, 1e-4);
        } else if (layout == "tiny") {
            scene.scatter(count, {}, spread * 1e-31, 1e-28);
        } else {
            scene.scatter(layout == "huge" ? 7 : 0, {}, 1e8, 9e8);
            scene.scatter(count, {}, spread, 100);
            scene.scatter(layout == "stray" ? 1 : 0, {9.9e8, -9.9e8}, 1, 100);
        }
        return scene;
    }

private Q_SLOTS:
    void agreesWithBruteForce_data() { addLayouts(); }
    void agreesWithBruteForce() {
        QFETCH(QString, layout);
        const bool isDense = layout == "deep" || layout == "diagonals" || layout == "tiny";
        IndexScene scene = sceneOf(layout, isDense ? 150 : 300);
        compareWithBruteForce(scene.zones, scene.awkwardPoints(isDense ? 100 : 500));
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
        std::vector<ZonePtr> zones = sceneOf(layout, 5000).zones;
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
