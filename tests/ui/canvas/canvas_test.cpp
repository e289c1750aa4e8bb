#include "drawing.h"
#include "editor_driver.h"
#include "outline_raster.h"
#include "shown_text.h"

#include <QApplication>
#include <QWheelEvent>

#include <random>

namespace zonesmith::test {

class CanvasTest : public QObject {
    Q_OBJECT

    /// The share of pixels that differ visibly.
    static double difference(const QImage& a, const QImage& b) {
        int differing = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                differing += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 12 ? 1 : 0;
            }
        }
        return 1.0 * differing / a.width() / a.height();
    }

private Q_SLOTS:
    void theWheelZoomsAtThePointer() {
        EditorDriver ui;
        const QPointF pointer(200, 150);
        const Vec2 under = ui.canvas().camera().toWorld(pointer);
        QWheelEvent wheel(pointer, pointer, {}, {0, 360}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(ui.canvas().viewport(), &wheel);
        QVERIFY(ui.canvas().camera().zoom > 1.5);
        QVERIFY(distance(ui.canvas().camera().toWorld(pointer), under) < 1e-9);
    }

    void spaceAndTheMiddleButtonPan() {
        EditorDriver ui;
        const Vec2 start = ui.canvas().camera().center;
        ui.key("R");
        ui.press({100, 100}, {}, Qt::MiddleButton);
        ui.hover({130, 110});
        ui.release({100, 100});
        QCOMPARE(ui.canvas().camera().center, (start - Vec2{30, 10}));
        QTest::keyPress(&ui.canvas(), Qt::Key_Space);
        ui.press({100, 100});
        ui.hover({130, 110});
        ui.release({100, 100});
        QCOMPARE(ui.canvas().camera().center, (start - Vec2{60, 20}));
        QVERIFY(ui.level().zones.empty());
    }

    void fitsDistantZonesAndNamesThemUnderThePointer() {
        EditorDriver ui(levelOfShapes({Shape::circle({9e8, -9e8}, 500)}));
        ui.key("F");
        QVERIFY(ui.canvas().camera().visible().contains(boundsOf(ui.shape(0))));
        QVERIFY(ui.canvas().camera().visible().height() < 2000);
        ui.hover({9e8, -9e8});
        QCOMPARE(shownText(ui.window(), "zonesUnderPointer"), "In z0");
        QCOMPARE(shownText(ui.window(), "position"), "900000000, -900000000");
    }

    void takesTheMiddleHalfOfTheWindow() {
        EditorDriver ui;
        const int left = ui.canvas().mapTo(&ui.window(), QPoint()).x();
        QVERIFY(left <= 400 && left + ui.canvas().width() >= 1200);
    }

    void theCachedPictureMatchesAFreshOne() {
        EditorDriver ui(levelOfShapes({Shape::circle({200, 200}, 90), Shape::rect({{250, 100}, {1200, 300}})}));
        const QImage before = ui.canvas().grab().toImage();
        QTest::qWait(200); // On a slow machine, the picture is a stretched one just after a zoom.
        ui.drag({150, 200}, {400, 500});
        ui.canvas().grab();
        ui.canvas().lookAt(ui.canvas().camera().center + Vec2{120, 45}, 1);
        const QImage cached = ui.canvas().grab().toImage();

        Canvas fresh(ui.document(), ui.editor().preferences);
        fresh.resize(ui.canvas().size());
        fresh.setInput(ui.canvas().input());
        fresh.lookAt(ui.canvas().camera().center, 1);
        QVERIFY(difference(cached, fresh.grab().toImage()) < 0.0005);
        QVERIFY(difference(cached, before) > 0.02);
    }

    void ourOwnFillsAndStrokesMatchQPainters() {
        std::mt19937 dice(1);
        std::uniform_real_distribution<double> anywhere(-20, 84);
        const QRect clip(3, 5, 55, 50);
        const QColor fill(255, 200, 0, 200);
        for (int round = 0; round < 100; ++round) {
            QPolygonF corners;
            while (corners.size() < 3) {
                corners.append({anywhere(dice), anywhere(dice)});
            }
            const std::vector<QLineF> edges{
                {corners[0], corners[1]}, {corners[1], corners[2]}, {corners[2], corners[0]}};
            QPainterPath path;
            path.addPolygon(corners);
            path.closeSubpath();
            QImage ours(64, 64, QImage::Format_ARGB32_Premultiplied);
            ours.fill(Qt::darkBlue);
            QImage theirs = ours.copy();
            OutlineRaster raster(ours, clip);
            QPainter painter(&theirs);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setClipRect(clip);

            raster.fill(edges, qPremultiply(fill.rgba()));
            painter.fillPath(path, fill);
            QCOMPARE(difference(ours, theirs), 0.0);
            raster.stroke(edges, {qRgb(0, 160, 160), 2}, {qPremultiply(casingColor.rgba()), 2 + casingPixels});
            drawCased(painter, path, QColor(0, 160, 160), 2);
            QCOMPARE_LT(difference(ours, theirs), 0.02);
        }
    }

    void aLargeSelectionIsCarriedAsAPictureAndDroppedAsOneStep() {
        std::vector<Shape> shapes;
        for (int row = 0; row < 20; ++row) {
            for (int column = 0; column < 30; ++column) {
                shapes.push_back(Shape::circle({column * 10.0, row * 10.0}, 4));
            }
        }
        EditorDriver ui(levelOfShapes(shapes));
        ui.run("selectAll");
        const auto brightness = [&] {
            return qGray(ui.canvas().grab().toImage().pixel(ui.canvas().camera().toScreen(Vec2{153, 400}).toPoint()));
        };
        const int empty = brightness();
        ui.press({100, 100});
        ui.hover({100, 400});
        QVERIFY(ui.document().previewed().empty());
        QVERIFY(std::abs(brightness() - empty) > 10);
        ui.release({100, 400});
        QCOMPARE(ui.shape(599).center, (Vec2{290, 490}));
        QCOMPARE(ui.undoSteps(), 1);
    }
};

ZONESMITH_SUITE(CanvasTest)

} // namespace zonesmith::test

#include "canvas_test.moc"
