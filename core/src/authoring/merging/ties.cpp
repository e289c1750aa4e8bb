#include "ties.h"

#include "zonesmith/geometry/containment.h"

#include <algorithm>

namespace zonesmith::merging {
namespace {

Value valueIn(const Entries& entries, const char* key) { return entries[key].value_or(Value()); }

bool listsItem(const Value& list, const Value& item) { return std::ranges::count(list.items(), item) != 0; }

bool sidesDiffer(const Blend& blend, const char* key) { return blend.was.ours[key] != blend.was.theirs[key]; }

/// A circle's centre and radius: any pair is a circle.
bool neverContradicts(const Blend&) { return false; }

/// Only a polygon can be split, and one that was reshaped may need to be.
bool splitContradicts(const Blend& blend) {
    return sidesDiffer(blend, "split") &&
           (!blend.merged["split"] || valueIn(blend.merged, "shape")["shape"] != "polygon");
}

bool probeContradicts(const Blend& blend) {
    const Value inside = valueIn(blend.merged, "inside");
    const Value outside = valueIn(blend.merged, "outside");
    if (std::ranges::any_of(inside.items(), [&](const Value& id) { return listsItem(outside, id); })) {
        return true;
    }
    const Array at = valueIn(blend.merged, "at").items();
    if (!sidesDiffer(blend, "at") || at.size() != 2) {
        return false;
    }
    const Entries& mover = blend.was.ours["at"] == blend.merged["at"] ? blend.was.ours : blend.was.theirs;
    const auto failsThere = [&](const char* key, const Value& ids, bool wanted) {
        return std::ranges::any_of(ids.items(), [&](const Value& id) {
            const std::optional<Slot> zone = blend.zones.find(id.text());
            return zone && !listsItem(valueIn(mover, key), id) &&
                   contains(blend.zones[*zone].shape, {at[0].number(), at[1].number()}) != wanted;
        });
    };
    return failsThere("inside", inside, true) || failsThere("outside", outside, false);
}

bool fieldContradicts(const Blend& blend) {
    if (sidesDiffer(blend, "kind")) {
        return true;
    }
    const Value choices = valueIn(blend.merged, "choices");
    const Value usual = valueIn(blend.merged, "default");
    return valueIn(blend.merged, "kind") == "enum" &&
           (choices.items().empty() || (!usual.isNull() && !listsItem(choices, usual)));
}

bool targetContradicts(const Blend& blend) { return sidesDiffer(blend, "format"); }

bool mapContradicts(const Blend& blend) { return sidesDiffer(blend, "file") || sidesDiffer(blend, "part"); }

bool backdropContradicts(const Blend& blend) { return sidesDiffer(blend, "image"); }

/// Events are recorded for one path and one body, and teleports count the steps of one path.
bool walkContradicts(const Blend& blend) {
    return blend.merged["expected"].has_value() || (sidesDiffer(blend, "path") && sidesDiffer(blend, "teleports"));
}

} // namespace

const Tie* tieAt(const Place& place) {
    static const std::vector<Tie> ties{
        {"zone", {"shape", "split"}, splitContradicts},
        {"zone/shape", {"center", "radius"}, neverContradicts},
        {"probe", {"at", "inside", "outside"}, probeContradicts},
        {"level/types/*/fields/*", {"kind", "choices", "default"}, fieldContradicts},
        {"level/exports/*",
         {"format", "yAxis", "pixelsPerUnit", "maxVertices", "convexParts", "loader"},
         targetContradicts},
        {"level/map", {"file", "part", "layers"}, mapContradicts},
        {"level/backdrop", {"image", "position", "scale"}, backdropContradicts},
        {"level/walks/*",
         {"path", "teleports", "radius", "box", "flags", "expected", "expectedFirings"},
         walkContradicts},
    };
    const auto tie = std::ranges::find_if(ties, [&](const Tie& one) { return matches(one.pattern, place); });
    return tie == ties.end() ? nullptr : &*tie;
}

} // namespace zonesmith::merging
