#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/outline_index.h"
#include "zonesmith/geometry/sweep.h"
#include "zonesmith/model/level_index.h"
#include "zonesmith/routes/walks.h"
#include "zonesmith/runtime/tracker.h"

#include <array>
#include <cmath>

using namespace zonesmith;
using namespace zonesmith::test;

/// Each answer is held, to the last bit, to the one that looks at every vertex.
class OutlineIndexTest : public QObject {
    Q_OBJECT

    static inline const std::array<BodyOptions, 7> bodies{{{},
                                                           {.radius = 1},
                                                           {.width = 2, .height = 4},
                                                           {.radius = 0.5, .height = 3},
                                                           {.exitMargin = 1},
                                                           {.radius = 0.3, .exitMargin = 2},
                                                           {.exitMargin = 0.5, .width = 1, .height = 0.7}}};

    template <class Check> static void forEachShape(Check check) {
        Random random(15);
        int indexed = 0;
        for (int i = 0; i < 36 && !QTest::currentTestFailed(); ++i) {
            const std::array<Shape, 6> shapes{tileShape(random, 20),
                                              Shape::polygon(blob(random, 200, {i % 12 == 1 ? 9e8 : 0, 0}, 5, 40)),
                                              Shape::polygon(ellipse(150, 60, 40)),
                                              sieve(),
                                              Shape::polygon(blob(random, 3 + i / 3, {}, 4, 9)),
                                              Shape::circle({3, 4}, 5)};
            if (const Shape& shape = shapes[i % 6]; judgeShape(shape).isUsable()) {
                indexed += shape.vertexCount() >= 64 ? 1 : 0;
                check(random, shape);
            }
        }
        QVERIFY(indexed > 12);
    }

    static Shape sieve() {
        Shape shape = Shape::polygon(Shape::rect({{0, 0}, {40, 40}}).outline);
        for (int row = 0; row < 7; ++row) {
            for (int column = 0; column < 7; ++column) {
                shape.holes.push_back(Shape::rect(Box::around({5.0 + 5 * column, 5.0 + 5 * row}, 2)).outline);
            }
        }
        return shape;
    }

    /// Mostly short steps, with leaps to vertices and to whole pixels.
    static Vec2 nextPlace(Random& random, const Shape& shape, Vec2 from) {
        const Box area = boundsOf(shape).grown(5);
        const auto choice = random() % 16;
        if (choice == 0 && shape.kind != ShapeKind::Circle) {
            return shape.vertex(random() % shape.vertexCount());
        }
        if (choice == 1 || !area.contains(from)) {
            return {between(random, area.min.x, area.max.x), between(random, area.min.y, area.max.y)};
        }
        const Vec2 to = from + Vec2{between(random, -1.5, 1.5), between(random, -1.5, 1.5)} * (choice < 8 ? 1 : 0.1);
        return flushTiny(choice < 5 ? Vec2{std::round(to.x), std::round(to.y)} : to);
    }

    static Level levelOf(const Shape& shape) {
        Level level;
        level.zones.append({.id = "zone", .shape = shape});
        return level;
    }

private Q_SLOTS:
    void sweepsAsTheWholeShapeDoes() {
        forEachShape([](Random& random, const Shape& shape) {
            const Level level = levelOf(shape);
            const LevelIndex index(level);
            NearShape room;
            Sweeper ofWhole;
            Sweeper ofPart;
            Segment step;
            for (std::size_t i = 0; i < 300; ++i) {
                step = {step.to, nextPlace(random, shape, step.to)};
                const BodyShape body = bodyShapeOf(bodies[i % 4].radius, bodies[i % 4].width, bodies[i % 4].height);
                const Contact& whole = ofWhole.sweepBody(shape, step, body);
                const Contact& part = ofPart.sweepBody(index.shapeNear(0, step, body.outerRadius(), room), step, body);
                QVERIFY(part.stretches == whole.stretches && part.atStart == whole.atStart &&
                        part.atEnd == whole.atEnd);
                const std::vector<Hit> hits = index.hitsAt(step.to);
                QCOMPARE(hits.empty() ? Location::Outside : hits.front().location, locate(shape, step.to));
            }
        });
    }

