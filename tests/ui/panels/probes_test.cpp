#include "explanation_layer.h"
#include "message_list.h"
#include "probe_layer.h"
#include "probes_panel.h"
#include "sample_layer.h"
#include "shown_text.h"
#include "stage.h"
#include "suites.h"
#include "zonesmith/geometry/containment.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QUndoStack>

namespace zonesmith::test {
namespace {

/// One zone of each shape. The probes are inside the yard, on its boundary, and outside but nearest to the well.
Level probedLevel() {
    Level level;
    level.zones.append({.id = "yard", .name = "Yard", .shape = Shape::rect({{20, 20}, {120, 120}})});
    level.zones.append({.id = "well", .shape = Shape::circle({300, 70}, 40)});
    level.zones.append({.id = "gate", .shape = Shape::triangle({500, 20}, {700, 20}, {500, 200})});
    level.zones.append({.id = "moat",
                        .shape = Shape::polygon({{200, 250}, {400, 250}, {400, 450}, {200, 450}},
                                                {{{250, 300}, {350, 300}, {350, 400}, {250, 400}}}, true)});
    level.probes.append({.id = "a", .at = {60, 60}});
    level.probes.append({.id = "b", .at = {120, 60}});
    level.probes.append({.id = "c", .at = {230, 60}});
    return level;
}

void putProbe(Document& document, Slot probe, Vec2 at) {
    document.edit("Move", [&](Edit& edit) { edit.probes.modify(probe).at = at; });
}

} // namespace

class ProbesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answersFollowADrag() {
        Stage<ProbesPanel> stage(probedLevel());
        QCOMPARE(stage.textAt(0, MessageList::detailRole), "Inside Yard");
        QCOMPARE(stage.textAt(1, MessageList::detailRole), "On the boundary of Yard");
        QCOMPARE(stage.textAt(2, MessageList::detailRole), "Outside every zone");
        stage.document.preview([](Edit& edit) { edit.zones.modify(1).shape.radius = 80; });
        QCOMPARE(stage.textAt(2, MessageList::detailRole), "Inside well");
    }

    void selectionGoesBothWaysAndDeleteUndoes() {
        Stage<ProbesPanel> stage(probedLevel());
        stage.document.select({.probes = {1}});
        QCOMPARE(stage.list->selectionModel()->selectedRows(), {stage.list->model()->index(1, 0)});
        stage.clickRow(0);
        stage.clickRow(2, Qt::ControlModifier);
        QCOMPARE(stage.document.selection().probes, (std::vector<Slot>{0, 2}));

        QTest::keyClick(stage.list, Qt::Key_Delete);
        QCOMPARE(stage.document.level().probes.usedSlots(), std::vector<Slot>{1});
        QVERIFY(!stage.button("Delete Probe"));
        stage.clickRow(0);
        QCOMPARE(stage.document.selection().probes, std::vector<Slot>{1});
        stage.document.undoStack().undo();
        QCOMPARE(stage.list->selectionModel()->selectedRows(), {stage.list->model()->index(1, 0)});
    }

    void anExpectationHoldsFailsAndClears() {
        Stage<ProbesPanel> stage(probedLevel());
        QVERIFY(!stage.button("Expect This"));
        stage.clickRow(0);
        QVERIFY(stage.click("Expect This"));
        QCOMPARE(stage.textAt(0, MessageList::badgeRole), "Holds");
        putProbe(stage.document, 0, {0, 0});
        QCOMPARE(stage.textAt(0, MessageList::badgeRole), "Fails");
        QVERIFY(stage.click("Clear Expectation"));
        QCOMPARE(stage.textAt(0, MessageList::badgeRole), "");
        QVERIFY(stage.document.problems().empty());
    }

    void explainsTheTopHitTheNearestOrTheChosenZone() {
        Stage<ProbesPanel> stage(probedLevel());
        auto& explanation = stage.document.explanation();
        ExplanationLayer layer(stage.document);
        stage.clickRow(0);
        QVERIFY(!hasInk(pictureOf(layer), {400, 300}, 400));
        QVERIFY(stage.click("Explain"));
        QVERIFY(stage.fitsADock());
        QCOMPARE(explanation.subject().value().zone, 0U);
        stage.clickRow(2);
        QCOMPARE(explanation.subject().value().zone, 1U);
        QVERIFY(hasInk(pictureOf(layer), {300, 70}, 5));

        QTest::keyClicks(stage.find<QComboBox>("Zone to explain"), "g");
        QTest::keyClick(stage.find<QComboBox>("Method"), Qt::Key_Down);
        QCOMPARE(explanation.subject().value().zone, 2U);
        QCOMPARE(explanation.method(), Explanation::Method::AngleSum);
        QVERIFY(hasInk(pictureOf(layer), {600, 20}, 5));

        stage.document.edit("Delete", [](Edit& edit) { edit.zones.remove(2); });
        QCOMPARE(explanation.subject().value().zone, 1U);
    }

