#include "suites.h"
#include "zonesmith/authoring/edits/zone_edits.h"

using namespace zonesmith;

class ZoneEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void removingAZoneClearsOnlyMootExpectations() {
        Level level;
        level.zones.append({.id = "a"});
        level.zones.append({.id = "b"});
        level.probes.append({.id = "p", .inside = {"a", "b"}});
        level.probes.append({.id = "q", .outside = {"a"}});
        level.probes.append({.id = "r", .outside = {"b"}});
        Edit edit(level);
        edits::removeZones(edit, std::vector<Slot>{0, 0, 9});
        const Change change = edit.finish();
        change.applyTo(level);
        QCOMPARE(level.zones.usedSlots(), std::vector<Slot>{1});
        QCOMPARE(level.probes[0].inside, (std::vector<std::string>{"a", "b"}));
        QVERIFY(!level.probes[1].hasExpectation());
        QCOMPARE(change.probes.size(), 1U);
    }

    void aRectangleStaysOneWhenACornerMoves() {
        Shape shape = Shape::rect({{0, 0}, {8, 4}});
        edits::moveVertex(shape, 0, {10, 1});
        QCOMPARE(shape, Shape::rect({{8, 1}, {10, 4}}));
    }

    void insertingMakesAPolygon() {
        Shape shape = Shape::triangle({0, 0}, {4, 0}, {0, 4});
        edits::insertVertex(shape, 2, {-1, 2});
        QCOMPARE(shape, Shape::polygon({{0, 0}, {4, 0}, {0, 4}, {-1, 2}}));
    }

    void numbersRunOnThroughHoles() {
        const Ring outline{{0, 0}, {9, 0}, {9, 9}, {0, 9}};
        Shape shape = Shape::polygon(outline, {{{2, 2}, {4, 2}, {2, 4}}});
        edits::moveVertex(shape, 5, {5, 2});
        edits::insertVertex(shape, 5, {5, 5});
        QCOMPARE(shape, Shape::polygon(outline, {{{2, 2}, {5, 2}, {5, 5}, {2, 4}}}));
        QVERIFY(edits::removeVertices(shape, std::vector<std::size_t>{4, 6}));
        QCOMPARE(shape, Shape::polygon(outline));
    }

    void anOutlineKeepsThreeVertices() {
        Shape shape = Shape::rect({{0, 0}, {8, 4}});
        QVERIFY(!edits::removeVertices(shape, std::vector<std::size_t>{0, 1}));
        QCOMPARE(shape, Shape::rect({{0, 0}, {8, 4}}));
        QVERIFY(edits::removeVertices(shape, std::vector<std::size_t>{0}));
        QCOMPARE(shape, Shape::polygon({{8, 0}, {8, 4}, {0, 4}}));
    }
};

ZONESMITH_SUITE(ZoneEditsTest)
#include "zone_edits_test.moc"