    void findsEdgesAndDistances() {
        forEachShape([](Random& random, const Shape& shape) {
            if (shape.kind == ShapeKind::Circle) {
                return;
            }
            const OutlineIndex index(shape);
            Vec2 at;
            for (int i = 0; i < 100; ++i) {
                at = nextPlace(random, shape, at);
                const Box area = Box::around(at, i % 4);
                std::vector<std::size_t> numbers;
                forEachEdge(shape, [&](std::size_t number, const Segment& edge) {
                    if (area.intersects(Box::spanning(edge.from, edge.to))) {
                        numbers.push_back(number);
                    }
                });
                QVERIFY(std::ranges::equal(index.edgesIn(area), numbers, {}, &OutlineIndex::Edge::number));
                QCOMPARE(index.locate(area), numbers.empty() ? locate(shape, at) : Location::Boundary);
                const double apart = std::min(distanceToOutline(shape, at), 20.0);
                const double bound = index.distanceAtLeast(at, 20);
                QVERIFY(bound <= apart + 1e-6 && bound >= apart / 2 - 1e-6);
            }
        });
    }

    void tracksAsSweepsOfEveryStepDo() {
        forEachShape([](Random& random, const Shape& shape) {
            const ZoneSet zones(zonesOf(levelOf(shape)));
            Tracker tracker(zones);
            for (const BodyOptions& options : bodies) {
                const BodyId id = tracker.add(options);
                const BodyShape body = bodyShapeOf(options.radius, options.width, options.height);
                Vec2 at = nextPlace(random, shape, {});
                bool inside = overlapsBody(shape, at, body);
                QCOMPARE(tracker.teleport(id, at).size(), inside ? 1U : 0U);
                for (int i = 0; i < 150; ++i) {
                    const Segment step{at, nextPlace(random, shape, at)};
                    at = step.to;
                    StepEvents swept;
                    inside = swept.sweepBody(0, shape, step, body, body.grown(options.exitMargin), inside);
                    QVERIFY(std::ranges::equal(tracker.move(id, at), swept.sorted(), [](const auto& a, const auto& b) {
                        return a.kind == b.kind && a.t == b.t;
                    }));
                }
            }
        });
    }

    void walksABoxAsSweepsOfEveryStepDo() {
        forEachShape([](Random& random, const Shape& shape) {
            const BodyShape box = bodyShapeOf(0, 6, 9);
            std::vector<Vec2> path{boundsOf(shape).min - Vec2{20, 20}};
            std::vector<WalkEvent> expected;
            bool inside = false;
            for (std::size_t step = 1; step < 150; ++step) {
                path.push_back(nextPlace(random, shape, path.back()));
                StepEvents swept;
                inside = swept.sweepBody(0, shape, {path[step - 1], path[step]}, box, box, inside);
                for (const StepEvents::Entry& entry : swept.sorted()) {
                    expected.push_back({entry.kind, 0, step, entry.t});
                }
            }
            const Level level = levelOf(shape);
            QVERIFY(!expected.empty() && eventsOfWalk(LevelIndex(level), path, box, {}) == expected);
        });
    }

    void keepsFewVertices() {
        const OutlineIndex index(Shape::polygon(ellipse(20'000, 9000, 7000)));
        NearShape room;
        const Vec2 onShore = ellipse(20'000, 9000, 7000)[1234];
        QVERIFY(index.shapeNear({onShore, onShore + Vec2{3, 1}}, 2, room).vertexCount() < 64);
    }

    void followsEdits() {
        Level level = levelOf(Shape::polygon(ellipse(100, 60, 40)));
        LevelIndex index(level);
        for (const Shape& shape : {sieve(), Shape::rect({{4, 4}, {6, 6}})}) {
            Edit edit(level);
            edit.zones.modify(0).shape = shape;
            const Change change = edit.finish();
            change.applyTo(level);
            index.update(change);
            QCOMPARE(index.hitsAt({5, 5}).empty(), !contains(shape, {5, 5}));
        }
    }
};

ZONESMITH_SUITE(OutlineIndexTest)
#include "outline_index_test.moc"
