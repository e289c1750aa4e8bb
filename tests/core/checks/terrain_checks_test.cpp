#include "command_line.h"
#include "findings.h"
#include "folders.h"
#include "suites.h"
#include "tile_maps.h"
#include "zonesmith/authoring/shaping/gap.h"
#include "zonesmith/exporting/targets.h"
#include "zonesmith/maps/guess.h"
#include "zonesmith/maps/import.h"
#include "zonesmith/routes/solids.h"

namespace zonesmith::test {

class TerrainChecksTest : public QObject {
    Q_OBJECT

    const CommandLine folder_;

    /// With the route of a body 8 wide from one room to the other, which must cross the doorway.
    [[nodiscard]] Level levelOver(const std::string& text) const {
        folder_.write("rooms.tmx", text);
        MapSource source{.file = folder_.path("rooms.tmx")};
        source.rules = guessRules(readMap(source));
        const Map map = readMap(source);
        source.layers = defaultLayerKeys(map);
        Level level = levelOfZones({{.id = "doorway", .shape = Shape::rect({{70, 32}, {74, 48}})}});
        level.settings.rules.routes = {
            {.id = "across", .start = {24, 24}, .goal = {120, 24}, .radius = 4, .mustCross = {"doorway"}}};
        Edit edit(level);
        importMap(edit, source, map);
        edit.finish().applyTo(level);
        return level;
    }

private Q_SLOTS:
    void solidTilesBlockARouteAndLaddersDoNot() {
        Level level = levelOver(twoRooms('3'));
        QCOMPARE(findingsOf(level), QStringList());
        level.settings.rules.routes[0].ignoresTerrain = true;
        QCOMPARE(findingsOf(level), QStringList{"bypassable doorway"});
    }

    void aGoalThatIsCutOffShowsHowFarTheBodyGets() {
        const Level level = levelOver(twoRooms('1'));
        QCOMPARE(findingsOf(level), (QStringList{"no-route", "in-wall doorway"}));
        const Problem problem = checkLevel(level).at(0);
        QVERIFY2(problem.message.find("no nearer than 60") != std::string::npos, problem.message.c_str());
        Box reach;
        for (const Mark& mark : problem.marks) {
            reach.include(mark.isLimit ? Box::spanning(mark.at, mark.to) : Box());
        }
        QVERIFY(distance(reach.min, {20, 20}) < 0.1 && distance(reach.max, {60, 60}) < 0.1);
    }

    void aBodyFitsAGapOfItsOwnWidth() {
        Level level = levelOver(tiledMap(
            9, 6,
            tileLayer("Collision", {"....1....", "....1....", ".........", "....1....", ".........", "....1...."})));
        level.settings.rules.routes[0].radius = 8;
        QCOMPARE(findingsOf(level), QStringList{"bypassable doorway"});
        level.settings.rules.routes[0].radius = 8.1;
        QCOMPARE(findingsOf(level), QStringList{"no-route"});
    }

    void aZoneOnAnotherFloorIsNotCrossed() {
        const MapSource source{.file = sourceDir() / "tests/data/faults/two-floors.ldtk", .layers = {"1", "1@-1"}};
        Level level;
        Edit edit(level);
        importMap(edit, source, readMap(source));
        edit.finish().applyTo(level);
        const std::string& inCellar = level.zones[1].id;
        level.settings.rules.routes = {
            {.id = "in", .start = {8, 8}, .goal = {40, 40}, .mustCross = {inCellar}, .floor = -1}};
        QCOMPARE(findingsOf(level), QStringList());
        level.settings.rules.routes[0].floor = 0;
        QCOMPARE(findingsOf(level), QStringList{"bypassable " + QString::fromStdString(inCellar)});
        level.settings.rules.routes[0].floor = 7;
        QCOMPARE(findingsOf(level), QStringList{"not-checked"});
    }

    void rulesThatNoLongerFitAreNoPass_data() {
        QTest::addColumn<QString>("layers");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("a property is renamed")
            << QString::fromStdString(tileLayer("World", {"....4...."})) << "collides" << "hard";
        QTest::newRow("a door joins the walls")
            << "<objectgroup id='1' name='solid'><object id='1' x='99' width='4' height='4'/></objectgroup>"
            << "<object id='1' x='99'" << "<object id='1' type='portal' x='99'";
    }

    void rulesThatNoLongerFitAreNoPass() {
        QFETCH(const QString, layers);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QString text = QString::fromStdString(tiledMap(9, 5, layers.toStdString()));
        const Level level = levelOver(text.toStdString());
        QCOMPARE(findingsOf(level), QStringList{"bypassable doorway"});
        folder_.write("rooms.tmx", text.replace(before, after).toStdString());
        QCOMPARE(findingsOf(level), (QStringList{"not-checked", "unknown-terrain"}));
    }

    void aWallThatWasDeletedHereDoesNotComeBackInSilence() {
        Level level = levelOver(twoRooms('.', "<object id='1' name='log' x='20' y='40' width='4' height='4'/>"));
        Edit removal(level);
        removal.zones.remove(1);
        removal.finish().applyTo(level);
        MapSource source = *level.settings.map;
        source.rules->objects.push_back({.role = Role::Solid});
        Edit edit(level);
        QVERIFY(importMapAgain(edit, source, readMap(source)).notes.at(0).starts_with("Objects that you deleted"));
    }

