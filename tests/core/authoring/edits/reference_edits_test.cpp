#include "../../checks/findings.h"
#include "linked_level.h"
#include "suites.h"
#include "zonesmith/authoring/edits/copies.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/authoring/edits/zone_ids.h"
#include "zonesmith/authoring/shaping/shaping.h"
#include "zonesmith/base/json.h"

namespace zonesmith::test {

class ReferenceEditsTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;
    using Slots = std::vector<Slot>;

    template <class Editing> static Level edited(Level level, Editing editing) {
        Edit edit(level);
        editing(edit);
        edit.finish().applyTo(level);
        return level;
    }

    static QStringList messagesOf(const Level& level) {
        QStringList messages;
        for (const Problem& problem : checkLevel(level)) {
            messages << QString::fromStdString(problem.code() + ": " + problem.message);
        }
        return messages;
    }

    static Level withAllFixed(Level level) {
        for (int round = 0; round < 20 && !checkLevel(level).empty(); ++round) {
            level = afterFirstFix(level);
        }
        return level;
    }

private Q_SLOTS:
    void theLinkedLevelHasNoProblems() { QCOMPARE(messagesOf(linkedLevel()), QStringList{}); }

    void everyHolderFollowsAnId() {
        Level level = linkedLevel();
        level.settings.types[0].fields[0].defaultValue = "nook";
        level.settings.rules.layers[1].mustCover = "nook";
        level = edited(level, [](Edit& edit) { QVERIFY(edits::changeZoneId(edit, 1, "den")); });
        QCOMPARE(level.zones[2].properties.find("to")->text(), "den");
        QCOMPARE(level.settings.types[0].fields[0].defaultValue.text(), "den");
        QCOMPARE(level.probes[0].inside, Names{"den"});
        QCOMPARE(level.probes[1].outside, (Names{"hall", "den"}));
        QCOMPARE(level.settings.rules.layers[1].mustCover, "den");
        QCOMPARE(level.settings.rules.routes[0].mustCross, Names{"den"});
        QCOMPARE(level.settings.rules.dismissed[0].zones, Names{"den"});
        QCOMPARE(findingsOf(level), QStringList{"not-covered den"});
    }

    void anIdIsNotTakenFromAProbeNorReferencesFromATwin() {
        const Level level = linkedLevel();
        Edit edit(level);
        QVERIFY(!edits::changeZoneId(edit, 0, "spot"));
        QVERIFY(edits::changeZoneId(edit, edit.zones.add({.id = "nook"}), "twin"));
        QCOMPARE(edit.probes[0].inside, Names{"nook"});
        QCOMPARE(edits::removeItems(edit, Slots{edit.zones.add({.id = "nook"})}, {}), edits::Leftovers{});
    }

    void rewritingSeesPendingEditsAndCopiesOnlyWhatChanges() {
        const Level level = linkedLevel();
        Edit edit(level);
        const Slot added = edit.zones.add(level.zones[2]);
        edit.settings().rules.routes[0].mustCross = {"spot", "far"};
        edits::followIds(edit, {{"spot", "far"}, {"far", "spot"}});
        QCOMPARE(edit.zones[added].properties.find("arrive")->text(), "far");
        QCOMPARE(edit.currentSettings().rules.routes[0].mustCross, (Names{"far", "spot"}));
        QCOMPARE(edit.currentSettings().rules.dismissed[1].subject, "spot");
        QCOMPARE(&edit.zones[0], &level.zones[0]);
        QCOMPARE(&edit.probes[0], &level.probes[0]);
    }

