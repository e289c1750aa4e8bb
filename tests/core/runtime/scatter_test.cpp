#include "suites.h"
#include "zonesmith/runtime/scatter.h"

#include <array>

using namespace zonesmith;

class ScatterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isAlikeOnEveryPlatform() {
        // The C++ standard fixes the engine's 10,000th output for this seed; it is the 5,000th point's y.
        const double y = scatterPoints({{0, 0}, {1, 0x1p53}}, 5000, 5489).back().y;
        QCOMPARE(static_cast<std::uint64_t>(y), std::uint64_t{9981545732273789042U} >> 11);
    }

    void coversTheAreaEvenly() {
        const Box area{{-10, 100}, {10, 104}};
        std::array<int, 4> quarters{};
        for (const Vec2 point : scatterPoints(area, 4000, 1)) {
            QVERIFY(area.contains(point));
            ++quarters[(point.x < 0 ? 0U : 1U) + (point.y < 102 ? 0U : 2U)];
        }
        QVERIFY(std::ranges::min(quarters) > 900);
        QVERIFY(scatterPoints(area, 3, 1) != scatterPoints(area, 3, 2));
        QVERIFY(scatterPoints({}, 3, 1).empty());
    }
};

ZONESMITH_SUITE(ScatterTest)
#include "scatter_test.moc"
