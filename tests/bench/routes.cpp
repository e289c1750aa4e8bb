// What a route's next answer costs after an edit, beside its first.

#include "zonesmith/routes/routes.h"
#include "tables.h"

#include <random>

namespace zonesmith::bench {
namespace {

/// 10,000 walls, one on the right or the bottom of each cell, so that all cells hang together. The first zone is a
/// trigger that the route can bypass.
Level mazeLevel() {
    constexpr int side = 100;
    Level level;
    level.zones.append({.id = "trigger", .shape = Shape::rect({{1602, 1602}, {1606, 1606}})});
    std::mt19937 random(1);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec2 corner = Vec2{column + 1.0, row + 1.0} * 32;
            const Vec2 start = corner - (random() % 2 == 0 ? Vec2{32, 0} : Vec2{0, 32});
            level.zones.append({.id = std::to_string(level.zones.size()),
                                .layer = "Walls",
                                .shape = Shape::rect(Box{start, corner}.grown(2))});
        }
    }
    level.settings.rules.routes = {{.id = "main",
                                    .start = {3184, 16},
                                    .goal = {3184, 3184},
                                    .radius = 6,
                                    .blockedBy = {"Walls"},
                                    .mustCross = {"trigger"}}};
    return level;
}

void nudgeZone(Edit& edit, Slot slot, double by) {
    const Box box = boundsOf(edit.zones[slot].shape);
    edit.zones.modify(slot).shape = Shape::rect({box.min + Vec2{by, 0}, box.max + Vec2{by, 0}});
}

void defineRoutes() {
    const auto addRow = [](const std::string& row, const std::function<void(Edit&, double)>& editing) {
        measure("routes/" + row, [editing](benchmark::State& state) {
            Level level = mazeLevel();
            LevelIndex index(level);
            const auto terrain = std::make_shared<const Terrain>();
            RouteSolver solver;
            benchmark::DoNotOptimize(solver.answer(index, level.settings.rules.routes.front(), terrain));
            for (double by = 1; state.KeepRunning(); by = -by) {
                if (editing) {
                    Edit edit(level);
                    editing(edit, by);
                    const Change change = edit.finish();
                    change.applyTo(level);
                    index.update(change);
                } else {
                    solver = {};
                }
                benchmark::DoNotOptimize(solver.answer(index, level.settings.rules.routes.front(), terrain));
            }
            state.SetItemsProcessed(state.iterations());
        });
        const std::string table = "A route among 10,000 walls";
        showMilliseconds({table, row, "Time"}, "routes/" + row);
        showRatio({table, row, "Over the first"}, "routes/" + row, "routes/first answer");
    };
    addRow("first answer", nullptr);
    addRow("move the trigger", [](Edit& edit, double by) { nudgeZone(edit, 0, by); });
    addRow("move the goal", [](Edit& edit, double by) { edit.settings().rules.routes.front().goal.x += by; });
    addRow("move a wall", [](Edit& edit, double by) { nudgeZone(edit, 5050, by); });
}

const bool routesAdded = addSuite(defineRoutes);

} // namespace
} // namespace zonesmith::bench
