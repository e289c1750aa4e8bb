#pragma once

#include "zonesmith/base/files.h"
#include "zonesmith/base/value.h"
#include "zonesmith/base/vec2.h"

#include <optional>

// Reads the members of a document's nodes, which are text in XML and typed in JSON.

namespace zonesmith::tiled {

/// Bad input, found by code that does not know where it is. `within` makes it a FileError.
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class Read> decltype(auto) within(const std::filesystem::path& file, std::string_view place, Read read) {
    try {
        return read();
    } catch (const Fault& fault) {
        throw FileError(file, place, fault.what());
    }
}

/// In quotes for a message, and cut short if long.
[[nodiscard]] std::string inQuotes(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Nothing unless all of `text` is one, white space aside.
[[nodiscard]] std::optional<double> finiteNumberIn(std::string_view text);

[[nodiscard]] double numberAt(const Value& node, std::string_view name, double fallback = 0);
[[nodiscard]] Vec2 pairAt(const Value& node, std::string_view x, std::string_view y);
/// A whole number from `least` to `most`, or 0 when absent.
[[nodiscard]] std::int64_t wholeAt(const Value& node, std::string_view name, std::int64_t least, std::int64_t most);
/// A gid or an id, which has 32 bits.
[[nodiscard]] std::uint32_t idAt(const Value& node, std::string_view name);
[[nodiscard]] bool flagAt(const Value& node, std::string_view name, bool fallback = false);
/// As 0xAARRGGBB.
[[nodiscard]] std::optional<std::uint32_t> colorAt(const Value& node, std::string_view name);
/// The class of an object or a tile, whose key changed between versions.
[[nodiscard]] const std::string& classOf(const Value& node);

/// `point`, unless it is past the limit of coordinates.
[[nodiscard]] Vec2 checkedPoint(Vec2 point);
/// Clockwise on screen, and exact for quarter turns.
[[nodiscard]] Vec2 turned(Vec2 v, double degrees);

} // namespace zonesmith::tiled
