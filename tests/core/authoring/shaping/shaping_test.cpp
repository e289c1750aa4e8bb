#include "suites.h"
#include "zonesmith/authoring/shaping/gap.h"
#include "zonesmith/authoring/shaping/shaping.h"
#include "zonesmith/geometry/containment.h"

#include <numbers>
#include <random>

namespace zonesmith::shaping {

class ShapingTest : public QObject {
    Q_OBJECT

    using Operation = std::function<Outcome(Edit&, std::span<const Slot>)>;

    Level level_;
    std::mt19937 random_{3};

    static Shape box(double left, double top, double right, double bottom) {
        return Shape::rect({{left, top}, {right, bottom}});
    }
    static Outcome cutOut(Edit& edit, std::span<const Slot> zones) { return subtract(edit, zones); }
    static Operation growing(double by) {
        return [by](Edit& edit, std::span<const Slot> zones) { return grow(edit, zones, by); };
    }
    static Operation cutting(Segment line) {
        return [line](Edit& edit, std::span<const Slot> zones) { return cut(edit, zones, line); };
    }

    void load(const std::vector<Shape>& shapes) {
        level_ = {};
        for (const Shape& shape : shapes) {
            level_.zones.append({.id = "z" + std::to_string(level_.zones.size()), .name = "Room", .shape = shape});
        }
    }

    Refusal run(const std::vector<Shape>& shapes, const Operation& operation) {
        load(shapes);
        Edit edit(level_);
        const Outcome outcome = operation(edit, level_.zones.usedSlots());
        edit.finish().applyTo(level_);
        return outcome.refusal;
    }

    Vec2 anyPoint() {
        return {static_cast<double>(random_() % 200'000) / 1000, static_cast<double>(random_() % 200'000) / 1000};
    }

    Shape anyStar() {
        Ring ring;
        const Vec2 middle = Vec2{80, 80} + anyPoint() / 5;
        for (int i = 0; i < 9; ++i) {
            const double angle = i * 2 * std::numbers::pi / 9;
            ring.push_back(roundTo(0.001, middle + Vec2{std::cos(angle), std::sin(angle)} * (30 + anyPoint().x / 4)));
        }
        return Shape::polygon(ring, {}, true);
    }

    /// Sound, rounded zones that cover once each point that `expected` wants, away from the sources' edges.
    bool covers(const std::vector<Shape>& sources, const std::function<bool(Vec2)>& expected) {
        bool right = true;
        level_.zones.forEach([&](Slot, const Zone& zone) {
            const Convexity found = judgeShape(zone.shape);
            right = right && found.isUsable() && zone.shape.split == (found.verdict == Verdict::Concave);
            forEachEdge(zone.shape, [&](std::size_t, const Segment& edge) {
                right = right && roundTo(0.001, edge.from) == edge.from;
            });
        });
        for (int i = 0; i < 100; ++i) {
            const Vec2 point = anyPoint();
            if (std::ranges::all_of(sources, [&](const Shape& one) { return distanceToOutline(one, point) > 0.002; })) {
                int count = 0;
                level_.zones.forEach([&](Slot, const Zone& zone) { count += contains(zone.shape, point) ? 1 : 0; });
                right = right && count == (expected(point) ? 1 : 0);
            }
        }
        return right;
    }

private Q_SLOTS:
    void operationsAgreeWithExactQueries() {
        for (int round = 0; round < 60; ++round) {
            Shape a = anyStar();
            Shape b = anyStar();
            if (areaOf(a) < areaOf(b)) {
                std::swap(a, b);
            }
            QCOMPARE(run({b, a}, unite), Refusal::None);
            QVERIFY(covers({a, b}, [&](Vec2 p) { return contains(a, p) || contains(b, p); }));
            QCOMPARE(run({b, a}, intersect), Refusal::None);
            QVERIFY(covers({a, b}, [&](Vec2 p) { return contains(a, p) && contains(b, p); }));
            QCOMPARE(run({b, a}, cutOut), Refusal::None);
            QVERIFY(covers({a, b}, [&](Vec2 p) { return contains(a, p) && !contains(b, p); }));
            for (const Operation& dividing : {cutting({{-50, 90}, {250, 111}}), Operation(explodeToTriangles)}) {
                QCOMPARE(run({a}, dividing), Refusal::None);
                QVERIFY(level_.zones.size() > 1);
                QVERIFY(covers({a}, [&](Vec2 p) { return contains(a, p); }));
            }
        }
    }

