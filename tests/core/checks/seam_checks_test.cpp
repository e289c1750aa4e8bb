#include "findings.h"
#include "suites.h"

#include <array>
#include <numbers>
#include <random>

namespace zonesmith::test {

class SeamChecksTest : public QObject {
    Q_OBJECT

    using Shapes = std::vector<Shape>;

    static Shape box(double left, double top, double right, double bottom) {
        return Shape::rect({{left, top}, {right, bottom}});
    }

    static Ring ringAround(Vec2 center, double radius, int sides, double turn = 0) {
        Ring ring;
        for (int i = 0; i < sides; ++i) {
            const double angle = turn + 2 * std::numbers::pi * i / sides;
            ring.push_back(roundTo(0.001, center + Vec2{std::cos(angle), std::sin(angle)} * radius));
        }
        return ring;
    }

    static Level levelOf(const Shapes& shapes) {
        Level level;
        for (const Shape& shape : shapes) {
            level.zones.append({.id = std::string(1, static_cast<char>('a' + level.zones.size())), .shape = shape});
        }
        return level;
    }

    static void row(const char* name, const Shapes& shapes, const char* finding = "") {
        QTest::newRow(name) << shapes << QString(finding);
    }

private Q_SLOTS:
    /// Only the yard with a vertex every 5 pixels is indexed.
    void anOutlineOfManyVerticesHasTheSameFindings() {
        const Shape plain = Shape::polygon(box(0, 0, 200, 200).outline, {box(60, 60, 140, 140).outline}, true);
        Shape dotted = plain;
        for (std::size_t r = 0; r < plain.ringCount(); ++r) {
            dotted.ring(r).clear();
            for (std::size_t i = 0; i < 4; ++i) {
                const Segment side = plain.edge(4 * r + i);
                const double size = distance(side.from, side.to);
                for (int at = 0; at < size; at += 5) {
                    dotted.ring(r).push_back(side.from + (side.to - side.from) / size * at);
                }
            }
        }
        std::mt19937 random(15);
        QStringList all;
        for (int i = 0; i < 80; ++i) {
            const double left = std::array{20.0, 60.5, 59.5, 90.0, 130.0, 200.5}[random() % 6];
            const auto top = static_cast<double>(70 + random() % 30);
            const Shape other = i % 4 == 0 ? Shape::circle({left + 10, top}, 8) : box(left, top, left + 20, top + 25);
            const auto findingsBeside = [&](const Shape& yard) {
                Level level = levelOf(i % 3 == 0 ? Shapes{other, yard} : Shapes{yard, other});
                level.settings.rules.layers.push_back({.oneMustWin = true});
                return findingsOf(level);
            };
            QCOMPARE(findingsBeside(dotted), findingsBeside(plain));
            all += findingsBeside(dotted);
        }
        QVERIFY(all.contains("gap a b") && all.contains("sliver-overlap a b") && all.contains("priority-tie a b"));
    }

    void findsAndWelds_data() {
        QTest::addColumn<Shapes>("shapes");
        QTest::addColumn<QString>("finding");
        const Shape left = box(0, 0, 100, 100);
        const Shape slope = Shape::triangle({0, 0}, {90, 0}, {0, 70});
        const Shape yard = Shape::polygon(left.outline, {box(20, 20, 80, 80).outline}, true);
        row("gap", {left, box(100.5, 0, 200, 100)}, "gap a b");
        row("the widest gap", {box(0, 0, 100.1, 100), box(101.1, 0, 200, 100)}, "gap a b");
        row("sliver", {left, box(99.6, 0, 200, 100)}, "sliver-overlap a b");
        row("the widest sliver", {left, box(99, 0, 200, 100)}, "sliver-overlap a b");
        row("part of an edge", {left, box(100.5, 80, 200, 300)}, "gap a b");
        row("slanted gap", {slope, Shape::triangle({90.4, 0}, {90.4, 70}, {0.4, 70})}, "gap a b");
        row("slanted sliver", {slope, Shape::triangle({89.6, 0}, {-0.4, 70}, {89.6, 70})}, "sliver-overlap a b");
        row("slanted T", {slope, Shape::triangle({30.3, 47}, {60.3, 23.7}, {70, 70})}, "gap a b");
        row("wedge", {left, Shape::triangle({100, 0}, {200, 0}, {100.8, 100})}, "gap a b");
        row("crossed edges", {left, Shape::triangle({99.8, 0}, {200, 0}, {100.8, 100})}, "gap a b");
        row("bent edge", {left, Shape::polygon({{100, 0}, {200, 0}, {100, 100}, {100.6, 50}}, {}, true)}, "gap a b");
        row("gap in a hole", {yard, box(20.5, 20.5, 79.5, 79.5)}, "gap a b");
        row("sliver in a hole", {yard, box(19.1, 19.1, 80.9, 80.9)}, "sliver-overlap a b");
        row("gap half filled", {left, box(100.5, 0, 200, 100), box(50, -50, 150, 50)}, "gap a b");
        row("two rooms on one wall", {box(100.5, 0, 200, 50), box(100, 50, 200, 100), left}, "gap a c");
        row("long outlines",
            {Shape::polygon(box(-900, -900, 900, 900).outline, {ringAround({}, 800, 1500)}, true),
             Shape::polygon(ringAround({}, 799.5, 1300), {}, true)},
            "gap a b");

        row("shared edge", {left, box(100, 20, 200, 300)});
        row("rounded T", {slope, Shape::triangle({30, 46.667}, {60, 23.333}, {70, 70})});
        row("corner", {left, box(100, 100, 200, 200)});
        row("nearly a corner", {left, box(100.5, 99.5, 200, 200)});
        row("corners that overlap", {left, box(99.5, 99.5, 200, 200)});
        row("tip at a wall", {left, Shape::triangle({100.3, 50}, {150, 0}, {150, 100})});
        row("wedge that opens", {left, Shape::triangle({100, 0}, {200, 0}, {106, 100})});
        row("tangent circles", {Shape::circle({0, 0}, 50), Shape::circle({100.2, 0}, 50)});
        row("round outline at a wall", {left, Shape::polygon(ringAround({300.1, 50}, 200, 128))});
        row("wide gap", {left, box(101.1, 0, 200, 100)});
        row("filled gap", {left, box(100.5, 0, 200, 100), box(100, 0, 100.5, 100)});
        row("deep overlap", {left, box(97, 0, 200, 100)});
        row("one inside another", {left, box(0.5, 0.5, 99.5, 99.5)});
        row("thin one inside another", {left, box(99.5, 10, 100, 90)});
    }

