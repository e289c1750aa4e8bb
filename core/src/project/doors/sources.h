#pragma once

#include "zonesmith/model/door_conventions.h"
#include "zonesmith/model/items.h"

// The values of a zone or marker that a convention can name.
namespace zonesmith::doors {

/// What a zone and a marker both have.
struct Thing {
    Thing(const Level& itsLevel, ItemRef item);

    const Level& level;
    ItemRef ref;
    const std::string& id;
    const std::string& name;
    const std::string& type;
    const std::string& layer;
    const Object& properties;
    const Object& origin;

private:
    template <class Item>
    Thing(const Level& itsLevel, ItemRef where, const Item& item)
        : level(itsLevel), ref(where), id(item.id), name(item.name), type(item.type), layer(item.layer),
          properties(item.properties), origin(item.origin) {}
};

/// Calls `visit(thing)` for each zone, and then for each marker.
template <class Visit> void forEachThing(const Level& level, Visit visit) {
    forEachItem(level, [&](Slot slot, const auto& item) { visit(Thing(level, refTo(slot, item))); });
}

struct Sourced {
    std::string source; ///< With no `*`.
    Value value;
};

/// Several only if `source` has a `*`. A field's default counts, unless it is empty.
[[nodiscard]] std::vector<Sourced> valuesAt(const Thing& thing, const std::string& source);

/// Its name and class, and each property that is a text, a number or a pair, those in groups too.
[[nodiscard]] std::vector<Sourced> allValuesOf(const Thing& thing);

/// Of a text or a number. Empty for anything else.
[[nodiscard]] std::string textOf(const Value& value);

/// From a number, or a text that is one.
[[nodiscard]] std::optional<double> numberOf(const Value& value);

/// From "3,4", `[3, 4]`, or a group with an x and a y.
[[nodiscard]] std::optional<Vec2> pairOf(const Value& value);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Only its letters and digits, in lower case, and numbers without leading zeros.
[[nodiscard]] std::string loosely(std::string_view name);

[[nodiscard]] bool fits(const Match& match, const Thing& thing);

} // namespace zonesmith::doors
