#include "designer_steps.h"
#include "marked_level.h"
#include "merge_conflicts.h"
#include "suites.h"
#include "zonesmith/authoring/edits/probe_edits.h"
#include "zonesmith/authoring/merging/diff.h"
#include "zonesmith/authoring/merging/merge.h"

namespace zonesmith::test {

class MergeMarkersTest : public QObject {
    Q_OBJECT

    using Steps = steps::Steps;

    static LevelVersion after(const Steps& work) { return {steps::after(markedLevel(), work), "marked.zones"}; }
    static QString textOf(const Level& level) { return QString::fromStdString(formatLevel(level, "marked.zones")); }
    static MergedLevel merged(const Steps& ours, const Steps& theirs) {
        return mergeLevels(after({}), after(ours), after(theirs));
    }

    static steps::Step onStart(const std::function<void(Probe&)>& change) {
        return [=](Edit& edit) { change(edit.probes.modify(0)); };
    }

    /// Either way round, the merge is as if `first` had been done and then `second`.
    static void expectInTurn(const Steps& first, const Steps& second) {
        for (const MergedLevel& result : {merged(first, second), merged(second, first)}) {
            QVERIFY2(result.conflicts.empty(), result.conflicts.empty() ? "" : result.conflicts[0].c_str());
            QCOMPARE(textOf(result.level), textOf(steps::after(after(first).level, second)));
        }
    }

    static void expectConflict(const Steps& ours, const Steps& theirs, const QString& words) {
        const MergedLevel result = merged(ours, theirs);
        QCOMPARE(result.conflicts.size(), 1U);
        QVERIFY2(QString::fromStdString(result.conflicts[0]).contains(words), result.conflicts[0].c_str());
    }

private Q_SLOTS:
    void tagsAndPropertiesMergeByItem() {
        const auto tagAndSet = [](Probe& marker) {
            marker.tags.emplace_back("lit");
            marker.properties.set("speed", 3);
        };
        const auto untagAndAdd = [](Probe& marker) {
            std::erase(marker.tags, "first");
            marker.properties.set("tint", "#102030");
            marker.kinds.set("tint", "color");
        };
        expectInTurn({onStart(tagAndSet)}, {onStart(untagAndAdd)});
    }

    void renamesReachTheOtherSidesMarkers() {
        Probe added{.id = "new", .at = {5, 5}, .isMarker = true, .type = "door", .layer = "Points"};
        added.properties = parseJson(R"({"to": "start", "cost": "free"})", "test").members();
        added.kinds.set("cost", "text");
        expectInTurn({steps::addProbe(added)}, {steps::renameLayer("Points", "Things")});
        expectInTurn({steps::addProbe(added)}, {steps::renameType("exit")});
        expectInTurn({steps::addProbe(added)}, {steps::renameField(1, "price")});
        expectInTurn({steps::addProbe(added)}, {[](Edit& edit) { edits::changeProbeId(edit, 0, "spawn"); }});
    }

    void aConflictIsSettledForOneProperty() {
        const auto speed = [](int value) {
            return onStart([=](Probe& marker) { marker.properties.set("speed", value); });
        };
        expectConflict({speed(3)}, {speed(4)},
                       R"(Marker "Start" has a merge conflict. Ours: property "speed" changed from 2 to 3)");
        const Level saved = readLevel(textOf(merged({speed(3)}, {speed(4)}).level).toStdString(), "marked.zones");
        QCOMPARE(textOf(afterFixing(saved, 1)), textOf(after({speed(4)}).level));
    }

    void whatAMarkerNeedsIsNotRemovedSilently() {
        expectConflict({onStart([](Probe& marker) { marker.properties.set("to", "gate"); })},
                       {steps::removeZone("gate")}, R"(marker "Start" now refers to it)");
        expectConflict({onStart([](Probe& marker) { marker.properties.set("hp", 3); })},
                       {[](Edit& edit) { edits::makePlainProbe(edit, 0); }}, "no longer a marker");
    }

    void aDiffSpeaksOfMarkers() {
        const auto change = [](Probe& marker) {
            marker.layer = "Rooms";
            marker.tags.emplace_back("lit");
        };
        const std::vector<Difference> found = diffLevels(after({}), after({onStart(change)}));
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].message, R"(Marker "Start": moved from layer "Points" to layer "Rooms")");
        QCOMPARE(found[1].message, R"(Marker "Start": tag "lit" added)");
    }
};

ZONESMITH_SUITE(MergeMarkersTest)

} // namespace zonesmith::test

#include "merge_markers_test.moc"
