#include "zonesmith/project/borders.h"

#include "zonesmith/base/box_index.h"

namespace zonesmith {

std::vector<Border> bordersOf(const Game& game) {
    std::vector<Border> borders;
    BoxIndex earlier;
    for (std::size_t second = 0; second < game.levels.size(); ++second) {
        const GameLevel& level = game.levels[second];
        const Box own = level.level && level.place && !level.place->isInRow ? mapBoundsOf(*level.level) : Box{};
        if (own.isEmpty()) {
            continue;
        }
        const Box box{own.min + level.place->at, own.max + level.place->at};
        for (const auto first : earlier.find(box)) {
            const WorldPlace& other = *game.levels[first].place;
            const Box& beside = earlier.boxOf(first);
            const Box line{{std::max(box.min.x, beside.min.x), std::max(box.min.y, beside.min.y)},
                           {std::min(box.max.x, beside.max.x), std::min(box.max.y, beside.max.y)}};
            if (other.world == level.place->world && other.floor == level.place->floor &&
                (line.width() == 0) != (line.height() == 0)) {
                borders.push_back({first, second, line});
            }
        }
        earlier.put(static_cast<std::uint32_t>(second), box);
    }
    return borders;
}

} // namespace zonesmith
