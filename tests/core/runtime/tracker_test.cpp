#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/geometry/overlap.h"
#include "zonesmith/routes/walks.h"
#include "zonesmith/runtime/tracker.h"

#include <set>

using namespace zonesmith;
using namespace zonesmith::test;

class TrackerTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::uint32_t>;

    static constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

    /// Two rooms that share a wall, and a pond of higher priority in the second.
    static ZoneSet rooms() {
        Level level;
        level.zones.append({.id = "west", .layer = "Rooms", .shape = Shape::rect({{0, 0}, {10, 10}})});
        level.zones.append({.id = "east", .layer = "Rooms", .shape = Shape::rect({{10, -3}, {20, 14}})});
        level.zones.append({.id = "pond", .priority = 1, .tags = {"wet"}, .shape = Shape::circle({15, 5}, 2)});
        level.zones.append({.id = "bow", .shape = Shape::polygon({{0, 0}, {20, 10}, {20, 0}, {0, 10}})});
        return ZoneSet(zonesOf(level));
    }

    static Level crowdedLevel(Random& random) {
        Level level;
        for (int i = 0; i < 60; ++i) {
            const Vec2 at = latticePoint(random);
            Shape shape = i % 3 == 0 ? Shape::circle(at, 5) : Shape::rect({at, at + Vec2{6, 3}});
            if (i % 3 == 1) {
                shape = Shape::polygon(blob(random, 9, at, 2, 9));
            }
            level.zones.append(
                {.id = std::to_string(i), .priority = i % 4, .shape = i == 0 ? tileShape(random, 8) : shape});
        }
        return level;
    }

    static Vec2 latticePoint(Random& random) {
        return {std::round(between(random, 0, 60)), std::round(between(random, 0, 60))};
    }

    /// Mostly short steps, which the tracker skips where it can, with some leaps and rests.
    static std::vector<Vec2> wander(Random& random, double stride) {
        std::vector<Vec2> path{latticePoint(random)};
        Vec2 heading;
        while (path.size() < 250) {
            if (random() % 8 == 0) {
                heading = Vec2{std::round(between(random, -2, 2)), std::round(between(random, -2, 2))} * stride;
            }
            path.push_back(random() % 30 == 0 ? latticePoint(random) : path.back() + heading);
        }
        return path;
    }

    /// "+west 0.25, -west 0.5".
    QString told(std::span<const Event> events) const {
        QStringList words;
        for (const Event& event : events) {
            words << QString("%1%2 %3")
                         .arg(event.kind == EventKind::Enter ? "+" : "-", zones_[event.zone].id.c_str())
                         .arg(event.t);
        }
        return words.join(", ");
    }

    ZoneSet zones_ = rooms();

