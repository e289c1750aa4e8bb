#include "editor_driver.h"

namespace zonesmith::test {

class TransformTest : public QObject {
    Q_OBJECT

    using Slots = std::vector<Slot>;
    const Shape room_ = Shape::rect({{100, 100}, {300, 200}});

private Q_SLOTS:
    void selectsByClickBandAndThroughAStack() {
        EditorDriver ui(levelOfShapes({room_, Shape::circle({200, 150}, 20), Shape::circle({500, 150}, 20)}));
        const Selection& selection = ui.document().selection();
        ui.click({200, 150});
        QCOMPARE(selection.zones, Slots{1});
        ui.click({200, 150}, Qt::AltModifier);
        QCOMPARE(selection.zones, Slots{0});
        ui.click({500, 150}, Qt::ShiftModifier);
        QCOMPARE(selection.zones, (Slots{0, 2}));
        ui.click({500, 150}, Qt::ControlModifier);
        QCOMPARE(selection.zones, Slots{0});
        ui.drag({400, 20}, {490, 160});
        QCOMPARE(selection.zones, Slots{2});
        ui.drag({150, 120}, {250, 180}, Qt::ShiftModifier);
        QCOMPARE(selection.zones, (Slots{1, 2}));
        ui.key("Ctrl+A");
        QCOMPARE(selection.zones, (Slots{0, 1, 2}));
    }

    void lockedLayersCannotBeSelected() {
        Level level = levelOfShapes({room_});
        level.settings.layers = {{.name = "", .locked = true}};
        EditorDriver ui(level);
        ui.drag({150, 150}, {250, 250});
        ui.key("Ctrl+A");
        QVERIFY(ui.document().selection().empty());
        QCOMPARE(ui.shape(0), room_);
    }

    void handlesScaleAndRotate() {
        EditorDriver ui(levelOfShapes({room_, Shape::circle({150, 150}, 10)}));
        ui.key("Ctrl+A");
        ui.drag({307, 207}, {507, 307});
        QCOMPARE(ui.shape(0), Shape::rect({{100, 100}, {500, 300}}));
        QCOMPARE(ui.shape(1), Shape::circle({200, 200}, 20));
        ui.drag({300, 71}, {402, 100}, Qt::ShiftModifier);
        QCOMPARE(ui.shape(0).kind, ShapeKind::Polygon);
        QCOMPARE(ui.shape(0).vertex(0), (Vec2{229.289, -12.132}));
        QCOMPARE(ui.shape(1), Shape::circle({229.289, 129.289}, 20));
        QCOMPARE(ui.undoSteps(), 2);
    }

    void keysFlipTurnAndNudge() {
        EditorDriver ui(levelOfShapes({Shape::triangle({0, 0}, {40, 0}, {0, 20}), room_}));
        ui.click({8, 5});
        ui.key("X");
        QCOMPARE(ui.shape(0).outline, (Ring{{40, 0}, {0, 0}, {40, 20}}));
        ui.key("Y");
        QCOMPARE(ui.shape(0).outline, (Ring{{40, 20}, {0, 20}, {40, 0}}));
        ui.click({200, 150});
        ui.key("Z");
        QCOMPARE(ui.shape(1), Shape::rect({{150, 50}, {250, 250}}));
        ui.key("Right");
        ui.key("Shift+Up");
        QCOMPARE(ui.shape(1), Shape::rect({{151, 34}, {251, 234}}));
        QCOMPARE(ui.undoSteps(), 5);
    }

    void alignsAndDistributes() {
        EditorDriver ui(levelOfShapes(
            {Shape::rect({{0, 5}, {10, 15}}), Shape::rect({{90, 40}, {100, 60}}), Shape::circle({25, 90}, 10)}));
        ui.key("Ctrl+A");
        ui.run("alignTop");
        ui.run("distributeHorizontally");
        QCOMPARE(ui.shape(1), Shape::rect({{90, 5}, {100, 25}}));
        QCOMPARE(ui.shape(2), Shape::circle({50, 15}, 10));
        ui.run("alignRight");
        QCOMPARE(ui.shape(0), Shape::rect({{90, 5}, {100, 15}}));
    }
};

ZONESMITH_SUITE(TransformTest)

} // namespace zonesmith::test

#include "transform_test.moc"