    void theEdgeIsAWallUnlessItIsOpen() {
        Level level = levelOver(
            tiledMap(9, 5, tileLayer("Collision", {"....1....", "....1....", ".........", "....1....", "....1...."})));
        QCOMPARE(findingsOf(level), QStringList());
        level.settings.map->rules->isEdgeOpen = true;
        QCOMPARE(findingsOf(level), QStringList{"bypassable doorway"});
    }

    void aLineAndASolidZoneBlockToo() {
        const std::string line = "<object id='1' type='collision' x='66' y='30'><polyline points='0,0 0,20'/></object>";
        QCOMPARE(findingsOf(levelOver(twoRooms('.', line))), QStringList{"no-route"});
        Level level = levelOver(twoRooms('.'));
        level.zones.append({.id = "gate",
                            .layer = "Gates",
                            .shape = Shape::rect({{64, 32}, {66, 48}}),
                            .terrain = TerrainKind::Solid});
        QCOMPARE(findingsOf(level), QStringList{"no-route"});
    }

    void terrainFollowsTheMapWithNoImport() {
        const Level level = levelOver(twoRooms('.'));
        const LevelIndex index(level);
        LevelChecker checker(index);
        QVERIFY(checker.problems().empty());
        folder_.write("rooms.tmx", twoRooms('1'));
        checker.recheckFiles();
        QCOMPARE(checker.problems().at(0).code(), "no-route");
    }

    void aRouteOverUnknownTerrainIsNoPass() {
        const Level level = levelOver(twoRooms('.'));
        folder_.write("rooms.tmx", QString::fromStdString(twoRooms('.')).replace("Collision", "Renamed").toStdString());
        QCOMPARE(findingsOf(level), (QStringList{"not-checked", "unknown-terrain"}));
        remove(folder_.path("rooms.tmx"));
        QCOMPARE(findingsOf(level), (QStringList{"not-checked", "unreadable-map"}));
    }

    void aTriggerInAWallIsFoundUnlessItReachesTheFace() {
        Level level = levelOver(twoRooms('.'));
        level.zones.append({.id = "buried", .shape = Shape::rect({{20, 4}, {40, 12}})});
        level.zones.append({.id = "sign", .shape = Shape::rect({{96, 4}, {112, 16}})});
        QCOMPARE(findingsOf(level), QStringList{"in-wall buried"});
    }

    void aMapsScriptsAndFixturesMayLieInAWall() {
        const Level level = levelOver(
            twoRooms('.', "<object id='1' name='way out' type='door' x='20' y='4' width='8' height='8'/>"
                          "<object id='2' type='Lever' x='40' y='4' width='8' height='8'/>"
                          "<object id='3' type='event' x='90' y='4' width='8' height='8'><properties><property "
                          "name='cond1' value='night'/></properties></object>"));
        const std::vector<Problem> problems = checkLevel(level);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(level.zones[problems[0].zones.at(0)].name, "way out");
    }

    void aWalkMayTouchAWallButNotEnterIt() {
        Level level = levelOver(twoRooms('.'));
        level.settings.walks = {
            {.id = "along", .path = {{20, 20}, {60, 20}, {100, 20}}, .radius = 4, .teleports = {2}}};
        QCOMPARE(findingsOf(level), QStringList());
        level.settings.walks[0].teleports.clear();
        QCOMPARE(findingsOf(level), QStringList{"walk-in-wall"});

        const LevelIndex index(level);
        const Terrain terrain(readMap(*level.settings.map), *level.settings.map->rules);
        QCOMPARE(Solids(index, terrain).slide({{30, 22}, {34, 18}}, 4), (Vec2{34, 20}));
    }

    void aGapBetweenWallsAndAZoneIsARoom() {
        const Level level = levelOver(twoRooms('.'));
        const Terrain terrain(readMap(*level.settings.map), *level.settings.map->rules);
        const shaping::Gap gap = shaping::findGap(
            LevelIndex(level), {30, 30}, {terrain.bounds(), [&](const Box& area) { return terrain.wallsIn(area); }});
        QCOMPARE(areaOf(gap.shape), 48 * 48 + 6 * 16);
        QCOMPARE(gap.shape.outline.size(), 8U);
    }

    void aTargetGetsTerrainOnlyOnRequest() {
        const Level level = levelOver(twoRooms('3'));
        QCOMPARE(levelForTarget(level, {}).zones.size(), 1U);
        const Level taken = levelForTarget(level, {.withTerrain = true});
        QCOMPARE(taken.zones.size(), 3U);
        QVERIFY(taken.zones[1].terrain == TerrainKind::Solid && taken.zones[2].terrain == TerrainKind::Ladder);
        QCOMPARE(areaOf(taken.zones[1].shape), 26 * 256);
    }
};

ZONESMITH_SUITE(TerrainChecksTest)

} // namespace zonesmith::test

#include "terrain_checks_test.moc"
