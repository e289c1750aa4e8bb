#include "sample_project.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/export.h"

#include <random>

using namespace zonesmith;
using namespace zonesmith::test;

class CellsTest : public QObject {
    Q_OBJECT

    static std::vector<Cutout> cutoutsOf(const PictureLayer& layer) {
        std::vector<Cutout> cutouts;
        if (layer.cutouts) {
            layer.cutouts->forEachIn(Box::around({}, 1e6), [&](const Cutout& cutout) { cutouts.push_back(cutout); });
        }
        return cutouts;
    }

    SampleProject project_;

private Q_SLOTS:
    void cellsOfOneValueMergeOnRequest() {
        const Map map = project_.read(ground(4, 4, "1,1,1,0, 1,2,1,0, 1,1,1,0, 0,0,0,1", ", '__pxTotalOffsetX': 2"),
                                      ", 'worldX': 100, 'worldY': 200");
        QCOMPARE(defaultLayerKeys(map), std::vector{layerNamed(map, "Things").key});
        const std::vector<Zone>& walls = layerNamed(map, "Ground/wall").zones;
        QCOMPARE(walls.size(), 2U);
        QCOMPARE(boundsOf(walls[0].shape), (Box{{102, 200}, {126, 224}}));
        QCOMPARE(walls[0].shape.outline.size(), 4U);
        QCOMPARE(walls[0].shape.holes.size(), 1U);
        const Zone& water = layerNamed(map, "Ground/water").zones.at(0);
        QCOMPARE(boundsOf(water.shape), (Box{{110, 208}, {118, 216}}));
        QCOMPARE(water.type, "water");
        QCOMPARE(Value(water.properties), valueOf("{'value': 2}"));
        QCOMPARE(map.picture.layers.at(0).fills.at(0).color, 0xff102030U);
    }

    void anyPaintingExportsWithItsArea() {
        std::mt19937 random(4);
        for (int round = 0; round < 30; ++round) {
            std::string cells;
            double painted = 0;
            for (int cell = 0; cell < 81; ++cell) {
                const bool wall = random() % 3 != 0;
                cells += std::string(cell == 0 ? "" : ",") + (wall ? '1' : '0');
                painted += wall ? 64 : 0;
            }
            const Level level = importedWhole(project_.write("'levels': [" + levelOf("A", ground(9, 9, cells)) + ']'));
            const Value game = parseJson(formatGameFile(level, {}), "game");
            QCOMPARE(game["zones"].items().size(), level.zones.size());
            double area = 0;
            level.zones.forEach([&](Slot, const Zone& zone) { area += areaOf(zone.shape); });
            QCOMPARE(area, painted);
        }
    }

    void tilesFlipFadeAndStackBottomFirst() {
        const std::string tiles =
            ", '__tilesetDefUid': 3, '__opacity': 0.25, 'autoLayerTiles': ["
            "{'px': [8, 0], 'src': [16, 24], 'f': 1, 'a': 0.5}, {'px': [8, 0], 'src': [0, 0], 'f': 2}]";
        const Map map = project_.read(ground(1, 1, "1", tiles) + ',' + ground(1, 1, "2") + ',' +
                                          ground(1, 1, "2", ", 'visible': false"),
                                      ", 'worldX': 100, '__bgColor': '#445566'");
        QCOMPARE(map.picture.layers.size(), 3U);
        QCOMPARE(map.picture.layers[0].fills.at(0).color, 0xff445566U);
        QVERIFY(map.picture.layers[2].fills.empty());
        QCOMPARE(map.picture.layers[2].opacity, 0.25);
        const std::vector<Cutout> cutouts = cutoutsOf(map.picture.layers[2]);
        QCOMPARE(cutouts.size(), 2U);
        QCOMPARE(cutouts[0].source, (Box{{16, 24}, {24, 32}}));
        QCOMPARE((Ring{cutouts[0].origin, cutouts[0].across, cutouts[0].down}), (Ring{{116, 0}, {-8, 0}, {0, 8}}));
        QCOMPARE((Ring{cutouts[1].origin, cutouts[1].across, cutouts[1].down}), (Ring{{108, 8}, {8, 0}, {0, -8}}));
        QCOMPARE(cutouts[0].opacity, 0.5);
        QCOMPARE(map.warnings.at(0).missing, project_.folder.path("sheet.png"));
    }

    void anEntityRepeatsItsTileAndCropsTheLast() {
        const Map map = project_.read(things(entity("Room", ", 'px': [20, 0], 'width': 20, 'height': 8, '__tile': "
                                                            "{'tilesetUid': 3, 'x': 8, 'y': 0, 'w': 8, 'h': 8}")));
        const std::vector<Cutout> cutouts = cutoutsOf(map.picture.layers.at(0));
        QCOMPARE(cutouts.size(), 3U);
        QCOMPARE(cutouts[2].origin, (Vec2{16, 0}));
        QCOMPARE(cutouts[2].source, (Box{{8, 0}, {12, 8}}));
    }

    void aBackgroundIsCroppedAndScaled() {
        project_.folder.write("sky.png", "");
        const Map map = project_.read("", ", 'worldY': 50, 'bgRelPath': 'sky.png', '__bgPos': "
                                          "{'topLeftPx': [4, 6], 'scale': [2, 3], 'cropRect': [1, 2, 10, 20]}");
        const Cutout sky = cutoutsOf(map.picture.layers.at(0)).at(0);
        QCOMPARE(sky.source, (Box{{1, 2}, {11, 22}}));
        QCOMPARE((Ring{sky.origin, sky.across, sky.down}), (Ring{{4, 56}, {20, 0}, {0, 60}}));
        QVERIFY(map.warnings.empty());
    }
};

ZONESMITH_SUITE(CellsTest)
#include "cells_test.moc"
