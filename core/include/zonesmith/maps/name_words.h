#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What designers' names say, in the words that games commonly use, in several languages and spellings.

namespace zonesmith::guessing {

enum class Meaning : std::uint8_t {
    Collision, ///< Only collisions are called so: "solid", "blocking".
    Wall,      ///< What blocks, though it may be only its picture: "walls", "obstacles".
    Ground,    ///< Solid in a side view, and walked on in a view from above.
    Matter,    ///< Solid where something beside it is: "rock", "pipe".
    Passable,  ///< Says "not a wall" when true: "walkable".
    Open,      ///< What a body can be in: "water", "floor".
    OneWay,
    Platform,
    Ladder,
    Deadly,
    Slope,
    Sensor,
    Trigger,
    Destination, ///< The name of a property that says where a door leads.
    Spawn,
    Actor,
    Patrol,
    Fixture,   ///< What belongs in a wall, or is a note to the game: "button", "hint".
    Condition, ///< The name of a property that says when a script runs.
    Decoration,
    // These serve only the guess at doors.
    Door,
    Exit,      ///< What ends a level.
    Level,     ///< "map", "room".
    Origin,    ///< Where a body comes from.
    Beginning, ///< The name of a first level.
    Unrelated, ///< What may be named after a level, and leads nowhere: "music".
};

class Words {
public:
    explicit Words(std::string_view name);

    /// A word that is denied, as in "non-blocking", does not count.
    [[nodiscard]] bool say(Meaning meaning) const { return (said_ >> static_cast<unsigned>(meaning) & 1U) != 0; }
    [[nodiscard]] bool deny(Meaning meaning) const { return (denied_ >> static_cast<unsigned>(meaning) & 1U) != 0; }
    [[nodiscard]] std::size_t count() const { return count_; }
    /// Of terrain and roles.
    [[nodiscard]] bool saysAnything() const { return said_ % (1U << static_cast<unsigned>(Meaning::Door)) != 0; }

private:
    unsigned said_ = 0;
    unsigned denied_ = 0;
    std::size_t count_ = 0;
};

} // namespace zonesmith::guessing
