#pragma once

#include "zonesmith/authoring/edits/zone_filter.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/project/links.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

// Looking through every level. One that has not been read is passed over, so callers tell of `unreadLevels`.

namespace zonesmith {

[[nodiscard]] std::vector<std::size_t> unreadLevels(const Game& game);

/// The zones and markers that match, by level.
[[nodiscard]] std::vector<Spot> searchGame(const Game& game, const ZoneFilter& filter);

/// Something that refers to a zone, marker, level or type.
struct Referrer {
    std::optional<Spot> spot; ///< None for what the project or its types hold.
    std::string how;          ///< `Door to "cave", at "entrance"`.

    bool operator==(const Referrer&) const = default;
};

/// To the zone or marker of `target`, or without one to its level. `links` are the game's.
[[nodiscard]] std::vector<Referrer> referrersOf(const Game& game, std::span<const Link> links, const Spot& target);

[[nodiscard]] std::vector<Referrer> referrersOfType(const Game& game, const std::string& type);

/// Those that are defined or in use, sorted.
[[nodiscard]] std::vector<std::string> typeNamesIn(const Game& game);

/// Those that any definition of the type has, sorted.
[[nodiscard]] std::vector<std::string> fieldNamesIn(const Game& game, const std::string& type);

/// The same, and the free properties that its zones and markers have.
[[nodiscard]] std::vector<std::string> propertyNamesIn(const Game& game, const std::string& type);

/// Calls `visit(number, level)` for each level that has been read. Throws Cancelled.
template <class Visit> void forEachReadLevel(const Game& game, Visit visit) {
    for (std::size_t number = 0; number < game.levels.size(); ++number) {
        reportProgress(number, game.levels.size());
        if (const std::shared_ptr<const Level> level = game.levels[number].level) {
            visit(number, *level);
        }
    }
}

} // namespace zonesmith
