#include "suites.h"
#include "zonesmith/model/change.h"

using namespace zonesmith;

namespace {

Level levelOf(std::initializer_list<const char*> ids) {
    Level level;
    for (const char* id : ids) {
        level.zones.append({.id = id});
    }
    return level;
}

std::string listing(const Level& level) {
    std::string text;
    level.zones.forEach([&](Slot, const Zone& zone) { text += zone.label() + " "; });
    return text;
}

template <class Make> Change applied(Level& level, Make make) {
    Edit edit(level);
    make(edit);
    Change change = edit.finish();
    change.applyTo(level);
    return change;
}

} // namespace

class ChangeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditSeesItselfButLeavesTheLevel() {
        const Level level = levelOf({"a", "b"});
        Edit edit(level);
        edit.zones.modify(0).name = "A";
        edit.zones.remove(1);
        const Slot added = edit.zones.add({});
        QCOMPARE(edit.zones[0].name, "A");
        QVERIFY(!edit.zones.has(1));
        QCOMPARE(edit.zones[added].id.size(), 10U);
        QCOMPARE(edit.finish().zones.size(), 3U);
        QCOMPARE(listing(level), "a b ");
    }

    void whatEndsAsItBeganIsNoChange() {
        const Level level = levelOf({"a"});
        Edit edit(level);
        edit.zones.modify(0).id = "a";
        edit.zones.remove(edit.zones.add({}));
        edit.settings().precision = level.settings.precision;
        QVERIFY(edit.finish().empty());
    }

    void undoRestoresOrderIdsAndSettings() {
        Level level = levelOf({"a", "b", "c"});
        const Change change = applied(level, [](Edit& edit) {
            edit.zones.remove(1);
            edit.zones.modify(0).id = "z";
            edit.zones.add({.id = "d"});
            edit.probes.add({.id = "p"});
            edit.settings().precision = 1;
        });
        QCOMPARE(listing(level), "z c d ");
        QVERIFY(!level.zones.find("a") && level.zones.find("z") == 0U && level.probes.size() == 1);
        QCOMPARE(level.settings.precision, 1.0);

        change.reversed().applyTo(level);
        QCOMPARE(listing(level), "a b c ");
        QVERIFY(level.zones.find("b") == 1U && !level.zones.find("d") && level.probes.empty());
        QCOMPARE(level.settings.precision, 0.001);
    }

    void chainedChangesActAsOne() {
        Level level = levelOf({"a", "b"});
        const Change first = applied(level, [](Edit& edit) {
            edit.zones.modify(0).name = "one";
            edit.zones.add({.id = "brief"});
        });
        const Change both = first.then(applied(level, [](Edit& edit) {
            edit.zones.modify(0).name = "two";
            edit.zones.remove(1);
            edit.zones.remove(2);
        }));
        QCOMPARE(both.zones.size(), 2U);
        both.reversed().applyTo(level);
        QCOMPARE(listing(level), "a b ");
        both.applyTo(level);
        QCOMPARE(listing(level), "two ");
        QVERIFY(both.then(both.reversed()).empty());
    }

    void aSharedIdFindsTheFirst() {
        Level level = levelOf({"x", "twin", "twin"});
        QVERIFY(level.zones.find("twin") == 1U);
        level.zones.put(1, nullptr);
        QVERIFY(level.zones.find("twin") == 2U);
    }

    void roundingGivesShortDecimals() {
        QVERIFY(roundTo(0.001, 0.1 + 0.2) == 0.3);
        QVERIFY(roundTo(0.001, 1.0086) == 1.009);
        QVERIFY(roundTo(16, 25) == 32);
        QVERIFY(roundTo(0.001, -5e12) == -maxCoordinate);
        QVERIFY(!std::signbit(roundTo(0.001, -0.0001)));
    }
};

ZONESMITH_SUITE(ChangeTest)
#include "change_test.moc"
