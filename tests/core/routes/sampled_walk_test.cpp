#include "suites.h"
#include "zonesmith/routes/sampled_walk.h"

#include <random>

using namespace zonesmith;

class SampledWalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void measuresAlongLegsAndStandstills() {
        const MeasuredPath path(std::vector<Vec2>{{0, 0}, {30, 40}, {30, 40}, {30, 140}});
        QCOMPARE(path.length(), 150.0);
        QCOMPARE(path.at(-1), (Vec2{0, 0}));
        QCOMPARE(path.at(25), (Vec2{15, 20}));
        QCOMPARE(path.at(50), (Vec2{30, 40}));
        QCOMPARE(path.at(151), (Vec2{30, 140}));
        QCOMPARE(path.distanceOf({EventKind::Exit, 0, 3, 0.25}), 75.0);
    }

    void aTickOnAnEdgeSeesTheZone() {
        const MeasuredPath path(std::vector<Vec2>{{0, 0}, {100, 0}});
        const auto isSeen = [&](double from, double to) {
            return isSeenByTick(path, {EventKind::Enter, 0, 1, from / 100}, {EventKind::Exit, 0, 1, to / 100}, 10);
        };
        QVERIFY(isSeen(10, 12));
        QVERIFY(isSeen(8, 10));
        QVERIFY(!isSeen(11, 19));
    }

    void whatIsNotMissedIsWhatAGameSees() {
        std::mt19937 random(5);
        const auto below = [&](unsigned limit) { return static_cast<double>(random() % limit); };
        std::ptrdiff_t missedInAll = 0;
        for (int round = 0; round < 200; ++round) {
            Level level;
            Zone zone;
            const Vec2 corner{below(60), -5};
            zone.shape = Shape::polygon({corner, corner + Vec2{9, 0}, corner + Vec2{9, 10}, corner + Vec2{0, 10}});
            level.zones.append(zone);
            const LevelIndex index(level);
            MeasuredPath path;
            for (int leg = 0; leg < 8; ++leg) {
                path.append({below(70) + 0.25, 0});
            }
            const double stride = 1 + below(30);

            std::size_t seen = 0;
            bool wasInside = false;
            for (int tick = 0; (tick - 1) * stride < path.length(); ++tick) {
                const bool isInside = !index.hitsAt(path.at(tick * stride)).empty();
                seen += std::exchange(wasInside, isInside) == isInside ? 0U : 1U;
            }
            const std::vector<bool> missed = missedBySampling(path, eventsOfWalk(index, path.positions(), 0), stride);
            QCOMPARE(static_cast<std::size_t>(std::count(missed.begin(), missed.end(), false)), seen);
            missedInAll += std::count(missed.begin(), missed.end(), true);
        }
        QVERIFY(missedInAll > 0);
    }
};

ZONESMITH_SUITE(SampledWalkTest)
#include "sampled_walk_test.moc"
