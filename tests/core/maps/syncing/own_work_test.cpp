#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "town.h"
#include "zonesmith/authoring/edits/zone_edits.h"
#include "zonesmith/authoring/merging/merge.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

using namespace zonesmith;
using namespace zonesmith::test;

/// What the designer did in the level outlasts what happens to the map.
class OwnWorkTest : public QObject {
    Q_OBJECT

    static void start(Town& town) {
        town.map.layers = {{1,
                            "A",
                            {{1, "gate", {{32, 32}, {48, 48}}, "", {{"to", "cave"}}},
                             {2, "pit", {{96, 32}, {128, 48}}},
                             {3, "well", {{160, 32}, {170, 48}}}}}};
        town.import();
    }

    static void draw(Town& town) {
        town.edit([](Edit& edit) {
            edit.zones.add({.name = "drawn", .shape = Shape::circle({200.1, 200}, 5)});
            edit.probes.add({.at = {20, 20}});
            edit.settings().walks = {{.id = "w", .path = {{1, 2}, {3, 4}}}};
            edit.settings().rules.routes = {{.id = "r", .start = {5, 6}, .goal = {7, 8}}};
        });
    }

    static void verifyDrawnWorkMoved(const Town& town, Vec2 by) {
        const Settings& settings = town.level.settings;
        QCOMPARE(town.zone("drawn").shape.center, roundTo(0.001, Vec2{200.1, 200} + by));
        QCOMPARE(town.level.probes[0].at, (Vec2{20, 20} + by));
        QCOMPARE(settings.walks[0].path, (std::vector{Vec2{1, 2} + by, Vec2{3, 4} + by}));
        QCOMPARE(settings.rules.routes[0].goal, (Vec2{7, 8} + by));
    }

private Q_SLOTS:
    void aZoneWithEditsOrReferencesOutlastsItsObject() {
        const std::vector<std::function<void(Edit&, const std::string&)>> works{
            [](Edit& edit, const std::string&) { edit.zones.modify(0).name = "mine"; },
            [](Edit& edit, const std::string&) { edit.zones.modify(0).priority = 1; },
            [](Edit& edit, const std::string&) { edit.zones.modify(0).layer = "Mine"; },
            [](Edit& edit, const std::string&) { edit.zones.modify(0).tags = {"mine"}; },
            [](Edit& edit, const std::string&) { edit.zones.modify(0).properties.erase("to"); },
            [](Edit& edit, const std::string&) { edit.zones.modify(0).shape = Shape::circle({}, 1); },
            [](Edit& edit, const std::string& id) { edit.probes.add({.at = {40, 40}, .inside = {id}}); },
            [](Edit& edit, const std::string& id) {
                edit.settings().types = {{"lever", "", {{"opens", FieldKind::ZoneReference}}}};
                edit.zones.modify(1).type = "lever";
                edit.zones.modify(1).properties.set("opens", id);
            }};
        for (const auto& work : works) {
            Town town;
            start(town);
            town.edit([&](Edit& edit) { work(edit, town.zone("gate").id); });
            const TownMap whole = town.map;
            std::erase_if(town.map.layers[0].objects, [](const TownObject& one) { return one.id != 2; });
            QCOMPARE(town.import(), "0 0 1");
            QCOMPARE(town.codes(), "gone-from-map");

            const Level stray = town.level;
            town.fix("Keep It as My Own");
            QCOMPARE(town.codes(), "");

            town.level = stray;
            town.map = whole;
            QCOMPARE(town.import(), "1 1 0");
            QCOMPARE(town.codes(), "");
        }
    }

    void aDeletedZoneStaysDeletedUntilItIsAskedFor() {
        Town town;
        start(town);
        town.level.zones.put(town.slotOf("pit"), nullptr);
        QCOMPARE(town.codes(), "");
        auto& objects = town.map.layers[0].objects;
        objects[1].box.max.x = 140;
        QCOMPARE(town.import(), "0 0 0");
        for (TownObject& object : objects) {
            object.id = object.id % 3 + 1;
        }
        town.map.resize(50, 40, 2, 1);
        QCOMPARE(town.import(), "0 2 0");
        QCOMPARE(town.importFile().deletedHere, 1U);
        QCOMPARE(countsOf(town.importFile("town.tmx", DeletedObjects::Restore)), "1 0 0");
    }

    void aDeletionOutlastsItsLayerItsObjectAndItsFile() {
        Town town;
        start(town);
        town.edit([&](Edit& edit) { edits::removeZones(edit, std::vector{town.slotOf("pit")}); });
        const MapSource source = *town.level.settings.map;
        town.edit([&](Edit& edit) { importMap(edit, {.file = source.file}, readMap(source)); });
        town.edit([&](Edit& edit) { importMap(edit, source, readMap(source)); });
        QCOMPARE(town.level.zones.size(), 2U);

        const TownMap whole = town.map;
        town.map.layers[0].objects.erase(town.map.layers[0].objects.begin() + 1);
        town.import();
        town.map = whole;
        QCOMPARE(town.import(), "0 0 0");

        town.edit([&](Edit& edit) { edits::removeZones(edit, town.level.zones.usedSlots()); });
        town.saveMap("moved.tmx");
        QCOMPARE(town.importFile("moved.tmx").deletedHere, 3U);
    }

