#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/geometry/angles.h"

#include <gmpxx.h>

#include <numbers>

using namespace zonesmith;
using namespace zonesmith::test;

class AnglesTest : public QObject {
    Q_OBJECT

    /// The cosine and the sine, to far more than a double's digits.
    static std::array<mpq_class, 2> rationalDirection(const mpq_class& angle) {
        std::array<mpq_class, 2> sums;
        mpq_class term = 1;
        for (int power = 0; power < 70; ++power) {
            sums.at(power % 2) += power % 4 < 2 ? term : mpq_class(-term);
            term *= angle / (power + 1);
        }
        return sums;
    }

    static double lastPlaceOf(double value) { return std::nextafter(std::abs(value), HUGE_VAL) - std::abs(value); }

private Q_SLOTS:
    void directionsAreTheNearestDoubles() {
        Random random(1);
        for (int i = -96; i <= 300; ++i) {
            const double angle = i <= 96 ? std::numbers::pi * i / 48 : between(random, -7, 7);
            const Vec2 found = directionAt(angle);
            const auto [cosine, sine] = rationalDirection(angle);
            QVERIFY(abs(cosine - found.x) <= 0.501 * lastPlaceOf(found.x));
            QVERIFY(abs(sine - found.y) <= 0.501 * lastPlaceOf(found.y));
        }
    }

    void anglesAreTheNearestDoubles() {
        Random random(2);
        for (int i = 0; i < 200; ++i) {
            const Vec2 direction{between(random, -1000, 1000), between(random, -1, 1) * (i % 4 == 0 ? 1e-9 : 1000)};
            const double angle = angleOf(direction);
            const auto [cosine, sine] = rationalDirection(angle);
            const mpq_class along = cosine * direction.x + sine * direction.y;
            QVERIFY(along > 0 && std::abs(angle) <= std::numbers::pi);
            QVERIFY(abs(cosine * direction.y - sine * direction.x) / along <= 0.501 * lastPlaceOf(angle));
        }
    }

    void axesDiagonalsAndNonsense() {
        QVERIFY(angleOf({}) == 0 && angleOf({3, 0}) == 0 && angleOf({-3, 0}) == std::numbers::pi);
        QVERIFY(angleOf({0, -2}) == -std::numbers::pi / 2 && angleOf({5, 5}) == std::numbers::pi / 4);
        QVERIFY(directionAt(0) == (Vec2{1, 0}));
        QCOMPARE(length(directionAt(1e300)), 1.0);
        QVERIFY(std::isnan(directionAt(HUGE_VAL).x) && std::isnan(angleOf({std::nan(""), 1})));
    }
};

ZONESMITH_SUITE(AnglesTest)
#include "angles_test.moc"
