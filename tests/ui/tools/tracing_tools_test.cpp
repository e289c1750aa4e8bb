#include "editor_driver.h"

#include <QPainter>

namespace zonesmith::test {

class TracingToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWandWidensAsItIsDragged() {
        EditorDriver ui;
        QImage art(300, 200, QImage::Format_RGB32);
        art.fill(Qt::white);
        QPainter(&art).fillRect(20, 20, 200, 100, QColor(0, 0, 150));
        QPainter(&art).fillRect(20, 20, 100, 100, QColor(0, 0, 100));
        QVERIFY(art.save(ui.file("art.png")));
        ui.key("W");
        ui.click({50, 50});
        QCOMPARE(ui.undoSteps(), 0);
        ui.document().edit("Art",
                           [&](Edit& edit) { edit.settings().backdrop = {.image = pathFromQt(ui.file("art.png"))}; });
        ui.click({50, 50});
        QCOMPARE(ui.shape(0), Shape::polygon({{20, 20}, {120, 20}, {120, 120}, {20, 120}}));
        ui.key("]");
        QVERIFY(ui.canvas().input()->hint().startsWith("Tolerance 36: 4 vertices"));
        ui.press({50, 50});
        ui.hover({150, 50});
        ui.key("Esc");
        ui.release({150, 50});
        QVERIFY(ui.canvas().input()->hint().startsWith("Tolerance 36"));
        ui.drag({50, 50}, {110, 50});
        QCOMPARE(boundsOf(ui.shape(1)), (Box{{20, 20}, {220, 120}}));
        ui.click({250, 150});
        QVERIFY(ui.shape(2).split && ui.shape(2).holes.size() == 1);
        QCOMPARE(ui.undoSteps(), 4);
    }

    void bracketsChangeTheSidesDuringADrag() {
        EditorDriver ui;
        ui.key("N");
        ui.key("[");
        ui.press({200, 200});
        ui.hover({250, 200});
        ui.key("[");
        ui.release({250, 200});
        QCOMPARE(ui.shape(0), Shape::polygon({{250, 200}, {200, 250}, {150, 200}, {200, 150}}));
        QCOMPARE(ui.undoSteps(), 1);
    }
};

ZONESMITH_SUITE(TracingToolsTest)

} // namespace zonesmith::test

#include "tracing_tools_test.moc"
