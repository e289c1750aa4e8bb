#pragma once

#include <cstdint>
#include <string_view>

namespace zonesmith {

enum class EventKind : std::uint8_t { Enter, Exit };

/// As files and the command line spell it.
[[nodiscard]] constexpr std::string_view nameOf(EventKind kind) { return kind == EventKind::Enter ? "enter" : "exit"; }

} // namespace zonesmith
