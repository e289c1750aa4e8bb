#include "workloads.h"

#include <numbers>
#include <random>

namespace zonesmith::bench {
namespace {

class ShapeDice {
public:
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_() >> 11) * 0x1p-53;
    }
    std::size_t below(std::size_t limit) { return engine_() % limit; }
    Vec2 within(const Box& box) { return {between(box.min.x, box.max.x), between(box.min.y, box.max.y)}; }
    double radius() { return 8 * std::exp2(between(0, 4)); }

    /// On a circle, but for every second vertex, which is at `dent` times the radius.
    Ring ring(Vec2 center, double reach, std::size_t vertices, double dent = 1) {
        Ring points;
        const double start = between(0, 2 * std::numbers::pi);
        for (std::size_t i = 0; i < vertices; ++i) {
            const double angle = start + 2 * std::numbers::pi * (i + between(-0.3, 0.3)) / vertices;
            points.push_back(center + Vec2{std::cos(angle), std::sin(angle)} * (i % 2 == 0 ? reach : reach * dent));
        }
        return points;
    }
    Shape convex(Vec2 center, double reach) { return Shape::polygon(ring(center, reach, 3 + below(6))); }

private:
    std::mt19937_64 engine_{1};
};

/// The square that `count` zones of the usual sizes cover once.
Box squareFor(std::size_t count) {
    constexpr double meanArea = 6500;
    const double side = std::sqrt(meanArea * count);
    return {{0, 0}, {side, side}};
}

void addZone(Workload& workload, Shape shape) {
    workload.zones.push_back(
        std::make_shared<Zone>(Zone{.id = std::to_string(workload.zones.size()), .shape = std::move(shape)}));
}

} // namespace

Workload uniformZones(std::size_t count) {
    ShapeDice dice;
    Workload workload{.area = squareFor(count)};
    while (workload.zones.size() < count) {
        const Vec2 center = dice.within(workload.area);
        addZone(workload, dice.convex(center, dice.radius()));
    }
    return workload;
}

Workload clusteredZones(std::size_t count) {
    ShapeDice dice;
    Workload workload{.area = squareFor(4 * count)};
    const double side = workload.area.width();
    std::vector<Vec2> clusters(20);
    std::ranges::generate(clusters, [&] { return dice.within(workload.area); });
    while (workload.zones.size() < count) {
        if (workload.zones.size() % (count / 5) == 0) {
            addZone(workload, dice.convex(dice.within(workload.area), side / 4));
            continue;
        }
        Vec2 center = clusters[dice.below(clusters.size())];
        for (int step = 0; step < 3; ++step) {
            center = dice.within(Box::around(center, side / 30));
        }
        addZone(workload, dice.convex(center, dice.radius()));
    }
    return workload;
}

Workload mixedZones(std::size_t count) {
    ShapeDice dice;
    Workload workload{.area = squareFor(count)};
    while (workload.zones.size() < count) {
        const Vec2 center = dice.within(workload.area);
        const double reach = dice.radius();
        switch (workload.zones.size() % 5) {
        case 0: addZone(workload, dice.convex(center, reach)); break;
        case 1: addZone(workload, Shape::circle(center, reach)); break;
        case 2:
            addZone(workload, Shape::rect({center - Vec2{reach, reach / 2}, center + Vec2{reach, reach / 2}}));
            break;
        case 3: addZone(workload, Shape::polygon(dice.ring(center, reach, 10, 0.5), {}, true)); break;
        default:
            const Ring corners = dice.ring(center, reach, 3);
            addZone(workload, Shape::triangle(corners[0], corners[1], corners[2]));
        }
    }
    return workload;
}

Workload withDistantZone(Workload workload) {
    addZone(workload, Shape::rect({Vec2{maxCoordinate - 64, maxCoordinate - 64}, Vec2{maxCoordinate, maxCoordinate}}));
    return workload;
}

std::vector<Vec2> pointsOnEdges(const std::vector<ZonePtr>& zones, std::size_t count) {
    ShapeDice dice;
    std::vector<Vec2> points(count);
    for (Vec2& point : points) {
        const Shape& shape = zones[dice.below(zones.size())]->shape;
        const Segment edge = shape.edge(dice.below(shape.vertexCount()));
        point = edge.from + (edge.to - edge.from) * dice.between(0, 1);
    }
    return points;
}

} // namespace zonesmith::bench
