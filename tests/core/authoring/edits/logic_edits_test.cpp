#include "logic_level.h"
#include "suites.h"
#include "zonesmith/authoring/edits/copies.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/model/level_index.h"
#include "zonesmith/model/logic.h"

#include <array>

namespace zonesmith::test {

class LogicEditsTest : public QObject {
    Q_OBJECT

    static constexpr std::array<Slot, 1> first{0};

    static Level withZoneOfType(const std::string& type, Level level = {}) {
        level.zones.append(stripWithLogic("a", 0, "{}"));
        editInPlace(level, [&](Edit& edit) { edits::setZoneType(edit, first, type); });
        return level;
    }

    static std::string logicOfFirst(const Level& level) {
        return toJson(resolvedLogic(level.settings, level.zones[0]));
    }

private Q_SLOTS:
    void readyMadeTypesWorkAsTheyAre() {
        QCOMPARE(logicOfFirst(withZoneOfType("key")), R"({"sets": ["key"], "once": true})");
        const Level gate = withZoneOfType("gate");
        QCOMPARE(logicOfFirst(gate), R"({"unless": ["key"]})");
        QVERIFY(gate.zones[0].terrain == TerrainKind::Solid);
        const Level door = withZoneOfType("door");
        QCOMPARE(logicOfFirst(door), "{}");
        QVERIFY(door.zones[0].door);
    }

    void aGamesOwnDoorAndGateStayAsTheyAre() {
        const Level own{.settings = {.types = {{"door"}, {"gate"}}}};
        QVERIFY(!withZoneOfType("door", own).zones[0].door);
        QVERIFY(!withZoneOfType("gate", own).zones[0].terrain);
    }

    void flagsFollowARenamedFieldAndWhatMakesWayForIt() {
        Level level = withZoneOfType("key");
        editInPlace(level, [](Edit& edit) {
            Zone& zone = edit.zones.modify(0);
            zone.properties.set("colour", "blue");
            zone.logic.set("unless", Array{"{flag}", "{colour}", "flag"});
        });
        const std::string before = logicOfFirst(level);
        TypeRevision revision{.types = level.settings.types, .fieldNames = {{"key", {{"flag", "colour"}}}}};
        revision.types[0].fields[0].name = "colour";
        editInPlace(level, [&](Edit& edit) { edits::reviseTypes(edit, revision); });
        QCOMPARE(toJson(level.zones[0].logic), R"({"unless": ["{colour}", "{colour_2}", "flag"]})");
        QCOMPARE(logicOfFirst(level), before);
    }

    void zonesKeepTheLogicOfADeletedType() {
        Level level = withZoneOfType("key");
        editInPlace(level, [](Edit& edit) { edits::reviseTypes(edit, {}); });
        QVERIFY(level.settings.types.empty());
        QCOMPARE(logicOfFirst(level), R"({"sets": ["key"], "once": true})");
    }

    void aCopyKeepsItsLogicWhateverTheTypeIsThere() {
        const Level copied = edits::excerpt(withZoneOfType("key"), first, {});
        for (Level level : {Level(), Level{.settings = {.types = {{"key"}}}}}) {
            const bool bringsType = level.settings.types.empty();
            editInPlace(level, [&](Edit& edit) {
                std::ignore = edits::addCopies(edit, LevelIndex(level), copied, edits::CopiedFrom::Elsewhere, {});
            });
            QCOMPARE(logicOfFirst(level), R"({"sets": ["key"], "once": true})");
            QCOMPARE(level.zones[0].logic.empty(), bringsType);
        }
    }

    void expectedFiringsFollowANewId() {
        Level level = keyAndGateLevel();
        level.settings.walks[0].expectedFirings = std::vector{ExpectedFiring{"key"}};
        editInPlace(level, [](Edit& edit) { edits::followIds(edit, {{"key", "k"}}); });
        QCOMPARE(level.settings.walks[0].expectedFirings.value().at(0).zone, "k");
    }
};

ZONESMITH_SUITE(LogicEditsTest)

} // namespace zonesmith::test

#include "logic_edits_test.moc"
