#include "editor_driver.h"

namespace zonesmith::test {

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsEachShapeInOneStep() {
        EditorDriver ui;
        ui.key("R");
        ui.drag({110, 60}, {10, 20});
        ui.key("C");
        ui.drag({200, 200}, {230, 240});
        ui.key("T");
        for (const Vec2 corner : Ring{{300, 20}, {400, 20}, {300, 90}}) {
            ui.click(corner);
        }
        ui.drawPolygon({{20, 300}, {120, 300}, {140, 380}, {20, 400}});

        QCOMPARE(ui.undoSteps(), 4);
        QCOMPARE(ui.shape(0), Shape::rect({{10, 20}, {110, 60}}));
        QCOMPARE(ui.shape(1), Shape::circle({200, 200}, 50));
        QCOMPARE(ui.shape(2), Shape::triangle({300, 20}, {400, 20}, {300, 90}));
        QCOMPARE(ui.shape(3), Shape::polygon({{20, 300}, {120, 300}, {140, 380}, {20, 400}}));
        QCOMPARE(ui.document().selection().zones, std::vector<Slot>{3});
    }

    void strayInputMakesNoZone() {
        EditorDriver ui;
        for (const char* tool : {"R", "C", "T", "P"}) {
            ui.key(tool);
            ui.click({50, 50});
            ui.drag({90, 90}, {91, 91});
            ui.key("Return");
        }
        ui.key("R");
        ui.drag({10, 10}, {200, 10});
        ui.key("T");
        for (const double x : {10.0, 50.0, 90.0}) {
            ui.click({x, 10});
        }
        QVERIFY(ui.level().zones.empty());
        QCOMPARE(ui.undoSteps(), 0);
    }

    void polygonKeysTakeBackCancelAndClose() {
        EditorDriver ui;
        ui.key("P");
        ui.click({500, 500});
        ui.key("Esc");
        for (const Vec2 vertex : Ring{{0, 0}, {100, 0}, {300, 300}}) {
            ui.click(vertex);
        }
        ui.key("Backspace");
        ui.click({100, 80});
        ui.click({2, 3});
        QCOMPARE(ui.level().zones.size(), 1U);
        QCOMPARE(ui.shape(0).outline, (Ring{{0, 0}, {100, 0}, {100, 80}}));
    }

    void convexityIsLiveWhileDrawing() {
        EditorDriver ui;
        ui.key("P");
        for (const Vec2 vertex : Ring{{0, 0}, {100, 0}, {100, 100}}) {
            ui.click(vertex);
        }
        ui.hover({70, 30});
        QVERIFY(ui.canvas().input()->hint().startsWith("Concave"));
        ui.hover({160, 40});
        QVERIFY(ui.canvas().input()->hint().startsWith("Crosses itself"));
    }

    void newCoordinatesAreRoundedAndSnapOnRequest() {
        EditorDriver ui;
        ui.key("R");
        ui.drag({10.12345, 20.98765}, {70.5, 60});
        QCOMPARE(ui.shape(0).outline.front(), (Vec2{10.123, 20.988}));
        ui.run("snapToGrid");
        ui.drag({205, 210}, {300, 275});
        QCOMPARE(ui.shape(1), Shape::rect({{208, 208}, {304, 272}}));
    }
};

ZONESMITH_SUITE(DrawingTest)

} // namespace zonesmith::test

#include "drawing_test.moc"
