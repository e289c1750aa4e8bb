#pragma once

#include "zonesmith/base/vec2.h"

#include <cstdint>
#include <vector>

namespace zonesmith::play {

enum class Button : std::uint8_t { Up, Held, Pressed };

/// What the player does during one tick.
struct Input {
    Vec2 stick; ///< Each from -1 to 1, as a share of the run speed. Down is positive.
    Button jump = Button::Up;
    bool dashes = false;

    bool operator==(const Input&) const = default;
};

struct HeldInput {
    Input input;
    std::uint32_t ticks = 1;

    bool operator==(const HeldInput&) const = default;
};

using Inputs = std::vector<HeldInput>;

/// A way takes no longer than this.
inline constexpr std::uint32_t maxTicks = 2'000'000;

} // namespace zonesmith::play
