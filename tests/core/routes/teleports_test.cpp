#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/routes/sampled_walk.h"
#include "zonesmith/runtime/tracker.h"

#include <random>

using namespace zonesmith;

class TeleportsTest : public QObject {
    Q_OBJECT

    static Level levelWithTeleports(const std::string& steps) {
        return readLevel(
            "{\"format\": \"zonesmith-level\", \"version\": 1, \"zones\": [],\n\"walks\": [{\"id\": \"w\", "
            "\"path\": [[0, 0], [1, 1], [2, 2]], \"teleports\": " +
                steps + "}]}",
            "a.zones");
    }

    std::mt19937 random_{3};
    double below(unsigned limit) { return static_cast<double>(random_() % limit); }

private Q_SLOTS:
    void areSavedAsStepNumbers() {
        const Level level = levelWithTeleports("[2, 1, 2]");
        QCOMPARE(level.settings.walks.at(0).teleports, (std::vector<std::size_t>{1, 2}));
        QVERIFY(formatLevel(level, "a.zones").find("\"teleports\": [1, 2]") != std::string::npos);
        QVERIFY(formatLevel(levelWithTeleports("[]"), "a.zones").find("teleports") == std::string::npos);
        for (const char* steps : {"[0]", "[3]", "[1.5]", "true"}) {
            try {
                (void)levelWithTeleports(steps);
                QFAIL(steps);
            } catch (const FileError& error) {
                QVERIFY2(QString(error.what()).contains("line 2") &&
                             QString(error.what()).contains("walks[0].teleports"),
                         error.what());
            }
        }
    }

    void fireWhatTheTrackerFires() {
        Level level;
        for (int number = 0; number < 30; ++number) {
            const Vec2 at{below(60), below(60)};
            Zone zone;
            zone.id = std::to_string(number);
            zone.priority = number % 3;
            zone.shape = number % 2 == 0 ? Shape::circle(at, 9) : Shape::rect({at, at + Vec2{20, 12}});
            level.zones.append(zone);
        }
        const ZoneSet zones(zonesOf(level));
        const LevelIndex index(level);
        Tracker tracker(zones);
        for (const double radius : {0.0, 3.0}) {
            const BodyId body = tracker.add({.radius = radius});
            Walk walk;
            walk.radius = radius;
            std::vector<WalkEvent> events;
            for (std::size_t step = 0; step < 300; ++step) {
                const Vec2 to = walk.path.emplace_back(Vec2{below(80), below(80)});
                const bool isTeleport = step > 0 && below(2) == 0;
                if (isTeleport) {
                    walk.teleports.push_back(step);
                }
                for (const Event& event : isTeleport ? tracker.teleport(body, to) : tracker.move(body, to)) {
                    events.push_back({event.kind, static_cast<Slot>(std::stoi(zones[event.zone].id)), step, event.t});
                }
            }
            QVERIFY(!events.empty() && events == eventsOfWalk(index, walk));
        }
    }

    void takeNoTimeAndRestartTheTicks() {
        const MeasuredPath path(std::vector<Vec2>{{0, 0}, {25, 0}, {100, 0}, {120, 0}}, std::vector<std::size_t>{2});
        QCOMPARE(path.length(), 45.0);
        QCOMPARE(path.at(25), (Vec2{100, 0}));
        QCOMPARE(ticksBetween(path, -50, 50, 10),
                 (std::vector<Vec2>{{0, 0}, {10, 0}, {20, 0}, {25, 0}, {100, 0}, {110, 0}, {120, 0}}));
        QCOMPARE(placeOfEvent({EventKind::Exit, 0, 2, 0}, path.positions(), path.teleports()), (Vec2{25, 0}));
        QCOMPARE(placeOfEvent({EventKind::Enter, 0, 2, 0}, path.positions(), path.teleports()), (Vec2{100, 0}));
    }

    void whatIsNotMissedIsWhatTheTicksSee() {
        Level level;
        Zone zone;
        zone.shape = Shape::rect({{30, -5}, {39, 5}});
        level.zones.append(zone);
        const LevelIndex index(level);
        for (int round = 0; round < 300; ++round) {
            MeasuredPath path;
            for (int leg = 0; leg < 8; ++leg) {
                path.append({below(70) + 0.25, 0}, below(3) == 0);
            }
            const double stride = 1 + below(30);
            std::vector<Vec2> looks = ticksBetween(path, 0, path.length(), stride);
            looks.push_back(path.positions().back());
            std::ptrdiff_t seen = 0;
            bool wasInside = false;
            for (const Vec2 at : looks) {
                const bool isInside = !index.hitsAt(at).empty();
                seen += std::exchange(wasInside, isInside) == isInside ? 0 : 1;
            }
            const std::vector<bool> missed =
                missedBySampling(path, eventsOfWalk(index, path.positions(), 0, path.teleports()), stride);
            QCOMPARE(std::count(missed.begin(), missed.end(), false), seen);
        }
    }
};

ZONESMITH_SUITE(TeleportsTest)
#include "teleports_test.moc"
