#include "marked_level.h"
#include "suites.h"
#include "zonesmith/authoring/edits/copies.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/authoring/edits/probe_edits.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/authoring/edits/zone_filter.h"
#include "zonesmith/authoring/edits/zone_ids.h"
#include "zonesmith/authoring/shaping/shaping.h"
#include "zonesmith/model/map_facts.h"

namespace zonesmith::test {

class MarkerEditsTest : public QObject {
    Q_OBJECT

    using Slots = std::vector<Slot>;
    using Names = std::vector<std::string>;

    template <class Item> static std::string targetOf(const Item& item) { return item.properties.find("to")->text(); }

private Q_SLOTS:
    void referencesFollowNewIds() {
        const Level level = afterEditing(markedLevel(), [](Edit& edit) {
            QVERIFY(!edits::changeProbeId(edit, 0, "gate"));
            QVERIFY(!edits::changeProbeId(edit, 0, "spot"));
            QVERIFY(edits::changeProbeId(edit, 0, "a"));
            QVERIFY(edits::changeProbeId(edit, 1, "b"));
            QVERIFY(edits::changeZoneId(edit, 0, "c"));
        });
        QCOMPARE(targetOf(level.zones[0]), "a");
        QCOMPARE(targetOf(level.probes[0]), "b");
        QCOMPARE(targetOf(level.probes[1]), "c");
    }

    void aFieldOfAnotherKindIsNoReference() {
        const Level level = afterEditing(markedLevel(), [](Edit& edit) {
            edit.probes.modify(1).kinds.set("to", "text");
            edits::changeZoneId(edit, 0, "c");
        });
        QCOMPARE(targetOf(level.probes[1]), "gate");
    }

    void copiesLeadToEachOtherAndHaveNoSource() {
        const Level first = markedLevel();
        const Level copied = edits::excerpt(first, Slots{0}, Slots{0});
        const Level level = afterEditing(first, [&](Edit& edit) {
            edits::addCopies(edit, LevelIndex(first), copied, edits::CopiedFrom::SameLevel, {8, 8});
        });
        QCOMPARE(targetOf(level.zones[1]), level.probes[3].id);
        QCOMPARE(targetOf(level.probes[3]), "chest");
        QCOMPARE(level.probes[3].name, "Start 2");
        QCOMPARE(level.probes[3].kinds, first.probes[0].kinds);
        QVERIFY(sourceIdOf(level.zones[1].origin).empty() && sourceIdOf(level.probes[3].origin).empty());
    }

    void aMarkerBringsItsTypeToAnotherLevel() {
        const Level copied = edits::excerpt(markedLevel(), {}, Slots{0, 1});
        const Level level = afterEditing(Level(), [&](Edit& edit) {
            QCOMPARE(edits::addCopies(edit, LevelIndex(edit.level()), copied, edits::CopiedFrom::Elsewhere, {}), 1U);
        });
        QVERIFY(level.settings.findType("door"));
        QCOMPARE(targetOf(level.probes[0]), level.probes[1].id);
        QCOMPARE(targetOf(level.probes[1]), "");
    }

    void valuesAndKindsFollowARenamedField() {
        const Level level = afterEditing(markedLevel(), [](Edit& edit) {
            TypeRevision revision{.types = edit.level().settings.types, .typeNames = {{"door", "exit"}}};
            revision.fieldNames["door"]["cost"] = "speed";
            revision.types[0].name = "exit";
            revision.types[0].fields[1].name = "speed";
            edits::reviseTypes(edit, revision);
        });
        QCOMPARE(level.probes[0].type, "exit");
        QCOMPARE(toJson(level.probes[0].properties), R"({"to": "chest", "speed_2": 2})");
        QCOMPARE(toJson(level.probes[0].kinds), R"({"speed_2": "float"})");
        QCOMPARE(toJson(level.probes[1].properties), R"({"to": "gate", "speed": 5})");
    }

    void markersGoWithTheirLayer() {
        QCOMPARE(layerNames(markedLevel()), (Names{"Points", "Rooms"}));
        const Level moved =
            afterEditing(markedLevel(), [](Edit& edit) { edits::removeLayer(edit, "Points", "Rooms"); });
        QCOMPARE(layerNames(moved), Names{"Rooms"});
        QCOMPARE(moved.probes.size(), 3U);
        const Level removed = afterEditing(markedLevel(), [](Edit& edit) {
            QCOMPARE(edits::removeLayer(edit, "Points", std::nullopt).kept, 1U);
            edits::removeLayer(edit, "", std::nullopt);
        });
        QCOMPARE(removed.probes.usedSlots(), Slots{2});
    }

    void aPlainProbeKeepsNothingOfAMarker() {
        const Level level = afterEditing(markedLevel(), [](Edit& edit) {
            edits::makePlainProbe(edit, 0);
            edits::makeMarker(edit, 2, "Rooms");
            edits::moveToLayer(edit, {}, Slots{0}, "Rooms");
        });
        QCOMPARE(level.probes[0],
                 (Probe{.id = "start", .name = "Start", .at = {300, 80}, .origin = level.probes[0].origin}));
        QCOMPARE(level.probes[2],
                 (Probe{.id = "spot", .at = {60, 60}, .inside = {"gate"}, .isMarker = true, .layer = "Rooms"}));
    }

    void overruledValuesComeBack() {
        Probe marker = markedLevel().probes[0];
        overrule(marker.origin, "type", "spawn");
        overrule(marker.origin, "tags", Array{"mine"});
        overruleProperty(marker.origin, "speed", "fast");
        overruleShape(marker.origin, Shape::circle({1, 2}, 0));
        restoreOverruled(marker);
        QCOMPARE(marker.type, "spawn");
        QCOMPARE(marker.tags, Names{"mine"});
        QCOMPARE(toJson(marker.properties), R"({"to": "chest", "speed": "fast"})");
        QVERIFY(marker.kinds.empty() && marker.isMarker);
        QCOMPARE(marker.at, (Vec2{1, 2}));
    }

    void theFilterReadsMarkers() {
        const Level level = markedLevel();
        for (const char* query : {"sta", "type:do", "tag:first", "layer:points", "speed=2", "is:marker"}) {
            QVERIFY2(ZoneFilter(query).matches(level.probes[0]), query);
        }
        QVERIFY(!ZoneFilter("is:zone").matches(level.probes[0]));
        QVERIFY(!ZoneFilter("is:marker").matches(level.zones[0]));
    }

    void terrainSurvivesCuttingUnionAndCopying() {
        Level level = afterEditing(markedLevel(), [](Edit& edit) {
            edit.zones.modify(0).terrain = TerrainKind::Ladder;
            shaping::cut(edit, Slots{0}, {{60, 0}, {60, 200}});
        });
        QCOMPARE(level.zones[1].terrain, TerrainKind::Ladder);
        level = afterEditing(level, [](Edit& edit) { shaping::unite(edit, Slots{0, 1}); });
        level = afterEditing(level, [](Edit& edit) {
            const Level copied = edits::excerpt(edit.level(), Slots{0}, {});
            edits::addCopies(edit, LevelIndex(edit.level()), copied, edits::CopiedFrom::SameLevel, {});
        });
        QCOMPARE(level.zones.usedSlots(), (Slots{0, 2}));
        QCOMPARE(level.zones[2].terrain, TerrainKind::Ladder);
    }
};

ZONESMITH_SUITE(MarkerEditsTest)

} // namespace zonesmith::test

#include "marker_edits_test.moc"