    void aStrangerWithADeletedZonesIdArrives() {
        Town town;
        start(town);
        town.edit([&](Edit& edit) { edits::removeZones(edit, std::vector{town.slotOf("pit")}); });
        town.map.layers[0].objects[1] = {2, "lava", {{300, 300}, {310, 310}}};
        QCOMPARE(town.import(), "1 0 0");
    }

    void aMergeMovesNoEditOntoAnotherMapsObject() {
        Town town;
        start(town);
        const LevelVersion base{town.level, town.path("town.zones")};
        town.edit([](Edit& edit) { edit.zones.modify(0).priority = 7; });
        const LevelVersion ours{std::exchange(town.level, base.level), base.file};
        town.map.layers[0].objects = {{1, "lava", {{300, 300}, {310, 310}}}};
        town.saveMap("cave.tmx");
        town.importFile("cave.tmx");
        const MergedLevel merged = mergeLevels(base, ours, {town.level, base.file});
        town.level = merged.level;
        QCOMPARE(town.zone("lava").priority, 0);
        QCOMPARE(merged.conflicts.size(), 1U);
    }

    void aZoneDeletedFromAReleasedLevelStaysDeleted() {
        Town town;
        town.level = readLevelFile(sourceDir() / "tests/data/released/old-town.zones");
        town.edit([&](Edit& edit) { edits::removeZones(edit, std::vector{town.slotOf("gate")}); });
        QCOMPARE(town.codes(), "");
    }

    void anEditThatTheMapOverrulesIsKeptAside() {
        Town town;
        start(town);
        town.edit([](Edit& edit) {
            Zone& zone = edit.zones.modify(0);
            zone.name = "mine";
            zone.properties.set("to", "attic");
            zone.shape = Shape::circle({40, 40}, 9);
        });
        town.map.layers[0].objects[0] = {1, "theirs", {{32, 32}, {64, 48}}, "", {{"to", "cellar"}}};
        QCOMPARE(town.import(), "0 1 0");
        QCOMPARE(areaOf(town.zone("theirs").shape), 512);
        QCOMPARE(town.codes(), "edit-overruled");
        town.map.resize(50, 40, 1, 0);
        town.import();
        town.fix("Bring My Version Back");
        QCOMPARE(town.import(), "0 0 0");
        QCOMPARE(town.zone("mine").shape, Shape::circle({56, 40}, 9));
        QCOMPARE(*town.zone("mine").properties.find("to"), Value("attic"));
        QCOMPARE(town.codes(), "");
    }

    void aNewOutlineFollowsItsObject() {
        Town town;
        start(town);
        town.edit([](Edit& edit) { edit.zones.modify(0).shape = Shape::circle({40, 40}, 9); });
        town.map.layers[0].objects[0].box = {{32, 132}, {48, 148}};
        QCOMPARE(town.import(), "0 1 0");
        QCOMPARE(town.zone("gate").shape, Shape::circle({40, 140}, 9));
        QCOMPARE(town.codes(), "");
    }

    void drawnWorkFollowsAResizeWithAnOffset() {
        Town town;
        start(town);
        draw(town);
        town.edit([](Edit& edit) { edit.zones.modify(1).shape = Shape::rect({{96, 64}, {128, 80}}); });
        town.map.resize(50, 40, 3, 2);
        town.map.layers[0].objects[2].box = {{0, 0}, {5, 5}};
        QCOMPARE(town.import(), "0 3 0");
        verifyDrawnWorkMoved(town, {48, 32});
        QCOMPARE(town.zone("pit").shape, Shape::rect({{144, 96}, {176, 112}}));
        QCOMPARE(town.codes(), "");
    }

    void aTeammatesWorkFollowsAResizeThroughAMerge() {
        Town town;
        start(town);
        const LevelVersion base{town.level, town.path("town.zones")};
        draw(town);
        town.map.layers[0].objects.push_back({4, "fine", {{0.12345, 0}, {9.87654, 9}}});
        town.import();
        const LevelVersion ours{std::exchange(town.level, base.level), base.file};
        TownMap both = town.map;
        both.resize(50, 40, 3, 2);
        town.map = both;
        town.map.layers[0].objects.pop_back();
        town.import();
        const MergedLevel merged = mergeLevels(base, ours, {town.level, base.file});
        QVERIFY(merged.conflicts.empty());
        town.level = merged.level;
        town.map = both;
        town.import();
        verifyDrawnWorkMoved(town, {48, 32});
        QCOMPARE(boundsOf(town.zone("fine").shape).min.y, 32);
        QCOMPARE(town.codes(), "");
    }

