#include "checked_level.h"
#include "suites.h"

#include <random>

using namespace zonesmith;

class CheckerTest : public QObject {
    Q_OBJECT

    Slot below(Slot limit) { return static_cast<Slot>(random_() % limit); }
    Vec2 anyPoint() { return {1.0 * below(12), 1.0 * below(12)}; }
    std::string anyId() { return std::to_string(below(8)); }

    Shape anyShape() {
        Ring points(3 + below(3));
        std::ranges::generate(points, [&] { return anyPoint(); });
        return Shape::polygon(points, {}, below(3) == 0);
    }

    void editAtRandom(Edit& edit) {
        const Slot zone = below(edit.level().zones.slotCount() + 1);
        const Slot probe = below(edit.level().probes.slotCount() + 1);
        const Slot action = below(6);
        if (!edit.zones.has(zone) && edit.level().zones.size() < 8) {
            edit.zones.add({.id = anyId(), .shape = anyShape()});
        } else if (!edit.probes.has(probe) && edit.level().probes.size() < 8) {
            edit.probes.add({.at = anyPoint(), .inside = {anyId()}, .outside = {anyId()}});
        } else if (action < 4 && edit.zones.has(zone)) {
            switch (action) {
            case 0: edit.zones.remove(zone); break;
            case 1: edit.zones.modify(zone).id = anyId(); break;
            case 2: edit.zones.modify(zone).name = anyId(); break;
            default: edit.zones.modify(zone).shape = anyShape();
            }
        } else if (action == 4 && edit.probes.has(probe)) {
            edit.probes.modify(probe).at = anyPoint();
        } else if (edit.probes.has(probe)) {
            edit.probes.remove(probe);
        }
    }

    std::mt19937 random_{3};

private Q_SLOTS:
    void updatesMatchAFreshCheck() {
        test::CheckedLevel checked;
        int changes = 0;
        for (int step = 0; step < 1500; ++step) {
            const std::vector<Problem> before = checked.checker.problems();
            const bool differs = checked.edit([&](Edit& edit) { editAtRandom(edit); });
            const LevelIndex fresh(checked.level);
            QCOMPARE(checked.checker.problems(), Checker(fresh).problems());
            QCOMPARE(differs, checked.checker.problems() != before);
            changes += differs ? 1 : 0;
        }
        QVERIFY(changes > 100);
    }
};

ZONESMITH_SUITE(CheckerTest)
#include "checker_test.moc"
