#include "findings.h"
#include "suites.h"

namespace zonesmith::test {

class LayerChecksTest : public QObject {
    Q_OBJECT

    static Shape box(double left, double right) { return Shape::rect({{left, 0}, {right, 100}}); }

    static Level pairUnder(const LayerRule& rule, const Shape& a, const Shape& b) {
        Level level = levelOfZones({{.id = "a", .shape = a}, {.id = "b", .shape = b}});
        level.settings.rules.layers = {rule};
        return level;
    }

    static Level roomCoveredBy(const Shape& a, const Shape& b) {
        Level level = pairUnder({.mustCover = "room"}, a, b);
        level.zones.append({.id = "room", .layer = "Rooms", .shape = box(0, 100)});
        return level;
    }

private Q_SLOTS:
    void findsAForbiddenOverlapOnce() {
        const auto found = [](const Shape& a, const Shape& b) {
            return findingsOf(pairUnder({.mustNotOverlap = true, .oneMustWin = true}, a, b)).join(", ");
        };
        const Shape slope = Shape::triangle({0, 0}, {90, 0}, {0, 70});
        QCOMPARE(found(box(0, 50), box(40, 90)), "layer-overlap a b");
        QCOMPARE(found(box(0, 50), box(0, 50)), "layer-overlap a b");
        QCOMPARE(found(slope, box(40, 90)), "layer-overlap a b");
        QCOMPARE(found(box(0, 50), Shape::circle({58, 50}, 9)), "layer-overlap a b");
        QCOMPARE(found(Shape::circle({0, 0}, 10), Shape::circle({9, 12}, 6)), "layer-overlap a b");
        QCOMPARE(found(box(0, 50), box(49.5, 90)), "sliver-overlap a b");
        QCOMPARE(found(box(0, 50), box(50, 90)), "");
        QCOMPARE(found(slope, Shape::triangle({30, 46.667}, {60, 23.333}, {70, 70})), "");
        QCOMPARE(found(Shape::circle({0, 0}, 10), Shape::circle({9, 12}, 5)), "");
    }

    void aSliverIsAnOverlapWhenItsOwnCheckIsOff() {
        Level level = pairUnder({.mustNotOverlap = true}, box(0, 50), box(49.5, 90));
        level.settings.rules.severities["sliver-overlap"] = std::nullopt;
        QCOMPARE(findingsOf(level), QStringList{"layer-overlap a b"});
    }

    void breaksATie() {
        const Level level = pairUnder({.oneMustWin = true}, box(0, 90), box(20, 40));
        QCOMPARE(findingsOf(level), QStringList{"priority-tie a b"});
        QCOMPARE(afterFirstFix(level).zones[1].priority, 1);
        QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
        QCOMPARE(findingsOf(pairUnder({.oneMustWin = true}, box(0, 90), box(0, 90))), QStringList{"identical a b"});
    }

    void findsHolesInACover() {
        QCOMPARE(findingsOf(roomCoveredBy(box(0, 50), box(50, 120))), QStringList{});
        QCOMPARE(findingsOf(roomCoveredBy(Shape::circle({50, 50}, 70.72), box(200, 300))), QStringList{});
        QCOMPARE(findingsOf(roomCoveredBy(box(0, 50), box(50.5, 100))), QStringList{"gap a b"});
        QCOMPARE(findingsOf(roomCoveredBy(box(0, 50), box(50, 99.5))), QStringList{"not-covered room"});
        QCOMPARE(findingsOf(roomCoveredBy(box(200, 250), box(250, 300))), QStringList{"not-covered room"});
        Box marked;
        const Problem hole = checkLevel(roomCoveredBy(box(0, 50), box(60, 100))).at(0);
        for (const Mark& mark : hole.marks) {
            marked.include(mark.at);
        }
        QCOMPARE(marked, boundsOf(box(50, 60)));
    }

    void findsACoverRuleWhoseZoneIsGone() {
        const Level level = pairUnder({.mustCover = "room"}, box(0, 50), box(50, 90));
        QCOMPARE(findingsOf(level), QStringList{"not-covered"});
        QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
    }

    void findsCopiesHoweverTheyAreWritten() {
        const Level level = levelOfZones(
            {{.id = "a", .shape = box(0, 50)},
             {.id = "b", .shape = Shape::polygon({{50, 100}, {50, 40}, {50, 0}, {0, 0}, {0, 0}, {0, 100}})},
             {.id = "c", .shape = box(0, 50)},
             {.id = "half", .shape = Shape::triangle({0, 0}, {50, 0}, {0, 100})},
             {.id = "round", .shape = Shape::circle({25, 50}, 25)},
             {.id = "typed", .type = "music", .shape = box(0, 50)},
             {.id = "above", .layer = "Above", .shape = box(0, 50)}});
        QCOMPARE(findingsOf(level), QStringList{"identical a b c"});
        QCOMPARE(afterFirstFix(level).zones.size(), 5U);
        QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
    }
};

ZONESMITH_SUITE(LayerChecksTest)

} // namespace zonesmith::test

#include "layer_checks_test.moc"