    void bothMethodsExplainTheTrueAnswerOfASplitZone() {
        Document document(probedLevel());
        auto& explanation = document.explanation();
        document.select({.probes = {0}});
        explanation.setOn(true);
        explanation.chooseZone(3);
        for (const auto method : {Explanation::Method::HalfPlane, Explanation::Method::AngleSum}) {
            explanation.setMethod(method);
            // The lattice meets corners, edges, seams and the hole.
            for (int x = 175; x <= 425; x += 25) {
                for (int y = 225; y <= 475; y += 25) {
                    const Vec2 at{1.0 * x, 1.0 * y};
                    putProbe(document, 0, at);
                    const Explanation::Subject subject = explanation.subject().value();
                    QCOMPARE(subject.location, locate(document.level().zones[3].shape, at));
                    QCOMPARE(locateInRing(subject.pieces[subject.deciding], at) == Location::Outside,
                             subject.location == Location::Outside);
                }
            }
        }
    }

    void scattersOverTheSelectionAndClears() {
        Stage<ProbesPanel> stage(probedLevel());
        SampleLayer layer(stage.document);
        stage.document.select({.zones = {0}});
        QVERIFY(stage.click("Scatter…"));
        QTest::keyClicks(stage.find<QSpinBox>("Points"), "500");
        QVERIFY(stage.click("Scatter"));
        const auto* coverage = stage.panel.findChild<QLabel*>("coverage");
        QVERIFY(shownText(coverage).startsWith("100"));
        QVERIFY(shownText(coverage).endsWith("500 of 500"));
        QVERIFY(stage.fitsADock());
        QVERIFY(hasInk(pictureOf(layer), {70, 70}, 20));
        QVERIFY(!stage.document.isModified());

        stage.document.edit("Delete", [](Edit& edit) { edit.zones.remove(0); });
        QVERIFY(shownText(coverage).endsWith("\n0 of 500"));
        QVERIFY(stage.click("Clear Sample Points"));
        QVERIFY(!hasInk(pictureOf(layer), {70, 70}, 20));
    }

    void anEmptyLevelHasNothingToScatterOver() {
        Stage<ProbesPanel> stage({});
        QString notice;
        connect(&stage.document, &Document::notice, this, [&](const QString& message) { notice = message; });
        QVERIFY(stage.click("Scatter…"));
        QVERIFY(!stage.find<QDialog>()->isVisible());
        QVERIFY(notice.contains("no area"));
    }

    void coverageMatchesTheIndexThroughEditsAndUndo() {
        Document document(probedLevel());
        auto& samples = document.samples();
        samples.scatter({{0, 0}, {700, 450}}, 600, 7);
        QRandomGenerator random(7);
        for (int round = 0; round < 60; ++round) {
            Ring outline(4); // Often concave or crossed.
            std::ranges::generate(outline, [&] { return Vec2{random.bounded(900.0) - 100, random.bounded(500.0)}; });
            document.edit("Reshape",
                          [&](Edit& edit) { edit.zones.modify(random.bounded(4U)).shape = Shape::polygon(outline); });
            if (round % 4 == 0) {
                document.undoStack().undo();
            }
            std::size_t covered = 0;
            for (std::size_t point = 0; point < samples.points().size(); ++point) {
                QCOMPARE(samples.isCovered(point), !document.index().hitsAt(samples.points()[point]).empty());
                covered += samples.isCovered(point) ? 1 : 0;
            }
            QCOMPARE(samples.coveredCount(), covered);
        }
    }

    void eachAnswerHasItsOwnSymbol() {
        Level level = probedLevel();
        level.probes.append({.id = "d", .at = {180, 60}, .inside = {"yard"}});
        Document document(std::move(level));
        ProbeLayer layer(document);
        const QImage picture = pictureOf(layer);
        QList<QImage> symbols;
        for (const int x : {60, 120, 230, 180}) {
            QVERIFY(hasInk(picture, {x, 60}, 4));
            const QImage symbol = picture.copy(x - 10, 50, 20, 20).convertToFormat(QImage::Format_Grayscale8);
            QVERIFY(!symbols.contains(symbol));
            symbols << symbol;
        }
    }
};

ZONESMITH_SUITE(ProbesTest)

} // namespace zonesmith::test

#include "probes_test.moc"