    void untanglingLosesNothing() {
        for (int round = 0; round < 100; ++round) {
            Ring ring(12);
            std::ranges::generate(ring, [&] { return anyPoint(); });
            const Shape scribble = Shape::polygon(ring);
            QCOMPARE(run({scribble}, untangle), Refusal::None);
            QVERIFY(covers({scribble}, [&](Vec2 p) {
                double turned = 0;
                forEachEdge(scribble, [&](std::size_t, const Segment& edge) {
                    turned += std::atan2(cross(edge.from - p, edge.to - p), dot(edge.from - p, edge.to - p));
                });
                return std::abs(turned) > 1;
            }));
        }
    }

    void unionKeepsOldVerticesAndLeavesStraysAlone() {
        const Shape stray = Shape::circle({90, 90}, 5);
        QCOMPARE(run({box(0.12345, 0, 5, 10), box(5, 0, 30, 10), stray}, unite), Refusal::None);
        QVERIFY(!level_.zones.has(0));
        QCOMPARE(level_.zones[1].shape, box(0.12345, 0, 30, 10));
        QCOMPARE(level_.zones[2].shape, stray);
    }

    void aCornerRoundedOffASlantedEdgeStillJoins() {
        QCOMPARE(run({Shape::triangle({0, 0}, {30, 10}, {0, 10}), Shape::triangle({10, 3.333}, {20, 6.666}, {20, 0})},
                     unite),
                 Refusal::None);
        QCOMPARE(level_.zones.size(), 1U);
    }

    void circlesStayCirclesWhereTheyCan() {
        const Shape pond = Shape::circle({50, 50}, 20);
        run({pond}, growing(5));
        QCOMPARE(level_.zones[0].shape, Shape::circle({50, 50}, 25));
        run({box(0, 0, 100, 100), pond}, intersect);
        QCOMPARE(level_.zones[0].shape, pond);
        run({pond, box(49, 49, 51, 51)}, unite);
        QCOMPARE(level_.zones.size(), 1U);
        QCOMPARE(level_.zones[0].shape, pond);
    }

    void piecesAreCopiesAndTheLargestKeepsTheId() {
        run({box(0, 0, 100, 50)}, cutting({{30, 0}, {30, 50}}));
        QCOMPARE(level_.zones[0].shape, box(30, 0, 100, 50));
        QCOMPARE(level_.zones[0].id, "z0");
        QCOMPARE(level_.zones[1].shape, box(0, 0, 30, 50));
        QCOMPARE(level_.zones[1].name, "Room 2");
        QVERIFY(level_.zones[1].id != "z0");
    }

    void aRefusalChangesNothing() {
        const std::vector apart{box(0, 0, 100, 100), box(200, 0, 210, 10)};
        const std::vector<std::pair<Operation, Refusal>> cases{{unite, Refusal::Apart},
                                                               {intersect, Refusal::NoOverlap},
                                                               {cutOut, Refusal::NoOverlap},
                                                               {growing(-6), Refusal::NothingLeft},
                                                               {growing(1e9), Refusal::Failed},
                                                               {untangle, Refusal::NothingToDo},
                                                               {cutting({{50, -10}, {50, 50}}), Refusal::NotCrossed}};
        for (const auto& [operation, refusal] : cases) {
            QCOMPARE(run(apart, operation), refusal);
            QCOMPARE(level_.zones.size(), 2U);
            QCOMPARE(level_.zones[0].shape, apart[0]);
        }
        QCOMPARE(run({apart[0], Shape::polygon({{0, 0}, {9, 9}, {9, 0}, {0, 9}})}, unite), Refusal::FaultyZone);
    }

    void aGapNeedsWallsAllRound() {
        // The walls meet only at their corners.
        load({box(0, -10, 500, 0), box(0, 90.12345, 500, 99), box(-10, 0, 0, 90.12345), box(500, 0, 510, 90.12345)});
        QCOMPARE(findGap(LevelIndex(level_), {5, 5}).shape, box(0, 0, 500, 90.12345));
        QCOMPARE(findGap(LevelIndex(level_), {5, -5}).refusal, Refusal::Occupied);
        level_.zones.append({.id = "pillar", .shape = box(40, 40, 50, 50)});
        QCOMPARE(findGap(LevelIndex(level_), {5, 5}).shape.holes.size(), 1U);
        level_.zones.put(3, std::make_shared<Zone>(Zone{.id = "ajar", .shape = box(500, 0, 510, 80)}));
        QCOMPARE(findGap(LevelIndex(level_), {5, 5}).refusal, Refusal::NotEnclosed);
    }
};

} // namespace zonesmith::shaping

using zonesmith::shaping::ShapingTest;
ZONESMITH_SUITE(ShapingTest)
#include "shaping_test.moc"
