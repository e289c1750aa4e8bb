#include "folders.h"
#include "suites.h"
#include "town.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/authoring/edits/zone_edits.h"
#include "zonesmith/base/files.h"
#include "zonesmith/exporting/targets.h"
#include "zonesmith/model/former_names.h"
#include "zonesmith/model/level_file.h"

#include <cmath>

using namespace zonesmith;
using namespace zonesmith::test;

/// Objects and layers are known again, whatever has become of their ids and names.
class IdentityTest : public QObject {
    Q_OBJECT

    static Box square(double x, double y = 0) { return {{x, y}, {x + 16, y + 16}}; }

    /// Three nameless squares, whose zones have the priorities 1, 2 and 3.
    static void startWithRow(Town& town) {
        town.map.layers = {{1, "Walls", {{1, "", square(0)}, {2, "", square(32)}, {3, "", square(64)}}}};
        town.import();
        town.edit([](Edit& edit) {
            for (const Slot slot : {0U, 1U, 2U}) {
                edit.zones.modify(slot).priority = static_cast<int>(slot) + 1;
            }
        });
    }

    static std::vector<double> placesByPriority(const Town& town) {
        std::vector<double> places(4, -1);
        town.level.zones.forEach([&](Slot, const Zone& zone) {
            places[static_cast<std::size_t>(zone.priority)] = boundsOf(zone.shape).min.x;
        });
        return places;
    }

    static void addRules(Town& town, const std::string& layer) {
        town.edit([&](Edit& edit) {
            Settings& settings = edit.settings();
            settings.rules.layers = {{.layer = layer, .mustNotOverlap = true}};
            settings.rules.routes = {{.id = "r", .start = {4, 4}, .goal = {300, 300}, .blockedBy = {layer}}};
            settings.exports = {{.path = town.path("out.json"), .layers = std::vector{layer}}};
        });
    }

    static void openReleased(Town& town) {
        for (const char* name : {"old-town.tmx", "old-town.zones"}) {
            copy_file(sourceDir() / "tests/data/released" / name, town.path(name));
        }
        rename(town.path("old-town.tmx"), town.path("town.tmx"));
        town.level = readLevelFile(town.path("old-town.zones"));
        town.level.settings.map->file = town.path("town.tmx");
    }

private Q_SLOTS:
    void anOldMapSavedInTodaysTiledLosesNothing_data() {
        QTest::addColumn<bool>("isReleased");
        QTest::newRow("saved by 0.1") << true;
        QTest::newRow("saved now") << false;
    }
    void anOldMapSavedInTodaysTiledLosesNothing() {
        QFETCH(bool, isReleased);
        if (!hasTiled()) {
            QSKIP("Needs Tiled.");
        }
        Town town;
        openReleased(town);
        QCOMPARE(town.codes(), "");
        // The first import makes a marker of the probe.
        if (!isReleased) {
            QCOMPARE(countsOf(town.importFile()), "0 1 0");
        }
        town.edit([&](Edit& edit) {
            edit.zones.modify(town.slotOf("gate")).shape = Shape::circle({110, 50}, 9);
            edit.zones.modify(4).shape = Shape::rect({{32, 0}, {40, 16}});
            edit.probes.modify(0).at = {110, 50};
            edit.probes.modify(0).inside = {town.zone("gate").id};
        });
        const Level before = town.level;
        QVERIFY(town.editInTiled());
        QVERIFY(readFile(town.path("town.tmx")).find("<objectgroup id=") != std::string::npos);
        QCOMPARE(town.codes(), "");
        QCOMPARE(countsOf(town.importFile()), isReleased ? "0 1 0" : "0 0 0");
        before.zones.forEach([&](Slot slot, const Zone& zone) {
            QCOMPARE(town.level.zones[slot].id, zone.id);
            QCOMPARE(town.level.zones[slot].shape, zone.shape);
        });
        QCOMPARE(town.level.probes[0].at, (Vec2{110, 50}));
        const std::string once = town.text();
        QCOMPARE(countsOf(town.importFile()), "0 0 0");
        QCOMPARE(town.text(), once);

        QVERIFY(town.editInTiled("map.layerAt(0).objectAt(2).x = 70"));
        QCOMPARE(countsOf(town.importFile()), "0 1 0");
        QCOMPARE(town.codes(), "");
    }

