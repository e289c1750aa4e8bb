#include "door_game.h"
#include "folders.h"
#include "suites.h"
#include "world_canvas.h"
#include "world_cover.h"

#include <QComboBox>
#include <QDockWidget>
#include <QSignalSpy>

namespace zonesmith::test {

class WorldViewTest : public QObject {
    Q_OBJECT

    static WorldCanvas& world(EditorDriver& ui) { return visibleControl<WorldCanvas>(ui.window(), "World"); }
    static QPoint middleOf(const WorldCanvas& canvas, std::size_t level) {
        return canvas.camera().toScreen(canvas.scene().layout.levels[level].box.center()).toPoint();
    }

private Q_SLOTS:
    void aProjectOpensOnItsWorldAndADoubleClickOpensALevel() {
        DoorGame ui;
        WorldCanvas& canvas = world(ui);
        const std::size_t town = ui.numberOf("town");
        const std::size_t cave = ui.numberOf("cave");
        QCOMPARE(shownText(ui.window(), "worldCounts"), "3 levels · 3 doors");
        QVERIFY(canvas.scene().tiles[town].isStart);
        QCOMPARE(canvas.scene().lines.size(), 1U);
        QVERIFY(!canvas.scene().lines[0].isOneWay);
        QVERIFY(middleOf(canvas, cave).x() > middleOf(canvas, town).x());
        const auto* inspector = ui.window().findChild<QDockWidget*>("inspector");
        QVERIFY(!inspector->isVisible());

        QTest::mouseClick(&canvas, Qt::LeftButton, {}, middleOf(canvas, town));
        QVERIFY(visibleControl<QLabel>(ui.window(), "worldFooter")
                    .text()
                    .contains("2 doors, linked with 1 level, 1 error"));
        QTest::keyClick(&canvas, Qt::Key_Right);
        QCOMPARE(canvas.emphasis().selected, cave);
        QTest::mouseDClick(&canvas, Qt::LeftButton, {}, middleOf(canvas, cave));
        QCOMPARE(ui.currentLevel(), "cave");
        QVERIFY(!shownWorld(ui.editor().workspace));
        QVERIFY(!inspector->visibleRegion().isEmpty());

        ui.key("F4");
        QCOMPARE(world(ui).emphasis().selected, cave);
        QTest::keyClick(&canvas, Qt::Key_Return);
        QVERIFY(!shownWorld(ui.editor().workspace));
    }

    void aBrokenDoorIsOneClickAwayAndGoesOnceMended() {
        DoorGame ui;
        WorldCanvas& canvas = world(ui);
        QCOMPARE(canvas.scene().brokenDoors.size(), 1U);
        QTest::mouseClick(&canvas, Qt::LeftButton, {},
                          canvas.camera().toScreen(canvas.scene().brokenDoors[0].at).toPoint());
        QCOMPARE(selectedLabel(ui), "hatch");
        answerSearch(ui, "attic");
        answerSearch(ui, "landing");
        ui.run("searchDestination");
        ui.run("showWorld");
        QVERIFY(ui.window().findChild<QLabel*>("worldCounts")->text().endsWith("checking…"));
        ui.settle();
        QCOMPARE(shownText(ui.window(), "worldCounts"), "3 levels · 3 doors · no door broken");
        QCOMPARE(canvas.scene().lines.size(), 2U);

        // An edit is never made unseen.
        ui.run("undo");
        QVERIFY(!shownWorld(ui.editor().workspace));
    }

    void aDoorToAnUnreadableLevelIsNoPass() {
        DoorGame ui;
        ui.session().editProject([](Project& project) { project.doors.scenes = {"Shop"}; });
        writeFileAtomically(ui.session().project().levels[ui.numberOf("cave")].file, "{ not a level");
        ui.session().takeDiskChanges();
        ui.settle();
        QVERIFY(shownText(ui.window(), "worldCounts").contains("not"));
        QVERIFY(!shownText(ui.window(), "worldCounts").contains("no door broken"));
        QVERIFY(world(ui).scene().tiles[ui.numberOf("cave")].errors > 0);
        QVERIFY(!world(ui).grab().isNull());
    }

    void zoomCommandsAndDragsMoveTheWorldAndNotTheLevel() {
        DoorGame ui;
        WorldCanvas& canvas = world(ui);
        const Camera fitted = canvas.camera();
        const Camera ofLevel = ui.canvas().camera();
        ui.run("zoomIn");
        QVERIFY(canvas.camera().zoom > fitted.zoom);
        QTest::mousePress(&canvas, Qt::LeftButton, {}, {200, 200});
        QTest::mouseMove(&canvas, {160, 200});
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, {160, 200});
        QVERIFY(canvas.camera().center.x > fitted.center.x);
        QVERIFY(!canvas.emphasis().selected);
        ui.run("zoomToFit");
        QVERIFY(canvas.camera() == fitted);
        QVERIFY(ui.canvas().camera() == ofLevel);
        ui.session().close();
        QVERIFY(!shownWorld(ui.editor().workspace));
        QVERIFY(!ui.editor().commands["showWorld"].isEnabled());
    }

    void aThumbnailFollowsItsMap() {
        DoorGame ui;
        LevelThumbnails thumbnails;
        QSignalSpy ready(&thumbnails, &LevelThumbnails::ready);
        const auto picture = [&] { return thumbnails.pictureOf(ui.session().game(), ui.numberOf("attic"), 100); };
        QVERIFY(picture().isNull());
        QVERIFY(ready.wait());
        const QImage first = picture();
        QCOMPARE(first.size(), QSize(128, 96));
        writeFileAtomically(pathFromQt(ui.file("maps/attic.tmx")),
                            tiledMap(20, 15, "", "tilewidth='16' tileheight='16' backgroundcolor='#00ff00'"));
        thumbnails.lookAgain();
        QCOMPARE(picture(), first);
        QVERIFY(ready.wait());
        QCOMPARE(picture().pixelColor(5, 5), QColor(Qt::green));
    }

    void floorsOfAnLdtkWorldCanBeStacked() {
        const std::filesystem::path samples = sharedDir() / "games/ldtk";
        if (!std::filesystem::exists(samples)) {
            QSKIP("The shared games are absent.");
        }
        EditorDriver ui;
        saveImport(makeGame(samples, pathFromQt(ui.file("samples.zoneproject"))));
        ui.window().takeFile(ui.file("samples.zoneproject"));
        QVERIFY(ui.editor().project.awaitReport());
        WorldCanvas& canvas = world(ui);
        const std::size_t groups = canvas.scene().layout.groups.size();
        QVERIFY(!canvas.scene().openings.empty());
        QTest::keyClick(&visibleControl<QComboBox>(ui.window(), "Floor"), Qt::Key_Down);
        QCOMPARE(canvas.emphasis().floor, *canvas.scene().floors.rbegin());
        QVERIFY(canvas.scene().layout.groups.size() < groups);
    }
};

ZONESMITH_SUITE(WorldViewTest)

} // namespace zonesmith::test

#include "world_view_test.moc"
