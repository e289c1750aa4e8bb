#include "rational_sweep.h"
#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/overlap.h"
#include "zonesmith/geometry/sweep.h"

using namespace zonesmith;
using namespace zonesmith::test;

class SweepTest : public QObject {
    Q_OBJECT

    /// Often on a corner or an edge, or one double away from it.
    static Vec2 awkwardPoint(Random& random, const Shape& shape) {
        const Box area = boundsOf(shape).grown(2);
        Vec2 point{between(random, area.min.x, area.max.x), between(random, area.min.y, area.max.y)};
        const auto choice = random() % 4;
        if (choice < 2 && shape.kind != ShapeKind::Circle) {
            const Segment edge = shape.edge(random() % shape.vertexCount());
            point = edge.from + (edge.to - edge.from) * (static_cast<double>(random() % 6) / 2 - 1);
        } else if (choice < 3) {
            point = {std::round(point.x), std::round(point.y)};
        }
        if (random() % 5 == 0) {
            point.x = std::nextafter(point.x, random() % 2 == 0 ? maxCoordinate : -maxCoordinate);
        }
        return flushTiny(point);
    }

    template <class Check> static void forEachStep(int shapes, Check check) {
        Random random(5);
        for (int i = 0; i < shapes && !QTest::currentTestFailed(); ++i) {
            Shape shape = i % 3 == 0 ? tileShape(random, 4) : Shape::polygon(latticeRing(random, 5, 6));
            if (i % 12 == 1) {
                shape = freeFormShape(random, {i % 24 == 1 ? 9e8 : 0, 0});
            }
            for (int k = 0; k < 12 && judgeShape(shape).isUsable(); ++k) {
                check(shape, Segment{awkwardPoint(random, shape), awkwardPoint(random, shape)});
            }
        }
    }

    /// Samples the step, apart from where rounding may move the end of a stretch.
    static void compareWithSamples(const Shape& shape, const Segment& step, double radius) {
        Sweeper sweeper;
        const Contact& contact = sweeper.sweep(shape, step, radius);
        QCOMPARE(contact.atStart, rationalTouches(shape, pointAlong(step, 0), radius));
        QCOMPARE(contact.atEnd, rationalTouches(shape, pointAlong(step, 1), radius));
        QCOMPARE(overlapsCircle(shape, step.to, radius), contact.atEnd);
        std::vector<double> ends;
        std::vector<double> samples{0.13, 0.31, 0.5, 0.71, 0.93};
        for (const Stretch stretch : contact.stretches) {
            ends.insert(ends.end(), {stretch.from, stretch.to});
            samples.insert(samples.end(),
                           {stretch.from - 1e-6, stretch.from + 1e-6, stretch.to - 1e-6, stretch.to + 1e-6});
        }
        QVERIFY(std::ranges::is_sorted(ends));
        for (const double t : samples) {
            if (t > 0 && t < 1 && std::ranges::none_of(ends, [&](double end) { return std::abs(end - t) < 1e-7; })) {
                const bool held =
                    std::ranges::any_of(contact.stretches, [&](Stretch s) { return s.from < t && t < s.to; });
                QVERIFY2(held == rationalTouches(shape, pointAlong(step, t), radius), describe(shape).c_str());
            }
        }
    }

private Q_SLOTS:
    void pointsAgreeWithRationals() {
        Sweeper sweeper;
        int grazes = 0;
        forEachStep(300, [&](const Shape& shape, const Segment& step) {
            const auto expected = rationalSweep(shape, step);
            const Contact& contact = sweeper.sweep(shape, step, 0);
            QVERIFY2(contact.stretches.size() == expected.size(), describe(shape).c_str());
            QCOMPARE(contact.atStart, !expected.empty() && expected.front().first == 0);
            QCOMPARE(contact.atEnd, !expected.empty() && expected.back().second == 1);
            for (std::size_t i = 0; i < expected.size(); ++i) {
                QVERIFY(abs(expected[i].first - contact.stretches[i].from) <= expected[i].first * 1.2e-16);
                QVERIFY(abs(expected[i].second - contact.stretches[i].to) <= expected[i].second * 1.2e-16);
                grazes += expected[i].first == expected[i].second ? 1 : 0;
            }
            const std::optional<FirstTouch> touch = firstTouch(shape, step);
            QVERIFY(touch ? !expected.empty() && touch->t == contact.stretches.front().from : expected.empty());
            QCOMPARE(overlapsPolygon(shape, Ring{step.from, step.to}), !expected.empty());
        });
        QVERIFY(grazes > 100);
    }

    void circlesAgreeWithRationals() {
        int count = 0;
        forEachStep(120, [&](const Shape& shape, const Segment& step) {
            compareWithSamples(shape, step, ++count % 2 == 0 ? 0.5 : 0.3);
        });
    }

    void circleZonesAgreeWithRationals() {
        Random random(6);
        Sweeper sweeper;
        for (int i = 0; i < 1500 && !QTest::currentTestFailed(); ++i) {
            const double radius = i % 3;
            const Shape shape = Shape::circle({1, 2}, 5 - radius);
            const Segment step{awkwardPoint(random, shape), awkwardPoint(random, shape)};
            compareWithSamples(shape, step, radius);
            QCOMPARE(sweeper.sweep(shape, step, radius).stretches.empty(), squaredDistanceTo(step, {1, 2}) > 25);
        }
    }

    void aBoxTouchesAtTheNearestDouble() {
        Random random(15);
        Sweeper sweeper;
        for (int i = 0; i < 400; ++i) {
            // The box's lower right corner meets a long side, which is upright or slanted.
            const Vec2 origin{i % 4 == 0 ? 9e8 : 0, 0};
            const Vec2 top = origin + Vec2{between(random, 20, 30), -100};
            const Vec2 bottom{top.x - (i % 2 == 0 ? 0 : between(random, 0, 9)), 100};
            const Segment step{origin + Vec2{between(random, -9, 0), 1}, origin + Vec2{50, between(random, -9, 9)}};
            const Vec2 half{between(random, 1, 6), between(random, 1, 16)};
            const auto roomAt = [&](Vec2 at) -> mpq_class {
                return rationalCross(top, bottom, at) - half.x * (mpq_class(bottom.y) - top.y) -
                       half.y * (mpq_class(top.x) - bottom.x);
            };
            const mpq_class truth = roomAt(step.from) / (roomAt(step.from) - roomAt(step.to));
            const Shape zone = Shape::triangle(top, bottom, origin + Vec2{500, 0});
            const double t = sweeper.sweepBody(zone, step, {half}).stretches.at(0).from;
            for (const double other : {std::nextafter(t, 0.0), std::nextafter(t, 1.0)}) {
                QVERIFY(abs(truth - t) <= abs(truth - other));
            }
        }
    }

    void aGrazeIsDecidedToTheLastBit() {
        Sweeper sweeper;
        const double beyond = std::nextafter(5.0, 6.0);
        for (const auto& [shape, radius] : {std::pair{Shape::circle({0, 0}, 5), 0.0},
                                            {Shape::circle({0, 0}, 3), 2.0},
                                            {Shape::triangle({0, 3}, {-9, -9}, {9, -9}), 2.0}}) {
            QCOMPARE(sweeper.sweep(shape, {{-1e9, 5}, {1e9, 5}}, radius).stretches, (std::vector<Stretch>{{0.5, 0.5}}));
            QVERIFY(sweeper.sweep(shape, {{-1e9, 5}, {1e9, beyond}}, radius).stretches.empty());
        }
    }
};

ZONESMITH_SUITE(SweepTest)
#include "sweep_test.moc"
