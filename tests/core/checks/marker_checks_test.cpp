#include "findings.h"
#include "marked_level.h"
#include "suites.h"
#include "zonesmith/authoring/edits/removal.h"
#include "zonesmith/authoring/edits/zone_ids.h"
#include "zonesmith/checks/problem_kinds.h"

namespace zonesmith::test {

class MarkerChecksTest : public QObject {
    Q_OBJECT

    static Level withChest(const char* field, const Value& value, const Value& kind = {}) {
        return afterEditing(markedLevel(), [&](Edit& edit) {
            edit.probes.modify(1).properties.set(field, value);
            if (!kind.isNull()) {
                edit.probes.modify(1).kinds.set(field, kind);
            }
        });
    }

private Q_SLOTS:
    void findsAndClearsBadValues() {
        QCOMPARE(findingsOf(markedLevel()), QStringList{});
        for (const auto& [level, code] :
             {std::pair(withChest("cost", "64"), "wrong-value"), {withChest("to", "cellar"), "broken-reference"}}) {
            QCOMPARE(findingsOf(level), QStringList{code});
            QCOMPARE(checkLevel(level)[0].probe, 1U);
            QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
        }
    }

    void anOverriddenKindIsNoWrongValue() {
        QCOMPARE(findingsOf(withChest("cost", "64", "text")), QStringList{});
        QCOMPARE(findingsOf(withChest("to", "cellar", "file")), QStringList{});
        QCOMPARE(findingsOf(withChest("cost", "64", "float")), QStringList{"wrong-value"});
        const Level level = afterEditing(markedLevel(), [](Edit& edit) {
            edit.zones.modify(0).properties.set("cost", 0.5);
            edit.zones.modify(0).kinds.set("cost", "float");
        });
        QCOMPARE(findingsOf(level), QStringList{});
    }

    void aDismissalIsForOneFieldAndFollowsItsMarker() {
        Level level = withChest("cost", "64");
        level.settings.rules.dismissed = {dismissalOf(level, checkLevel(level).at(0), {})};
        level = afterEditing(level, [](Edit& edit) { edits::changeProbeId(edit, 1, "box"); });
        QCOMPARE(findingsOf(level), QStringList{});
        level = afterEditing(level, [](Edit& edit) { edit.probes.modify(1).properties.set("to", 3); });
        QCOMPARE(findingsOf(level), QStringList{"wrong-value"});
        level = afterEditing(level, [](Edit& edit) { edits::removeItems(edit, {}, std::array{Slot{1}}); });
        QVERIFY(level.settings.rules.dismissed.empty());
    }

    void markersFollowARenameInTheSharedTypes() {
        Level level = markedLevel();
        level.settings.sharedTypes = {.types = std::exchange(level.settings.types, {})};
        ZoneType& type = level.settings.sharedTypes->types[0];
        type.name = "exit";
        type.unknown.set("formerly", Array{"door"});
        type.fields[1].name = "price";
        type.fields[1].unknown.set("formerly", Array{"cost"});
        level = afterFirstFix(level);
        QVERIFY(checkLevel(level).at(0).message.starts_with(R"(2 markers have the type "door")"));
        level = afterFirstFix(level);
        QCOMPARE(findingsOf(level), QStringList{});
        QCOMPARE(toJson(level.probes[1].properties), R"({"to": "gate", "price": 5})");
    }

    void aLayerOfMarkersCanBeExportedButNotTested() {
        Level level = markedLevel();
        level.settings.exports = {{.path = "a.json", .layers = std::vector<std::string>{"Points"}}};
        QCOMPARE(findingsOf(level), QStringList{});
        level.settings.rules.layers = {{.layer = "Points", .mustNotOverlap = true}};
        QCOMPARE(findingsOf(level), QStringList{"empty-layer"});
    }

    void aMarkerNeedsAnIdOfItsOwn() {
        Level level = markedLevel();
        level.probes.append({.id = "gate", .isMarker = true});
        QCOMPARE(findingsOf(level), QStringList{"duplicate-id"});
        QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
    }

    void theCheckerFollowsEditsOfMarkers() {
        Level level = markedLevel();
        level.settings.exports = {{.path = "a.json", .layers = std::vector<std::string>{"Points"}}};
        LevelIndex index(level);
        LevelChecker checker(index);
        const std::vector<std::pair<std::function<void(Edit&)>, std::size_t>> steps{
            {[](Edit& edit) { edit.probes.modify(1).properties.set("cost", "64"); }, 1},
            {[](Edit& edit) { edit.probes.modify(1).kinds.set("cost", "text"); }, 0},
            {[](Edit& edit) { edit.zones.modify(0).id = "arch"; }, 1},
            {[](Edit& edit) { edit.probes.modify(1).isMarker = false; }, 0},
            {[](Edit& edit) { edit.probes.remove(1); }, 1},
            {[](Edit& edit) { edit.probes.modify(0).layer = "Rooms"; }, 2},
            {[](Edit& edit) { edit.zones.modify(0).id = "start"; }, 3},
        };
        for (const auto& [step, count] : steps) {
            Edit edit(level);
            step(edit);
            const Change change = edit.finish();
            change.applyTo(level);
            index.update(change);
            checker.update(change);
            QCOMPARE(checker.problems().size(), count);
        }
    }
};

ZONESMITH_SUITE(MarkerChecksTest)

} // namespace zonesmith::test

#include "marker_checks_test.moc"
