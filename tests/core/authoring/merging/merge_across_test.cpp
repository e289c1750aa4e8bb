#include "designer_steps.h"
#include "folders.h"
#include "merge_conflicts.h"
#include "suites.h"
#include "zonesmith/authoring/merging/diff.h"
#include "zonesmith/authoring/merging/merge.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

/// Merges in which a change to one thing bears on another: renames, removals and imports.
class MergeAcrossTest : public QObject {
    Q_OBJECT

    using Steps = steps::Steps;

    const std::filesystem::path file_ = sourceDir() / "tests/data/level-v1-full.zones";
    Level base_;

    [[nodiscard]] QString textOf(const Level& level) const { return QString::fromStdString(formatLevel(level, file_)); }
    [[nodiscard]] QString textAfter(const Steps& work) const { return textOf(steps::after(base_, work)); }

    [[nodiscard]] MergedLevel merged(const Steps& ours, const Steps& theirs) const {
        return mergeLevels({base_, file_}, {steps::after(base_, ours), file_}, {steps::after(base_, theirs), file_});
    }

    /// Either way round, the merge is as if `first` had been done and then `second`.
    void expectInTurn(const Steps& first, const Steps& second) const {
        const QString wanted = textOf(steps::after(steps::after(base_, first), second));
        for (const MergedLevel& result : {merged(first, second), merged(second, first)}) {
            QVERIFY2(result.conflicts.empty(), result.conflicts.empty() ? "" : result.conflicts[0].c_str());
            QCOMPARE(textOf(result.level), wanted);
        }
    }

    void expectConflict(const Steps& ours, const Steps& theirs, const std::string& message) const {
        QCOMPARE(merged(theirs, ours).conflicts.size(), 1U);
        const MergedLevel result = merged(ours, theirs);
        QCOMPARE(result.conflicts.size(), 1U);
        QCOMPARE(QString::fromStdString(result.conflicts[0]), QString::fromStdString(message));
        QCOMPARE(conflictsOf(readLevel(formatLevel(result.level, file_), file_)).at(0).message, message);
    }

    static Zone pit(const char* layer, const char* type = "") {
        return {.id = "pit", .type = type, .layer = layer, .shape = Shape::circle({200, 200}, 5)};
    }

    static steps::Step remember(const MapMemory& seen) {
        return [=](Edit& edit) { edit.settings().map->seen = seen; };
    }

    static Object objectOf(std::string_view json) { return parseJson(json, "test").members(); }

private Q_SLOTS:
    void init() {
        base_ = readLevelFile(file_);
        base_.settings.conflicts.clear();
        base_.settings.conflictsFolder.clear();
        base_.settings.sharedTypes.reset();
        base_.settings.map->seen = {};
    }

    void workFollowsARenamedLayer() {
        const auto nameItEverywhere = [](Edit& edit) {
            Settings& settings = edit.settings();
            settings.rules.layers.push_back({.layer = "Triggers", .mustNotOverlap = true});
            settings.rules.routes[0].blockedBy.emplace_back("Triggers");
            settings.exports[1].layers = {{"Triggers"}};
            edits::lockLayer(edit, "Triggers", true);
        };
        const Steps work{steps::addZone(pit("Triggers")), nameItEverywhere};
        expectInTurn(work, {steps::renameLayer("Triggers", "Events")});
        expectInTurn(work, {steps::renameLayer("Triggers", "Events"), steps::renameLayer("Audio", "Triggers")});
        expectInTurn(work, {steps::renameLayer("Triggers", "x"), steps::renameLayer("Audio", "Triggers"),
                            steps::renameLayer("x", "Audio")});
        expectInTurn({steps::addZone(pit("Walls"))}, {steps::renameLayer("Walls", "Solid")});
        expectInTurn({steps::addZone(pit(""))}, {steps::renameLayer("", "Things")});
    }

    void movingTheLastZoneOffALayerIsNoRename() {
        expectInTurn({steps::set("gate", &Zone::layer, "Walls")}, {steps::addZone(pit("Triggers"))});
        base_.settings.layers.clear();
        expectInTurn({steps::set("gate", &Zone::layer, "Audio")}, {steps::addZone(pit("Triggers"))});
    }

