#include "editor_driver.h"
#include "fixing.h"
#include "problem_layer.h"
#include "problems_panel.h"
#include "stage.h"
#include "suites.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QUndoStack>

namespace zonesmith::test {
namespace {

/// A row of concave zones, 200 apart, each with its reflex corner at (50, 40).
Level dentedLevel(int count) {
    Level level;
    for (int i = 0; i < count; ++i) {
        const double x = 200.0 * i;
        level.zones.append({.id = "dent" + std::to_string(i),
                            .shape = Shape::polygon({{x, 0}, {x + 50, 40}, {x + 100, 0}, {x + 100, 100}, {x, 100}})});
    }
    return level;
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void choosingAProblemSelectsAndRevealsIt() {
        Stage<ProblemsPanel> stage(dentedLevel(3));
        Box revealed;
        connect(&stage.document, &Document::revealRequested, this, [&](const Box& area) { revealed = area; });
        QVERIFY(stage.document.selection().empty());

        stage.clickRow(2);
        QCOMPARE(stage.document.selection().zones, std::vector<Slot>{1});
        QCOMPARE(revealed, (Box{{200, 0}, {300, 100}}));
        QTest::keyClick(stage.list, Qt::Key_Down);
        QCOMPARE(stage.document.selection().zones, std::vector<Slot>{2});

        stage.document.select({.zones = {0}});
        QCOMPARE(stage.list->currentIndex().row(), 1);
        QCOMPARE(revealed.min.x, 400);
    }

    void aButtonFixesOneProblemAndMovesToTheNext() {
        Stage<ProblemsPanel> stage(dentedLevel(3));
        stage.clickRow(2);
        QVERIFY(chooseFix(stage.panel, "Replace with Hull"));
        QCOMPARE(stage.document.level().zones[1].shape.outline.size(), 4U);
        QCOMPARE(stage.list->model()->rowCount(), 3);
        QVERIFY(stage.list->currentIndex().data().toString().contains("dent2"));
    }

    void fixingAllOfAKindIsOneStepAndSparesOtherKinds() {
        Level level = dentedLevel(3);
        level.zones.append({.id = "flat", .shape = Shape::circle({0, 0}, 0)});
        Stage<ProblemsPanel> stage(std::move(level));
        QVERIFY(chooseFix(stage.panel, "All 3: Delete Zone"));
        QCOMPARE(stage.document.level().zones.usedSlots(), std::vector<Slot>{3});
        QCOMPARE(stage.document.undoStack().count(), 1);
        stage.document.undoStack().undo();
        QCOMPARE(stage.list->model()->rowCount(), 5);
    }

    void manyFoldByKindAndAreFilteredAndSteppedThrough() {
        Level level = dentedLevel(20);
        for (const char* id : {"flat", "thin"}) {
            level.zones.append({.id = id, .shape = Shape::circle({0, 0}, 0)});
        }
        Stage<ProblemsPanel> stage(std::move(level), 700);
        QCOMPARE(stage.list->model()->rowCount(), 2);
        QVERIFY(stage.textAt(0, Qt::DisplayRole).endsWith("(20)"));
        stage.clickRow(1);
        QCOMPARE(stage.list->model()->rowCount(), 4);
        QVERIFY(stage.document.selection().empty());

        for (const Slot zone : {20U, 21U, 0U, 1U}) {
            stage.panel.step(true);
            QCOMPARE(stage.document.selection().zones, std::vector{zone});
        }
        QCoreApplication::processEvents();
        const QAbstractButton* fix = stage.button("Split into Convex Parts");
        QVERIFY(stage.list->visualRect(stage.list->currentIndex())
                    .contains(fix->mapTo(stage.list->viewport(), fix->rect().center())));
        QVERIFY(stage.click("Split into Convex Parts"));
        stage.panel.step(true);
        QCOMPARE(stage.document.selection().zones, std::vector<Slot>{2});

        QTest::keyClicks(stage.find<QLineEdit>(), "CONCAVE dent17");
        QCOMPARE(stage.list->model()->rowCount(), 1);
        stage.panel.step(false);
        QCOMPARE(stage.document.selection().zones, std::vector<Slot>{17});
    }

    void fixingAllSparesWhatIsFilteredOut() {
        Stage<ProblemsPanel> stage(dentedLevel(12), 700);
        QTest::keyClicks(stage.find<QLineEdit>(), "dent1");
        QVERIFY(stage.click("All 3: Split into Convex Parts"));
        QCOMPARE(stage.document.problems().size(), 9U);
    }

    void theMenuOffersTheSameFixes() {
        Stage<ProblemsPanel> stage(dentedLevel(2));
        QContextMenuEvent event(QContextMenuEvent::Mouse, {20, 10}, {20, 10});
        QApplication::sendEvent(stage.list->viewport(), &event);
        auto* menu = stage.panel.findChild<QMenu*>();
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto all = std::ranges::find(actions, "All 2: Split into Convex Parts", &QAction::text);
        QVERIFY(all != actions.end());
        clickInMenu(*menu, **all);
        QVERIFY(stage.document.problems().empty());
        QVERIFY(!stage.button("Split into Convex Parts"));
    }

    void thousandsOfConcaveZonesSplitInOneStep() {
        Stage<ProblemsPanel> stage(dentedLevel(2000));
        QTest::keyClick(stage.list, Qt::Key_End);
        QCOMPARE(stage.document.selection().zones, std::vector<Slot>{1999});
        fixAllConcave(stage.document);
        fixAllConcave(stage.document);
        QCOMPARE(stage.list->model()->rowCount(), 0);
        QCOMPARE(stage.document.undoStack().count(), 1);
    }

    void longMessagesWrapInsteadOfWideningTheDock() {
        Level level = dentedLevel(1);
        level.zones.append({.id = std::string(150, 'w'), .shape = level.zones[0].shape});
        Stage<ProblemsPanel> stage(std::move(level));
        QVERIFY(stage.fitsADock());
        QVERIFY(stage.rowRect(2).height() > stage.rowRect(1).height());
        QVERIFY(stage.rowRect(1).width() <= stage.list->viewport()->width());
    }

    void theLayerMarksOnlyWhatIsStillWrong() {
        Document document(dentedLevel(1));
        ProblemLayer layer(document);
        QVERIFY(hasInk(pictureOf(layer), {50, 40}, 14));
        QVERIFY(!hasInk(pictureOf(layer), {100, 100}, 14));
        fixAllConcave(document);
        QVERIFY(!hasInk(pictureOf(layer), {50, 40}, 14));
    }
};

ZONESMITH_SUITE(ProblemsTest)

} // namespace zonesmith::test

#include "problems_test.moc"
