#include "routes_panel.h"
#include "rule_input.h"
#include "shown_text.h"
#include "zonesmith/checks/problem_kinds.h"

#include <QCheckBox>
#include <QListWidget>

namespace zonesmith::test {
namespace {

/// A closed corridor 100 high, with a checkpoint that leaves 30 free below it.
Level corridorLevel() {
    Level level;
    level.zones.append({.id = "cp", .name = "Checkpoint", .shape = Shape::rect({{200, 50}, {240, 120}})});
    for (const Box wall :
         {Box{{0, 30}, {420, 50}}, Box{{0, 150}, {420, 170}}, Box{{0, 50}, {20, 150}}, Box{{400, 50}, {420, 150}}}) {
        level.zones.append({.id = randomId(), .layer = "Walls", .shape = Shape::rect(wall)});
    }
    return level;
}

void placeCorridorRoute(EditorDriver& driver) {
    driver.click({220, 80});
    driver.run("cannotBeBypassed");
    driver.click({80, 100});
    driver.click({340, 100});
}

RoutesPanel& routesPanelOf(EditorDriver& driver) { return *driver.window().findChild<RoutesPanel*>(); }
QString routeAnswerText(EditorDriver& driver) { return shownText(driver.window(), "routeAnswer"); }

} // namespace

class RoutesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoClicksMakeARouteInOneStep() {
        EditorDriver driver(corridorLevel());
        placeCorridorRoute(driver);
        const Route route = rulesOf(driver).routes.at(0);
        QCOMPARE(route.start, (Vec2{80, 100}));
        QCOMPARE(route.goal, (Vec2{340, 100}));
        QCOMPARE(route.mustCross, std::vector<std::string>{"cp"});
        QCOMPARE(route.blockedBy, std::vector<std::string>{"Walls"});
        QCOMPARE(driver.problemCodes(), QStringList{"bypassable"});
        driver.key("Ctrl+Z");
        QVERIFY(rulesOf(driver).routes.empty());
        QVERIFY(driver.problemCodes().isEmpty());
    }

    void escapeDropsAStart() {
        EditorDriver driver(corridorLevel());
        driver.key("U");
        driver.click({80, 100});
        driver.key("Esc");
        driver.click({120, 100});
        QCOMPARE(driver.undoSteps(), 0);
        driver.click({340, 100});
        QCOMPARE(rulesOf(driver).routes.at(0).start, (Vec2{120, 100}));
    }

    void itIsConfirmedOnlyOnceChecked() {
        const QString holds = "Every route from start to goal crosses “Checkpoint”.";
        EditorDriver driver(corridorLevel());
        placeCorridorRoute(driver);
        enterInto(namedControl(routesPanelOf(driver), "Route's body radius"), "20");
        QTRY_COMPARE(routeAnswerText(driver), holds);
        driver.document().edit("Open", [](Edit& edit) { edit.zones.remove(2); });
        QCOMPARE(routeAnswerText(driver), "Checking…");
        QTRY_VERIFY(routeAnswerText(driver).contains("without touching"));

        const Dismissal dismissal = dismissalOf(driver.level(), driver.document().problems().at(0), "A shortcut");
        driver.document().edit("Dismiss", [&](Edit& edit) { edit.settings().rules.dismissed.push_back(dismissal); });
        QVERIFY(driver.problemCodes().isEmpty());
        QVERIFY(routeAnswerText(driver).contains("without touching"));
    }

    void anEndIsDraggedInOneStep() {
        EditorDriver driver(corridorLevel());
        placeCorridorRoute(driver);
        driver.drag({342, 101}, {342, 251});
        QCOMPARE(rulesOf(driver).routes.at(0).goal, (Vec2{340, 250}));
        QCOMPARE(driver.problemCodes(), QStringList{"no-route"});
        QCOMPARE(driver.undoSteps(), 2);
    }

    void thePanelEditsAndDeletesTheRoute() {
        EditorDriver driver(corridorLevel());
        placeCorridorRoute(driver);
        RoutesPanel& panel = routesPanelOf(driver);
        auto& layers = namedControl<QListWidget>(panel, "Layers that block");
        QTest::keyClick(&layers, Qt::Key_Home);
        QTest::keyClick(&layers, Qt::Key_Space);
        for (auto* box : panel.findChildren<QCheckBox*>()) {
            if (box->text() == "List zones that can't be reached") {
                QTest::keyClick(box, Qt::Key_Space);
            }
        }
        driver.document().select({.zones = {1}});
        QVERIFY(clickButton(panel, "Use Selected Zones"));
        const Route route = rulesOf(driver).routes.at(0);
        QVERIFY(route.blockedBy.empty());
        QVERIFY(route.mustReachAll);
        QCOMPARE(route.mustCross, std::vector{driver.level().zones[1].id});
        QCOMPARE(driver.undoSteps(), 4);
        QTest::mouseClick(&namedControl(panel, "Delete route"), Qt::LeftButton);
        QVERIFY(rulesOf(driver).routes.empty());
    }
};

ZONESMITH_SUITE(RoutesTest)

} // namespace zonesmith::test

#include "routes_test.moc"