private Q_SLOTS:
    void entersComeBeforeExitsAtASharedWall() {
        Tracker tracker(zones_);
        const BodyId body = tracker.add();
        QCOMPARE(told(tracker.move(body, {5, 5})), "+west 0");
        QCOMPARE(told(tracker.move(body, {15, 5})), "+east 0.5, -west 0.5, +pond 0.8");
        QCOMPARE(tracker.winningZone(body), 0U);
        QCOMPARE(told(tracker.remove(body)), "-pond 0, -east 0");
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, tracker.move(body, {15, 5}));
        QCOMPARE(tracker.add(), body);
        QVERIFY(!tracker.winningZone(body));
        QCOMPARE(told(tracker.move(body, {5, 5})), "+west 0");
    }

    void teleportsSweepNothing() {
        Tracker tracker(zones_);
        const BodyId body = tracker.add();
        QCOMPARE(told(tracker.move(body, {-5, 5})), "");
        QCOMPARE(told(tracker.teleport(body, {19, 5})), "+east 0");
        QCOMPARE(told(tracker.teleport(body, {11, 5})), "");
        QCOMPARE(told(tracker.teleport(body, {1, 5})), "+west 0, -east 0");
        QCOMPARE(told(tracker.move(body, {notANumber, 5})), "-west 0");
        QCOMPARE(told(tracker.move(body, {19, 5})), "+east 0");
    }

    void aMarginStopsFlicker() {
        Tracker tracker(zones_);
        const BodyId body = tracker.add({.exitMargin = 2});
        QCOMPARE(told(tracker.move(body, {-1, 5})), "");
        QCOMPARE(told(tracker.move(body, {1, 5})), "+west 0.5");
        QCOMPARE(told(tracker.move(body, {-1, 5})), "");
        QCOMPARE(told(tracker.teleport(body, {-2, 5})), "");
        QCOMPARE(told(tracker.move(body, {0, 5})), "");
        QCOMPARE(told(tracker.move(body, {-8, 5})), "-west 0.25");
    }

    void masksAndManyBodies() {
        Tracker tracker(zones_);
        const std::vector bodies{tracker.add({.mask = ZoneMask::ofTag(zones_, "wet")}),
                                 tracker.add({.radius = 5, .mask = ZoneMask::ofLayer(zones_, "Rooms")})};
        const std::span<const Event> events = tracker.moveAll(bodies, Ring{{15, 5}, {15, 5}});
        QCOMPARE(told(events), "+pond 0, +west 0, +east 0");
        QCOMPARE(events.back().body, bodies[1]);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, tracker.moveAll(bodies, Ring{{0, 0}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)tracker.add({.radius = notANumber}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)tracker.add({.exitMargin = -1}));
    }

    void aCrackFinerThanTheRoundingOfTStillAlternates() {
        const Ring crack{{0, 2}, {1e-20, 2}, {1e-20, 8}, {0, 8}};
        const ZoneSet cracked(
            {std::make_shared<Zone>(Zone{.shape = Shape::polygon(Shape::rect({{-9, 0}, {9, 9}}).outline, {crack})})});
        Tracker tracker(cracked);
        const BodyId body = tracker.add();
        tracker.move(body, {-1, 5});
        QVERIFY(std::ranges::equal(tracker.move(body, {1, 5}), std::vector<Event>{{body, 0, EventKind::Exit, 0.5},
                                                                                  {body, 0, EventKind::Enter, 0.5}}));
    }

    void eventsAlternateAndEndAsAQueryDoes() {
        Random random(7);
        const ZoneSet zones(zonesOf(crowdedLevel(random)));
        Tracker tracker(zones);
        for (int run = 0; run < 24; ++run) {
            const double radius = run % 3 * 0.5;
            const double margin = run % 4 == 3 ? 1 : 0;
            const BodyId body = tracker.add({.radius = radius, .exitMargin = margin});
            const auto near = [&](Vec2 at, double reach) {
                Numbers found(zones.size());
                found.resize(zones.queryCircle(at, reach, found));
                return found;
            };
            std::set<std::uint32_t> inside;
            for (const Vec2 at : wander(random, run < 12 ? 0.25 : 0.3)) {
                for (const Event& event : random() % 20 == 0 ? tracker.teleport(body, at) : tracker.move(body, at)) {
                    QVERIFY(event.kind == EventKind::Enter ? inside.insert(event.zone).second
                                                           : inside.erase(event.zone) == 1);
                }
                Numbers held(zones.size());
                held.resize(tracker.zonesOf(body, held));
                QVERIFY(std::ranges::equal(held, inside));
                QVERIFY(std::ranges::includes(held, radius == 0 ? zones.query(at) : near(at, radius)));
                QVERIFY(std::ranges::includes(near(at, radius + margin), held));
            }
            QCOMPARE(tracker.remove(body).size(), inside.size());
        }
    }

    void aCrowdMovesAsItsBodiesDoAlone() {
        Random random(11);
        const ZoneSet zones(zonesOf(crowdedLevel(random)));
        Tracker together(zones);
        Tracker alone(zones);
        std::vector<BodyId> bodies;
        std::vector<std::vector<Vec2>> paths;
        while (bodies.size() < 20) {
            bodies.push_back(together.add());
            QCOMPARE(alone.add(), bodies.back());
            paths.push_back(wander(random, 0.25));
        }
        for (std::size_t step = 0; step < 60; ++step) {
            std::vector<Vec2> to;
            std::vector<Event> expected;
            for (const BodyId body : bodies) {
                std::ranges::copy(alone.move(body, to.emplace_back(paths[body][step])), std::back_inserter(expected));
            }
            QVERIFY(std::ranges::equal(together.moveAll(bodies, to), expected));
        }
    }

    void shortcutsChangeNoEvent() {
        Random random(8);
        const Level level = crowdedLevel(random);
        const ZoneSet zones(zonesOf(level));
        const LevelIndex index(level);
        Tracker tracker(zones);
        for (int run = 0; run < 18; ++run) {
            const double radius = run % 3 * 1.5;
            const std::vector<Vec2> path = wander(random, run % 2 == 0 ? 0.25 : 0.07);
            const BodyId body = tracker.add({.radius = radius});
            std::vector<WalkEvent> events;
            for (std::size_t step = 0; step < path.size(); ++step) {
                for (const Event& event : tracker.move(body, path[step])) {
                    events.push_back({event.kind, static_cast<Slot>(std::stoi(zones[event.zone].id)), step, event.t});
                }
            }
            QVERIFY(!events.empty() && events == eventsOfWalk(index, path, radius));
        }
    }

    void shortcutsHoldForConvexZonesOfAnySizeAndPlace() {
        Random random(10);
        for (int run = 0; run < 600; ++run) {
            const double size = std::pow(10.0, run % 11 - 3);
            const Vec2 origin = run % 4 == 0 ? Vec2{} : Vec2{5e8, -3e8} / std::pow(100.0, run % 4 - 1);
            const auto somewhere = [&](double squash) {
                const double along = between(random, -size, size);
                return origin + Vec2{along, along * (1 - squash) + between(random, -size, size) * squash};
            };
            Ring points(3 + random() % 9);
            std::ranges::generate(points, [&] { return somewhere(run % 5 == 0 ? 1e-3 : 1); });
            Shape shape = Shape::polygon(convexHull(points));
            if (run % 2 == 0) {
                std::ranges::reverse(shape.outline);
            }
            const ZoneSet zones({std::make_shared<Zone>(Zone{.shape = shape})});
            QVERIFY(zones.leftOut().empty());
            const double radius = run % 3 == 0 ? size / 8 : 0;
            const double margin = run % 7 == 0 ? size / 16 : 0;
            Tracker tracker(zones);
            const BodyId body = tracker.add({.radius = radius, .exitMargin = margin});
            Vec2 at = somewhere(1);
            bool inside = !tracker.move(body, at).empty();
            for (int step = 0; step < 40; ++step) {
                // To where a side is only just touched or missed, or a short way on.
                const Segment side = shape.edge(random() % shape.outline.size());
                const Vec2 along = side.to - side.from;
                const double aside = (step % 2 == 0 ? radius : -radius - margin) + size * between(random, -1e-8, 1e-8);
                const Vec2 grazing =
                    side.from + along * between(random, 0, 1) + Vec2{along.y, -along.x} * (aside / length(along));
                const Vec2 to = random() % 2 == 0 ? grazing : at + (somewhere(1) - at) / 8;
                StepEvents swept;
                inside = swept.sweep(0, shape, {at, to}, radius, radius + margin, inside);
                QVERIFY(std::ranges::equal(tracker.move(body, to), swept.sorted(), [](const Event& a, const auto& b) {
                    return a.kind == b.kind && a.t == b.t;
                }));
                at = to;
            }
        }
    }

    void overlapQueriesCountTouching() {
        Numbers found(2);
        QCOMPARE(zones_.queryCircle({15, 5}, 5, found), 3U);
        QCOMPARE(found, (Numbers{0, 1}));
        QCOMPARE(zones_.queryCircle({-3, -4}, 5, {}), 1U);
        QCOMPARE(zones_.queryCircle({-3, -4}, std::nextafter(5.0, 0.0), {}), 0U);
        QCOMPARE(zones_.queryCircle({5, 5}, -1, {}), 0U);
        QCOMPARE(zones_.queryBox({{17, 5}, {18, 6}}, {}), 2U);
        QCOMPARE(zones_.queryBox({{17, 5.1}, {18, 6}}, {}), 1U);
        QCOMPARE(zones_.queryBox(Box::around({}, std::numeric_limits<double>::infinity()), {}), 3U);
        QCOMPARE(zones_.queryBox({{notANumber, 0}, {9, 9}}, {}), 0U);
        QCOMPARE(zones_.queryBox({}, {}), 0U);
        QCOMPARE(zones_.queryPolygon(Ring{{-1, 1}, {1, -1}, {-5, -5}}, {}), 1U);
        QCOMPARE(zones_.queryPolygon(Ring{{-1, 0.9}, {1, -1}, {-5, -5}}, {}), 0U);
        QCOMPARE(zones_.queryPolygon(Ring{{-99, -9}, {0, 99}, {99, -9}}, {}, ZoneMask::ofTag(zones_, "wet")), 1U);
    }

    void raysStopAtTheFirstZone() {
        const RayHit wall = zones_.castRay({40, 5}, {0, 5}).value_or(RayHit{});
        QVERIFY(wall.zone == 2 && wall.t == 0.5 && wall.at == Vec2({20, 5}) && wall.normal == Vec2({1, 0}));
        const RayHit pond = zones_.castRay({15, 1}, {15, 9}, ZoneMask::ofTag(zones_, "wet")).value_or(RayHit{});
        QVERIFY(pond.t == 0.25 && pond.normal == Vec2({0, -1}));
        QVERIFY(!zones_.castRay({-1, 0}, {-1, 9}));
        QVERIFY(!zones_.castRay({5, 5}, {notANumber, 9}));
    }

    void searchesAgreeWithTryingEveryZone() {
        Random random(9);
        const ZoneSet zones(zonesOf(crowdedLevel(random)));
        for (int run = 0; run < 200; ++run) {
            const Ring triangle{latticePoint(random), latticePoint(random), latticePoint(random)};
            Numbers expected;
            std::optional<std::pair<double, std::uint32_t>> first;
            for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
                if (overlapsPolygon(zones[zone].shape, triangle)) {
                    expected.push_back(zone);
                }
                const auto touch = firstTouch(zones[zone].shape, {triangle[0], triangle[1]});
                if (touch && (!first || touch->t < first->first)) {
                    first = {touch->t, zone};
                }
            }
            Numbers found(std::min<std::size_t>(expected.size(), 7));
            QCOMPARE(zones.queryPolygon(triangle, found), expected.size());
            QVERIFY(std::ranges::equal(found, std::span(expected).first(found.size())));
            const std::optional<RayHit> hit = zones.castRay(triangle[0], triangle[1]);
            QVERIFY(hit ? first == std::pair(hit->t, hit->zone) : !first);
        }
    }
};

ZONESMITH_SUITE(TrackerTest)
#include "tracker_test.moc"
