#include "suites.h"
#include "zonesmith/runtime/zone_set.h"
#include "zonesmith/zonesmith.h"

#include <array>
#include <cfloat>

using namespace zonesmith;

class FarFiguresTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::uint32_t>;

    /// In zone order: a circle around (40, 0), a square from x 5 to 15, and a square on the diagonal.
    static ZoneSet threeZones() {
        Level level;
        level.zones.append({.id = "round", .shape = Shape::circle({40, 0}, 5)});
        level.zones.append({.id = "near", .shape = Shape::rect({{5, -4}, {15, 4}})});
        level.zones.append({.id = "aslant", .shape = Shape::rect({{-30, -35}, {-20, -15}})});
        return ZoneSet(zonesOf(level));
    }

    template <class Ask> static Numbers foundBy(Ask ask) {
        Numbers found(3);
        found.resize(ask(found));
        return found;
    }

    static bool isAt(Vec2 point, Vec2 place) { return distance(point, place) < 1e-9; }

    ZoneSet zones_ = threeZones();

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<double>("huge");
        for (const double huge : {1e12, 1e20, 1e30, 1e31, double{FLT_MAX}, 1e160, DBL_MAX}) {
            QTest::addRow("%g", huge) << huge;
        }
    }

    void aRayFindsTheFirstZone() {
        QFETCH_GLOBAL(const double, huge);
        const RayHit out = zones_.castRay({0, 0}, {huge, 0}).value_or(RayHit());
        QCOMPARE(out.zone, 1U);
        QCOMPARE(out.t * huge, 5.0);
        QVERIFY(isAt(out.at, {5, 0}) && isAt(out.normal, {-1, 0}));

        const RayHit across = zones_.castRay({-huge, 4}, {huge, 4}).value_or(RayHit());
        QCOMPARE(across.zone, 1U);
        QVERIFY(std::abs(across.t - 0.5) < 1e-9 && isAt(across.at, {5, 4}));

        const RayHit home = zones_.castRay({huge, 0}, {0, 0}).value_or(RayHit());
        QVERIFY(isAt(home.at, {45, 0}) && isAt(home.normal, {1, 0}));
        QVERIFY(isAt(zones_.castRay({huge, huge}, {-huge, -huge}).value_or(RayHit()).at, {-20, -20}));
        QVERIFY(isAt(zones_.castRay({10, 50}, {10, -huge}).value_or(RayHit()).at, {10, 4}));
        QVERIFY(isAt(zones_.castRay({10, 1}, {huge, -huge}).value_or(RayHit()).at, {10, 1}));

        QVERIFY(!zones_.castRay({-huge, 5.001}, {huge, 5.001}));
        QVERIFY(!zones_.castRay({50, 0}, {huge, 0}));
        QVERIFY(!zones_.castRay({-huge, huge}, {huge, huge}));
        QVERIFY(!zones_.castRay({huge, 0}, {huge, 0}));
    }

    void soDoesTheCInterface() {
        QFETCH_GLOBAL(const double, huge);
        const std::string_view text = R"({"format": "zonesmith-level", "version": 1, "zones": [
            {"id": "a", "shape": "rect", "min": [5, -4], "max": [15, 4]}]})";
        const std::unique_ptr<zs_zones, decltype(&zs_free)> zones(
            zs_load_memory(text.data(), text.size(), "a", nullptr, 0), zs_free);
        zs_ray_hit hit{};
        QCOMPARE(zs_cast_ray(zones.get(), 0, 0, huge, 0, nullptr, &hit), 1);
        QCOMPARE(hit.x, 5.0);
    }

    void overlapsAreFound() {
        QFETCH_GLOBAL(const double, huge);
        const auto inPolygon = [&](const Ring& ring) {
            return foundBy([&](Numbers& found) { return zones_.queryPolygon(ring, found); });
        };
        QCOMPARE(inPolygon({{0, 0}, {huge, -huge}, {huge, huge}}), (Numbers{0, 1}));
        QCOMPARE(inPolygon({{16, 0}, {huge, -huge}, {huge, huge}}), Numbers{0});
        QCOMPARE(inPolygon({{-huge, -huge}, {huge, -huge}, {0, huge}}), (Numbers{0, 1, 2}));
        QCOMPARE(inPolygon({{-huge, 5}, {huge, 5}}), Numbers{0});
        QCOMPARE(inPolygon({{-huge, 6}, {huge, 6}, {0, huge}}), Numbers{});

        const auto inCircle = [&](Vec2 center, double radius) {
            return foundBy([&](Numbers& found) { return zones_.queryCircle(center, radius, found); });
        };
        QCOMPARE(inCircle({0, 0}, huge), (Numbers{0, 1, 2}));
        QCOMPARE(inCircle({huge, 0}, huge), (Numbers{0, 1}));
        QCOMPARE(inCircle({-huge, 0}, huge), Numbers{2});
        QCOMPARE(inCircle({huge, huge}, huge), Numbers{});
        QCOMPARE(inCircle({huge / 2, huge / 2}, huge), (Numbers{0, 1, 2}));
        QCOMPARE(inCircle({huge, huge}, qInf()), (Numbers{0, 1, 2}));
        QCOMPARE(foundBy([&](Numbers& found) { return zones_.queryBox({{20, -huge}, {huge, huge}}, found); }),
                 Numbers{0});
    }
};

ZONESMITH_SUITE(FarFiguresTest)
#include "far_figures_test.moc"