    void layersSwapNamesWithAllThatNamesThem() {
        Level level = linkedLevel();
        level.settings.map = MapSource{.seen = {.layers = {{"1", "Walls", "Walls"}}}};
        level.settings.rules.dismissed = {{.code = "not-covered", .subject = "Walls"}};
        level = edited(level, [](Edit& edit) { edits::renameLayers(edit, {{"Walls", "Rooms"}, {"Rooms", "Walls"}}); });
        const Settings& settings = level.settings;
        QCOMPARE(layerNames(level), (Names{"Rooms", "Walls", ""}));
        QCOMPARE(level.zones[3].layer, "Rooms");
        QCOMPARE(settings.rules.layers[0], (LayerRule{.layer = "Rooms", .mustNotOverlap = true}));
        QCOMPARE(settings.rules.routes[0].blockedBy, Names{"Rooms"});
        QCOMPARE(settings.exports[0].layers, std::optional(Names{"Rooms"}));
        QCOMPARE(settings.rules.dismissed[0].subject, "Rooms");
        QCOMPARE(settings.map.value_or(MapSource{}).seen.layers.at(0).into, "Rooms");
    }

    void joinedLayersLoseNoRule() {
        Level level = linkedLevel();
        level.settings.rules.layers[0].mustCover = "door";
        level.settings.rules.layers[1].mustCover = "hall";
        level.settings.rules.routes[0].blockedBy = {"Walls", "Rooms"};
        level = edited(level, [](Edit& edit) { edits::renameLayer(edit, "Walls", "Rooms"); });
        QCOMPARE(level.settings.rules.layers,
                 (std::vector<LayerRule>{{"Rooms", true, true, "door"}, {"Rooms", false, false, "hall"}}));
        QCOMPARE(level.settings.rules.routes[0].blockedBy, Names{"Rooms"});
        QCOMPARE(findingsOf(level).filter("not-covered"), (QStringList{"not-covered door", "not-covered hall"}));
    }

    void anOffshootIsNamedWhereverItsLayerIs() {
        const Level level = edited(linkedLevel(), [](Edit& edit) { edits::branchLayer(edit, "Walls", "Fences"); });
        QCOMPARE(level.settings.rules.layers.back(), (LayerRule{.layer = "Fences", .mustNotOverlap = true}));
        QCOMPARE(level.settings.rules.routes[0].blockedBy, (Names{"Walls", "Fences"}));
        QCOMPARE(level.settings.exports[0].layers, std::optional(Names{"Walls", "Fences"}));
    }

    void theMapAndDismissalsFollowTypesAndFields() {
        Level level = linkedLevel();
        level.settings.map = MapSource{.seen = {.types = {{"door", "door"}}}};
        level.settings.rules.dismissed = {{.code = "wrong-value", .zones = {"door"}, .subject = "to"}};
        TypeRevision revision{
            .types = level.settings.types, .typeNames = {{"door", "gate"}}, .fieldNames = {{"door", {{"to", "goal"}}}}};
        revision.types[0].name = "gate";
        revision.types[0].fields[0].name = "goal";
        level = edited(level, [&](Edit& edit) { edits::reviseTypes(edit, revision); });
        QCOMPARE(level.settings.rules.dismissed[0].subject, "goal");
        QCOMPARE(level.settings.map.value_or(MapSource{}).seen.types.at(0).into, "gate");
    }

    void deletingKeepsDemandsAsFindingsAndDropsWhatIsMoot() {
        const Level level = edited(linkedLevel(), [](Edit& edit) {
            QCOMPARE(edits::removeItems(edit, Slots{1}, {}), (edits::Leftovers{.kept = 5, .dropped = 2}));
        });
        QCOMPARE(findingsOf(level),
                 (QStringList{"probe-failed", "broken-reference door", "walk-failed hall", "no-route"}));
        QCOMPARE(level.probes[1].outside, Names{"hall"});
        QCOMPARE(messagesOf(withAllFixed(level)), QStringList{});
    }

    void dismissalsGoWithTheirProbeRouteOrWalk() {
        Level level = linkedLevel();
        level.settings.rules.dismissed = {{.code = "probe-failed", .subject = "far"},
                                          {.code = "empty-layer", .subject = "escape"},
                                          {.code = "walk-failed", .subject = "stroll"}};
        level = edited(level, [](Edit& edit) {
            edits::removeItems(edit, {}, Slots{1});
            edits::removeRoute(edit, "escape");
            edits::removeWalk(edit, 0);
        });
        QVERIFY(level.settings.rules.dismissed.empty());
    }

