#include "editor_driver.h"

namespace zonesmith::test {

class SeamsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void zonesDrawnSideBySideShareIdenticalCoordinatesAtAnyZoom() {
        const Box first{{0, 0.1234567}, {400.7654321, 300}};
        EditorDriver ui(levelOfShapes({Shape::rect(first)}));
        ui.canvas().lookAt({400, 150}, 0.29);
        ui.run("snapToGrid");
        ui.key("R");
        ui.drag({411, 9}, {800, 304});
        QCOMPARE(ui.shape(1).vertex(0), (Vec2{first.max.x, first.min.y}));
    }

    void snapsToMidpointsEdgesAndAnglesUnlessCtrlIsHeld() {
        EditorDriver ui(levelOfShapes({Shape::rect({{0, 0}, {100, 200}})}));
        ui.key("P");
        ui.click({104, 96});
        ui.click({300, 104}, Qt::ShiftModifier);
        ui.click({103, 204}, Qt::ControlModifier);
        ui.click({105, 150});
        ui.key("Return");
        QCOMPARE(ui.shape(1).outline, (Ring{{100, 100}, {300, 100}, {103, 204}, {100, 150}}));
    }

    void aRectangleLinesUpByItsOtherCorners() {
        EditorDriver ui(levelOfShapes({Shape::rect({{0, 0}, {200, 100}}), Shape::rect({{-90, 100}, {0, 250}})}));
        ui.key("R");
        ui.drag({2, 103}, {196, 254});
        QCOMPARE(ui.shape(2), Shape::rect({{0, 100}, {200, 250}}));
    }

    void aMovedZoneSnapsByAnyOfItsVertices() {
        EditorDriver ui(levelOfShapes({Shape::rect({{0, 0}, {100.0004, 100}}), Shape::rect({{200, 50}, {300, 120}})}));
        ui.drag({285, 105}, {189, 58});
        QCOMPARE(ui.shape(1), Shape::rect({{100.0004, 0}, {200, 70}}));
    }

    void aSharedCornerMovesWholeWallsUnlessSwitchedOff() {
        const std::vector rooms{Shape::rect({{0, 0}, {100, 100}}), Shape::rect({{100, 0}, {200, 100}}),
                                Shape::polygon({{0, 100}, {100, 100}, {50, 200}})};
        EditorDriver ui(levelOfShapes(rooms));
        ui.key("O");
        ui.drag({100, 0}, {130, 0});
        QCOMPARE(ui.shape(0), Shape::rect({{0, 0}, {130, 100}}));
        QCOMPARE(ui.shape(1), Shape::rect({{130, 0}, {200, 100}}));
        QCOMPARE(ui.shape(2).vertex(1), (Vec2{130, 100}));
        ui.key("Ctrl+Z");
        ui.run("keepSeams");
        ui.drag({100, 0}, {130, 30});
        QCOMPARE((ui.shape(0) == rooms[0]) + (ui.shape(1) == rooms[1]) + (ui.shape(2) == rooms[2]), 2);
    }

    void verticesOfSeveralZonesMoveAtOnce() {
        EditorDriver ui(levelOfShapes(
            {Shape::triangle({0, 0}, {80, 0}, {40, 100}), Shape::triangle({120, 0}, {200, 0}, {160, 100})}));
        ui.key("O");
        ui.drag({-20, 80}, {220, 130});
        ui.drag({40, 100}, {45, 150});
        ui.key("Down");
        QCOMPARE(ui.shape(0).vertex(2), (Vec2{45, 151}));
        QCOMPARE(ui.shape(1).vertex(2), (Vec2{165, 151}));
    }

    void keepConvexStopsAtTheLastConvexPosition() {
        EditorDriver ui(levelOfShapes({Shape::polygon({{0, 0}, {100, 0}, {100, 100}, {0, 100}})}));
        ui.run("keepConvex");
        ui.key("O");
        ui.drag({100, 100}, {20, 20});
        QCOMPARE(ui.document().index().verdict(0), Verdict::Convex);
        QVERIFY(distance(ui.shape(0).vertex(2), {50, 50}) < 0.01);
    }
};

ZONESMITH_SUITE(SeamsTest)

} // namespace zonesmith::test

#include "seams_test.moc"
