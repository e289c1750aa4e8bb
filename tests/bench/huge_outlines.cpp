// How the work of `trace` and `check` grows with one huge outline, and as many steps, probes or zones in it.

#include "tables.h"
#include "zonesmith/checks/checks.h"
#include "zonesmith/checks/level_checker.h"
#include "zonesmith/routes/walks.h"
#include "zonesmith/runtime/scatter.h"
#include "zonesmith/runtime/triggers.h"

#include <cmath>
#include <functional>
#include <numbers>
#include <string>
#include <vector>

namespace zonesmith::bench {
namespace {

/// An island whose shore has a vertex about every 8 pixels.
class Island {
public:
    explicit Island(std::size_t vertices) : size_(vertices), radius_(static_cast<double>(vertices)) {
        Ring shore;
        for (std::size_t i = 0; i < size_; ++i) {
            shore.push_back(placeAt(i, 12 * std::sin(0.7 * static_cast<double>(i))));
        }
        level_.zones.append({.id = "island", .shape = Shape::polygon(std::move(shore), {}, true)});
    }

    [[nodiscard]] Level withWalk(double bodyRadius) const {
        Level level = level_;
        Walk walk{.id = "round", .radius = bodyRadius};
        for (std::size_t i = 0; i < size_; ++i) {
            walk.path.push_back(placeAt(i, 50 * std::sin(0.1 * static_cast<double>(i))));
        }
        walk.expected = expectationOf(level, eventsOfWalk(LevelIndex(level), walk));
        level.settings.walks.push_back(std::move(walk));
        return level;
    }

    [[nodiscard]] Level withProbes() const {
        Level level = level_;
        for (const Vec2 at : inland()) {
            level.probes.append({.id = std::to_string(level.probes.size()), .at = at, .inside = {"island"}});
        }
        return level;
    }

    [[nodiscard]] Level withZones() const {
        Level level = level_;
        for (const Vec2 at : inland()) {
            level.zones.append({.id = std::to_string(level.zones.size()), .shape = Shape::rect(Box::around(at, 4))});
        }
        return level;
    }

private:
    [[nodiscard]] Vec2 placeAt(std::size_t step, double outward) const {
        const double angle = 2 * std::numbers::pi * static_cast<double>(step) / static_cast<double>(size_);
        return roundTo(0.001, Vec2{std::cos(angle), std::sin(angle)} * (radius_ + outward));
    }
    [[nodiscard]] std::vector<Vec2> inland() const { return scatterPoints(Box::around({}, 0.65 * radius_), size_, 1); }

    std::size_t size_;
    double radius_;
    Level level_;
};

void checkIsland(const Level& level) {
    const LevelIndex index(level);
    benchmark::DoNotOptimize(Checker(index).problems());
    benchmark::DoNotOptimize(LevelChecker(index).problems());
}

void defineHugeOutlines() {
    using Make = std::function<Level(const Island&)>;
    const auto addRow = [](const std::string& row, const Make& make, const std::function<void(const Level&)>& work) {
        const auto measureAt = [&](std::size_t vertices) {
            std::string name = "outlines/" + row + "/" + std::to_string(vertices);
            measure(name, [=](benchmark::State& state) {
                const Level level = make(Island(vertices));
                while (state.KeepRunning()) {
                    work(level);
                }
                state.SetItemsProcessed(state.iterations());
            });
            return name;
        };
        const std::string table = "One outline, and as many steps, probes or zones";
        const std::string lesser = measureAt(2'000);
        const std::string greater = measureAt(20'000);
        showMilliseconds({table, row, "2,000"}, lesser);
        showMilliseconds({table, row, "20,000"}, greater);
        showRatio({table, row, "Growth"}, greater, lesser);
    };
    const auto traceOf = [](const TriggerBody& options) {
        return [options](const Level& level) {
            Triggers triggers(level);
            const BodyId body = triggers.add(options);
            for (const Vec2 to : level.settings.walks.front().path) {
                benchmark::DoNotOptimize(triggers.move(body, to).size());
            }
        };
    };
    const Make walked = [](const Island& island) { return island.withWalk(0); };
    addRow("trace, a point", walked, traceOf({}));
    addRow("trace, a circle", walked, traceOf({.radius = 8}));
    addRow("trace, a box", walked, traceOf({.width = 12, .height = 32}));
    addRow("check, a point's walk", walked, checkIsland);
    addRow("check, a circle's walk", [](const Island& island) { return island.withWalk(8); }, checkIsland);
    addRow("check, probes", &Island::withProbes, checkIsland);
    addRow("check, zones", &Island::withZones, checkIsland);
}

const bool hugeOutlinesAdded = addSuite(defineHugeOutlines);

} // namespace
} // namespace zonesmith::bench
