#include "conversions.h"
#include "editor_driver.h"
#include "folders.h"
#include "label_layer.h"
#include "level_picture.h"
#include "minimap.h"
#include "pen.h"
#include "rule_input.h"
#include "stage.h"
#include "suites.h"
#include "theme.h"
#include "zone_layer.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

#include <QListWidget>
#include <QProcess>
#include <QSvgRenderer>

namespace zonesmith::test {

class ClearCanvasTest : public QObject {
    Q_OBJECT

    static Level village() {
        Level level = readLevelFile(sourceDir() / "resources/examples/beacon/beacon-zones/village.zones");
        level.settings.project.reset();
        return level;
    }

private Q_SLOTS:
    void aLabelLeavesItsSmallZoneInSightAndWallsHaveNone() {
        Level level;
        level.zones.append({.id = "a", .name = "Pressure plate", .shape = Shape::rect({{100, 100}, {140, 130}})});
        level.zones.append(
            {.id = "b", .name = "Wall", .shape = Shape::rect({{300, 100}, {500, 300}}), .terrain = TerrainKind::Solid});
        level.zones.append({.id = "c", .name = "Hall", .shape = Shape::rect({{100, 350}, {400, 550}})});
        level.settings.rules.routes = {{.id = "r", .start = {250, 450}, .goal = {700, 500}}};
        Document document(std::move(level));
        const Preferences preferences;
        LabelLayer labels(document, preferences);
        const QImage picture = pictureOf(labels);
        QVERIFY(!hasInk(picture, {120, 115}, 15) && hasInk(picture, {120, 145}, 6));
        QVERIFY(!hasInk(picture, {400, 200}, 100));
        QVERIFY(!hasInk(picture, {250, 460}, 22) && hasInk(picture, {250, 400}, 6));
    }

    void otherLayersDimAndAZoneOverTheWholeMapIsFaint() {
        Level level = village();
        level.zones = {};
        level.zones.append({.id = "music", .layer = "Music", .shape = Shape::rect({{0, 0}, {480, 320}})});
        level.zones.append({.id = "trap", .layer = "Traps", .shape = Shape::rect({{600, 0}, {700, 100}})});
        Document document(std::move(level));
        ZoneLayer zones(document);
        QVERIFY(pictureOf(zones).pixelColor(200, 200).alpha() < 16);
        QVERIFY(pictureOf(zones).pixelColor(650, 50).alpha() > 50);
        document.pen().dimsOtherLayers = true;
        QVERIFY(pictureOf(zones).pixelColor(650, 50).alpha() < 16);
        document.pen().layer = "Traps";
        QVERIFY(pictureOf(zones).pixelColor(650, 50).alpha() > 50);
    }

    void aMapsLayersAreHiddenInAllItsLevelsAndChangeNone() {
        EditorDriver ui(village());
        ui.run("showTerrain");
        ui.run("showGrid");
        const auto seaColor = [&] {
            return ui.canvas().grab().toImage().pixelColor(ui.canvas().camera().toScreen(Vec2{8, 312}).toPoint());
        };
        QTRY_VERIFY(seaColor() != themeColors().canvas);
        ui.run("panel.mapLayers");
        auto& layers = namedControl<QListWidget>(ui.window(), "Layers of the map");
        QVERIFY(layers.count() > 1);
        for (int row = 0; row < layers.count(); ++row) {
            layers.setCurrentRow(row);
            QTest::keyClick(&layers, Qt::Key_Space);
        }
        QTRY_COMPARE(seaColor(), themeColors().canvas);
        QCOMPARE(ui.undoSteps(), 0);
        QCOMPARE(Preferences().hiddenMapLayers(village().settings).size(), static_cast<std::size_t>(layers.count()));
    }

    void theMinimapComesForALongLevelAndMovesTheView() {
        EditorDriver ui(levelOfShapes({Shape::rect({{0, 0}, {100, 400}}), Shape::rect({{9900, 0}, {10000, 400}})}));
        auto* minimap = ui.canvas().findChild<Minimap*>();
        QVERIFY(minimap->isVisible());
        ui.key("R");
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {minimap->width() * 3 / 4, minimap->height() / 2});
        QVERIFY(distance(ui.canvas().camera().center, {7500, 200}) < 50);
        QCOMPARE(ui.undoSteps(), 0);
        ui.key("F");
        QVERIFY(!minimap->isVisible());
    }

    void aPictureHasTheZonesAndALegendWithTextAsText() {
        Level level;
        level.settings.types = {{.name = "<lava & co>\x01", .color = "#ff0000"}};
        level.zones.append({.id = "a",
                            .name = "</text>",
                            .type = level.settings.types[0].name,
                            .shape = Shape::rect({{0, 0}, {100, 50}})});
        EditorDriver ui(std::move(level));
        for (const char* name : {"a.svg", "a.png"}) {
            ui.chooseFile(ui.file(name));
            ui.run("savePicture");
        }
        QVERIFY(QSvgRenderer(ui.file("a.svg")).isValid());
        QVERIFY(toQt(readTextFile(pathFromQt(ui.file("a.svg")))).contains("&lt;lava &amp; co&gt;<"));
        const QImage picture(ui.file("a.png"));
        QCOMPARE(picture.size(), QSize(1564 + 280, 814));
        QVERIFY(picture.pixelColor(300, 300).red() > picture.pixelColor(300, 300).blue() + 5);

        ui.document().edit("Backdrop",
                           [&](Edit& edit) { edit.settings().backdrop = {.image = pathFromQt(ui.file("a.png"))}; });
        QVERIFY_THROWS_EXCEPTION(FileError, savePicture(ui.level(), pathFromQt(ui.file("a.png")), {}));
    }

    void aPictureNeedsNoDisplay() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& level, const QString& name) {
            QProcess editor;
            QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
            bare.remove("QT_QPA_PLATFORM");
            bare.remove("DISPLAY");
            editor.setProcessEnvironment(bare);
            editor.start(pathToQt(editorProgram()),
                         {"--picture", folder.filePath(name), pathToQt(sourceDir()) + "/resources/examples/" + level});
            return editor.waitForFinished() && editor.exitStatus() == QProcess::NormalExit ? editor.exitCode() : -1;
        };
        QCOMPARE(run("harbour.zones", "a.png"), 0);
        QVERIFY(!QImage(folder.filePath("a.png")).isNull());
        QCOMPARE(run("harbour.zones", "a.gif"), 2);
        QCOMPARE(run("absent.zones", "b.png"), 2);
    }
};

ZONESMITH_SUITE(ClearCanvasTest)

} // namespace zonesmith::test

#include "clear_canvas_test.moc"