    void workFollowsANewId() {
        expectInTurn(
            {steps::set("gate", &Zone::priority, 4), steps::addProbe({.id = "p", .at = {2, 2}, .inside = {"gate"}})},
            {steps::changeId("gate", "arch")});
        expectInTurn({steps::set("door", &Zone::name, "Door")},
                     {steps::set("door", &Zone::shape, Shape::circle({}, 9)), steps::changeId("door", "hatch")});
    }

    void workFollowsARenamedTypeAndField() {
        const Steps work{steps::addZone(pit("Audio", "music")), steps::setProperty("pit", "volume", 0.1),
                         steps::setProperty("yard", "volume", 0.3),
                         steps::onType([](TypeRevision&, ZoneType& type) { type.fields[1].defaultValue = 2; })};
        expectInTurn(work, {steps::renameType("song")});
        expectInTurn(work, {steps::renameField(1, "gain")});
        expectInTurn(work, {steps::renameType("song"), steps::renameField(1, "gain")});
    }

    void optionsFollowATargetsPath() {
        expectInTurn({[](Edit& edit) { edit.settings().exports[0].options.yUp = false; }},
                     {[](Edit& edit) { edit.settings().exports[0].path.replace_filename("town.json"); }});
    }

    void twoNewNamesConflict() {
        const auto names = [](const std::string& suffix) {
            return Steps{steps::renameLayer("Audio", "Layer" + suffix), steps::changeId("yard", "id" + suffix),
                         steps::renameType("type" + suffix), steps::renameField(1, "field" + suffix)};
        };
        expectConflict({names("A")[0]}, {names("B")[0]},
                       R"(Layer "LayerA" has a merge conflict. Ours: renamed from "Audio" to "LayerA". )"
                       R"(Theirs: renamed from "Audio" to "LayerB".)");
        const Steps work{steps::addZone(pit("Audio", "music")), steps::setProperty("pit", "volume", 0.1)};
        Steps theirs = work;
        std::ranges::copy(names("B"), std::back_inserter(theirs));
        const MergedLevel result = merged(names("A"), theirs);
        QCOMPARE(result.conflicts.size(), 4U);
        QCOMPARE(textOf(afterFixing(result.level, 0)), textOf(steps::after(steps::after(base_, work), names("A"))));
        QCOMPARE(textOf(afterFixing(result.level, 1)), textAfter(theirs));
    }

    void otherConflictsFollowTheChosenName() {
        const auto side = [](const char* name, const char* color) {
            return Steps{steps::renameType(name),
                         steps::onType([=](TypeRevision&, ZoneType& type) { type.color = color; })};
        };
        Level level = merged(side("song", "#111111"), side("tune", "#222222")).level;
        const Problem name = conflictsOf(level).at(1);
        level = steps::after(level, {[&](Edit& edit) { name.fixes.at(1)->apply(edit, name); }});
        QCOMPARE(textOf(afterFixing(level, 1)), textAfter(side("tune", "#222222")));
    }

    void oneNameForTwoThingsConflicts() {
        const Steps ours{steps::renameLayer("Audio", "Main")};
        const Steps theirs{steps::renameLayer("Triggers", "Main")};
        expectConflict(ours, theirs,
                       R"(Layer "Triggers" has a merge conflict. Ours: "Main" is the name of another. )"
                       R"(Theirs: renamed from "Triggers" to "Main".)");
        QCOMPARE(textOf(afterFixing(merged(ours, theirs).level, 0)), textAfter(ours));

        const MergedLevel result = merged({steps::changeId("well", "pit")}, {steps::addZone(pit(""))});
        QCOMPARE(result.conflicts.size(), 1U);
        QCOMPARE(textOf(afterFixing(result.level, 0)),
                 textAfter({steps::changeId("well", "pit_2"), steps::addZone(pit(""))}));
        QCOMPARE(merged({steps::renameField(1, "gain")}, {steps::setProperty("yard", "gain", 3)}).conflicts.size(), 1U);
    }

