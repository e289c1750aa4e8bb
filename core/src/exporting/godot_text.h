#pragma once

#include "zonesmith/base/value.h"

#include <cstdint>
#include <unordered_map>

// Values in the syntax of a scene file. All of the user's text reaches a scene through `literal`.

namespace zonesmith::godot {

[[nodiscard]] std::string literal(std::string_view text);
/// Always with a point or an exponent, so that it is read as a float.
[[nodiscard]] std::string real(double number);
/// The shortest text of the nearest 32-bit float, which is what a Vector2 holds.
[[nodiscard]] std::string coordinate(double number);
/// From "#rrggbb" or "#aarrggbb". Godot's own text has the alpha last.
[[nodiscard]] std::string color(std::string_view text);

/// What becomes of text that is a colour, by its kind.
enum class Colors : std::uint8_t { AsText, AsColors };

/// `kinds` is the value's entry in a zone's kinds: a whole number stays a float where it says so.
[[nodiscard]] std::string variant(const Value& value, const Value& kinds = {}, Colors colors = Colors::AsText);

/// Gives sibling nodes names that Godot accepts, no two alike.
class NodeNames {
public:
    [[nodiscard]] std::string take(std::string_view wanted);

private:
    /// For each name in use, the last number that was tried after it.
    std::unordered_map<std::string, std::size_t> taken_;
};

} // namespace zonesmith::godot
