#pragma once

#include "zonesmith/project/game.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Where a game's doors lead.
namespace zonesmith {

/// Where in an object a convention found a value.
struct Spelling {
    std::string source; ///< With no `*` left in it. Empty if the value is not written anywhere.
    // The part of its text.
    std::size_t start = 0;
    std::size_t length = 0;

    bool operator==(const Spelling&) const = default;
};

enum class LinkState : std::uint8_t {
    Sound,
    Scene,   ///< It leads to a scene in code, or from the last level to the game's end.
    Unknown, ///< Its level can't be read.
    NoLevel,
    NoPlace,
    Outside,
};

/// A door, be it drawn or read by a convention.
struct Link {
    std::size_t level = 0;
    ItemRef door;                          ///< A convention may take a marker for a door too.
    std::optional<std::size_t> convention; ///< None for one that was drawn.
    Door said;                             ///< In the words and units of whoever wrote it.
    Spelling levelSpelling;
    Spelling placeSpelling;
    LinkState state = LinkState::Sound;
    std::optional<Spot> to; ///< As far as it is known. Its `at` is where the body arrives.

    bool operator==(const Link&) const = default;

    [[nodiscard]] bool isBroken() const { return state >= LinkState::NoLevel; }
};

/// By level, and in each the zones in file order and then the markers.
[[nodiscard]] std::vector<Link> linksOf(const Game& game);

/// With other conventions than the project's, to try them out.
[[nodiscard]] std::vector<Link> linksOf(const Game& game, const DoorConventions& conventions);

/// Those that start in `level`, of the result of `linksOf`.
[[nodiscard]] std::span<const Link> linksFrom(std::span<const Link> links, std::size_t level);

/// For a game to follow: a door that a convention read gets its level's name, its place's id, and pixels.
[[nodiscard]] Door doorOf(const Game& game, const Link& link);

/// The level with each of its zones that is a door saying so, as exports have it.
[[nodiscard]] Level withDoors(const Game& game, std::span<const Link> links, std::size_t level);

/// The same for a level by itself, which reads its project's other levels if it must. Throws FileError.
[[nodiscard]] Level withDoors(Level level);

/// `"cave", at "entrance"` or `"cave", at (20, 20)`, to go within a sentence.
[[nodiscard]] std::string destinationInWords(const Game& game, const Link& link);

/// Where a body arrives in a zone or at a marker.
[[nodiscard]] Vec2 arrivalAt(const Level& level, ItemRef place);

} // namespace zonesmith
