#include "editor_driver.h"

namespace zonesmith::test {

class VerticesTest : public QObject {
    Q_OBJECT

    const Shape square_ = Shape::polygon({{0, 0}, {100, 0}, {100, 100}, {0, 100}});

private Q_SLOTS:
    void aDragIsCheckedLiveAndIsOneStep() {
        EditorDriver ui(levelOfShapes({square_}));
        ui.key("O");
        ui.press({100, 100});
        ui.hover({30, 30});
        QCOMPARE(ui.problemCodes(), QStringList{"concave"});
        ui.hover({140, 150});
        QCOMPARE(ui.problemCodes(), QStringList{});
        ui.release({140, 150});
        QCOMPARE(ui.shape(0).vertex(2), (Vec2{140, 150}));
        QCOMPARE(ui.undoSteps(), 1);
        ui.key("Ctrl+Z");
        QCOMPARE(ui.shape(0), square_);
        ui.key("Ctrl+Shift+Z");
        QCOMPARE(ui.shape(0).vertex(2), (Vec2{140, 150}));
    }

    void escapeAndLostFocusCancelADrag() {
        EditorDriver ui(levelOfShapes({square_}));
        ui.key("O");
        for (const bool byEscape : {true, false}) {
            ui.press({100, 100});
            ui.hover({200, 200});
            QVERIFY(ui.shape(0) != square_);
            if (byEscape) {
                ui.key("Esc");
            } else {
                ui.canvas().clearFocus();
            }
            ui.release({200, 200});
            QCOMPARE(ui.shape(0), square_);
        }
        QVERIFY(!ui.document().isModified());
    }

    void undoDuringADragLeavesNoTrace() {
        EditorDriver ui(levelOfShapes({square_}));
        ui.key("O");
        ui.drag({100, 100}, {150, 150});
        ui.press({0, 0});
        ui.hover({-30, -30});
        ui.key("Ctrl+Z");
        ui.release({-40, -40});
        QCOMPARE(ui.shape(0), square_);
    }

    void insertsAndDeletes() {
        EditorDriver ui(levelOfShapes({square_}));
        ui.key("O");
        ui.doubleClick({40, 2});
        QCOMPARE(ui.shape(0).outline, (Ring{{0, 0}, {40, 0}, {100, 0}, {100, 100}, {0, 100}}));
        ui.key("Del");
        QCOMPARE(ui.shape(0), square_);
        ui.drag({-30, -30}, {130, 30});
        QCOMPARE(ui.document().selection().vertices.size(), 2U);
        ui.key("Del");
        QCOMPARE(ui.shape(0), square_);
    }

    void rectanglesAndCirclesKeepTheirKind() {
        EditorDriver ui(levelOfShapes({Shape::rect({{0, 0}, {100, 100}}), Shape::circle({300, 300}, 40)}));
        ui.key("O");
        ui.drag({100, 0}, {150, 30});
        QCOMPARE(ui.shape(0), Shape::rect({{0, 30}, {150, 100}}));
        ui.drag({340, 300}, {300, 370});
        QCOMPARE(ui.shape(1), Shape::circle({300, 300}, 70));
    }
};

ZONESMITH_SUITE(VerticesTest)

} // namespace zonesmith::test

#include "vertices_test.moc"
