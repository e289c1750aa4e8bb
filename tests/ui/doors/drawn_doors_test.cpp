#include "door_game.h"
#include "door_layer.h"
#include "door_signs.h"
#include "panel_input.h"
#include "stage.h"
#include "suites.h"
#include "zonesmith/model/level_file.h"

#include <QLabel>
#include <QToolButton>

namespace zonesmith::test {

class DrawnDoorsTest : public QObject {
    Q_OBJECT

    static Level padsAndMarker() {
        Level level = levelOfShapes({Shape::rect({{40, 60}, {80, 100}}), Shape::rect({{300, 60}, {400, 160}})});
        level.probes.append({.id = "m", .name = "Arena", .at = {200, 300}, .isMarker = true});
        return level;
    }
    static QString inspected(EditorDriver& ui, const QString& label) {
        return visibleControl<QLabel>(ui.window(), label).text();
    }
    static bool showsBrokenSign(EditorDriver& ui, QPoint at) {
        DoorLayer layer(ui.document());
        return pictureOf(layer).pixelColor(at + QPoint(6, 0)) == brokenDoorColor;
    }

private Q_SLOTS:
    void aTeleporterNeedsNoProject() {
        EditorDriver ui(padsAndMarker());
        ui.click({60, 80});
        QVERIFY(!clickButton(ui.window(), "Search"));
        visibleControl<QToolButton>(ui.window(), "Make this zone a door").click();
        QCOMPARE(inspected(ui, "doorRemark"), "It has no destination.");
        QVERIFY(showsBrokenSign(ui, {60, 80}));

        answerSearch(ui, "arena");
        QVERIFY(clickButton(ui.window(), "Search"));
        QVERIFY(ui.level().zones[0].door == Door{.place = "m"});
        QCOMPARE(inspected(ui, "doorDestination"), "Arena");
        QVERIFY(!showsBrokenSign(ui, {60, 80}));
        DoorLayer layer(ui.document());
        QVERIFY(hasInk(pictureOf(layer), {200, 284}, 4));

        ui.key("D");
        QCOMPARE(selectedLabel(ui), "Arena");
        QVERIFY(ui.canvas().camera().center == Vec2(200, 300));
        ui.key("Shift+D");
        QCOMPARE(selectedLabel(ui), "z0");
        QVERIFY(!ui.editor().commands["goBack"].isEnabled());

        visibleControl<QToolButton>(ui.window(), "Remove the door, and keep the zone").click();
        QVERIFY(!ui.level().zones[0].door);
        ui.key("Ctrl+Z");
        QCOMPARE(inspected(ui, "doorDestination"), "Arena");
    }

    void aClickPicksAZoneOrAPointAndGivesTheToolBack() {
        EditorDriver ui(padsAndMarker());
        ui.click({60, 80});
        ui.run("pickDestination");
        ui.key("Esc");
        QCOMPARE(ui.undoSteps(), 0);
        ui.run("pickDestination");
        ui.click({320, 80});
        QVERIFY(ui.level().zones[0].door == Door{.place = "z1"});
        ui.run("pickDestination");
        ui.click({320, 80}, Qt::ShiftModifier);
        QVERIFY(ui.level().zones[0].door == Door{.at = Vec2(320, 80)});
        enterInto(visibleControl(ui.window(), "Arrival X"), "330");
        QVERIFY(ui.level().zones[0].door->at == Vec2(330, 80));

        ui.run("pickDestination");
        ui.key("S");
        ui.click({350, 120});
        QCOMPARE(selectedLabel(ui), "z1");
        QCOMPARE(ui.undoSteps(), 3);
    }

    void aDoorThatGoesWhileItsDestinationIsPickedStaysGone() {
        EditorDriver ui(padsAndMarker());
        ui.click({60, 80});
        ui.run("pickDestination");
        ui.run("delete");
        ui.click({320, 80});
        QCOMPARE(ui.level().zones.size(), 1U);
        QCOMPARE(ui.undoSteps(), 1);
    }

