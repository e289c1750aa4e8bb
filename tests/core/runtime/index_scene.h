#pragma once

#include "zonesmith/geometry/containment.h"
#include "zonesmith/runtime/zone_set.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <sstream>

// Free of Qt, since cross builds use it too.

namespace zonesmith::test {

/// The same zones and points on every platform.
class IndexScene {
public:
    std::vector<ZonePtr> zones;

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(random_() >> 11) * 0x1p-53;
    }
    void add(Shape shape) { zones.push_back(std::make_shared<Zone>(Zone{.shape = std::move(shape)})); }

    /// Every kind of shape in turn, of either winding.
    void addAny(Vec2 center, double reach) {
        const Vec2 half{reach, reach * between(0.1, 1)};
        switch (zones.size() % 7) {
        case 0: return add(Shape::circle(center, reach));
        case 1: return add(Shape::rect({center - half, center + half}));
        case 2: return add(Shape::polygon(ring(center, reach, 10, 0.4), {}, true));
        case 3: {
            const Ring hole = ring(center, reach / 3, 4);
            return add(Shape::polygon(ring(center, reach, 13), {hole}, true));
        }
        case 4: return add(Shape::polygon(ring(center, reach, 11)));
        default: return add(Shape::polygon(ring(center, reach, 3 + random_() % 6)));
        }
    }
    void scatter(int count, Vec2 middle, double spread, double reach) {
        for (int i = 0; i < count; ++i) {
            const Vec2 center = middle + Vec2{between(-spread, spread), between(-spread, spread)};
            addAny(center, reach * between(0.1, 1));
        }
    }
    /// Mostly what leaves hold well: convex polygons, about one deep, with a few of every other kind and some huge
    /// ones.
    void addTown(int count, Vec2 middle, double reach) {
        const double spread = 0.4 * reach * std::sqrt(count);
        for (int i = 0; i < count; ++i) {
            const Vec2 center = middle + Vec2{between(-spread, spread), between(-spread, spread)};
            if (i % 29 == 0) {
                addAny(center, reach / 2);
            } else {
                const double size = i % 200 == 1 ? 2 * spread : reach * between(0.1, 1);
                add(Shape::polygon(ring(center, size, 3 + random_() % 6)));
            }
        }
    }
    void addDiagonals(int count) {
        for (int i = 0; i < count; ++i) {
            const Vec2 from{0, between(0, 1e5)};
            const Vec2 to{1e5, between(0, 1e5)};
            add(Shape::polygon({from, to, to + Vec2{0, 0.5}, from + Vec2{0, 0.25}}));
        }
    }

    /// On outlines, a last bit off them, and at distances around those where rough tests give up.
    std::vector<Vec2> awkwardPoints(int count) {
        std::vector<Vec2> points;
        for (const double odd : {std::nan(""), HUGE_VAL, -HUGE_VAL, 1e300, -1e39, 1e-31, -1e-31, -0.0}) {
            points.insert(points.end(), {{odd, 0}, {0, odd}, {odd, odd}});
        }
        for (int i = 0; i < count; ++i) {
            const Shape& shape = zones[random_() % zones.size()]->shape;
            const Vec2 on = onOutline(shape);
            const double size = boundsOf(shape).width();
            points.push_back(on);
            for (const double away : {-HUGE_VAL, HUGE_VAL}) {
                points.insert(points.end(), {{std::nextafter(on.x, away), on.y}, {on.x, std::nextafter(on.y, away)}});
            }
            for (const double share : {2e-5, 1e-4, 5e-4, 0.03, 1.0}) {
                points.push_back(on + Vec2{between(-share, share), between(-share, share)} * size);
            }
        }
        return points;
    }

private:
    /// Through a float, so that a maths library's last bit makes no difference.
    static Vec2 direction(double angle) {
        const double t = static_cast<float>(std::tan(angle / 2));
        return {(1 - t * t) / (1 + t * t), 2 * t / (1 + t * t)};
    }

    Ring ring(Vec2 center, double reach, std::size_t vertices, double dent = 1) {
        const double turn = (random_() % 2 == 0 ? 2 : -2) * std::numbers::pi / vertices;
        Ring points;
        for (std::size_t i = 0; i < vertices; ++i) {
            const double angle = turn * (i + between(0, 0.6));
            points.push_back(flushTiny(center + direction(angle) * reach * (i % 2 ? dent : 1)));
        }
        return points;
    }

    Vec2 onOutline(const Shape& shape) {
        const double along = random_() % 3 == 0 ? 0 : between(0, 1);
        if (shape.kind == ShapeKind::Circle) {
            const double angle = std::numbers::pi / 8 * (random_() % 16 + along);
            return shape.center + direction(angle) * shape.radius;
        }
        const Segment edge = shape.edge(random_() % shape.vertexCount());
        return edge.from + (edge.to - edge.from) * along;
    }

    std::mt19937_64 random_{6};
};

constexpr std::array indexLayouts{"town",      "even",   "deep", "diagonals", "stray",
                                  "two towns", "nested", "far",  "tiny",      "huge"};

inline IndexScene sceneOf(std::string_view layout, int count) {
    IndexScene scene;
    const double spread = 50 * std::sqrt(count);
    if (layout == "deep") {
        scene.scatter(count, {}, 10, 1000);
    } else if (layout == "town") {
        scene.addTown(count, {}, 100);
    } else if (layout == "diagonals") {
        scene.addDiagonals(count);
    } else if (layout == "two towns") {
        scene.scatter(count / 2, {-9e8, 5e8}, spread, 100);
        scene.scatter(count / 2, {9e8, 0}, spread, 100);
    } else if (layout == "nested") {
        for (const double scale : {1e5, 1e2, 0.1, 1e-4, 1e-7}) {
            scene.scatter(count / 5, {}, scale * spread, scale * 30);
        }
    } else if (layout == "far") {
        scene.scatter(count, {999'999'000, -999'999'000}, spread * 1e-6, 1e-4);
    } else if (layout == "tiny") {
        scene.scatter(count, {}, spread * 1e-31, 1e-28);
    } else {
        scene.scatter(layout == "huge" ? 7 : 0, {}, 1e8, 9e8);
        scene.scatter(count, {}, spread, 100);
        scene.scatter(layout == "stray" ? 1 : 0, {9.9e8, -9.9e8}, 1, 100);
    }
    return scene;
}

/// The first vector code and point at which the index differs from brute force, or nothing.
inline std::string firstWrongAnswer(const std::vector<ZonePtr>& zones, const std::vector<Vec2>& points) {
    std::vector<std::vector<std::uint32_t>> expected(points.size());
    for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
        const Shape& shape = zones[zone]->shape;
        const Box near = judgeShape(shape).isUsable() ? boundsOf(shape).grown(1) : Box{};
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (near.contains(points[i]) && contains(shape, points[i])) {
                expected[i].push_back(zone);
            }
        }
    }
    for (const VectorCode code : availableVectorCodes()) {
        const ZoneSet set(zones, Method::HalfPlane, code);
        const BatchAnswer batch = set.queryBatch(points);
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (set.query(points[i]) != expected[i] || !std::ranges::equal(batch[i], expected[i])) {
                std::ostringstream place;
                place << nameOf(code) << " at " << std::hexfloat << points[i].x << ", " << points[i].y;
                return place.str();
            }
        }
    }
    return {};
}

} // namespace zonesmith::test