    void tilesAloneShowTheOffset() {
        Town town;
        for (int cell = 0; cell < 1200; ++cell) {
            town.map.tiles[{cell % 40, cell / 40}] = 1 + cell * cell / 7 % 5;
        }
        town.import();
        draw(town);
        town.map.resize(44, 25, 4, -5);
        town.map.tiles[{1, 1}] = town.map.tiles[{20, 10}] = 9;
        town.saveMap();
        QCOMPARE(town.codes(), "out-of-date");
        town.import();
        verifyDrawnWorkMoved(town, {64, -80});
        town.map.tiles[{5, 5}] = 8;
        town.saveMap();
        QCOMPARE(town.codes(), "");
    }

    void movingEveryObjectIsNoResize() {
        Town town;
        start(town);
        draw(town);
        town.map.resize(town.map.columns, town.map.rows, 3, 2);
        QCOMPARE(town.import(), "0 3 0");
        verifyDrawnWorkMoved(town, {});
    }

    void aResizeThatNothingExplainsIsMentioned() {
        Town town;
        town.import();
        draw(town);
        town.map.resize(50, 40, 3, 2);
        town.saveMap();
        QCOMPARE(town.importFile().notes.size(), 1U);
        verifyDrawnWorkMoved(town, {});
    }

    void drawnWorkFollowsAnLdtkLevel_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<bool>("isReleased");
        QTest::newRow("one level") << QStringList{"--part", "B"} << false;
        QTest::newRow("the world") << QStringList{} << false;
        QTest::newRow("saved by 0.1") << QStringList{} << true;
    }
    void drawnWorkFollowsAnLdtkLevel() {
        QFETCH(QStringList, options);
        QFETCH(bool, isReleased);
        const CommandLine cli;
        const std::filesystem::path data = sourceDir() / "tests/data";
        const QStringList import = QStringList{"import", "game.ldtk", "-o", "game.zones"} + options;
        cli.write("game.ldtk", readFile(data / "faults/moved-level-before.ldtk"));
        if (!isReleased) {
            QCOMPARE(cli.run(import).status, 0);
        }
        Level level = readLevelFile(isReleased ? data / "released/moved-level.zones" : cli.path("game.zones"));
        level.settings.map->file = cli.path("game.ldtk");
        level.zones.append({.id = "round", .shape = Shape::rect({{200, 24}, {232, 56}})});
        level.probes.append({.id = "inFirstLevel", .at = {10, 10}});
        saveLevel(level, cli.path("game.zones"));
        QCOMPARE(cli.run({"check", "--strict", "game.zones"}).status, 0);

        cli.write("game.ldtk", readFile(data / "faults/moved-level-after.ldtk"));
        const CliResult lagging = cli.run({"check", "--strict", "game.zones"});
        QVERIFY(lagging.status == 1 && lagging.out.contains("[out-of-date]"));
        QCOMPARE(cli.run({"check", "game.zones"}).status, 0);
        QCOMPARE(cli.run(import).status, 0);
        level = readLevelFile(cli.path("game.zones"));
        QCOMPARE(level.zones[1].shape, Shape::rect({{376, 24}, {408, 56}}));
        QCOMPARE(level.probes[0].at.x, isReleased || !options.isEmpty() ? 186 : 10);
        QCOMPARE(cli.run({"check", "--strict", "game.zones"}).status, 0);
    }

    void aDefaultChangedHereOutlastsAnImport() {
        Town town;
        const auto writeClasses = [&](int delay, int damage) {
            const auto member = [](const std::string& name, int value) {
                return "{\"name\": \"" + name + "\", \"type\": \"int\", \"value\": " + std::to_string(value) + "}";
            };
            writeFileAtomically(town.path("game.tiled-project"),
                                "{\"propertyTypes\": [{\"name\": \"trap\", \"type\": \"class\", \"members\": [" +
                                    member("delay", delay) + "," + member("damage", damage) + "]}]}");
        };
        writeClasses(1, 1);
        town.map.layers = {{1, "A", {{1, "a", {{0, 0}, {9, 9}}, "trap"}}}};
        town.import();
        town.edit([](Edit& edit) { edit.settings().types[0].fields[0].defaultValue = 5; });
        QCOMPARE(town.codes(), "");
        writeClasses(1, 2);
        QCOMPARE(town.codes(), "out-of-date");
        town.import();
        QCOMPARE(town.level.settings.types[0].fields[0].defaultValue, Value(5));
        QCOMPARE(town.level.settings.types[0].fields[1].defaultValue, Value(2));
        writeClasses(3, 2);
        QCOMPARE(town.importFile().notes.size(), 1U);
        QCOMPARE(town.level.settings.types[0].fields[0].defaultValue, Value(5));
    }

    void aMapThatCannotBeReadIsNoPass() {
        Town town;
        start(town);
        writeFileAtomically(town.path("town.tmx"), "<map");
        QCOMPARE(town.codes(), "unreadable-map");
        remove(town.path("town.tmx"));
        QCOMPARE(town.codes(), "unreadable-map");
    }
};

ZONESMITH_SUITE(OwnWorkTest)
#include "own_work_test.moc"
