#pragma once

#include "zonesmith/model/zone.h"

#include <array>
#include <span>

namespace zonesmith {

class JsonNode;
class JsonWriter;
enum class Layout : std::uint8_t;

/// One key of a zone: all that level files, game files, copies, diffs, merges and imports know of it.
struct ZoneKey {
    enum class Merging : std::uint8_t {
        Whole,    ///< Two different changes to it conflict.
        ByItem,   ///< A list whose items come and go on their own.
        ByMember, ///< An object whose members change on their own.
    };

    std::string_view name;
    Merging merging = Merging::Whole;
    std::string_view noun = {};  ///< What a designer calls one of its items or members.
    bool isAlwaysInGames = true; ///< If not, a game file has it only when it is set.
    bool comesFromMaps = false;  ///< If not, any value of it on an imported zone is the designer's own work.

    void (*read)(const JsonNode& node, Zone& zone) = nullptr;
    void (*write)(JsonWriter& out, const Zone& zone, Layout layout) = nullptr;
    /// A level file leaves out a key that is not.
    bool (*isSet)(const Zone& zone) = nullptr;
};

/// In file order: those between a zone's id and its shape.
[[nodiscard]] std::span<const ZoneKey> zoneKeys();

/// Those that make a zone's geometry, which is one value.
inline constexpr std::array<std::string_view, 7> shapeKeys{"shape", "points", "holes", "min",
                                                           "max",   "center", "radius"};

} // namespace zonesmith