    void theWayBackFromAMarkerIsANewZoneAndIsMadeOnce() {
        Level level = padsAndMarker();
        Zone pad = level.zones[0];
        pad.door = Door{.place = "m"};
        level.zones.put(0, std::make_shared<const Zone>(pad));
        EditorDriver ui(level);
        ui.click({60, 80});
        ui.run("makeWayBack");
        QVERIFY(ui.level().zones[2].door == Door{.place = "z0"});
        QVERIFY(boundsOf(ui.shape(2)) == Box::around({200, 300}, 20));
        ui.key("Shift+D");
        ui.run("makeWayBack");
        QCOMPARE(ui.level().zones.size(), 3U);
    }

    void aDoorIsLinkedToAnotherLevelBothWaysAndSaved() {
        DoorGame ui;
        ui.open("town");
        ui.click({72, 168});
        answerSearch(ui, "attic");
        ui.run("pickDestination");
        QCOMPARE(ui.currentLevel(), "attic");
        ui.click({104, 104});
        QCOMPARE(ui.currentLevel(), "town");
        QCOMPARE(selectedLabel(ui), "ladder");
        // Until the project has looked, it is neither sound nor broken.
        QCOMPARE(inspected(ui, "doorRemark"), "It has not been checked yet.");
        ui.settle();
        QCOMPARE(inspected(ui, "doorDestination"), "attic › landing");
        ui.key("Ctrl+S");

        QVERIFY(clickButton(ui.window(), "Make Way Back"));
        QCOMPARE(ui.currentLevel(), "attic");
        ui.key("Ctrl+S");
        const Game saved = readGame(readProjectFile(ui.projectFile()));
        const std::vector<Link> links = linksOf(saved);
        const std::span<const Link> back = linksFrom(links, ui.numberOf("attic"));
        QCOMPARE(back.size(), 1U);
        QCOMPARE(titleOf(*saved.levels[back[0].to->level].level, *back[0].to->item), "ladder");
        ui.key("D");
        QCOMPARE(ui.currentLevel(), "town");
        QCOMPARE(selectedLabel(ui), "ladder");
    }

    void aDoorThatArrivesBesideTheWayBackGetsNoSecond() {
        DoorGame ui;
        ui.open("town");
        ui.click({312, 104});
        ui.run("makeWayBack");
        QCOMPARE(selectedLabel(ui), "exit");
        QCOMPARE(ui.undoSteps(), 0);
    }

    void searchAsksForTheLevelAndThenThePlace() {
        DoorGame ui;
        ui.open("attic");
        ui.click({104, 104});
        answerSearch(ui, "cave");
        answerSearch(ui, "mouth");
        ui.run("searchDestination");
        ui.settle();
        QCOMPARE(inspected(ui, "doorDestination"), "cave › mouth");
        QCOMPARE(ui.editor().workspace.count(), 1);
    }

    void importedDoorsAreExplainedAndFollowedThroughClosedTabs() {
        DoorGame ui;
        ui.open("town");
        QVERIFY(showsBrokenSign(ui, {168, 56}));
        ui.click({168, 56});
        QCOMPARE(inspected(ui, "doorRemark"), "There is no level “Shop”.");
        QVERIFY(inspected(ui, "doorConvention").contains("Portal"));
        ui.key("D");
        QCOMPARE(ui.currentLevel(), "town");

        ui.key("Esc");
        ui.hover({312, 104});
        ui.key("D");
        QCOMPARE(ui.currentLevel(), "cave");
        QCOMPARE(selectedLabel(ui), "mouth");
        QVERIFY(ui.editor().files.close(*ui.editor().workspace.views().front()));
        ui.key("Shift+D");
        QCOMPARE(ui.currentLevel(), "town");
        QCOMPARE(selectedLabel(ui), "gate");
    }
};

ZONESMITH_SUITE(DrawnDoorsTest)

} // namespace zonesmith::test

#include "drawn_doors_test.moc"