    void aReleasedLevelFollowsLayersRenamedOnEitherSide() {
        if (!hasTiled()) {
            QSKIP("Needs Tiled.");
        }
        Town town;
        openReleased(town);
        addRules(town, "Walls");
        town.edit([](Edit& edit) { edits::renameLayer(edit, "Triggers", "Mine"); });
        QVERIFY(town.editInTiled("map.layerAt(0).name = 'Solid'; map.layerAt(2).name = 'Starts';"
                                 "var more = new MapObject('more'); more.y = 200; more.width = more.height = 5;"
                                 "map.layerAt(1).addObject(more)"));
        QCOMPARE(countsOf(town.importFile()), "1 4 0");
        QCOMPARE(town.zone("more").layer, "Mine");
        QCOMPARE(town.level.settings.rules.routes[0].blockedBy, std::vector<std::string>{"Solid"});
        QCOMPARE(town.level.probes.size(), 1U);
    }

    void theLastBitOfASineIsNoChange() {
        Town town;
        openReleased(town);
        const auto importWithNoise = [&] {
            Map map = readMap(*town.level.settings.map, town.level.settings.map->seen.edition);
            for (MapLayer& layer : map.layers) {
                for (Zone& zone : layer.zones) {
                    for (Vec2& vertex : zone.name == "pond" ? std::span(zone.shape.outline) : std::span<Vec2>()) {
                        vertex = {std::nextafter(vertex.x, 0.0), std::nextafter(vertex.y, 1e9)};
                    }
                }
            }
            Edit edit(town.level);
            return importMapAgain(edit, *town.level.settings.map, map).takesAnything();
        };
        QVERIFY(!importWithNoise());
        town.importFile();
        town.edit([&](Edit& edit) { edit.zones.modify(town.slotOf("pond")).shape.outline[0].x += 3; });
        QVERIFY(!importWithNoise());
    }

    void renumberedObjectsStayInTheirPlaces() {
        Town town;
        startWithRow(town);
        auto& objects = town.map.layers[0].objects;
        objects = {{2, "", square(0)}, {3, "", square(32)}, {1, "", square(64)}};
        QCOMPARE(town.import(), "0 3 0"); // Their source ids.
        objects[0].box = square(200);
        QCOMPARE(town.import(), "0 1 0");
        QCOMPARE(placesByPriority(town), (std::vector<double>{-1, 200, 32, 64}));
    }

    void aRowMovedByItsOwnSpacingIsNotRenumbered() {
        Town town;
        startWithRow(town);
        town.map.layers[0].objects = {{1, "", square(32)}, {2, "", square(64)}, {3, "", square(96)}};
        QCOMPARE(town.import(), "0 3 0");
        QCOMPARE(placesByPriority(town), (std::vector<double>{-1, 32, 64, 96}));
    }

    void aRepeatedIdTakesNobodysEdits() {
        Town town;
        startWithRow(town);
        auto& objects = town.map.layers[0].objects;
        objects.insert(objects.begin(), {2, "", square(300)});
        QCOMPARE(town.import(), "1 0 0");
        QCOMPARE(placesByPriority(town), (std::vector<double>{300, 0, 32, 64}));
        objects.erase(objects.begin());
        QCOMPARE(town.import(), "0 0 1");
        QCOMPARE(placesByPriority(town), (std::vector<double>{-1, 0, 32, 64}));
        QCOMPARE(town.codes(), "");
    }

    void referencesBetweenObjectsSurviveRenumbering() {
        Town town;
        town.map.layers = {
            {1, "A", {{1, "lever", square(0), "", {}, 2}, {2, "gate", square(32)}, {3, "pit", square(64)}}}};
        town.import();
        town.map.layers[0].objects = {
            {3, "lever", square(0), "", {}, 1}, {1, "gate", square(32)}, {2, "pit", square(64)}};
        QCOMPARE(town.import(), "0 3 0");
        QCOMPARE(*town.zone("lever").properties.find("target"), Value(town.zone("gate").id));
        town.map.layers[0].objects[0].target = 2;
        QCOMPARE(town.import(), "0 1 0");
        QCOMPARE(*town.zone("lever").properties.find("target"), Value(town.zone("pit").id));
        QCOMPARE(town.codes(), "");
    }

