#pragma once

#include "zonesmith/model/map_rules.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// How a game's maps spell their doors.
namespace zonesmith {

/// A source says where an object keeps a value. It is one of these, or else the name of a property, in which `*` stands
/// for any text and a dot leads into a group of values.
namespace sources {
inline constexpr std::string_view name = "@name";
inline constexpr std::string_view type = "@class";
inline constexpr std::string_view id = "@id";      ///< Tiled's object id, or LDtk's iid.
inline constexpr std::string_view ofMap = "@map."; ///< Comes before a property of the map.
// Only for a door's place.
inline constexpr std::string_view origin = "@origin"; ///< The name of the level that the door is in.
inline constexpr std::string_view wayBack = "@back";  ///< The door that leads back.
} // namespace sources

/// How a door's level is found.
enum class LevelBy : std::uint8_t {
    Name,     ///< The level's, or its map's. With no source for it, the door stays in its own.
    Property, ///< The map's property `levelKey`.
    Number,   ///< Its place in order, counted from `firstNumber`.
    Place,    ///< Whichever level holds the door's place, as for an LDtk reference.
    Next,     ///< The next in order.
};
inline constexpr std::array<std::string_view, 5> levelByNames{"name", "property", "number", "place", "next"};

enum class DoorUnits : std::uint8_t { Pixels, Tiles };
inline constexpr std::array<std::string_view, 2> doorUnitNames{"pixels", "tiles"};

struct DoorConvention {
    /// With a class or a name, all that match are doors. Otherwise only those that have the first source are.
    Match match;
    bool skipsEmpty = false; ///< An object whose destination is empty is no door, and not a broken one.

    // Sources. Each may be empty.
    std::string level;
    std::string place;
    std::string x; ///< If it is `y` too, it holds both numbers.
    std::string y;
    /// Takes the text of `level` apart, as "warp {level},{x},{y}" does. It may have `{place}`, and `*` for any text.
    std::string pattern;

    LevelBy levelBy = LevelBy::Name;
    std::string levelKey;
    int firstNumber = 0;
    std::string placeKey; ///< The source that a place is known by. Empty for its id, or else its name.
    // What the name is, with `{}` for the value: "level_{}". Empty for the value alone.
    std::string levelName;
    std::string placeName;
    bool isLoose = false; ///< In names, only letters and digits count, in any case.

    DoorUnits units = DoorUnits::Pixels;
    bool isYUp = false;  ///< It counts from the bottom of the map.
    std::string inLevel; ///< A pattern for the levels that it applies in, which is how one overrides. Empty for all.
    Object unknown;

    bool operator==(const DoorConvention&) const = default;
};

struct DoorConventions {
    std::vector<DoorConvention> list; ///< The first that applies to an object decides.
    std::vector<std::string> scenes;  ///< Destinations that are no level, but exist in the game's code.
    bool linksNeighbours = false;     ///< A body walks over a map's edge into the level beside it in the world.
    Object unknown;

    bool operator==(const DoorConventions&) const = default;
};

} // namespace zonesmith
