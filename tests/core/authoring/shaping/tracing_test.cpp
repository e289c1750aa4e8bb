#include "suites.h"
#include "zonesmith/authoring/tracing/cell_outlines.h"
#include "zonesmith/authoring/tracing/wand.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convexity.h"

#include <random>

using namespace zonesmith;

class TracingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outlinesCoverExactlyTheCells() {
        std::mt19937 random(7);
        for (unsigned round = 0; round < 200; ++round) {
            std::vector<std::uint8_t> mask(99);
            std::ranges::generate(mask, [&] { return random() % 10 < 3 + round % 7; });
            const std::vector<Shape> shapes = outlinesOfCells(mask, 11, 9);
            for (const Shape& shape : shapes) {
                QCOMPARE(judgeShape(shape).verdict, shape.split ? Verdict::Concave : Verdict::Convex);
            }
            for (std::size_t cell = 0; cell < mask.size(); ++cell) {
                const auto place = std::div(static_cast<int>(cell), 11);
                const auto covers = [&](const Shape& shape) {
                    return contains(shape, {place.rem + 0.5, place.quot + 0.5});
                };
                QCOMPARE(std::ranges::count_if(shapes, covers), std::ptrdiff_t{mask[cell]});
            }
        }
    }

    void aLakeKeepsItsIslandButNotASpeck() {
        std::vector<std::uint32_t> pixels;
        for (int y = 0; y < 100; ++y) {
            for (int x = 0; x < 100; ++x) {
                const double away = distance({x + 0.5, y + 0.5}, {50, 50});
                pixels.push_back(away < 40 && away > 10 && (x != 25 || y != 50) ? 0xFF0000FF : 0xFF00FF00);
            }
        }
        const PixelView picture{pixels, 100, 100, {1000, 0}, 2};
        const Shape lake = traceRegion(picture, {1100, 40}, {}).value();
        QVERIFY(lake.split);
        QCOMPARE(lake.holes.size(), 1U);
        QVERIFY(lake.vertexCount() < 60);
        for (const Vec2 vertex : lake.outline) {
            QVERIFY(std::abs(distance(vertex, {1100, 100}) - 80) < 2);
        }
        QCOMPARE(traceRegion(picture, {1100, 40}, {.byAlpha = true}).value(),
                 Shape::polygon({{1000, 0}, {1200, 0}, {1200, 200}, {1000, 200}}));
        QVERIFY(!traceRegion(picture, {999, 40}, {}));
        QVERIFY(!traceRegion(picture, {1100, 40}, {.precision = 1000}));
    }

    void noiseStillGivesAUsableZone() {
        std::mt19937 random(3);
        for (int round = 0; round < 40; ++round) {
            std::vector<std::uint32_t> pixels(1600);
            std::ranges::generate(pixels, [&] { return random() % 3 == 0 ? 0xFF000000U : 0U; });
            QVERIFY(judgeShape(traceRegion({pixels, 40, 40}, {20, 20}, {}).value()).isUsable());
        }
    }
};

ZONESMITH_SUITE(TracingTest)

#include "tracing_test.moc"
