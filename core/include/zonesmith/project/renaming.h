#pragma once

#include "zonesmith/project/game.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Renaming through every level of a game.

namespace zonesmith {

struct Rename {
    enum class Of : std::uint8_t { Type, Field, Level, Place };

    Of of = Of::Type;
    std::string within; ///< A field's type, or the name of a place's level.
    std::string from;   ///< For a place, its id.
    std::string to;     ///< For a place, its name.

    bool operator==(const Rename&) const = default;
};

/// One text that a rename replaces.
struct Rewording {
    std::optional<Spot> spot; ///< None for what the project or its types hold.
    std::string what;         ///< "Type", `Property "target"`.
    std::string from;
    std::string to;

    bool operator==(const Rewording&) const = default;
};

/// One that only the designer can make, as maps are never written.
struct MapRewording {
    std::filesystem::path map;
    std::string object; ///< Tiled's object id or LDtk's iid. Empty for the map itself.
    /// Its `from` is empty where the map has another text than the level.
    Rewording text;

    bool operator==(const MapRewording&) const = default;
};

struct RenamePlan {
    std::string refusal;                    ///< A sentence. If there is one, the rest is empty.
    Game game;                              ///< As it would be. Levels, zones and markers keep their numbers and slots.
    std::vector<std::size_t> changedLevels; ///< Those whose files are to be written.
    bool changesProject = false;
    bool changesTypes = false;
    std::vector<Rewording> changes;
    std::vector<MapRewording> inMaps;
    std::vector<Spot> lostDoors;    ///< They would no longer lead where they do.
    std::vector<std::string> notes; ///< Sentences on what stays as it is.
};

/// One after the other. It is refused while a level can't be read, and for a name that is taken. Throws only Cancelled.
[[nodiscard]] RenamePlan planRename(const Game& game, std::span<const Rename> renames);

/// Writes what the plan changes: all or none. Throws FileError or Cancelled.
void saveRename(const RenamePlan& plan);

} // namespace zonesmith
