#include "suites.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/model/level_index.h"

#include <random>

using namespace zonesmith;

namespace {

class Dice {
public:
    std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>(random_() % count); }
    Vec2 point() { return {below(41) - 20.0, below(41) - 20.0}; }

    /// From a speck to the whole coordinate range, often ending just on a cell's border.
    Box box() {
        const double scale = std::ldexp(1.0, static_cast<int>(below(30)) - 4);
        const Vec2 corner = point() * scale;
        return Box::spanning(corner, below(2) == 0 ? point() * scale : corner + point());
    }

    Shape shape() {
        return below(3) == 0 ? Shape::circle(point(), below(12)) : Shape::polygon({point(), point(), point(), point()});
    }

private:
    std::mt19937_64 random_{1};
};

Change randomChange(const Level& level, Dice& dice) {
    Edit edit(level);
    const Slot slot = dice.below(level.zones.slotCount() + 1);
    if (!edit.zones.has(slot)) {
        edit.zones.add({.shape = dice.shape()});
        edit.probes.add({.at = dice.point()});
    } else if (dice.below(3) == 0) {
        edit.zones.remove(slot);
        edit.probes.remove(slot);
    } else if (dice.below(2) == 0) {
        edit.zones.modify(slot).priority = static_cast<int>(dice.below(3));
    } else {
        edit.zones.modify(slot).shape = dice.shape();
        edit.probes.modify(slot).at = dice.point();
    }
    return edit.finish();
}

std::vector<Hit> hitsByTryingAll(const Level& level, Vec2 point) {
    std::vector<Hit> hits;
    for (int priority = 2; priority >= 0; --priority) {
        level.zones.forEach([&](Slot slot, const Zone& zone) {
            if (zone.priority == priority && contains(zone.shape, point) && judgeShape(zone.shape).isUsable()) {
                hits.push_back({slot, locate(zone.shape, point)});
            }
        });
    }
    return hits;
}

} // namespace

class IndexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boxesMatchTryingAll() {
        Dice dice;
        BoxIndex index;
        std::vector<Box> boxes(400);
        for (int step = 0; step < 5000; ++step) {
            const std::uint32_t number = dice.below(400);
            if (dice.below(4) == 0) {
                boxes[number] = {};
                index.remove(number);
            } else {
                boxes[number] = dice.box();
                index.put(number, boxes[number]);
            }
            const Box area = dice.box();
            std::vector<std::uint32_t> expected;
            Box extent;
            for (std::uint32_t i = 0; i < boxes.size(); ++i) {
                extent.include(boxes[i]);
                if (boxes[i].intersects(area)) {
                    expected.push_back(i);
                }
            }
            QCOMPARE(index.find(area), expected);
            QCOMPARE(index.boxOf(number), boxes[number]);
            QCOMPARE(index.extent(), extent);
        }
    }

    void wildAreas() {
        BoxIndex index;
        index.put(3, Box::around({1e9, -1e9}, 0));
        index.put(5, Box::around({-1e9, 1e9}, 1e9));
        QCOMPARE(index.find(Box::around({}, std::numeric_limits<double>::infinity())).size(), 2U);
        QVERIFY(index.find(Box::around({std::nan(""), 0}, 1)).empty());
        QVERIFY(index.find(Box::around({1e300, 1e300}, 1)).empty());
        QVERIFY(index.find({}).empty());
        QVERIFY(index.boxOf(99).isEmpty());
    }

    void levelMatchesTryingAllThroughEditsAndUndo() {
        Dice dice;
        Level level;
        LevelIndex index(level);
        std::vector<Change> done;
        for (int step = 0; step < 1000; ++step) {
            const bool undo = !done.empty() && dice.below(4) == 0;
            const Change change = undo ? done.back().reversed() : randomChange(level, dice);
            undo ? done.pop_back() : done.push_back(change);
            change.applyTo(level);
            index.update(change);

            const Vec2 point = dice.point();
            QVERIFY(index.hitsAt(point) == hitsByTryingAll(level, point));
            const Box area = Box::around(point, 5);
            std::vector<Slot> probes = level.probes.usedSlots();
            std::erase_if(probes, [&](Slot slot) { return !area.contains(level.probes[slot].at); });
            QCOMPARE(index.probesIn(area), probes);
        }
        const LevelIndex fresh(level);
        QCOMPARE(index.extent(), fresh.extent());
        QCOMPARE(index.zonesNear(index.extent()), level.zones.usedSlots());
        QVERIFY(!fresh.hitsAt({}).empty() && fresh.hitsAt({}) == index.hitsAt({}));
    }
};

ZONESMITH_SUITE(IndexTest)
#include "index_test.moc"
