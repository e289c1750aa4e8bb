#include "allocations.h"
#include "sample_shapes.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/game.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

class TriggersTest : public QObject {
    Q_OBJECT

    using Kind = TriggerEvent::Kind;

    static Level keyAndDoor() {
        return readLevel(R"({"format": "zonesmith-level", "version": 1,
            "types": [{"name": "key", "logic": {"sets": ["{flag}"], "once": true}}],
            "zones": [{"id": "key", "type": "key", "properties": {"flag": "red, rich"}, "shape": "rect", "min": [10, -5], "max": [20, 5]},
                      {"id": "door", "door": {"at": [15, 0]}, "shape": "rect", "min": [40, -5], "max": [50, 5]}]})",
                         "a.zones");
    }

private Q_SLOTS:
    /// The tracker skips most sweeps by what it has measured, and must fire the same as sweeping everything.
    void shortStepsOfAnyBodyFireAsPlainSweepsDo() {
        Random random(15);
        std::vector<Zone> zones;
        for (int i = 0; i < 40; ++i) {
            const Vec2 at{between(random, 0, 100), between(random, 0, 100)};
            const Vec2 corner{std::floor(at.x), std::floor(at.y)};
            const std::array shapes{Shape::circle(at, between(random, 0.2, 9)),
                                    Shape::rect({corner, corner + Vec2{7, 1}}),
                                    Shape::triangle(at, at + Vec2{19, 3}, at + Vec2{2, 8}),
                                    Shape::polygon(blob(random, 12, at, 3, 12), {}, true)};
            zones.push_back({.id = std::to_string(i), .shape = shapes.at(static_cast<std::size_t>(i) % shapes.size())});
        }
        const ZoneSet set = buildZoneSet(zones);
        QVERIFY(set.leftOut().empty());
        std::size_t fired = 0;
        for (const BodyOptions& options : {BodyOptions{.width = 4, .height = 10},
                                           {.exitMargin = 1.5, .width = 6, .height = 2},
                                           {.radius = 2, .height = 12},
                                           {.radius = 1, .exitMargin = 2, .height = 5}}) {
            const BodyShape shape = bodyShapeOf(options.radius, options.width, options.height);
            Tracker tracker(set);
            const BodyId body = tracker.add(options);
            Vec2 at{50, 50};
            std::vector<bool> inside(set.size());
            for (const Event& event : tracker.move(body, at)) {
                inside[event.zone] = true;
            }
            Vec2 stride;
            for (int step = 0; step < 1500; ++step) {
                if (step % 25 == 0) {
                    stride = {static_cast<double>(random() % 9) / 2 - 2, static_cast<double>(random() % 9) / 2 - 2};
                }
                const Vec2 to = Box{{-10, -10}, {110, 110}}.contains(at + stride) ? at + stride : Vec2{50, 50};
                StepEvents plain;
                for (std::uint32_t zone = 0; zone < set.size(); ++zone) {
                    inside[zone] = plain.sweepBody(zone, set[zone].shape, {at, to}, shape,
                                                   shape.grown(options.exitMargin), inside[zone]);
                }
                const std::span<const Event> events = tracker.move(body, to);
                QVERIFY2(std::ranges::equal(events, plain.sorted(),
                                            [](const Event& a, const StepEvents::Entry& b) {
                                                return a.zone == b.zone && a.kind == b.kind && a.t == b.t;
                                            }),
                         qPrintable(QString::number(step)));
                fired += events.size();
                at = to;
            }
        }
        QVERIFY(fired > 500);
    }

    void aTypesLogicTakesFlagsFromAProperty() {
        Triggers level(keyAndDoor());
        level.move(level.add({.logic = true}), {15, 0});
        QVERIFY(level.state()->has("red") && level.state()->has("rich"));
    }

    void aCallbackMayTeleportReloadOrLeaveTheLevel() {
        auto level = std::make_unique<Triggers>(keyAndDoor());
        const BodyId player = level->add({.width = 2, .height = 2, .logic = true});
        QStringList fired;
        level->on(player, Kind::Fire, [&](const TriggerEvent& event) {
            fired << QString::fromStdString(event.zone->id);
            if (event.zone->door && fired.size() == 1) {
                level->reload(keyAndDoor());
                level->teleport(player, *event.zone->door->at);
            } else if (event.zone->door) {
                level.reset();
            }
        });
        level->record(player);
        level->move(player, {70, 0});
        QCOMPARE(level->move(player, {45, 0}).back().zone->id, "door");
        QCOMPARE(level->logOf(player), "x,y,teleport\n70,0,1\n45,0,0\n15,0,1\n");
        Triggers* last = level.get();
        QVERIFY(last->move(player, {45, 0}).empty());
        QCOMPARE(fired, (QStringList{"door", "key", "door"}));
    }

    void noCallbackOutlivesItsBodyOrItsLevel() {
        for (const std::string_view ending : {"remove", "replace", "destroy"}) {
            auto level = std::make_unique<Triggers>(keyAndDoor());
            const BodyId player = level->add({.logic = true});
            int calls = 0;
            level->on(player, Kind::Enter, [&](const TriggerEvent&) {
                ++calls;
                if (ending == "remove") {
                    level->remove(player);
                } else if (ending == "replace") {
                    *level = Triggers(keyAndDoor());
                } else {
                    level.reset();
                }
            });
            level->on(player, Kind::Fire, [&](const TriggerEvent&) { ++calls; });
            level->onWinner(player, "", [&](const TriggerEvent&) { ++calls; });
            level->move(player, {0, 0});
            level->move(player, {45, 0});
            QCOMPARE(calls, 1);
        }
    }

    void quietMovesAllocateNothing() {
        Triggers level(keyAndDoor());
        const BodyId player = level.add({.width = 2, .height = 2, .logic = true});
        int stays = 0;
        level.on(player, Kind::Stay, [&](const TriggerEvent&) { ++stays; });
        const auto pace = [&] {
            for (const double x : {0, 15, 16, 30, 0}) {
                level.move(player, {x, 0});
                level.update(0.1);
            }
        };
        pace();
        QCOMPARE(countAllocations(pace), 0U);
        QCOMPARE(stays, 2);
    }

    void logicOfTheWrongKindIsRefusedWithItsPlace() {
        try {
            std::ignore = readLevel(R"({"format": "zonesmith-level", "version": 1, "zones": [
                {"id": "a", "logic": {"requires": "red"}, "shape": "circle", "center": [0, 0], "radius": 1}]})",
                                    "a.zones");
            QFAIL("It was read.");
        } catch (const FileError& error) {
            QVERIFY2(QString(error.what()).contains("logic.requires"), error.what());
        }
    }
};

ZONESMITH_SUITE(TriggersTest)

} // namespace zonesmith::test

#include "triggers_test.moc"