    void aRemovedZoneThatIsNowReferredToConflicts() {
        const Steps ours{steps::removeZone("well")};
        const Steps theirs{[](Edit& edit) { edit.settings().rules.routes[0].mustCross.emplace_back("well"); }};
        expectConflict(ours, theirs,
                       R"(Zone "well" has a merge conflict. Ours: removed. Theirs: route "Escape" now refers to it.)");
        QCOMPARE(textOf(afterFixing(merged(ours, theirs).level, 1)), textAfter(theirs));
        QCOMPARE(textOf(afterFixing(merged(ours, theirs).level, 0)), textAfter({theirs[0], ours[0]}));
        expectConflict(
            ours, {steps::changeId("well", "spring")},
            R"(Zone "spring" has a merge conflict. Ours: removed. Theirs: renamed from "well" to "spring".)");
    }

    void aZoneThatComesBackIsStillExpected() {
        const Steps theirs{steps::set("well", &Zone::name, "Well")};
        const Level level = merged({steps::removeZone("well")}, theirs).level;
        QCOMPARE(textOf(afterFixing(level, 1)), textAfter(theirs));
        QCOMPARE(textOf(afterFixing(level, 0)), textAfter({steps::removeZone("well")}));
    }

    void aRemovedLayerTypeOrFieldThatIsNowUsedConflicts() {
        const Steps newZone{steps::addZone(pit("Triggers", "music"))};
        const std::string onIt =
            R"(Layer "Triggers" has a merge conflict. Ours: removed. Theirs: zone "pit" is now on it.)";
        expectConflict({steps::removeLayer("Triggers")}, newZone, onIt);
        expectConflict({steps::renameLayer("Triggers", "Audio")}, newZone, onIt);
        expectConflict(
            {steps::removeLayer("Triggers")},
            {[](Edit& edit) { edit.settings().rules.routes[0].blockedBy = {"Triggers"}; }},
            R"(Layer "Triggers" has a merge conflict. Ours: removed. Theirs: route "Escape" now refers to it.)");
        expectConflict(
            {steps::onType([](TypeRevision& revision, ZoneType&) { revision.types.clear(); })}, newZone,
            R"(Type "music" has a merge conflict. Ours: removed. Theirs: zone "pit" now has the type "music".)");
        expectConflict(
            {steps::onType([](TypeRevision&, ZoneType& type) { type.fields.pop_back(); })},
            {steps::setProperty("yard", "volume", 0.1)},
            R"(Type "music" has a merge conflict. Ours: field "volume" removed. Theirs: zone "Yard" now sets "volume".)");
    }

    void aValueThatNoLongerFitsConflicts() {
        const Steps rain{steps::setProperty("yard", "track", "rain")};
        expectConflict({steps::onType([](TypeRevision&, ZoneType& type) { type.fields[0].choices = {"wind"}; })}, rain,
                       R"(Type "music" has a merge conflict. Ours: field "track" choice "rain" removed. )"
                       R"(Theirs: zone "Yard" now sets "track".)");
        expectConflict({steps::set("yard", &Zone::type, "trap")}, rain,
                       R"(Zone "Yard" has a merge conflict. Ours: type changed from "music" to "trap". )"
                       R"(Theirs: zone "Yard" now sets "track".)");
        expectInTurn(
            {steps::onType([](TypeRevision&, ZoneType& type) { type.fields[0].choices.emplace_back("snow"); })}, rain);
    }

    void aZoneThatLeavesANewProbeConflicts() {
        const Steps probe{steps::addProbe({.id = "p", .at = {5, 5}, .inside = {"well"}})};
        expectInTurn({steps::set("well", &Zone::shape, Shape::circle({6, 5}, 3))}, probe);
        expectConflict(
            {steps::set("well", &Zone::shape, Shape::circle({50, 5}, 3))}, probe,
            R"(Zone "well" has a merge conflict. Ours: moved by (45, 0). Theirs: probe "p" now expects to be inside it.)");
    }

