// Checks the point index against brute force, and prints answers that must be the same on every platform.
#include "../../core/runtime/index_scene.h"
#include "zonesmith/game.h"

#include <bit>
#include <iostream>

namespace zonesmith::test {
namespace {

/// Each C library prints a double in its own way.
std::uint64_t bitsOf(double value) { return std::isnan(value) ? 0 : std::bit_cast<std::uint64_t>(value); }

void printZones(const char* query, std::span<const std::uint32_t> zones) {
    std::cout << query;
    for (const std::uint32_t zone : zones) {
        std::cout << ' ' << zone;
    }
    std::cout << '\n';
}

void printAnswers(const ZoneSet& zones, const std::vector<Vec2>& points) {
    for (const Vec2 point : points) {
        std::cout << bitsOf(point.x) << ' ' << bitsOf(point.y);
        printZones(" in", zones.query(point));
    }

    Tracker tracker(zones);
    const std::array bodies{tracker.add(), tracker.add({.radius = 3, .exitMargin = 1})};
    std::vector<std::uint32_t> found(zones.size());
    for (std::size_t i = 31; i < points.size(); i += 31) {
        const Vec2 from = points[i - 1];
        const Vec2 to = points[i];
        printZones("circle", std::span(found).first(zones.queryCircle(to, 20, found)));
        printZones("box", std::span(found).first(zones.queryBox(Box::around(to, 20), found)));
        if (const auto hit = zones.castRay(from, to)) {
            std::cout << "ray " << hit->zone << ' ' << bitsOf(hit->t) << '\n';
        }
        for (const Event& event : tracker.moveAll(bodies, std::array{from, to})) {
            std::cout << (event.kind == EventKind::Enter ? "enter " : "exit ") << event.body << ' ' << event.zone << ' '
                      << bitsOf(event.t) << '\n';
        }
    }
}

bool answerEveryLayout() {
    std::cerr << "The fastest vector code is " << nameOf(availableVectorCodes().front()) << ".\n";
    for (const char* layout : indexLayouts) {
        IndexScene scene = sceneOf(layout, 150);
        const std::vector<Vec2> points = scene.awkwardPoints(150);
        if (const std::string wrong = firstWrongAnswer(scene.zones, points); !wrong.empty()) {
            std::cerr << layout << ": the index differs from brute force: " << wrong << '\n';
            return false;
        }
        std::cout << layout << '\n';
        printAnswers(ZoneSet(scene.zones), points);
    }
    return true;
}

} // namespace
} // namespace zonesmith::test

int main() {
    try {
        return zonesmith::test::answerEveryLayout() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