    void findsAndWelds() {
        QFETCH(Shapes, shapes);
        QFETCH(QString, finding);
        const Level level = levelOf(shapes);
        QCOMPARE(findingsOf(level).join(", "), finding);
        if (!finding.isEmpty()) {
            const Level welded = afterFirstFix(level);
            QCOMPARE(findingsOf(welded).join(", "), "");
            welded.zones.forEach([&](Slot slot, const Zone& zone) {
                QCOMPARE(zone.shape.kind, shapes[slot].kind);
                QCOMPARE(zone.shape.split, shapes[slot].split);
            });
        }
    }

    void saysHowWideAndMarksWhere() {
        const Problem problem = checkLevel(levelOf({box(0, 0, 100, 100), box(100.3, 80, 200, 300)})).at(0);
        QCOMPARE(problem.message, R"("a" and "b" nearly meet, but leave a gap of 0.3 px.)");
        Box marked;
        for (const Mark& mark : problem.marks) {
            marked.include(mark.at);
        }
        QCOMPARE(marked, (Box{{100, 80}, {100.3, 100}}));
    }

    void followsLayersAndTheSeamWidth() {
        Level level = levelOf({box(0, 0, 100, 100), box(103, 0, 200, 100)});
        level.zones.append({.id = "c", .layer = "Other", .shape = box(50, -9, 102.5, 109)});
        QCOMPARE(findingsOf(level), QStringList{});
        level.settings.rules.seamWidth = 4;
        QCOMPARE(findingsOf(level), QStringList{"gap a b"});
    }

    void weldsANudgedCornerInATurnedGrid() {
        std::mt19937 random(5);
        const auto share = [&] { return static_cast<double>(random() % 1000) / 1000; };
        for (int round = 0; round < 40; ++round) {
            const double angle = 7 * share();
            const Vec2 across{40 * std::cos(angle), 40 * std::sin(angle)};
            const auto at = [&](int x, int y) { return roundTo(0.001, across * x + Vec2{-across.y, across.x} * y); };
            Shapes cells;
            for (int y = 0; y < 3; ++y) {
                for (int x = y % 2; x < 6; x += 2) {
                    cells.push_back(Shape::polygon({at(x, y), at(x + 2, y), at(x + 2, y + 1), at(x, y + 1)}));
                }
            }
            QCOMPARE(findingsOf(levelOf(cells)), QStringList{});
            Vec2& corner = cells[4].outline[random() % 4];
            corner = corner + Vec2{0.1 + share() / 2, share() - 0.5};
            Level level = levelOf(cells);
            QVERIFY(!findingsOf(level).empty());
            for (qsizetype left = findingsOf(level).size(); left > 0; left = findingsOf(level).size()) {
                level = afterFirstFix(level);
                QVERIFY2(findingsOf(level).size() < left, QByteArray::number(round));
            }
        }
    }
};

ZONESMITH_SUITE(SeamChecksTest)

} // namespace zonesmith::test

#include "seam_checks_test.moc"
