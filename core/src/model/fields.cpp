#include "zonesmith/model/fields.h"

#include "zonesmith/model/map_facts.h"

#include <algorithm>
#include <cmath>

namespace zonesmith {

bool isColorText(std::string_view text) {
    return (text.size() == 7 || text.size() == 9) && text.front() == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

bool fits(const Value& value, const Field& field) {
    const auto* text = value.as<std::string>();
    switch (field.kind) {
    case FieldKind::Bool: return value.as<bool>() != nullptr;
    case FieldKind::Int: return value.isNumber() && value.number() == std::floor(value.number());
    case FieldKind::Float: return value.isNumber();
    case FieldKind::Enum: return text && std::ranges::find(field.choices, *text) != field.choices.end();
    case FieldKind::Color: return text && isColorText(*text);
    default: return text != nullptr;
    }
}

const Field* findField(const ZoneType* type, std::string_view name) {
    if (!type) {
        return nullptr;
    }
    const auto found = std::ranges::find(type->fields, name, &Field::name);
    return found == type->fields.end() ? nullptr : &*found;
}

const Value& valueOf(const Zone& zone, const Field& field) {
    const Value* own = zone.properties.find(field.name);
    return own ? *own : field.defaultValue;
}

std::optional<FieldKind> kindOf(const Settings& settings, const Zone& zone, std::string_view property) {
    const Value* own = zone.properties.find(property) ? zone.kinds.find(property) : nullptr;
    if (const auto name = own ? std::ranges::find(fieldKindNames, own->text()) : fieldKindNames.end();
        name != fieldKindNames.end()) {
        return static_cast<FieldKind>(name - fieldKindNames.begin());
    }
    const Field* field = own ? nullptr : findField(settings.findType(zone.type), property);
    return field ? std::optional(field->kind) : std::nullopt;
}

Object resolvedProperties(const Settings& settings, const Zone& zone) {
    Object properties = zone.properties;
    if (const ZoneType* type = settings.findType(zone.type)) {
        for (const Field& field : type->fields) {
            if (!field.defaultValue.isNull() && !properties.find(field.name)) {
                properties.append(field.name, field.defaultValue);
            }
        }
    }
    if (const MapFact* layer = factOfLayer(settings, zone.layer)) {
        for (const Member& member : layer->properties) {
            if (!properties.find(member.name)) {
                properties.append(member.name, member.value);
            }
        }
    }
    return properties;
}

} // namespace zonesmith
