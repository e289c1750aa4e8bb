#include "editor_driver.h"

#include <QDialog>
#include <QSignalSpy>

namespace zonesmith::test {

class ShapingCommandsTest : public QObject {
    Q_OBJECT

    static Shape box(double left, double top, double right, double bottom) {
        return Shape::rect({{left, top}, {right, bottom}});
    }

    static void runOnAll(EditorDriver& ui, const QString& command) {
        ui.document().select({.zones = ui.level().zones.usedSlots()});
        ui.run(command);
    }

private Q_SLOTS:
    void eachCommandIsOneStep() {
        EditorDriver ui(levelOfShapes({box(0, 0, 200, 100), box(150, 0, 250, 100)}));
        const std::vector<std::tuple<QString, Shape, std::size_t>> cases{
            {"union", box(0, 0, 250, 100), 1},
            {"subtract", box(0, 0, 150, 100), 1},
            {"subtractKeepingCutters", box(0, 0, 150, 100), 2},
            {"intersect", box(150, 0, 200, 100), 1}};
        for (const auto& [command, result, count] : cases) {
            runOnAll(ui, command);
            QCOMPARE(ui.shape(0), result);
            QCOMPARE(ui.level().zones.size(), count);
            ui.key("Ctrl+Z");
            QCOMPARE(ui.shape(0), box(0, 0, 200, 100));
            QCOMPARE(ui.level().zones.size(), 2U);
        }
    }

    void aLakeGetsAnIslandAndBreaksUp() {
        EditorDriver ui(levelOfShapes({box(0, 0, 300, 300), box(100, 100, 200, 200)}));
        runOnAll(ui, "subtract");
        QCOMPARE(ui.shape(0).holes.size(), 1U);
        QCOMPARE(ui.problemCodes(), QStringList{});
        ui.run("explodeToParts");
        QCOMPARE(ui.document().selection().zones.size(), 4U);
        ui.run("explodeToTriangles");
        QCOMPARE(ui.level().zones.size(), 8U);
    }

    void untangleIsACommandAndTheFirstFix() {
        EditorDriver ui(levelOfShapes({Shape::polygon({{0, 0}, {100, 100}, {100, 0}, {0, 100}})}));
        QCOMPARE(ui.document().problems().front().fixes.front()->label, "Untangle");
        runOnAll(ui, "untangle");
        QCOMPARE(ui.level().zones.size(), 2U);
        QCOMPARE(ui.shape(1).kind, ShapeKind::Triangle);
        const QSignalSpy notices(&ui.document(), &Document::notice);
        ui.run("untangle");
        QCOMPARE(notices.size(), 1);
        QCOMPARE(ui.undoSteps(), 1);
    }

    void growPreviewsWhatIsTyped() {
        EditorDriver ui(levelOfShapes({box(0, 0, 100, 100)}));
        for (const bool accept : {false, true}) {
            Shape previewed;
            ui.onDialog([&](QDialog& dialog) {
                QTest::keyClicks(dialog.focusWidget(), "-2,5");
                previewed = ui.shape(0);
                QVERIFY(clickButton(dialog, accept ? "OK" : "Cancel"));
            });
            runOnAll(ui, "grow");
            QCOMPARE(previewed, box(2.5, 2.5, 97.5, 97.5));
            QCOMPARE(ui.shape(0), accept ? previewed : box(0, 0, 100, 100));
            QCOMPARE(ui.undoSteps(), accept ? 1 : 0);
        }
    }

    void simplifyDropsEvenTheFirstVertex() {
        EditorDriver ui(levelOfShapes({Shape::polygon({{50, -1}, {100, 0}, {100, 100}, {0, 100}, {0, 0}})}));
        ui.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "OK")); });
        runOnAll(ui, "simplify");
        QCOMPARE(ui.shape(0), box(0, 0, 100, 100));
    }

    void theCutTakesTheSelectionOrElseAnyZone() {
        EditorDriver ui(levelOfShapes({box(0, 0, 200, 100), box(0, 100, 200, 200)}));
        ui.key("K");
        ui.drag({150, -20}, {150, 240}, Qt::ControlModifier);
        QCOMPARE(ui.level().zones.size(), 4U);
        QCOMPARE(ui.undoSteps(), 1);
        ui.document().select({.zones = {1}});
        ui.drag({100, -20}, {120, 240}, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(ui.shape(0), box(0, 0, 150, 100));
        QCOMPARE(ui.shape(1), box(0, 100, 100, 200));
    }

    void aGapIsPreviewedAndFilledOnce() {
        EditorDriver ui(
            levelOfShapes({Shape::polygon(box(0, 0, 300, 300).outline, {box(100, 100, 200, 200).outline}, true)}));
        ui.key("G");
        ui.hover({400, 150});
        const QImage plain = ui.canvas().grab().toImage();
        ui.hover({150, 150});
        QVERIFY(ui.canvas().grab().toImage() != plain);
        ui.click({150, 150});
        QCOMPARE(ui.shape(1), box(100, 100, 200, 200));
        const QSignalSpy notices(&ui.document(), &Document::notice);
        ui.click({160, 160});
        ui.click({400, 150});
        QCOMPARE(notices.size(), 2);
        QCOMPARE(ui.undoSteps(), 1);
    }
};

} // namespace zonesmith::test

using zonesmith::test::ShapingCommandsTest;
ZONESMITH_SUITE(ShapingCommandsTest)
#include "shaping_commands_test.moc"
