#include "small_game.h"

namespace zonesmith::test {

class ProjectChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneSavedMapRechecksOnlyItsLevel() {
        GameDriver ui;
        ui.openProject();
        const auto before = ui.session().shareReport();
        writeText(ui.map("shop"), mapWithDoors({"town", "cave"}));
        QTRY_COMPARE(ui.findings(), (QStringList{"shop: out-of-date", "town: door-no-level"}));
        QCOMPARE(ui.session().report().levels[0], before->levels[0]);
        QCOMPARE(ui.session().report().levels[2], before->levels[2]);
        ui.cure("shop:", "Import All");
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);
        QCOMPARE(ui.level().zones.size(), 2);
        QVERIFY(!ui.document().isModified());
    }

    void newMapsAreTakenInOrLeftOut() {
        GameDriver ui;
        ui.openProject();
        writeText(ui.map("draft"), mapWithDoors({}, 32));
        QTRY_COMPARE(ui.findings(), (QStringList{"new-map", "town: door-no-level"}));
        ui.cure("draft", "Leave");
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);
        writeText(ui.map("Nowhere"), mapWithDoors({"town"}, 160));
        QTRY_VERIFY(ui.findings().contains("new-map"));
        ui.cure("Nowhere.tmx", "Import All");
        QTRY_COMPARE(ui.findings(), QStringList());
        QCOMPARE(ui.levelList().model()->rowCount(), 4);
    }

    void aRenamedMapIsFollowedAndALostOneRemoved() {
        GameDriver ui;
        ui.openProject();
        QVERIFY(QDir().mkpath(ui.file("game/maps/deep")));
        QVERIFY(QFile::rename(ui.map("cave"), ui.map("deep/cave")));
        QTRY_VERIFY(ui.findings().contains("cave: renamed-map"));
        ui.run("importAll");
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);

        QVERIFY(QFile::remove(ui.map("shop")));
        QTRY_VERIFY(ui.findings().contains("shop: missing-map"));
        ui.answerMessage("Remove");
        ui.cure("shop.tmx", "Remove Level");
        QCOMPARE(GameDriver::rowsOf(ui.levelList()), (QStringList{"cave", "town"}));
        QVERIFY(QFile::exists(ui.levelFile("shop")));
        QTRY_COMPARE(ui.findings(), (QStringList{"cave: door-no-level", "town: door-no-level", "town: door-no-level"}));
        QVERIFY(ui.problemCodes().contains("not-checked"));
    }

    void importAllSavesFirstAndAsksBeforeItRemoves() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("town");
        ui.addCircle();
        writeText(ui.map("cave"), mapWithDoors({"town"}, 96));
        ui.answerMessage("Save");
        ui.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Cancel")); });
        ui.run("importAll");
        QCOMPARE(ui.savedLevel("town").zones.size(), 4);
        QCOMPARE(ui.savedLevel("cave").zones.size(), 2);

        ui.onDialog([&](QDialog& dialog) {
            Level teammates = ui.savedLevel("cave");
            teammates.settings.precision = 1;
            saveLevel(teammates, pathFromQt(ui.levelFile("cave")));
            QVERIFY(clickButton(dialog, "Import"));
        });
        ui.answerMessage("OK");
        ui.run("importAll");
        QVERIFY(ui.lastMessage().contains("cave.zones"));
        ui.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Import")); });
        ui.run("importAll");
        QCOMPARE(ui.savedLevel("cave").zones.size(), 1);
        QCOMPARE(ui.savedLevel("cave").settings.precision, 1);
    }

    void aProjectChangedOnDiskReachesOpenLevelsAndTheirHistory() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("town");
        ui.document().edit("Precision", [](Edit& edit) { edit.settings().precision = 1; });
        ui.run("save");
        Project project = ui.savedProject();
        project.rules.seamWidth = 7;
        std::ranges::reverse(project.levels);
        saveProject(project);
        QTRY_COMPARE(ui.level().settings.rules.seamWidth, 7);
        QVERIFY(!ui.document().isModified());
        QCOMPARE(ui.session().levelOf(ui.document()), std::optional<std::size_t>(0));
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);
        ui.key("Ctrl+Z");
        QCOMPARE(ui.level().settings.precision, Settings().precision);
        QCOMPARE(ui.level().settings.rules.seamWidth, 7);
    }

    void damagedFilesAreFindingsUntilTheyAreMended() {
        GameDriver ui;
        ui.openProject();
        const QString level = toQt(readFile(pathFromQt(ui.levelFile("shop"))));
        const QString project = toQt(readFile(pathFromQt(ui.projectFile())));
        writeText(ui.levelFile("shop"), "<<<<<<<");
        QTRY_COMPARE(ui.findings(), (QStringList{"shop: unreadable-level", "town: door-no-level"}));
        writeText(ui.projectFile(), "{");
        const auto* state = ui.window().findChild<QLabel*>("gameCheckState");
        QTRY_VERIFY(state->isVisible() && state->text().contains("game.zoneproject"));
        ui.answerMessage("OK");
        ui.cure("Nowhere", "Declare");
        QVERIFY(ui.lastMessage().startsWith("The project was not changed."));
        writeText(ui.levelFile("shop"), level);
        writeText(ui.projectFile(), project);
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);
        QTRY_VERIFY(!state->isVisible());
        QTRY_COMPARE(ui.level().settings.project->error, "");
    }

    void aDrawnLevelJoinsTheProject() {
        GameDriver ui;
        ui.openProject();
        ui.run("new");
        ui.addCircle();
        ui.chooseFile("Nowhere");
        ui.run("addToProject");
        QCOMPARE(ui.document().path(), ui.levelFile("Nowhere"));
        QCOMPARE(ui.savedLevel("Nowhere").settings.project->levelName, "Nowhere");
        QVERIFY(!ui.document().isModified());
        QTRY_VERIFY(ui.findings().contains("town: door-no-place"));
        ui.run("startHere");
        QCOMPARE(ui.savedProject().starts, (std::vector<std::string>{"town", "Nowhere"}));
    }
};

ZONESMITH_SUITE(ProjectChangesTest)

} // namespace zonesmith::test

#include "project_changes_test.moc"
