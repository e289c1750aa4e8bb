#include "editor_driver.h"
#include "fixing.h"
#include "problem_layer.h"

#include <QPainter>
#include <QTest>

namespace zonesmith::test {
namespace {

Level crackedLevel() {
    return levelOfShapes({Shape::rect({{0, 0}, {100, 100}}), Shape::rect({{100.4, 0}, {200, 100}})});
}

int markedPixels(Document& document, Vec2 center, double zoom) {
    QImage picture(200, 200, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    ProblemLayer layer(document);
    layer.setCamera({center, zoom, picture.size()});
    QPainter painter(&picture);
    layer.paint(&painter, nullptr, nullptr);
    painter.end();
    int marked = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            marked += qAlpha(picture.pixel(x, y)) > 0 ? 1 : 0;
        }
    }
    return marked;
}

} // namespace

class MarksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHairlineGapShowsAtAnyZoom() {
        Document document(crackedLevel());
        document.finishChecks();
        const Mark mark = document.problems().at(0).marks.at(0);
        for (const double zoom : {Camera::minZoom, 0.01, 1.0, Camera::maxZoom}) {
            QVERIFY(markedPixels(document, mark.at, zoom) > 300);
        }
        QCOMPARE(markedPixels(document, {900, 50}, 1), 0);
    }

    void theHighlightedProblemStandsOut() {
        Document document(crackedLevel());
        document.finishChecks();
        const int plain = markedPixels(document, {100, 50}, 1);
        document.spotlight().setProblem(document.problems().at(0));
        QVERIFY(markedPixels(document, {100, 50}, 1) > plain + 300);
    }

    void aFindingOfAnEarlierShapeIsDrawnButNotFixed() {
        Document document(crackedLevel());
        document.finishChecks();
        const Fix& weld = *document.problems().at(0).fixes.at(0);
        const Shape circle = Shape::circle({300, 50}, 20);
        document.edit("Reshape", [&](Edit& edit) { edit.zones.modify(1).shape = circle; });
        QVERIFY(markedPixels(document, {100, 50}, 1) > 0);
        document.select({.zones = {1}});
        fixSelection(document, weld);
        QVERIFY(document.level().zones[1].shape == circle);
        QVERIFY(document.level().zones[0].shape == crackedLevel().zones[0].shape);
    }
};

ZONESMITH_SUITE(MarksTest)

} // namespace zonesmith::test

#include "marks_test.moc"
