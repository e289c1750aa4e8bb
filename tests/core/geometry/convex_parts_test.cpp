#include "rationals.h"
#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/geometry/predicates.h"

#include <map>

using namespace zonesmith;
using namespace zonesmith::test;

namespace {

/// Whether the parts' edges cancel out to leave the shape's own. For positive parts that proves an exact tiling.
bool edgesCancel(const Shape& shape, const std::vector<Ring>& parts) {
    // Along each line, an edge starts a cover at one end and stops it at the other. A line is known by its slope.
    std::map<std::tuple<double, double, bool, mpq_class>, int> balance;
    const auto add = [&](const Ring& ring, int weight) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % ring.size()];
            const bool upright = a.x == b.x;
            const mpq_class slope = upright ? mpq_class() : (mpq_class(b.y) - a.y) / (mpq_class(b.x) - a.x);
            balance[{a.x, a.y, upright, slope}] += weight;
            balance[{b.x, b.y, upright, slope}] -= weight;
        }
    };
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        add(shape.ring(r), sgn(rationalArea(shape.ring(r))) * (r == 0 ? -1 : 1));
    }
    for (const Ring& part : parts) {
        add(part, 1);
    }
    return std::ranges::all_of(balance, [](const auto& entry) { return entry.second == 0; });
}

bool isStrictlyConvex(const Ring& part) {
    for (std::size_t i = 0; i < part.size(); ++i) {
        if (orientation(part[i], part[(i + 1) % part.size()], part[(i + 2) % part.size()]) <= 0) {
            return false;
        }
    }
    return judgeOutline(part).verdict == Verdict::Convex;
}

bool tilesExactly(const Shape& shape, const std::vector<Ring>& parts, std::size_t limit) {
    const auto isGood = [&](const Ring& part) { return part.size() <= limit && isStrictlyConvex(part); };
    return std::ranges::all_of(parts, isGood) && edgesCancel(shape, parts);
}

bool splitsExactly(const Shape& shape, std::size_t limit) {
    std::vector<Ring> triangles;
    for (const Triangle& triangle : triangulate(shape)) {
        triangles.emplace_back(triangle.begin(), triangle.end());
    }
    return tilesExactly(shape, triangles, 3) && tilesExactly(shape, convexParts(shape, limit), limit);
}

/// A part's area over its longest extent squared: 0.5 for a square, near 0 for a needle.
double leastPlumpness(const std::vector<Ring>& parts) {
    double least = 1;
    for (const Ring& part : parts) {
        const Box box = boundsOf(part);
        least = std::min(least, signedArea(part) / dot(box.max - box.min, box.max - box.min));
    }
    return least;
}

} // namespace

class ConvexPartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCheckRejectsBadTilings() {
        const Shape square = Shape::rect({{0, 0}, {2, 2}});
        const Ring half{{0, 0}, {2, 0}, {2, 2}};
        QVERIFY(tilesExactly(square, {half, {{0, 0}, {2, 2}, {0, 2}}}, 3));
        QVERIFY(!tilesExactly(square, {half}, 3));
        QVERIFY(!tilesExactly(square, {half, {{0, 0}, {2, 0}, {0, 2}}}, 3));
    }

    void convexGivesTheFewest() {
        for (std::size_t count = 3; count <= 30; ++count) {
            for (const std::size_t limit : {3U, 4U, 5U, 8U, 12U}) {
                Shape shape = Shape::polygon(ellipse(count, 300, 100));
                if (count % 2 == 0) {
                    std::ranges::reverse(shape.outline);
                }
                const std::vector<Ring> parts = convexParts(shape, limit);
                QCOMPARE(parts.size(), (count - 2 + limit - 3) / (limit - 2));
                QVERIFY(tilesExactly(shape, parts, limit));
            }
        }
    }

    void knownShapesGiveTheFewest() {
        const auto count = [](Ring outline, std::vector<Ring> holes = {}) {
            return convexParts(Shape::polygon(std::move(outline), std::move(holes))).size();
        };
        QCOMPARE(count({{0, 0}, {1, 0}, {2, 0}, {2, 0}, {2, 2}, {0, 2}}), 1U);
        QCOMPARE(count({{0, 0}, {6, 0}, {6, 2}, {2, 2}, {2, 6}, {0, 6}}), 2U);
        QCOMPARE(count({{0, 0}, {6, 0}, {6, 2}, {4, 2}, {4, 6}, {2, 6}, {2, 2}, {0, 2}}), 2U);
        QCOMPARE(count({{0, 0}, {6, 0}, {6, 6}, {4, 6}, {4, 2}, {2, 2}, {2, 6}, {0, 6}}), 3U);
        QCOMPARE(
            count({{2, 0}, {4, 0}, {4, 2}, {6, 2}, {6, 4}, {4, 4}, {4, 6}, {2, 6}, {2, 4}, {0, 4}, {0, 2}, {2, 2}}),
            3U);
        QCOMPARE(count({{0, 0}, {6, 0}, {6, 6}, {0, 6}}, {{{2, 2}, {4, 2}, {4, 4}, {2, 4}}}), 4U);
        QVERIFY(convexParts(Shape::circle({}, 3)).empty() && triangulate(Shape::circle({}, 3)).empty());
    }

    void avoidsNeedles() {
        QVERIFY(leastPlumpness(convexParts(Shape::polygon(ellipse(9, 100, 100)))) > 0.2);
        QVERIFY(leastPlumpness(convexParts(Shape::polygon(ellipse(32, 400, 100)))) > 0.2);
        QVERIFY(leastPlumpness(convexParts(Shape::polygon({{0, 0}, {50, -1}, {100, 0}, {50, 60}}), 3)) > 0.2);
        const Shape dented = Shape::polygon({{0, 0}, {50, 0.001}, {100, 0}, {100, 100}, {0, 100}});
        QCOMPARE(convexParts(dented).size(), 2U);
        QVERIFY(leastPlumpness(convexParts(dented)) > 0.15);
    }

    void freeFormShapes() {
        Random random(9);
        for (std::size_t i = 0; i < 100; ++i) {
            const Shape shape = freeFormShape(random, i % 2 == 0 ? Vec2{} : Vec2{9e8, -9e8});
            QVERIFY(judgeShape(shape).isUsable());
            QVERIFY2(splitsExactly(shape, 3 + i % 7), describe(shape).c_str());
        }
    }

    void tileBuiltShapes() {
        Random random(10);
        std::size_t holes = 0;
        for (std::size_t i = 0; i < 100; ++i) {
            Shape shape = tileShape(random, 4 + static_cast<int>(i % 8));
            holes += shape.holes.size();
            QVERIFY2(judgeShape(shape).isUsable(), describe(shape).c_str());
            QVERIFY2(splitsExactly(shape, 3 + i % 7), describe(shape).c_str());
        }
        QVERIFY(holes > 100);
    }

    void turnedTilesAreWithinRoundingOfStraight() {
        Random random(11);
        for (std::size_t i = 0; i < 40; ++i) {
            Shape shape = tileShape(random, 6);
            for (std::size_t r = 0; r < shape.ringCount(); ++r) {
                for (Vec2& vertex : shape.ring(r)) {
                    vertex = {vertex.x * 0.6 - vertex.y * 0.8, vertex.x * 0.8 + vertex.y * 0.6};
                }
            }
            QVERIFY2(splitsExactly(shape, 8), describe(shape).c_str());
        }
    }

    void whateverIsJudgedUsableSplits() {
        Random random(12);
        int withHoles = 0;
        for (std::size_t i = 0; i < 4000; ++i) {
            Shape shape =
                Shape::polygon(i % 3 == 0 ? latticeRing(random, 7, 5) : Shape::rect({{0, 0}, {5, 5}}).outline);
            while (shape.holes.size() < i % 3) {
                shape.holes.push_back(latticeRing(random, 3 + random() % 2, 6));
            }
            if (judgeShape(shape).isUsable()) {
                withHoles += shape.holes.empty() ? 0 : 1;
                QVERIFY2(splitsExactly(shape, 3 + i % 5), describe(shape).c_str());
            } else {
                QVERIFY(convexParts(shape).empty() && triangulate(shape).empty());
            }
        }
        QVERIFY(withHoles > 250);
    }

    void largeOutline() {
        Random random(13);
        QVERIFY(splitsExactly(Shape::polygon(blob(random, 2000, {}, 800, 1000)), 8));
    }
};

ZONESMITH_SUITE(ConvexPartsTest)
#include "convex_parts_test.moc"
