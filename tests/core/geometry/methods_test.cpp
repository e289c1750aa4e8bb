#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/geometry/angle_sum.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/half_plane.h"

#include <numbers>

using namespace zonesmith;
using namespace zonesmith::test;

class MethodsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allAgreeOnALattice() {
        Random random(4);
        for (int i = 0; i < 20000; ++i) {
            const Ring points = latticeRing(random, 4, 7);
            const Triangle triangle{points[0], points[1], points[2]};
            const Location expected = signedArea(triangle) == 0 ? Location::Outside : locateInRing(triangle, points[3]);
            QCOMPARE(locateByHalfPlanes(triangle, points[3]), expected);
            QCOMPARE(locateByAngleSum(triangle, points[3]), expected);
        }
    }

    void angleSumKeepsPointsInNeedles() {
        Random random(5);
        for (int i = 0; i < 5000; ++i) {
            const double height = std::pow(10.0, between(random, -9, 3));
            const Triangle triangle{{{0, 0}, {1000, 1000}, {500, 500 + height}}};
            const Vec2 point{500, 500 + height * between(random, -1, 2)};
            const bool found = locateByAngleSum(triangle, point) != Location::Outside;
            const double past = std::max(500 - point.y, point.y - triangle[2].y);
            QVERIFY(past <= 0 ? found : !found || past < 1500 * angleSumTolerance);
        }
    }

    void wildPointsAreOutside() {
        const Triangle triangle{{{-9, -9}, {9, -8}, {0, 9}}};
        const double infinity = std::numeric_limits<double>::infinity();
        for (const double wild : {std::nan(""), infinity, -infinity, 1.7e308, -1.7e308}) {
            for (const Vec2 point : {Vec2{wild, 0}, Vec2{0, wild}, Vec2{wild, wild}}) {
                QCOMPARE(locateInRing(triangle, point), Location::Outside);
                QCOMPARE(locate(Shape::circle({}, 5), point), Location::Outside);
                QCOMPARE(explainHalfPlanes(triangle, point).location, Location::Outside);
                QCOMPARE(explainAngleSum(triangle, point).location, Location::Outside);
            }
        }
    }

    void tinyValuesAreZero() {
        const Shape square = Shape::rect({{0, 0}, {4, 4}});
        QCOMPARE(locate(square, {-1e-31, 2}), Location::Boundary);
        QCOMPARE(locateByHalfPlanes(square.outline, {-1e-31, 2}), Location::Boundary);
        QCOMPARE(locate(square, {-1e-29, 2}), Location::Outside);
    }

    void halfPlaneWorking() {
        for (const Ring& ring : {Ring{{0, 0}, {8, 0}, {8, 0}, {0, 6}}, Ring{{8, 0}, {0, 0}, {0, 6}}}) {
            const HalfPlaneWorking working = explainHalfPlanes(ring, {1, -2});
            QCOMPARE(working.location, Location::Outside);
            QCOMPARE(working.steps.size(), 3U);
            QCOMPARE(working.steps[0].midpoint, (Vec2{4, 0}));
            QCOMPARE(working.steps[0].inwardNormal, (Vec2{0, 1}));
            QCOMPARE(working.steps[0].dotProduct, -2.0);
            QCOMPARE(working.steps[0].sign, -1);
            QCOMPARE(working.steps[1].sign + working.steps[2].sign, 2);
        }
    }

    void angleSumWorking() {
        const Triangle triangle{{{0, 0}, {4, 0}, {0, 4}}};
        const AngleSumWorking working = explainAngleSum(triangle, {3, 3});
        QCOMPARE(working.location, Location::Outside);
        QCOMPARE(working.corners[0].angle, std::numbers::pi / 2);
        QCOMPARE(working.corners[0].fromNext, std::numbers::pi / 4);
        QVERIFY(working.corners[0].addsUp && !working.corners[1].addsUp && !working.corners[2].addsUp);
    }
};

ZONESMITH_SUITE(MethodsTest)
#include "methods_test.moc"
