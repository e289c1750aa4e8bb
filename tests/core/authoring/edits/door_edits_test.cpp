#include "marked_level.h"
#include "suites.h"
#include "zonesmith/authoring/edits/copies.h"
#include "zonesmith/authoring/edits/door_places.h"
#include "zonesmith/authoring/edits/removal.h"
#include "zonesmith/authoring/edits/zone_ids.h"
#include "zonesmith/authoring/merging/diff.h"
#include "zonesmith/authoring/merging/merge.h"
#include "zonesmith/authoring/shaping/shaping.h"
#include "zonesmith/checks/level_checker.h"

namespace zonesmith::test {

class DoorEditsTest : public QObject {
    Q_OBJECT

    using Slots = std::vector<Slot>;
    enum : std::uint8_t { Hall, Nook, ById, ByName, Away };

    static Level withDoors() {
        return readLevel(R"({"format": "zonesmith-level", "version": 1, "zones": [
            {"id": "hall", "name": "Hall", "shape": "rect", "min": [0, 0], "max": [80, 40]},
            {"id": "nook", "name": "Nook", "shape": "rect", "min": [80, 0], "max": [100, 40]},
            {"id": "byId", "shape": "rect", "min": [0, 60], "max": [9, 69], "door": {"place": "nook"}},
            {"id": "byName", "shape": "rect", "min": [20, 60], "max": [29, 69], "door": {"place": "Nook"}},
            {"id": "away", "shape": "rect", "min": [40, 60], "max": [49, 69], "door": {"level": "cave", "place": "nook"}}]})",
                         "doors.zones");
    }

    /// Of all doors, in file order.
    static QString placesIn(const Level& level) {
        QStringList places;
        level.zones.forEach([&](Slot, const Zone& zone) {
            if (zone.door) {
                places << QString::fromStdString(zone.door->place);
            }
        });
        return places.join(',');
    }

    static Level afterNaming(Slot zone, const std::string& name) {
        return afterEditing(withDoors(), [&](Edit& edit) {
            edit.zones.modify(zone).name = name;
            edits::followNames(edit);
        });
    }

    static Level afterPasting(const Level& into, const Slots& zones, edits::CopiedFrom from, std::size_t cleared) {
        return afterEditing(into, [&](Edit& edit) {
            QCOMPARE(edits::addCopies(edit, LevelIndex(into), edits::excerpt(withDoors(), zones, {}), from, {}),
                     cleared);
        });
    }

    static MergedLevel merged(const Level& ours, const Level& theirs) {
        return mergeLevels({withDoors(), "doors.zones"}, {ours, "doors.zones"}, {theirs, "doors.zones"});
    }

    static Level withDoorToHall(const std::string& place) {
        return afterEditing(withDoors(), [&](Edit& edit) { edit.zones.modify(Nook).door = Door{.place = place}; });
    }

private Q_SLOTS:
    void followANewId() {
        QCOMPARE(placesIn(afterEditing(withDoors(), [](Edit& edit) { edits::changeZoneId(edit, Nook, "den"); })),
                 "den,Nook,nook");
    }

    void followANewName() {
        QCOMPARE(placesIn(afterNaming(Nook, "Den")), "nook,Den,nook");
        // In these the name would lead elsewhere.
        QCOMPARE(placesIn(afterNaming(Nook, "Hall")), "nook,nook,nook");
        QCOMPARE(placesIn(afterNaming(Nook, "")), "nook,nook,nook");
        QCOMPARE(placesIn(afterNaming(Hall, "Nook")), "nook,nook,nook");
    }

    void aDoorMayNameItsOwnLevel() {
        Level level = withDoors();
        level.settings.project = ProjectLink{.levelName = "cave"};
        QCOMPARE(placesIn(afterEditing(level, [](Edit& edit) { edits::changeZoneId(edit, Nook, "den"); })),
                 "den,Nook,den");
    }

    void copiesLeadToTheCopyOfTheirPlace() {
        const Level level = afterPasting(withDoors(), {Nook, ById, ByName, Away}, edits::CopiedFrom::SameLevel, 0);
        const QString copy = QString::fromStdString(level.zones[5].id);
        QCOMPARE(placesIn(level), "nook,Nook,nook," + copy + ',' + copy + ",nook");
    }

    void aCopyAloneKeepsItsPlaceOnlyInItsLevel() {
        QCOMPARE(placesIn(afterPasting(withDoors(), {ById, ByName}, edits::CopiedFrom::SameLevel, 0)),
                 "nook,Nook,nook,nook,Nook");
        QCOMPARE(placesIn(afterPasting({}, {ById, ByName, Away}, edits::CopiedFrom::Elsewhere, 2)), ",,nook");
    }

    void aDeletionCountsThemAndLeavesThemToTheDoorCheck() {
        const Level level =
            afterEditing(withDoors(), [](Edit& edit) { QCOMPARE(edits::removeItems(edit, Slots{Nook}, {}).kept, 2U); });
        QCOMPARE(placesIn(level), "nook,Nook,nook");
        QCOMPARE(std::ranges::count(checkLevel(level), "broken-reference", &Problem::code), 0);
    }

    void aUnionPassesThemOn() {
        QCOMPARE(placesIn(afterEditing(withDoors(), [](Edit& edit) { shaping::unite(edit, Slots{Hall, Nook}); })),
                 "hall,hall,nook");
    }

    void aDiffShowsTheDoor() {
        const auto differences = diffLevels({withDoors(), "doors.zones"}, {withDoorToHall("hall"), "doors.zones"});
        QCOMPARE(differences.size(), 1U);
        QCOMPARE(QString::fromStdString(differences[0].message).remove(' '), R"(Zone"Nook":doorsetto{"place":"hall"})");
    }

    void aMergeGivesANewDoorTheOtherSidesNewId() {
        const MergedLevel result =
            merged(withDoorToHall("hall"),
                   afterEditing(withDoors(), [](Edit& edit) { edits::changeZoneId(edit, Hall, "lobby"); }));
        QVERIFY(result.conflicts.empty());
        QCOMPARE(result.level.zones[Nook].door->place, "lobby");
    }

    void aMergeDisputesTheLossOfANewDoorsPlace() {
        const Level removed = afterEditing(withDoors(), [](Edit& edit) { edits::removeItems(edit, Slots{Hall}, {}); });
        for (const Level& theirs : {removed, afterNaming(Hall, "Lobby")}) {
            const MergedLevel result = merged(withDoorToHall("Hall"), theirs);
            QCOMPARE(result.conflicts.size(), 1U);
            QVERIFY2(result.conflicts[0].find("door \"Nook\"") != std::string::npos, result.conflicts[0].c_str());
        }
        QVERIFY(merged(withDoorToHall("hall"), afterNaming(Hall, "Lobby")).conflicts.empty());
    }
};

ZONESMITH_SUITE(DoorEditsTest)

} // namespace zonesmith::test

#include "door_edits_test.moc"
