#include "small_game.h"

#include "level_list_model.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace zonesmith::test {

class GameProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void levelsAreCountedFilteredAndPictured() {
        GameDriver ui;
        ui.openProject();
        MessageList& list = ui.levelList();
        const QModelIndex town = list.model()->index(2, 0);
        QCOMPARE(town.data(LevelListModel::errorsRole).toInt(), 1);
        QCOMPARE(town.data(LevelListModel::detailRole).toString(), "Start, 3 zones, 3 doors");
        QTRY_VERIFY(!town.data(LevelListModel::thumbnailRole).value<QImage>().isNull());

        auto& onlyProblems = named<QToolButton>(ui.window(), "Only levels with problems");
        QTest::mouseClick(&onlyProblems, Qt::LeftButton);
        QCOMPARE(GameDriver::rowsOf(list), QStringList{"town"});
        QTest::mouseClick(&onlyProblems, Qt::LeftButton);
        enterInto(named<QLineEdit>(ui.window(), "Filter levels"), "SH");
        QCOMPARE(GameDriver::rowsOf(list), QStringList{"shop"});
        QCOMPARE(ui.document().path(), ui.levelFile("shop"));
    }

    void problemsAreGroupedAndFiltered() {
        GameDriver ui;
        writeText(ui.map("cave"), mapWithDoors({"town", "Limbo", "Void"}));
        ui.openProject();
        MessageList& list = ui.problemList();
        QCOMPARE(list.model()->rowCount(), 1);
        QCOMPARE(list.model()->rowCount(list.model()->index(0, 0)), 3);
        QTest::keyClick(&named<QComboBox>(ui.window(), "Group problems"), Qt::Key_Down);
        QCOMPARE(GameDriver::rowsOf(list), (QStringList{"cave (2)", "town (1)"}));
        typeOver(named<QLineEdit>(ui.window(), "Filter problems"), "limbo error");
        QCOMPARE(GameDriver::rowsOf(list), QStringList{"cave (1)"});
        QCOMPARE(ui.window().findChild<QLabel*>("gameProblemSummary")->text(), "3 errors · 1 shown");
    }

    void aFindingLeadsToItsDoorAndASceneCuresIt() {
        GameDriver ui;
        ui.openProject();
        ui.cure("Nowhere", "Declare");
        QCOMPARE(ui.document().path(), ui.levelFile("town"));
        QCOMPARE(ui.level().zones[ui.document().selection().zones.at(0)].name, "Exit 12");
        QCOMPARE(ui.savedProject().doors.scenes, std::vector<std::string>{"Nowhere"});
        QTRY_COMPARE(ui.findings(), QStringList());
        QCOMPARE(ui.problemCodes(), QStringList());
        QCOMPARE(ui.problemList().emptyText(), "No problems in any level or door.");
        QVERIFY(!ui.document().isModified());
    }

    void unsavedEditsCountUntilTheyAreDiscarded() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("cave");
        ui.document().select({.probes = ui.level().probes.usedSlots()});
        ui.key("Delete");
        QVERIFY(ui.session().isChecking());
        QTRY_COMPARE(ui.findings(), (QStringList{"town: door-no-level", "town: door-no-place"}));
        ui.cure("entrance", "Show the Other End");
        QCOMPARE(ui.document().path(), ui.levelFile("cave"));
        ui.answerMessage("Discard");
        ui.run("close");
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);
    }

    void aLevelsOwnFixIsAppliedFromTheGamesList() {
        GameDriver ui;
        ui.makeProject();
        Level shop = ui.savedLevel("shop");
        shop.zones.append({.id = "hall",
                           .name = "Hall",
                           .shape = Shape::polygon({{200, 40}, {260, 40}, {260, 99}, {230, 60}, {200, 99}})});
        saveLevel(shop, pathFromQt(ui.levelFile("shop")));
        ui.window().takeFile(ui.projectFile());
        QTRY_COMPARE(ui.findings(), (QStringList{"shop: concave", "town: door-no-level"}));
        ui.cure("Hall", "Split");
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);
        ui.key("Ctrl+Z");
        QTRY_COMPARE(ui.findings().size(), 2);
    }

    void aLevelWithNoProjectHasItsOwnDoorsChecked() {
        Level level;
        level.zones.append({.id = "pad", .shape = Shape::rect({{0, 0}, {20, 20}}), .door = Door{.place = "attic"}});
        EditorDriver ui(level);
        QCOMPARE(ui.problemCodes(), QStringList{"door-no-place"});
        ui.document().edit("Draw",
                           [](Edit& edit) { edit.zones.add({.name = "attic", .shape = Shape::circle({90, 90}, 9)}); });
        QCOMPARE(ui.problemCodes(), QStringList());
    }
};

ZONESMITH_SUITE(GameProblemsTest)

} // namespace zonesmith::test

#include "game_problems_test.moc"
