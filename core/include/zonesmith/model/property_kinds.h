#pragma once

#include "zonesmith/model/fields.h"

// The properties of a zone or marker together with their `kinds`.

namespace zonesmith {

/// From an entry of `kinds`. None for a group of kinds.
[[nodiscard]] inline std::optional<FieldKind> kindNamed(const Value& entry) {
    const auto name = std::ranges::find(fieldKindNames, entry.text());
    return name == fieldKindNames.end() ? std::nullopt
                                        : std::optional(static_cast<FieldKind>(name - fieldKindNames.begin()));
}

/// Whether a value can be of the kind. An empty one can be of any.
[[nodiscard]] inline bool canBe(const Value& value, FieldKind kind) {
    return value.isNull() || value == Value("") ||
           fits(value, {.kind = kind == FieldKind::Enum ? FieldKind::Text : kind});
}

/// The kind that the item gives to a property that it sets, if the value can be of it.
template <class Item> [[nodiscard]] std::optional<FieldKind> ownKindOf(const Item& item, std::string_view property) {
    const Value* entry = item.kinds.find(property);
    const Value* value = entry ? item.properties.find(property) : nullptr;
    const std::optional<FieldKind> kind = value ? kindNamed(*entry) : std::nullopt;
    return kind && canBe(*value, *kind) ? kind : std::nullopt;
}

/// Whether the item's value is of another kind than the field's, and says so.
template <class Item> [[nodiscard]] bool overridesKind(const Item& item, const Field& field) {
    if (const Value* entry = item.kinds.find(field.name); entry && entry->as<Object>()) {
        const Value* value = item.properties.find(field.name);
        return value && value->as<Object>();
    }
    return ownKindOf(item, field.name).value_or(field.kind) != field.kind;
}

/// As for a zone.
[[nodiscard]] inline const Value& valueOf(const Probe& marker, const Field& field) {
    const Value* own = marker.properties.find(field.name);
    return own ? *own : field.defaultValue;
}

template <class Item> void removeProperty(Item& item, std::string_view name) {
    item.properties.erase(name);
    item.kinds.erase(name);
}

/// For a property that the item sets and that has no field. Notes the kind only where the value does not show it.
template <class Item> void setFreeKind(Item& item, std::string_view name, std::optional<FieldKind> kind) {
    const Value& value = *item.properties.find(name);
    if (const Value* entry = item.kinds.find(name);
        entry && (kind ? kindNamed(*entry) == kind : entry->as<Object>() && value.as<Object>())) {
        return;
    }
    if (kind == FieldKind::Color || kind == FieldKind::File ||
        (kind == FieldKind::Float && canBe(value, FieldKind::Int))) {
        item.kinds.set(name, std::string(fieldKindNames[static_cast<std::size_t>(*kind)]));
    } else {
        item.kinds.erase(name);
    }
}

} // namespace zonesmith
