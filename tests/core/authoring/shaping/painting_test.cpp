#include "suites.h"
#include "zonesmith/authoring/shaping/painting.h"
#include "zonesmith/authoring/shaping/shaping.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convexity.h"

#include <random>

namespace zonesmith::shaping {

class PaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shapesHoldExactlyThePaintedCells() {
        std::mt19937 random(14);
        for (const Lattice& lattice : {Lattice{{3, 5}, {16, 0}, {0, 12}}, Lattice{{320, 0}, {32, 16}, {-32, 16}}}) {
            for (int round = 0; round < 100; ++round) {
                std::set<Lattice::Cell> cells;
                for (int cell = 0; cell < 30; ++cell) {
                    cells.emplace(static_cast<int>(random() % 7) - 3, static_cast<int>(random() % 7) - 3);
                }
                const std::vector<Shape> shapes = shapesOfCells(lattice, cells, 0.001);
                QVERIFY(std::ranges::all_of(shapes, [](const Shape& shape) { return judgeShape(shape).isUsable(); }));
                for (int place = 0; place < 81; ++place) {
                    const Lattice::Cell cell(place % 9 - 4, place / 9 - 4);
                    const Vec2 middle = boundsOf(lattice.shapeOf(cell)).center();
                    QVERIFY(lattice.cellAt(middle) == cell);
                    QCOMPARE(std::ranges::count_if(shapes, [&](const Shape& shape) { return contains(shape, middle); }),
                             cells.contains(cell) ? 1 : 0);
                }
            }
        }
    }

    void aQuickStrokeLeavesNoGap() {
        const Lattice lattice{{}, {16, 0}, {0, 16}};
        for (const Vec2 to : {Vec2{200, -90}, {-70, -70}, {8, 300}, {-300, 8}, {9, 9}}) {
            const std::vector<Lattice::Cell> cells = cellsAlong(lattice, {8, 8}, to);
            QVERIFY(cells.back() == lattice.cellAt(to));
            QCOMPARE(shapesOfCells(lattice, {cells.begin(), cells.end()}, 0.001).size(), 1U);
        }
    }

    void aCorridorHasFlatEndsAndSharpCorners() {
        QCOMPARE(corridorAlong({{0, 0}, {100, 0}}, 20, 0.001).at(0), Shape::rect({{0, -10}, {100, 10}}));
        const Shape bent = corridorAlong({{0, 0}, {100, 0}, {100, 50}}, 20, 0.001).at(0);
        QCOMPARE(areaOf(bent), 3000);
        QVERIFY(bent.split && bent.outline.size() == 6);
        QVERIFY(corridorAlong({{0, 0}}, 20, 0.001).empty());
    }

    void piecesAreNumberedOn() {
        Level level;
        level.zones.append({.id = "a", .name = "Rectangle 1", .shape = Shape::rect({{0, 0}, {100, 50}})});
        level.zones.append({.id = "b", .name = "Rectangle 2", .shape = Shape::rect({{0, 60}, {100, 90}})});
        Edit edit(level);
        QVERIFY(cut(edit, std::vector<Slot>{0, 1}, {{30, -5}, {30, 95}}).succeeded());
        QCOMPARE(edit.zones[2].name, "Rectangle 3");
        QCOMPARE(edit.zones[3].name, "Rectangle 4");
    }
};

ZONESMITH_SUITE(PaintingTest)

} // namespace zonesmith::shaping

#include "painting_test.moc"
