#include "moved_arrivals.h"

#include "zonesmith/authoring/edits/carrying.h"

#include <map>

namespace zonesmith::importing {
namespace {

/// A project's level has one frame.
Vec2 driftOfLevel(const Level& level) {
    const std::optional<MapSource>& map = level.settings.map;
    return map && map->seen.frames.size() == 1 ? map->seen.frames.front().drift : Vec2{};
}

} // namespace

void carryArrivalsAcrossLevels(GameImport& imported, const Game& before) {
    Game& game = imported.game;
    std::map<std::string, Vec2> moves;
    for (std::size_t i = 0; i < game.levels.size(); ++i) {
        if (imported.levels[i].summary.hasMoved) {
            moves[game.nameOf(i)] = driftOfLevel(*game.levels[i].level) - driftOfLevel(*before.levels[i].level);
        }
    }
    for (std::size_t i = 0; i < game.levels.size() && !moves.empty(); ++i) {
        if (!game.levels[i].level) {
            continue;
        }
        Level level = *game.levels[i].level;
        Edit edit(level);
        level.zones.forEach([&](Slot slot, const Zone& zone) {
            const std::optional<Door>& door = zone.door;
            if (const auto move = door && door->at ? moves.find(door->level) : moves.end();
                move != moves.end() && door->level != game.nameOf(i)) {
                edit.zones.modify(slot).door->at = edits::carried(*door->at, move->second);
            }
        });
        if (const Change change = edit.finish(); !change.empty()) {
            change.applyTo(level);
            game.levels[i].level = std::make_shared<const Level>(std::move(level));
            imported.levels[i].isChanged = true;
            imported.levels[i].summary.changes.emplace_back(
                "Doors follow the map that they lead into, which has moved.");
        }
    }
}

} // namespace zonesmith::importing
