#include "rationals.h"
#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/geometry/exact.h"
#include "zonesmith/geometry/predicates.h"

using namespace zonesmith;
using namespace zonesmith::test;

namespace {

/// From 1e-30 to 1e9, evenly by exponent.
double anyMagnitude(Random& random) { return std::pow(10.0, between(random, -30, 9)) * (random() % 2 == 0 ? 1 : -1); }

Vec2 anyPoint(Random& random) {
    if (random() % 2 == 0) {
        return {anyMagnitude(random), anyMagnitude(random)};
    }
    return {between(random, -1000, 1000), between(random, -1000, 1000)};
}

} // namespace

class PredicatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void expansionsLoseNothing() {
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const Vec2 a = anyPoint(random);
            const Vec2 b = anyPoint(random);
            const Vec2 c = anyPoint(random);
            const auto area = cross(exactDifference(b, a), exactDifference(c, a));
            const auto value = area * area * area - exact(a.x) * exact(b.y) + exact(c.x);
            const mpq_class twice = rationalCross(a, b, c);
            const mpq_class expected = twice * twice * twice - mpq_class(a.x) * b.y + c.x;
            mpq_class sum;
            for (const double term : value.terms()) {
                sum += term;
            }
            QVERIFY(sum == expected);
            QCOMPARE(value.sign(), sgn(expected));
            QCOMPARE((area - area).sign(), 0);
        }
    }

    void orientationNearALine() {
        Random random(2);
        int roundedWrong = 0;
        for (int i = 0; i < 20000; ++i) {
            const Vec2 a = anyPoint(random);
            const Vec2 b = anyPoint(random);
            const Vec2 c = flushTiny(a + (b - a) * between(random, 0, 1));
            const int expected = rationalTurn(a, b, c);
            QCOMPARE(orientation(a, b, c), expected);
            QCOMPARE(orientation(c, b, a), -expected);
            roundedWrong += sgn(mpq_class(cross(b - a, c - a))) != expected ? 1 : 0;
        }
        QVERIFY2(roundedWrong > 1000, "the sample must be hard for rounded arithmetic");
    }

    void circleNearItsRim() {
        Random random(3);
        for (int i = 0; i < 20000; ++i) {
            const Vec2 center = anyPoint(random);
            const Vec2 point = anyPoint(random);
            const double radius = distance(center, point);
            const mpq_class x = mpq_class(point.x) - center.x;
            const mpq_class y = mpq_class(point.y) - center.y;
            const int sign = sgn(mpq_class(x * x + y * y - mpq_class(radius) * radius));
            const Location found = locateInCircle(center, radius, point);
            QCOMPARE(found == Location::Inside, sign < 0);
            QCOMPARE(found == Location::Outside, sign > 0);
        }
    }

    void segments() {
        const Segment base{{0, 0}, {4, 4}};
        QVERIFY(liesOn(base, {1, 1}) && liesOn(base, {4, 4}) && !liesOn(base, {5, 5}) && !liesOn(base, {1, 2}));
        QVERIFY(touches(base, {{0, 4}, {4, 0}}) && crosses(base, {{0, 4}, {4, 0}}));
        QVERIFY(touches(base, {{2, 2}, {4, 0}}) && !crosses(base, {{2, 2}, {4, 0}}));
        QVERIFY(touches(base, {{3, 3}, {9, 9}}) && !touches(base, {{5, 5}, {9, 9}}));
        QVERIFY(touches(base, {{3, 3}, {3, 3}}) && !touches(base, {{3, 2}, {3, 2}}));
    }
};

ZONESMITH_SUITE(PredicatesTest)
#include "predicates_test.moc"
