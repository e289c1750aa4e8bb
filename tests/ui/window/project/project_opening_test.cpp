#include "small_game.h"

#include "last_session.h"
#include "map_backdrop.h"
#include "recovery.h"

#include <QTextEdit>

namespace zonesmith::test {

class ProjectOpeningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFolderBecomesAProjectThatShowsItsBrokenDoor() {
        GameDriver ui;
        QVERIFY(!ui.editor().commands.menu("project").menuAction()->isVisible());
        QVERIFY(ui.window().findChild<QDockWidget*>("levels")->isHidden());
        QString summary;
        ui.chooseFile(ui.file("game"));
        ui.onDialog([](QDialog& dialog) { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); });
        ui.onDialog([&](QDialog& dialog) { summary = dialog.findChild<QTextEdit*>()->toPlainText(); });
        ui.key("Ctrl+Shift+O");
        QCOMPARE(ui.session().path(), ui.projectFile());
        QVERIFY2(summary.contains("\"map\""), qPrintable(summary));
        QCOMPARE(QDir(ui.file("game/maps")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 3);
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);
        QVERIFY(ui.editor().commands.menu("project").menuAction()->isVisible());
        QVERIFY(ui.editor().commands["showWorld"].isChecked());

        ui.run("closeProject");
        QVERIFY(ui.window().findChild<QDockWidget*>("gameProblems")->isHidden());
        ui.window().takeFile(ui.file("game"));
        QCOMPARE(ui.session().path(), ui.projectFile());
    }

    void theProjectOfAFolderOfMapsGoesBesideItAndIsFoundAgain() {
        GameDriver ui;
        ui.addCircle();
        ui.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Make Project")); });
        ui.onDialog([](QDialog& dialog) { dialog.accept(); });
        ui.window().takeFile(ui.file("game/maps"));
        QCOMPARE(ui.session().path(), ui.file("game/maps.zoneproject"));
        QVERIFY(ui.editor().commands["showWorld"].isChecked());
        ui.run("closeProject");
        ui.window().takeFile(ui.file("game/maps"));
        QCOMPARE(ui.session().path(), ui.file("game/maps.zoneproject"));
    }

    void whatCannotBeOpenedLeavesTheProjectOpen() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("cave");
        writeText(ui.file("bad.zoneproject"), "{\"format\": ");
        ui.answerMessage("OK");
        ui.window().takeFile(ui.file("bad.zoneproject"));
        QVERIFY(ui.lastMessage().startsWith("The project can't be opened."));

        QVERIFY(QDir().mkpath(ui.file("empty")));
        ui.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Make Project")); });
        ui.answerMessage("OK");
        ui.window().takeFile(ui.file("empty"));
        QVERIFY(ui.lastMessage().startsWith("No project was made."));
        QVERIFY(QDir(ui.file("empty")).isEmpty());
        QCOMPARE(ui.session().path(), ui.projectFile());
        QCOMPARE(ui.document().path(), ui.levelFile("cave"));
    }

    void theListShowsBeforeAnyLevelIsReadAndAStoppedCheckIsNoPass() {
        GameDriver ui;
        ui.makeProject();
        ui.session().open(ui.projectFile());
        ui.session().stop();
        QCOMPARE(GameDriver::rowsOf(ui.levelList()), (QStringList{"cave", "shop", "town"}));
        QVERIFY(!ui.session().game().levels[0].level);
        QCOMPARE(ui.problemList().emptyText(), "Checking is stopped");
        ui.openLevel("shop");
        QVERIFY(clickButton(ui.window(), "Resume"));
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);
    }

    void aLevelBringsItsProjectAndAMapItsLevel() {
        GameDriver ui;
        ui.makeProject();
        ui.window().takeFile(ui.levelFile("town"));
        QCOMPARE(ui.session().path(), ui.projectFile());
        QTRY_COMPARE(ui.problemCodes(), QStringList{"door-no-level"});
        ui.window().takeFile(ui.map("cave"));
        QCOMPARE(ui.document().path(), ui.levelFile("cave"));
        QCOMPARE(ui.levelList().currentIndex().data().toString(), "cave");
    }

    void closingAsksAboutItsLevelsAndLeavesOthers() {
        GameDriver ui;
        ui.addCircle();
        ui.openProject();
        ui.openLevel("cave");
        ui.openLevel("town");
        ui.addCircle();
        ui.answerMessage("Cancel");
        ui.run("closeProject");
        QVERIFY(ui.session().isOpen());
        QCOMPARE(ui.editor().workspace.count(), 3);
        ui.answerMessage("Discard");
        ui.run("closeProject");
        QVERIFY(!ui.session().isOpen());
        QCOMPARE(ui.editor().workspace.count(), 1);
        QVERIFY(ui.document().isModified());
    }

    void tabsComeBackWithoutThoseThatHaveGone() {
        GameDriver ui;
        ui.makeProject();
        {
            MainWindow before;
            LastSession last(before.editor());
            last.record();
            for (const QString& name : QStringList{"town", "cave", "shop", "cave"}) {
                before.takeFile(ui.levelFile(name));
            }
        }
        QVERIFY(QFile::remove(ui.levelFile("shop")));
        LastSession(ui.editor()).restore();
        QCOMPARE(ui.session().path(), ui.projectFile());
        QCOMPARE(ui.editor().workspace.count(), 2);
        QCOMPARE(ui.editor().workspace.tabText(0), "town");
        QCOMPARE(ui.document().path(), ui.levelFile("cave"));
    }

    void aRecoveredLevelIsInItsProjectAgain() {
        GameDriver ui;
        ui.makeProject();
        Level edited = ui.savedLevel("town");
        edited.zones.append({.id = "pad", .shape = Shape::rect({{200, 60}, {220, 80}}), .door = Door{"cave", "attic"}});
        QVERIFY(QDir().mkpath(ui.file("recovery")));
        const std::optional<SharedTypes> types = edited.settings.sharedTypes;
        saveSnapshot({edited, pathFromQt(ui.levelFile("town")), {}, types->types},
                     pathFromQt(ui.file("recovery/a.zones")));
        Recovery recovery(ui.editor(), ui.file("recovery"));
        ui.answerMessage("Recover");
        recovery.offer();
        QTRY_COMPARE(ui.findings(), (QStringList{"town: door-no-level", "town: door-no-place"}));
        QVERIFY(ui.document().isModified());
        QCOMPARE(ui.level().settings.exports, ui.savedLevel("town").settings.exports);
    }

    void anLdtkLevelLiesOverItsMapInItsOwnCoordinates() {
        GameDriver ui;
        writeText(ui.file("world/w.ldtk"), R"({"jsonVersion": "1.5.3", "worldLayout": "Free", "defs": {}, "levels": [
            {"identifier": "A", "iid": "a", "worldX": 0, "worldY": 0, "pxWid": 320, "pxHei": 160, "layerInstances": []},
            {"identifier": "B", "iid": "b", "worldX": 320, "worldY": 0, "pxWid": 64, "pxHei": 32, "layerInstances": []}]})");
        saveImport(makeGame(pathFromQt(ui.file("world")), pathFromQt(ui.file("w.zoneproject"))));
        ui.window().takeFile(ui.file("w-zones/B.zones"));
        QCOMPARE(ui.document().mapBackdrop().bounds(), (Box{{0, 0}, {64, 32}}));
    }
};

ZONESMITH_SUITE(ProjectOpeningTest)

} // namespace zonesmith::test

#include "project_opening_test.moc"
