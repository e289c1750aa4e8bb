#include "suites.h"
#include "town.h"

namespace zonesmith::test {

class DrawnDoorsTest : public QObject {
    Q_OBJECT

    static void build(Town& town, const Door& door) {
        town.map.layers = {{.id = 1,
                            .name = "Rooms",
                            .objects = {{1, "Inn", {{32, 32}, {96, 64}}},
                                        {2, "Well", {{160, 32}, {176, 48}}},
                                        {3, "Hatch", {{64, 128}, {96, 144}}}}}};
        QCOMPARE(town.import(), "3 0 0");
        town.edit([&](Edit& edit) { edit.zones.modify(town.slotOf("Hatch")).door = door; });
    }

private Q_SLOTS:
    void anArrivalMovesWithTheMap() {
        Town town;
        build(town, {.at = Vec2{40, 40}});
        town.edit([&](Edit& edit) {
            edit.zones.modify(town.slotOf("Well")).door = Door{.level = "cave", .at = Vec2{40, 40}};
        });
        town.map.resize(44, 32, 4, 2);
        town.import();
        QVERIFY(town.zone("Hatch").door->at == Vec2(104, 72));
        QVERIFY(town.zone("Well").door->at == Vec2(40, 40));
    }

    void aDoorFollowsANameThatTheMapChanges() {
        Town town;
        build(town, {.place = "Inn"});
        town.map.layers[0].objects[0].name = "Tavern";
        QCOMPARE(town.import(), "0 1 0");
        QCOMPARE(town.zone("Hatch").door->place, "Tavern");
    }

    void aDoorAndItsPlaceOutliveTheirObjects() {
        Town town;
        build(town, {.place = "Inn"});
        town.map.layers[0].objects.clear();
        QCOMPARE(town.import(), "0 0 1");
        QCOMPARE(town.zone("Hatch").door->place, town.zone("Inn").name);
    }
};

ZONESMITH_SUITE(DrawnDoorsTest)

} // namespace zonesmith::test

#include "drawn_doors_test.moc"
