#include "editor_driver.h"
#include "panel_input.h"
#include "zonesmith/authoring/edits/layer_edits.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QUndoStack>

namespace zonesmith::test {

class LayersTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    /// Its rows: layer Doors, zones 0 and 1, the default layer, zones 2 to 4.
    struct Listed : EditorDriver {
        Listed() : EditorDriver(levelOfEveryShape()) {}

        template <class Widget> Widget& named(const QString& name) {
            const auto all = window().findChildren<Widget*>();
            return **std::ranges::find_if(
                all, [&](Widget* one) { return one->accessibleName() == name && one->isVisible(); });
        }
        QPoint middleOf(int row) { return list.visualRect(list.model()->index(row, 0)).center(); }
        void dragRow(int from, int to) {
            QTest::mousePress(list.viewport(), Qt::LeftButton, {}, middleOf(from));
            QMouseEvent move(QEvent::MouseMove, middleOf(to), middleOf(to), Qt::NoButton, Qt::LeftButton, {});
            QApplication::sendEvent(list.viewport(), &move);
            QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, middleOf(to));
        }

        QTableView& list = named<QTableView>("Zones");
    };

private Q_SLOTS:
    void hidesAndLocksByMouseAndKeys() {
        Listed ui;
        const auto inGate = [&] {
            return ui.canvas().grab().toImage().pixel(ui.canvas().camera().toScreen(Vec2{4, 22}).toPoint());
        };
        const QRgb shown = inGate();
        clickCell(ui.list, 1, 0);
        clickCell(ui.list, 0, 1);
        QVERIFY(!ui.level().settings.isVisible("Doors"));
        QVERIFY(ui.document().selection().empty());
        QTRY_VERIFY(inGate() != shown);
        clickCell(ui.list, 0, 0);
        QTest::keyClick(&ui.list, Qt::Key_Space);
        QTRY_COMPARE(inGate(), shown);
        QTest::keyClick(&ui.list, Qt::Key_Space, Qt::ShiftModifier);
        QVERIFY(ui.level().settings.findLayer("Doors")->locked);
        QCOMPARE(ui.undoSteps(), 3);
        QTest::keyClick(&ui.list, Qt::Key_Left);
        QCOMPARE(ui.list.model()->rowCount(), 5);
        QTest::keyClick(&ui.list, Qt::Key_Right);
        clickCell(ui.list, 1, 0);
        QVERIFY(ui.document().selection().empty());
    }

    void aNewLayerIsNamedAndTakesNewZones() {
        Listed ui;
        QVERIFY(clickButton(*ui.list.parentWidget(), "Layer"));
        enterInto(*ui.list.findChild<QLineEdit*>(), "Audio");
        QTRY_COMPARE(layerNames(ui.level()), (Names{"Audio", "Doors", ""}));
        clickCell(ui.list, 0, 1);
        ui.key("R");
        ui.drag({100, 200}, {200, 300});
        QCOMPARE(ui.level().zones[5].layer, "Audio");
        QVERIFY(ui.level().settings.isEditable("Audio"));
        QCOMPARE(ui.undoSteps(), 4);
        ui.document().undoStack().setIndex(0);
        ui.drag({100, 200}, {200, 300});
        QCOMPARE(layerNames(ui.level()), (Names{"Doors", ""}));
    }

    void dragsZonesAndLayers() {
        Listed ui;
        clickCell(ui.list, 4, 0);
        clickCell(ui.list, 6, 0, Qt::ControlModifier);
        ui.dragRow(4, 0);
        QCOMPARE(ui.level().zones[2].layer, "Doors");
        QCOMPARE(ui.level().zones[4].layer, "Doors");
        QCOMPARE(ui.level().zones[3].layer, "");
        ui.dragRow(0, 5);
        QCOMPARE(layerNames(ui.level()), (Names{"", "Doors"}));
        QTest::keyClick(&ui.list, Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(layerNames(ui.level()), (Names{"Doors", ""}));
        QCOMPARE(ui.undoSteps(), 3);
    }

    void deletingALayerAsksAboutItsZones() {
        Listed ui;
        clickCell(ui.list, 0, 0);
        ui.answerMessage("Move to");
        QTest::keyClick(&ui.list, Qt::Key_Delete);
        QCOMPARE(layerNames(ui.level()), Names{""});
        QCOMPARE(ui.level().zones.size(), 5U);
        ui.key("Ctrl+Z");
        QContextMenuEvent request(QContextMenuEvent::Mouse, ui.middleOf(0), {});
        QApplication::sendEvent(ui.list.viewport(), &request);
        ui.answerMessage("Delete Zones");
        QTest::keyClick(ui.list.findChild<QMenu*>(), Qt::Key_D);
        QCOMPARE(ui.level().zones.size(), 3U);
    }

    void theFilterFollowsEdits() {
        Listed ui;
        enterInto(ui.named<QLineEdit>("Filter zones"), "layer:doo gat");
        QCOMPARE(ui.list.model()->rowCount(), 3);
        QCOMPARE(ui.document().selection().zones, std::vector<Slot>{0});
        ui.document().edit("Rename", [](Edit& edit) { edit.zones.modify(1).name = "Gatehouse"; });
        QCOMPARE(cellData(ui.list, 2, 0), "Gatehouse");
        ui.document().undoStack().undo();
        QCOMPARE(ui.list.model()->rowCount(), 3);
    }
};

ZONESMITH_SUITE(LayersTest)

} // namespace zonesmith::test

#include "layers_test.moc"
