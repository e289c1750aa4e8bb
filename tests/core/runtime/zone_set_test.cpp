#include "suites.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/runtime/scatter.h"
#include "zonesmith/runtime/zone_set.h"

#include <random>

using namespace zonesmith;

class ZoneSetTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::uint32_t>;

    /// On whole numbers, so that a grid of points meets many vertices, edges and seams. Some are faulty.
    static Level randomLevel() {
        std::mt19937 random(7);
        const auto upTo = [&](unsigned limit) { return static_cast<double>(random() % limit); };
        Level level;
        for (int i = 0; i < 150; ++i) {
            const Vec2 corner{upTo(30), upTo(30)};
            Ring points(3 + random() % 4);
            std::ranges::generate(points, [&] { return corner + Vec2{upTo(12), upTo(12)}; });
            const Shape choices[] = {Shape::circle(corner, upTo(6)), Shape::rect(Box::spanning(corner, points[0])),
                                     Shape::polygon(points), Shape::polygon(points, {}, true)};
            level.zones.append({.id = std::to_string(i), .priority = i % 3, .shape = choices[i % 4]});
        }
        level.zones.append({.id = "ring",
                            .shape = Shape::polygon({{0, 0}, {40, 0}, {40, 40}, {0, 40}},
                                                    {{{10, 10}, {30, 10}, {30, 30}, {10, 30}}}, true)});
        return level;
    }

private Q_SLOTS:
    void bothMethodsAgreeWithTheTrueOutlines() {
        std::vector<Vec2> points = scatterPoints({{-5, -5}, {45, 45}}, 1000, 1);
        for (int x = -1; x < 43; ++x) {
            for (int y = -1; y < 43; ++y) {
                points.push_back({1.0 * x, 1.0 * y});
            }
        }
        const std::vector<ZonePtr> zones = zonesOf(randomLevel());
        std::vector<Numbers> expected(points.size());
        for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
            const bool isUsable = judgeShape(zones[zone]->shape).isUsable();
            for (std::size_t i = 0; isUsable && i < points.size(); ++i) {
                if (contains(zones[zone]->shape, points[i])) {
                    expected[i].push_back(zone);
                }
            }
        }
        for (const Method method : {Method::HalfPlane, Method::AngleSum}) {
            const ZoneSet set(zones, method);
            const BatchAnswer batch = set.queryBatch(points);
            for (std::size_t i = 0; i < points.size(); ++i) {
                QCOMPARE(set.query(points[i]), expected[i]);
                QVERIFY(std::ranges::equal(batch[i], expected[i]));
            }
        }
    }

    void ordersByPriorityThenFile() {
        Level level;
        for (const auto& [id, priority] : {std::pair{"c", 0}, {"d", -1}, {"a", 2}, {"b", 2}}) {
            level.zones.append({.id = id, .priority = priority, .shape = Shape::circle({}, 1)});
        }
        const ZoneSet set(zonesOf(level));
        std::string order;
        for (const std::uint32_t zone : set.query({})) {
            order += set[zone].id;
        }
        QCOMPARE(order, "abcd");
    }

    void leavesOutFaultyZones() {
        Level level;
        level.zones.append({.id = "bow", .shape = Shape::polygon({{0, 0}, {4, 4}, {4, 0}, {0, 4}})});
        level.zones.append({.id = "dot", .shape = Shape::circle({2, 2}, 0)});
        const ZoneSet set(zonesOf(level));
        QVERIFY(set.query({2, 2}).empty());
        QCOMPARE(set.leftOut(), (std::vector<LeftOutZone>{{0, Verdict::SelfIntersecting}, {1, Verdict::Degenerate}}));
    }

    void readsExtremePointsAsTheRulesSay() {
        Level level;
        level.zones.append({.id = "all", .shape = Shape::rect({{0, 0}, {maxCoordinate, maxCoordinate}})});
        const ZoneSet set(zonesOf(level));
        QCOMPARE(set.query({-1e-31, maxCoordinate}), Numbers{0});
        for (const double x : {-1e-29, 1e300, qInf(), -qInf(), qQNaN()}) {
            QVERIFY(set.query({x, 1}).empty());
        }
        QVERIFY(ZoneSet({}).query({}).empty());
    }
};

ZONESMITH_SUITE(ZoneSetTest)
#include "zone_set_test.moc"
