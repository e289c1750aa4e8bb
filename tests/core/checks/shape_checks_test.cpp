#include "checked_level.h"
#include "suites.h"

using namespace zonesmith;

class ShapeChecksTest : public QObject {
    Q_OBJECT

    const Shape dented_ = Shape::polygon({{0, 0}, {10, 0}, {10, 10}, {5, 6}, {0, 10}});
    const Shape bowTie_ = Shape::polygon({{0, 0}, {10, 10}, {10, 0}, {0, 10}});
    const Shape ring_ = Shape::polygon({{0, 0}, {9, 0}, {9, 9}, {0, 9}}, {{{3, 3}, {6, 3}, {6, 6}, {3, 6}}});
    const Shape flat_ = Shape::triangle({0, 0}, {1, 1}, {2, 2});

private Q_SLOTS:
    void concaveMarksItsReflexVertex() {
        test::CheckedLevel checked;
        checked.add("yard", dented_);
        const Problem problem = checked.first();
        QCOMPARE(problem.code(), "concave");
        QCOMPARE(problem.message, "Zone \"yard\" is concave: one corner points inward.");
        QCOMPARE(problem.vertices, std::vector<std::size_t>{3});
        QCOMPARE(problem.marks, (std::vector<Mark>{{Mark::Kind::Reflex, {5, 6}}}));
        QCOMPARE(checked.fixLabels(),
                 (QStringList{"Split into Convex Parts", "Replace with Hull", "Remove the Vertex", "Delete Zone"}));
        checked.fix("Remove the Vertex");
        QCOMPARE(checked.level.zones[0].shape.outline, (Ring{{0, 0}, {10, 0}, {10, 10}, {0, 10}}));
    }

    void splittingKeepsTheOutline() {
        test::CheckedLevel checked;
        checked.add("moat", ring_);
        QVERIFY(!checked.fixLabels().contains("Remove the Vertex"));
        checked.fix("Split into Convex Parts");
        QCOMPARE(checked.level.zones[0].shape, Shape::polygon(ring_.outline, ring_.holes, true));
    }

    void selfIntersectingMarksTheCrossing() {
        test::CheckedLevel checked;
        checked.add("bow", Shape::polygon(bowTie_.outline, {}, true));
        QCOMPARE(checked.first().code(), "self-intersecting");
        QCOMPARE(checked.first().vertices, (std::vector<std::size_t>{0, 2}));
        QCOMPARE(checked.first().marks.at(0), (Mark{Mark::Kind::Crossing, {5, 5}}));
    }

    void degenerateCanOnlyBeDeleted() {
        for (const Shape& shape : {flat_, Shape::circle({}, 0), Shape::rect({{0, 0}, {0, 5}}), Shape::polygon({})}) {
            test::CheckedLevel checked;
            checked.add("flat", shape);
            QCOMPARE(checked.first().code(), "degenerate");
            QCOMPARE(checked.fixLabels(), QStringList{"Delete Zone"});
        }
    }

    void aRoundingDentIsReportedOnlyAtFinerPrecision() {
        test::CheckedLevel checked;
        checked.add("wall", Shape::polygon({{0, 0}, {5, 0.001}, {10, 0}, {10, 10}, {0, 10}}));
        QVERIFY(checked.checker.problems().empty());
        QVERIFY(checked.edit([](Edit& edit) { edit.settings().precision = 0.0001; }));
        QCOMPARE(checked.first().code(), "concave");
    }

    void everyOfferedFixCuresAndSparesADeletedZone() {
        for (const Shape& shape : {dented_, bowTie_, ring_, flat_}) {
            test::CheckedLevel checked;
            checked.add("zone", shape);
            const Problem problem = checked.first();
            for (const Fix* fix : problem.fixes) {
                Edit edit(checked.level);
                fix->apply(edit, problem);
                const Change change = edit.finish();
                QVERIFY(checked.apply(change));
                QVERIFY(checked.checker.problems().empty());
                QVERIFY(checked.apply(change.reversed()));

                edit.zones.remove(0);
                fix->apply(edit, problem);
                QVERIFY(!edit.zones.has(0));
            }
        }
    }
};

ZONESMITH_SUITE(ShapeChecksTest)
#include "shape_checks_test.moc"