    void aDeletedLayerLeavesFindings() {
        const Level level = edited(linkedLevel(), [](Edit& edit) {
            QCOMPARE(edits::removeLayer(edit, "Walls", {}), edits::Leftovers{.kept = 3});
        });
        QCOMPARE(
            messagesOf(level).filter("broken-reference"),
            (QStringList{
                R"(broken-reference: A rule is set for layer "Walls", which the level does not have.)",
                R"(broken-reference: Route "escape" is blocked by layer "Walls", which the level does not have.)",
                R"(broken-reference: The export to "walls.json" takes layer "Walls", which the level does not have.)"}));
        const Level fixed = afterFirstFix(afterFirstFix(afterFirstFix(level)));
        QCOMPARE(fixed.settings.rules.layers.size(), 1U);
        QCOMPARE(findingsOf(fixed), (QStringList{"empty-layer", "bypassable nook"}));
    }

    void anHeirTakesExportsAndTheMapButIsNoWall() {
        Level level = linkedLevel();
        level.settings.map = MapSource{.seen = {.layers = {{"1", "Walls", "Walls"}}}};
        level = edited(level, [](Edit& edit) { edits::removeLayer(edit, "Walls", "Rooms"); });
        QCOMPARE(level.settings.exports[0].layers, std::optional(Names{"Rooms"}));
        QCOMPARE(level.settings.map.value_or(MapSource{}).seen.layers.at(0).into, "Rooms");
        QCOMPARE(level.settings.rules.routes[0].blockedBy, Names{"Walls"});
        QCOMPARE(findingsOf(level).count("broken-reference"), 2);
    }

    void anEmptiedLayerIsAWarningAndALookalikeMendsIt() {
        const Level level =
            edited(linkedLevel(), [](Edit& edit) { edits::moveToLayer(edit, Slots{3, 4, 5, 6}, "outer_walls"); });
        QCOMPARE(findingsOf(level), (QStringList{"empty-layer", "empty-layer", "empty-layer", "bypassable nook"}));
        QCOMPARE(checkLevel(level)[1].subject, "escape");
        QCOMPARE(checkLevel(level)[1].severity, Severity::Warning);
        const Level fixed = withAllFixed(level);
        QCOMPARE(messagesOf(fixed), QStringList{});
        QCOMPARE(fixed.settings.rules.layers[0], (LayerRule{.layer = "outer_walls", .mustNotOverlap = true}));
        QCOMPARE(fixed.settings.exports[0].layers, std::optional(Names{"outer_walls"}));
    }

    void staleDismissalsAndDefaultsAreFindings() {
        Level level = linkedLevel();
        level.settings.types[0].fields[0].defaultValue = "x";
        level.settings.rules.dismissed = {{"gap", {"x", "y"}},      {"probe-failed", {}, "x"},
                                          {"no-route", {}, "x"},    {"walk-failed", {}, "x"},
                                          {"not-covered", {}, "x"}, {"missing-field", {"door"}, "x"}};
        QCOMPARE(findingsOf(level), QStringList{"broken-reference"} + QStringList(6, "stale-dismissal"));
        const Level fixed = withAllFixed(level);
        QVERIFY(fixed.settings.rules.dismissed.empty());
        QVERIFY(fixed.settings.types[0].fields[0].defaultValue.isNull());
    }

