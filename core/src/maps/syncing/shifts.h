#pragma once

#include "sides.h"
#include "zonesmith/authoring/edits/carrying.h"

#include <span>

namespace zonesmith::syncing {

/// An object that is probably the same as before, and how far it has come to be `at`.
struct Journey {
    Vec2 at;
    Vec2 by;
};

/// The commonest of some moves, to half a pixel.
struct Consensus {
    explicit Consensus(std::span<const Vec2> moves);

    Vec2 by;
    std::size_t votes = 0;
    std::size_t voters = 0;

    [[nodiscard]] bool isMajority() const { return 2 * votes > voters; }
};

/// How far the content of each of a map's frames has moved since the last import.
class Shifts {
public:
    Shifts() = default;
    /// `before` is empty for a level of version 0.1. Each list of `witnesses` is one way to know objects again.
    Shifts(const std::vector<MapFrame>& before, const Map& map, std::span<const std::vector<Journey>> witnesses);

    [[nodiscard]] bool any() const { return now_.any(); }
    /// For something that lay at `place`. None where frames overlap and have moved apart.
    [[nodiscard]] std::optional<Vec2> from(Vec2 place) const { return before_.at(place); }
    /// For something that lies at `place` now.
    [[nodiscard]] Vec2 to(Vec2 place) const { return now_.at(place).value_or(Vec2{}); }
    /// Whether most of some frame's landmarks are still there.
    [[nodiscard]] bool knowsTheTiles() const { return knowsTheTiles_; }
    /// Whether a frame has another size, and nothing in it shows whether its content has moved.
    [[nodiscard]] bool isInDoubt() const { return isInDoubt_; }

    /// The map's frames as a level remembers them.
    [[nodiscard]] std::vector<MapFrame> framesToRemember(const Map& map) const;

private:
    edits::FrameMoves before_;
    edits::FrameMoves now_;
    std::vector<Vec2> drifts_;
    bool knowsTheTiles_ = false;
    bool isInDoubt_ = false;
};

} // namespace zonesmith::syncing
