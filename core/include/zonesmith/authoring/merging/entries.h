#pragma once

#include "zonesmith/base/value.h"

#include <optional>
#include <unordered_map>

// How a level's JSON divides into the things that two people can change apart from each other.

namespace zonesmith::merging {

/// "zone", "probe" or "level", and then the keys that lead to a value.
using Place = std::vector<std::string>;
using Keys = std::vector<std::string>;
/// Empty where the file has no such key.
using Entry = std::optional<Value>;

enum class Division : std::uint8_t {
    Members, ///< An object whose keys are settings that anyone may start to use.
    Thing,   ///< The same, but if each side made one, they are two things and don't blend.
    Group,   ///< An object that the file leaves out when it is empty.
    Set,     ///< A list whose items are their own keys.
    List,    ///< A list of objects, each known by its id, name or path.
    Shape,   ///< Only a circle divides, into its centre and radius.
    Whole,   ///< One value, whatever is inside it. So is all that this version does not know.
};

struct PlaceKind {
    std::string_view pattern; ///< With * for any key.
    Division division = Division::Whole;
    std::string_view noun = {};     ///< What a designer calls one of its entries.
    std::string_view identity = {}; ///< The keys that tell a list's items apart, with spaces between.
};

[[nodiscard]] bool matches(std::string_view pattern, const Place& place);
[[nodiscard]] PlaceKind kindAt(const Place& place);
[[nodiscard]] Place below(Place place, std::string key);
/// Whether `place` is `holder` or lies inside it.
[[nodiscard]] bool isWithin(const Place& place, const Place& holder);

struct Entries {
    Keys keys; ///< In order.
    std::unordered_map<std::string, Value> values;

    [[nodiscard]] Entry operator[](const std::string& key) const;
    /// An empty entry removes the key.
    void set(const std::string& key, Entry entry);
};

/// Whether the value is compared entry by entry.
[[nodiscard]] bool divides(const Place& place, const Entry& entry);
[[nodiscard]] Entries entriesOf(const Place& place, const Entry& entry);
[[nodiscard]] Entry joinEntries(const Place& place, Entries entries);
/// The members of an object that have these keys.
[[nodiscard]] Value onlyKeys(const Entry& object, const Keys& keys);

/// The value at `place` in the tree of a zone, a probe or the settings.
[[nodiscard]] Entry entryAt(const Value& tree, const Place& place);
/// Changes nothing if what held the value is gone.
[[nodiscard]] Entry withEntryAt(const Value& tree, const Place& place, const Entry& entry);

} // namespace zonesmith::merging