    void aUnionTakesTheReferencesButNoDismissal() {
        Level level = linkedLevel();
        level.settings.rules.routes[0].mustCross = {"hall", "nook"};
        level = edited(level, [](Edit& edit) { QVERIFY(shaping::unite(edit, Slots{0, 1}).succeeded()); });
        QCOMPARE(level.zones[2].properties.find("to")->text(), "hall");
        QCOMPARE(level.probes[0].inside, Names{"hall"});
        QCOMPARE(level.probes[0].outside, Names{});
        QCOMPARE(level.probes[1].outside, Names{"hall"});
        QCOMPARE(level.settings.rules.routes[0].mustCross, Names{"hall"});
        QCOMPARE(level.settings.rules.dismissed.size(), 1U);
        QCOMPARE(messagesOf(level), QStringList{});
    }

    void anIntersectionTakesTheReferences() {
        Level level =
            edited(linkedLevel(), [](Edit& edit) { edit.zones.modify(0).shape = Shape::rect({{20, 50}, {290, 150}}); });
        level = edited(level, [](Edit& edit) { QVERIFY(shaping::intersect(edit, Slots{0, 1}).succeeded()); });
        QCOMPARE(level.settings.rules.routes[0].mustCross, Names{"hall"});
        QCOMPARE(messagesOf(level), QStringList{});
    }

    void theFirstOfIdenticalZonesTakesTheReferences() {
        Level level = linkedLevel();
        level.zones.append({.id = "copy", .layer = "Rooms", .shape = level.zones[1].shape});
        level.settings.walks.clear();
        level.settings.rules.routes[0].mustCross = {"copy"};
        QCOMPARE(findingsOf(level), QStringList{"identical nook copy"});
        QCOMPARE(afterFirstFix(level).settings.rules.routes[0].mustCross, Names{"nook"});
    }

    void aDuplicateStillRefersToProbesAndMapObjects() {
        const Level level = edited(linkedLevel(), [](Edit& edit) {
            const Level part = edits::excerpt(edit.level(), Slots{2}, {});
            QCOMPARE(edits::addCopies(edit, LevelIndex(edit.level()), part, edits::CopiedFrom::SameLevel, {99, 0}), 0U);
        });
        QCOMPARE(level.zones[7].properties, level.zones[2].properties);
        QCOMPARE(toJson(level.zones[7].origin), R"({"leftInMap": ["tile"]})");
        QCOMPARE(messagesOf(level), QStringList{});
    }

    void equalIdsInAnotherLevelMeanNothing() {
        Level source = linkedLevel();
        source.settings.types[0].fields[0].kind = FieldKind::Text;
        const Level part = edits::excerpt(source, Slots{0, 2}, Slots{0});
        Level level = edited(linkedLevel(), [](Edit& edit) { edit.zones.remove(0); });
        level = edited(level, [&](Edit& edit) {
            QCOMPARE(edits::addCopies(edit, LevelIndex(edit.level()), part, edits::CopiedFrom::Elsewhere, {}), 3U);
        });
        QVERIFY(!level.zones.find("hall"));
        QCOMPARE(level.probes[1].outside, (Names{"hall", "nook"}));
        const Zone& door = level.zones[8];
        QCOMPARE(toJson(door.properties), R"({"to": "", "arrive": ")" + level.probes[2].id + R"(", "lever": ""})");
        QVERIFY(door.origin.empty());
        QCOMPARE(level.probes[2].inside, Names{});
        QCOMPARE(level.probes[2].outside, Names{level.zones[7].id});
    }

    void aPastedTypeBringsNoDefaultThatNamesAStranger() {
        Level source = linkedLevel();
        source.settings.types[0].fields[0].defaultValue = "hall";
        Level level = linkedLevel();
        level.settings.types.clear();
        level = edited(level, [&](Edit& edit) {
            edits::addCopies(edit, LevelIndex(edit.level()), edits::excerpt(source, Slots{2}, {}),
                             edits::CopiedFrom::Elsewhere, {});
        });
        QVERIFY(level.settings.types.at(0).fields[0].defaultValue.isNull());
    }
};

ZONESMITH_SUITE(ReferenceEditsTest)

} // namespace zonesmith::test

#include "reference_edits_test.moc"
