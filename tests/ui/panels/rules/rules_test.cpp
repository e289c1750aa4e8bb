#include "problems_panel.h"
#include "rule_input.h"
#include "shown_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialog>
#include <QLineEdit>
#include <QTabWidget>
#include <QTreeView>

namespace zonesmith::test {
namespace {

Level twoDoors(const std::string& secondName = "Door") {
    Level level;
    level.zones.append({.id = "a", .name = "Door", .layer = "Doors", .shape = Shape::rect({{0, 0}, {100, 100}})});
    level.zones.append({.id = "b", .name = secondName, .layer = "Doors", .shape = Shape::rect({{200, 0}, {300, 100}})});
    return level;
}

ProblemsPanel& problemsPanelOf(EditorDriver& driver) { return *driver.window().findChild<ProblemsPanel*>(); }
QTreeView& problemListOf(EditorDriver& driver) { return *problemsPanelOf(driver).findChild<QTreeView*>(); }

void openRulesTab(QDialog& dialog, int tab) {
    auto* bar = dialog.findChild<QTabBar*>();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBackgroundFindingArrivesByItselfAndGoesOnUndo() {
        EditorDriver driver(twoDoors("Gate"));
        const QAbstractItemModel& rows = *problemListOf(driver).model();
        driver.document().edit("Rename", [](Edit& edit) { edit.zones.modify(1).name = "Door"; });
        QCOMPARE(rows.rowCount(), 0);
        QTRY_COMPARE(rows.rowCount(), 1);
        QVERIFY(rows.index(0, 0).data().toString().contains("Door"));
        driver.key("Ctrl+Z");
        QTRY_COMPARE(rows.rowCount(), 0);
    }

    void theDialogMakesOneStepOfEveryPage() {
        EditorDriver driver(twoDoors());
        driver.onDialog([&](QDialog& dialog) {
            QTest::keyClick(&namedControl(dialog, "Duplicate name"), Qt::Key_Up);
            openRulesTab(dialog, 2);
            QTest::keyClick(&namedControl(dialog, "Doors: Must not overlap"), Qt::Key_Space);
            openRulesTab(dialog, 1);
            typeOver(namedControl(dialog, "Top speed"), "450");
            typeOver(namedControl(dialog, "Seam width"), "2,5");
            QCOMPARE(shownText(dialog, "pixelsPerTick"), "7.5 pixels a tick");
            driver.onDialog([](QDialog& search) { enterInto(*search.focusWidget(), "(b)"); });
            QTest::keyClick(&namedControl(dialog, "Doors: Must cover"), Qt::Key_End);
            QVERIFY(clickButton(dialog, "OK"));
        });
        driver.run("editRules");
        const Rules expected{.severities = {{"duplicate-name", Severity::Error}},
                             .seamWidth = 2.5,
                             .motion = {.topSpeed = 450},
                             .layers = {{.layer = "Doors", .mustNotOverlap = true, .mustCover = "b"}}};
        QVERIFY(rulesOf(driver) == expected);
        driver.key("Ctrl+Z");
        QVERIFY(rulesOf(driver) == Rules());
    }

    void cancellingOrChangingBackLeavesNoStep() {
        EditorDriver driver(twoDoors());
        driver.run("panel.problems");
        driver.onDialog([](QDialog& dialog) { QTest::keyClick(&namedControl(dialog, "Duplicate name"), Qt::Key_Up); });
        QVERIFY(clickButton(problemsPanelOf(driver), "Rules"));
        driver.onDialog([](QDialog& dialog) {
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down}) {
                QTest::keyClick(&namedControl(dialog, "Duplicate name"), key);
                QTest::keyClick(&namedControl(dialog, "Doors: One must win"), Qt::Key_Space);
            }
            QVERIFY(clickButton(dialog, "OK"));
        });
        driver.run("editRules");
        QCOMPARE(driver.undoSteps(), 0);
    }

    void aFindingIsDismissedWithAReasonAndRestored() {
        EditorDriver driver(twoDoors());
        QCOMPARE(driver.problemCodes(), QStringList{"duplicate-name"});
        driver.onDialog([](QDialog& dialog) {
            enterInto(namedControl(dialog, "Reason"), " ");
            QVERIFY(dialog.isVisible());
            enterInto(namedControl(dialog, "Reason"), "<b>Twins</b>");
        });
        QVERIFY(chooseFix(problemsPanelOf(driver), "Dismiss"));
        QVERIFY(driver.problemCodes().isEmpty());
        QCOMPARE(rulesOf(driver).dismissed.at(0).reason, "<b>Twins</b>");
        QCOMPARE(driver.undoSteps(), 1);

        driver.onDialog([](QDialog& dialog) {
            QVERIFY(clickButton(dialog, "Restore"));
            QVERIFY(clickButton(dialog, "OK"));
        });
        QVERIFY(clickButton(problemsPanelOf(driver), "1 dismissed"));
        QCOMPARE(driver.problemCodes(), QStringList{"duplicate-name"});
    }

    void aShapeErrorCannotBeDismissed() {
        EditorDriver driver(levelOfShapes({Shape::circle({0, 0}, 0)}));
        driver.onDialog([](QDialog&) { QFAIL("A reason was asked for"); });
        QVERIFY(!chooseFix(problemsPanelOf(driver), "Dismiss"));
        QCOMPARE(driver.problemCodes(), QStringList{"degenerate"});
    }

    void theMenuSwitchesACheckOff() {
        EditorDriver driver(twoDoors());
        driver.document().finishChecks();
        QContextMenuEvent event(QContextMenuEvent::Mouse, {20, 10}, {20, 10});
        QApplication::sendEvent(problemListOf(driver).viewport(), &event);
        auto* menu = problemsPanelOf(driver).findChild<QMenu*>();
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right}) {
            QTest::keyClick(menu, key);
        }
        auto* choices = menu->findChild<QMenu*>();
        QVERIFY(choices->actions().at(1)->isChecked());
        clickInMenu(*choices, *choices->actions().at(2));
        QVERIFY(driver.problemCodes().isEmpty());
        QCOMPARE(driver.undoSteps(), 1);
    }

    void errorsComeBeforeWarnings() {
        Level level = twoDoors();
        level.zones.append({.id = "a", .shape = Shape::circle({500, 50}, 20)});
        level.settings.rules.severities = {{"duplicate-id", Severity::Warning}, {"duplicate-name", Severity::Error}};
        EditorDriver driver(level);
        QCOMPARE(driver.problemCodes(), QStringList({"duplicate-id", "duplicate-name"}));
        QCOMPARE(problemListOf(driver).model()->index(0, 0).data(Qt::AccessibleDescriptionRole), "Error");
    }
};

ZONESMITH_SUITE(RulesTest)

} // namespace zonesmith::test

#include "rules_test.moc"