    void theMemoryOfTheMapMergesUnseen() {
        const Box box{{0, 0}, {64, 64}};
        const Box grown{{0, 0}, {96, 64}};
        base_.settings.map->seen = {.layers = {{"1", "A", "A"}, {"2", "B", "B"}},
                                    .types = {{"door", "door", objectOf(R"({"to": "a", "key": "a"})")}},
                                    .frames = {{"", box}},
                                    .objects = {{"b", "1"}, {"c", "1"}}};
        const MapMemory ours{.layers = {{"1", "A2", "A"}, {"2", "B", "B"}},
                             .types = {{"door", "door", objectOf(R"({"to": "b", "key": "a"})")}},
                             .frames = {{"", box, {{"tiles", {1, 1}}}}},
                             .objects = {{"b", "1"}, {"c", "1"}, {"d", "1"}}};
        const MapMemory theirs{.layers = {{"1", "A3", "Mine"}},
                               .types = {{"door", "gate", objectOf(R"({"to": "c", "key": "c"})")}},
                               .frames = {{"", grown}},
                               .objects = {{"a", "1"}, {"b", "1"}}};
        const MergedLevel result = merged({remember(ours)}, {remember(theirs)});
        QVERIFY(result.conflicts.empty());
        QCOMPARE(textOf(result.level),
                 textAfter({remember({.layers = {{"1", "A2", "Mine"}},
                                      .types = {{"door", "gate", objectOf(R"({"to": "b", "key": "c"})")}},
                                      .frames = {{"", grown}},
                                      .objects = {{"a", "1"}, {"b", "1"}, {"d", "1"}}})}));
        QVERIFY(diffLevels({base_, file_}, {result.level, file_}).empty());
        expectInTurn({remember(theirs)}, {[](Edit& edit) { edit.settings().map.reset(); }});

        const auto fade = [](double opacity) { return [=](Edit& edit) { edit.settings().map->opacity = opacity; }; };
        QCOMPARE(textOf(afterFixing(merged({fade(0.1), remember(ours)}, {fade(0.2)}).level, 1)),
                 textAfter({fade(0.2), remember(ours)}));
    }

    void originsMergeWithoutConflict() {
        const auto origin = [](const char* json) { return steps::set("door", &Zone::origin, objectOf(json)); };
        const Steps theirs{origin(R"({"object": "door", "shape": "b", "properties": {"q": "1"}})")};
        const MergedLevel result =
            merged({origin(R"({"object": "door", "shape": "a", "properties": {"p": "1"}})")}, theirs);
        QVERIFY(result.conflicts.empty());
        QCOMPARE(textOf(result.level),
                 textAfter({origin(R"({"object": "door", "shape": "a", "properties": {"p": "1", "q": "1"}})")}));
        expectInTurn(theirs, {steps::removeZone("door")});
        expectInTurn(theirs, {origin("{}")});
    }

    void whatWasDrawnFollowsAMovedLevel() {
        const auto frames = [](double x) {
            return remember(
                {.frames = {{"home", {{-50, -50}, {100, 100}}}, {"cave", {{x, 100}, {x + 300, 300}}, {}, {x, 0}}}});
        };
        const auto draw = [](double x) {
            return Steps{steps::addZone({.id = "new", .shape = Shape::circle({x + 20, 120}, 2)}),
                         steps::addProbe({.id = "p", .at = {x + 20, 120}}),
                         steps::addProbe({.id = "home", .at = {9, 9}}),
                         steps::set("pit", &Zone::shape, Shape::circle({x + 100, 210}, 5)),
                         [=](Edit& edit) { edit.settings().rules.routes[0].goal = {x + 5, 200}; }};
        };
        base_ = steps::after(base_, {frames(100), steps::addZone(pit(""))});
        const Steps move{frames(600), steps::set("pit", &Zone::shape, Shape::circle({700, 200}, 5))};
        const QString wanted = textOf(steps::after(steps::after(base_, move), draw(600)));
        QCOMPARE(textOf(merged(move, draw(100)).level), wanted);
        QCOMPARE(textOf(merged(draw(100), move).level), wanted);
    }
};

ZONESMITH_SUITE(MergeAcrossTest)

} // namespace zonesmith::test

#include "merge_across_test.moc"
