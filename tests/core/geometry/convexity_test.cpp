#include "rationals.h"
#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/predicates.h"

using namespace zonesmith;
using namespace zonesmith::test;

namespace {

/// The pairs of edges at fault, by trying all. The ring has no repeated neighbours.
std::vector<std::pair<std::size_t, std::size_t>> faultyPairs(const Shape& shape) {
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    forEachEdge(shape, [&](std::size_t i, const Segment& a) {
        forEachEdge(shape, [&](std::size_t j, const Segment& b) {
            const bool neighbours = j == i + 1 || j == i + shape.outline.size() - 1;
            const Vec2 first = a.to - a.from;
            const Vec2 second = b.to - b.from;
            if (i < j && (neighbours ? cross(first, second) == 0 && dot(first, second) < 0 : touches(a, b))) {
                pairs.emplace_back(i, j);
            }
        });
    });
    return pairs;
}

Verdict verdictWithHoles(std::vector<Ring> holes) {
    return judgeShape(Shape::polygon({{0, 0}, {10, 0}, {10, 10}, {0, 10}}, std::move(holes))).verdict;
}

} // namespace

class ConvexityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sweepFindsWhatAllPairsFind() {
        Random random(6);
        for (unsigned i = 0; i < 15000; ++i) {
            Ring ring = latticeRing(random, 3 + i % 8, 3 + i % 7);
            ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
            if (ring.front() == ring.back()) {
                ring.pop_back();
            }
            const Shape shape = Shape::polygon(ring);
            const Convexity found = judgeShape(shape);
            QCOMPARE(found.verdict == Verdict::Degenerate, convexHull(ring).size() < 3);
            if (found.verdict == Verdict::Degenerate) {
                continue;
            }
            std::vector<std::pair<std::size_t, std::size_t>> pairs;
            for (const Crossing& crossing : found.crossings) {
                pairs.emplace_back(crossing.firstEdge, crossing.secondEdge);
                QVERIFY(distance(nearestOn(shape.edge(crossing.firstEdge), crossing.at), crossing.at) < 1e-9);
                QVERIFY(distance(nearestOn(shape.edge(crossing.secondEdge), crossing.at), crossing.at) < 1e-9);
            }
            QVERIFY2(pairs == faultyPairs(shape), describe(shape).c_str());
            QCOMPARE(found.isUsable(), pairs.empty());
            if (found.isUsable()) {
                QCOMPARE(found.verdict == Verdict::Convex, std::abs(signedArea(ring)) == signedArea(convexHull(ring)));
                QCOMPARE(found.verdict == Verdict::Convex, found.reflex.empty());
            }
        }
    }

    void holes() {
        const Ring middle{{2, 2}, {8, 2}, {8, 8}, {2, 8}};
        QCOMPARE(verdictWithHoles({middle}), Verdict::Concave);
        QCOMPARE(verdictWithHoles({{{0, 0}, {5, 2}, {2, 5}}}), Verdict::Concave);
        QCOMPARE(verdictWithHoles({{{5, 0}, {10, 5}, {5, 10}, {0, 5}}}), Verdict::Concave);
        QCOMPARE(verdictWithHoles({middle, {{8, 5}, {9, 4}, {9, 6}}}), Verdict::Concave);
        QCOMPARE(verdictWithHoles({{{2, 2}, {3, 3}, {4, 4}}}), Verdict::Degenerate);
        QCOMPARE(verdictWithHoles({{{2, 0}, {8, 0}, {5, 5}}}), Verdict::SelfIntersecting);
        QCOMPARE(verdictWithHoles({{{5, 5}, {15, 5}, {5, 8}}}), Verdict::SelfIntersecting);
        QCOMPARE(verdictWithHoles({{{5, 5}, {10, 2}, {15, 5}, {10, 8}}}), Verdict::SelfIntersecting);
        QCOMPARE(verdictWithHoles({{{20, 0}, {30, 0}, {20, 5}}}), Verdict::SelfIntersecting);
        QCOMPARE(verdictWithHoles({{{10, 5}, {15, 0}, {15, 9}}}), Verdict::SelfIntersecting);
        QCOMPARE(verdictWithHoles({middle, {{4, 4}, {6, 4}, {5, 6}}}), Verdict::SelfIntersecting);
        QCOMPARE(verdictWithHoles({middle, middle}), Verdict::SelfIntersecting);
    }

    void shapesWithNoArea() {
        QCOMPARE(judgeShape(Shape::circle({1, 1}, 0)).verdict, Verdict::Degenerate);
        QCOMPARE(judgeShape(Shape::rect({{0, 0}, {5, 0}})).verdict, Verdict::Degenerate);
        QCOMPARE(judgeShape(Shape::polygon({})).verdict, Verdict::Degenerate);
        QCOMPARE(judgeShape(Shape::triangle({1, 1}, {1, 1}, {1, 1})).verdict, Verdict::Degenerate);
    }

    void largeOutlines() {
        Random random(7);
        QCOMPARE(judgeOutline(ellipse(10000, 900, 500)).verdict, Verdict::Convex);
        Ring spiky = blob(random, 10000, {}, 10, 1000);
        QCOMPARE(judgeOutline(spiky).verdict, Verdict::Concave);
        spiky[5] = spiky[5000] * 100;
        QCOMPARE(judgeOutline(spiky).verdict, Verdict::SelfIntersecting);
        QCOMPARE(judgeOutline(latticeRing(random, 10000, 1000)).crossings.size(), 64U);
    }

    void roundingDents() {
        const auto dented = [](double depth) { return Ring{{0, 7}, {50, 7 + depth}, {100, 7}, {100, 90}, {0, 90}}; };
        for (const double depth : {0.001, 0.002, 0.0021, 5.0}) {
            Ring ring = dented(depth);
            QCOMPARE(hasOnlyRoundingDents(Shape::polygon(ring), 0.001), depth <= 0.002);
            std::ranges::reverse(ring);
            QCOMPARE(hasOnlyRoundingDents(Shape::polygon(ring), 0.001), depth <= 0.002);
        }
        QVERIFY(!hasOnlyRoundingDents(Shape::polygon(dented(0.001), {{{20, 20}, {30, 20}, {20, 30}}}), 0.001));

        // Each vertex is within rounding of its neighbours' chord, but together they make a bay.
        Ring bay{{100, 90}, {0, 90}};
        for (int x = 0; x <= 100; ++x) {
            bay.push_back({static_cast<double>(x), x * (100 - x) * 1e-4});
        }
        QVERIFY(!hasOnlyRoundingDents(Shape::polygon(bay), 0.001));
    }

    void hullIsStrictAndHoldsEveryPoint() {
        Random random(8);
        for (int i = 0; i < 300; ++i) {
            const Ring points = latticeRing(random, 20, 6);
            const Ring hull = convexHull(points);
            QCOMPARE(judgeOutline(hull).verdict, Verdict::Convex);
            for (std::size_t k = 0; k < hull.size(); ++k) {
                QCOMPARE(rationalTurn(hull[k], hull[(k + 1) % hull.size()], hull[(k + 2) % hull.size()]), 1);
                QVERIFY(std::ranges::find(points, hull[k]) != points.end());
            }
            QVERIFY(std::ranges::none_of(points, [&](Vec2 p) { return locateInRing(hull, p) == Location::Outside; }));
        }
    }
};

ZONESMITH_SUITE(ConvexityTest)
#include "convexity_test.moc"
