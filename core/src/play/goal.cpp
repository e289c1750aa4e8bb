#include "zonesmith/geometry/containment.h"
#include "zonesmith/play/setup.h"
#include "zonesmith/routes/solids.h"

namespace zonesmith::play {

Vec2 goalAt(const Game& game, std::size_t level, ItemRef item) {
    const Level& own = *game.levels[level].level;
    const Vec2 usual = arrivalAt(own, item);
    if (item.isMarker) {
        return usual;
    }
    const Shape& shape = own.zones[item.slot].shape;
    const Box bounds = boundsOf(shape);
    std::vector<Vec2> points{usual};
    constexpr int parts = 16;
    for (int row = 1; row < parts; ++row) {
        for (int column = 1; column < parts; ++column) {
            const Vec2 size = bounds.max - bounds.min;
            points.push_back(bounds.min + Vec2{size.x * column, size.y * row} / parts);
        }
    }
    std::ranges::stable_sort(points, {}, [&](Vec2 point) { return distance(point, usual); });

    const LevelIndex index(own);
    const std::shared_ptr<const MapTerrain> terrain = setupOf(game, level, {}).terrainOf(level);
    const Solids solids(index, terrain->on(Route().floor));
    // A point on a wall's very edge would do, but would look like a slip.
    constexpr double clearance = 1;
    const auto open = std::ranges::find_if(
        points, [&](Vec2 point) { return contains(shape, point) && !solids.block({point, point}, clearance); });
    return open == points.end() ? usual : *open;
}

} // namespace zonesmith::play