    void anotherMapTakesNobodysEdits_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("in another file") << "cave.tmx";
        QTest::newRow("saved over it") << "town.tmx";
    }
    void anotherMapTakesNobodysEdits() {
        QFETCH(QString, file);
        Town town;
        startWithRow(town);
        const TownMap first = town.map;
        town.map.layers = {{1, "Things", {{1, "chest", {{5, 100}, {9, 109}}}, {2, "", {{50, 100}, {70, 109}}}}}};
        town.saveMap(file.toStdString());
        QCOMPARE(countsOf(town.importFile(file.toStdString())), "2 0 0");
        QCOMPARE(town.zone("chest").priority, 0);
        QCOMPARE(town.codes(), "gone-from-map gone-from-map gone-from-map");
        const std::string once = town.text();
        town.importFile(file.toStdString());
        QCOMPARE(town.text(), once);

        town.map = first;
        QCOMPARE(town.import(), "0 3 2");
        QCOMPARE(placesByPriority(town), (std::vector<double>{-1, 0, 32, 64}));
        QCOMPARE(town.codes(), "");
    }

    void aStrangerWithTheSameIdAndSizeTakesNoEdits() {
        Town town;
        town.map.layers = {{1, "A", {{1, "shop", square(0)}}}};
        town.import();
        town.edit([](Edit& edit) { edit.zones.modify(0).priority = 7; });
        town.map.layers[0].objects = {{1, "pit", square(99)}};
        QCOMPARE(town.import(), "1 0 0");
        QCOMPARE(town.codes(), "gone-from-map");
    }

    void aTwinInItsPlaceBeatsAnIdThatWasPassedOn() {
        Town town;
        startWithRow(town);
        town.map.layers[0].objects = {{1, "", square(0)}, {3, "", square(32)}, {500, "", square(64)}};
        QCOMPARE(town.import(), "0 2 0");
        QCOMPARE(placesByPriority(town), (std::vector<double>{-1, 0, 32, 64}));
    }

    void aMapThatLostItsOnlyChosenLayerIsStillTheSame() {
        Town town;
        town.map.layers = {{1, "A", {{1, "", square(0)}, {2, "", square(32)}, {3, "", square(64)}}},
                           {2, "B", {{4, "", square(99)}}}};
        town.saveMap();
        const MapSource source{.file = town.path("town.tmx"), .layers = {"1"}};
        town.edit([&](Edit& edit) { importMap(edit, source, readMap(source)); });
        town.map.layers.erase(town.map.layers.begin());
        QCOMPARE(town.import(), "0 0 3");
    }

    void aMapConvertedToSixDigitsIsStillTheSame() {
        Town town;
        writeFileAtomically(town.path("town.json"),
                            "{\"type\": \"map\", \"orientation\": \"orthogonal\", \"width\": 40, \"height\": 30,"
                            "\"tilewidth\": 16, \"tileheight\": 16, \"layers\": [{\"type\": \"objectgroup\", \"id\": 1,"
                            "\"name\": \"A\", \"objects\": [{\"id\": 1, \"width\": 371.3333333, \"height\": 9}]}]}");
        town.importFile("town.json");
        town.map.layers = {{1, "A", {{1, "", {{0, 0}, {371.333, 9}}}}}};
        QCOMPARE(town.import(), "0 1 0");
    }

    void aCopyOfTheMapIsTheSameMap() {
        Town town;
        startWithRow(town);
        town.map.layers[0].objects[2].box = square(90);
        town.saveMap("town-2.tmx");
        QCOMPARE(countsOf(town.importFile("town-2.tmx")), "0 1 0");
    }

    void rulesFollowALayerRenamedInTheMap() {
        Town town;
        startWithRow(town);
        addRules(town, "Walls");
        town.map.layers[0].objects[1].box = square(8);
        town.import();
        QCOMPARE(town.codes(), "layer-overlap no-route");
        town.map.layers[0].name = "Solid";
        town.saveMap();
        QCOMPARE(town.codes(), "layer-overlap no-route out-of-date");
        QCOMPARE(town.import(), "0 3 0");
        QCOMPARE(town.codes(), "layer-overlap no-route");
        QCOMPARE(layerNames(town.level), std::vector<std::string>{"Solid"});
        QCOMPARE(runExportTargets(town.level, {}, WhichTargets::All).at(0).zones, 3U);
    }

    void layersMaySwapNamesButDoNotJoinUnderARule() {
        Town town;
        town.map.layers = {{1, "A", {{1, "wall", square(0)}}}, {2, "B", {{2, "pit", square(32)}}}};
        town.import();
        addRules(town, "A");
        std::swap(town.map.layers[0].name, town.map.layers[1].name);
        town.import();
        QVERIFY(town.zone("wall").layer == "B" && town.zone("pit").layer == "A");
        QCOMPARE(town.level.settings.rules.layers[0].layer, "B");

        town.map.layers[1].name = "B";
        town.saveMap();
        QCOMPARE(town.importFile().notes.size(), 1U);
        QCOMPARE(town.zone("pit").layer, "A");
    }

    void whenOneOfTwoNamesakesIsRenamedBothKeepTheRules() {
        Town town;
        town.map.layers = {{1, "Walls", {{1, "up", square(0)}}}, {2, "Walls", {{2, "down", square(32)}}}};
        town.import();
        addRules(town, "Walls");
        town.map.layers[1].name = "Cellar";
        QCOMPARE(town.import(), "0 1 0");
        QVERIFY(town.zone("up").layer == "Walls" && town.zone("down").layer == "Cellar");
        QCOMPARE(town.level.settings.rules.routes[0].blockedBy, (std::vector<std::string>{"Walls", "Cellar"}));
    }

    void whatWasRenamedHereTakesLaterArrivals() {
        Town town;
        town.map.layers = {{1, "A", {{1, "old", square(0), "door"}}}};
        town.import();
        town.edit([](Edit& edit) { edits::renameLayer(edit, "A", "Mine"); });
        town.edit([](Edit& edit) { edits::reviseTypes(edit, {{{.name = "gate"}}, {}, {{"door", "gate"}}}); });
        QCOMPARE(town.codes(), "");
        town.map.layers[0].name = "Theirs";
        town.map.layers[0].objects = {{2, "new", square(32), "door"}};
        QCOMPARE(town.import(), "1 0 1");
        QVERIFY(town.zone("new").layer == "Mine" && town.zone("new").type == "gate");
        QCOMPARE(town.level.settings.types.size(), 1U);
    }

    void anImportHidesNoSharedType() {
        Town town;
        town.level.settings.sharedTypes = {.file = town.path("game.zonetypes"), .error = "damaged"};
        town.map.layers = {{1, "A", {{1, "a", square(0), "lava"}}}};
        town.import();
        QVERIFY(town.level.settings.types.empty());

        ZoneType magma{.name = "magma"};
        noteFormerName(magma, "lava");
        town.level.settings.sharedTypes = {.file = town.path("game.zonetypes"), .types = {magma}};
        town.map.layers[0].objects.push_back({2, "b", square(32), "lava"});
        town.import();
        QVERIFY(town.level.settings.types.empty());
        QCOMPARE(town.zone("b").type, "magma");
    }

    void aClassRenamedInTheMapKeepsTheFieldsAddedHere() {
        Town town;
        town.map.layers = {{1, "A", {{1, "a", square(0), "door"}}}};
        town.import();
        town.edit([](Edit& edit) { edit.settings().types[0].fields = {{"delay", FieldKind::Int, 3}}; });
        town.edit([](Edit& edit) { edit.zones.add({.name = "mine", .type = "door", .shape = Shape::circle({}, 1)}); });
        town.map.layers[0].objects[0].type = "portal";
        QCOMPARE(town.import(), "0 1 0");
        QCOMPARE(town.level.settings.findType("portal")->fields.size(), 1U);
        QCOMPARE(town.level.settings.findType(town.zone("mine").type)->name, "door");
        QCOMPARE(town.codes(), "");
    }

    void anObjectIsFollowedToANewLayerAndTheRulesThatItLeavesAreNamed() {
        Town town;
        startWithRow(town);
        addRules(town, "Walls");
        town.map.layers.push_back({2, "Props", {town.map.layers[0].objects.back()}});
        town.map.layers[0].objects.pop_back();
        town.saveMap();
        const ImportSummary summary = town.importFile();
        QCOMPARE(countsOf(summary), "0 1 0");
        QCOMPARE(town.level.zones[2].layer, "Props");
        QVERIFY(summary.notes.at(0).find("away from the rules") != std::string::npos);
    }
};

ZONESMITH_SUITE(IdentityTest)
#include "identity_test.moc"
