#pragma once

#include "zonesmith/model/change.h"

namespace zonesmith {

/// In a zone's origin: the ids that it refers to of map objects that were not imported, such as tile objects.
inline constexpr std::string_view leftInMapKey = "leftInMap";

[[nodiscard]] inline bool isLeftInMap(const Object& origin, const std::string& id) {
    const Value* left = origin.find(leftInMapKey);
    return left != nullptr && std::ranges::any_of(left->items(), [&](const Value& one) { return one.text() == id; });
}

[[nodiscard]] inline bool refersIntoMap(const Zone& zone, const std::string& id) {
    return isLeftInMap(zone.origin, id);
}

/// The types say which fields are references.
[[nodiscard]] inline bool changesTypes(const Swap<Settings>& swap) {
    return swap.after &&
           (swap.before->types != swap.after->types || swap.before->sharedTypes != swap.after->sharedTypes);
}

/// Calls `visit(field, id)` for each zone reference that a zone or marker sets. With a mutable one, `id` can be
/// changed.
template <class AnyZone, class Visit> void forEachReference(const Settings& settings, AnyZone& zone, Visit visit) {
    const ZoneType* type = settings.findType(zone.type);
    if (!type) {
        return;
    }
    for (const Field& field : type->fields) {
        const Value* ownKind = zone.kinds.find(field.name);
        const bool refers = ownKind ? ownKind->text() == "zone" : field.kind == FieldKind::ZoneReference;
        auto* value = refers ? zone.properties.find(field.name) : nullptr;
        if (auto* id = value ? value->template as<std::string>() : nullptr; id && !id->empty()) {
            visit(field, *id);
        }
    }
}

} // namespace zonesmith
