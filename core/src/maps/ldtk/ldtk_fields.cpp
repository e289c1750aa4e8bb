#include "ldtk_fields.h"

#include "zonesmith/model/fields.h"

namespace zonesmith::ldtk {
namespace {

std::optional<FieldKind> kindOfField(const std::string& type) {
    static const std::map<std::string, FieldKind> kinds{
        {"Bool", FieldKind::Bool},       {"Int", FieldKind::Int},
        {"Float", FieldKind::Float},     {"String", FieldKind::Text},
        {"Multilines", FieldKind::Text}, {"Color", FieldKind::Color},
        {"FilePath", FieldKind::File},   {"LocalEnum", FieldKind::Enum},
        {"ExternEnum", FieldKind::Enum}, {"EntityRef", FieldKind::ZoneReference}};
    const auto found = kinds.find(type.substr(0, type.find('.')));
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> choicesOfEnum(const Value& definitions, const std::string& type) {
    const std::string name = type.substr(type.find('.') + 1);
    std::vector<std::string> choices;
    for (const Value& list : definitions[type.starts_with("Local") ? "enums" : "externalEnums"].items()) {
        if (list["identifier"].text() == name) {
            for (const Value& choice : list["values"].items()) {
                choices.push_back(choice["id"].text());
            }
        }
    }
    return choices;
}

Value defaultOfField(const Value& definition, const Field& field) {
    const Array& parameters = definition["defaultOverride"]["params"].items();
    Value value = parameters.empty() ? Value() : parameters.front();
    if (field.kind == FieldKind::Color && value.isNumber()) {
        const auto color = static_cast<std::uint32_t>(std::clamp(value.number(), 0.0, double{0xffffff}));
        std::string text = "#";
        for (int shift = 20; shift >= 0; shift -= 4) {
            text += "0123456789abcdef"[color >> shift & 15U];
        }
        value = text;
    }
    return fits(value, field) ? value : Value();
}

Value propertyFrom(const Value& value, const LayerInstance& layer) {
    if (const auto* items = value.as<Array>()) {
        Array converted;
        converted.reserve(items->size());
        for (const Value& item : *items) {
            converted.push_back(propertyFrom(item, layer));
        }
        return converted;
    }
    if (!value["entityIid"].isNull()) {
        return idForMapObject(value["entityIid"].text());
    }
    if (value["cx"].isNumber()) {
        const Vec2 at = placeOfPoint(value, layer);
        Object point;
        point.append("x", at.x);
        point.append("y", at.y);
        return point;
    }
    return value;
}

} // namespace

std::vector<ZoneType> typesOfEntities(const Value& definitions) {
    std::vector<ZoneType> types;
    for (const Value& entity : definitions["entities"].items()) {
        if (entity["identifier"].text().empty()) {
            continue;
        }
        ZoneType& type = types.emplace_back();
        type.name = entity["identifier"].text();
        if (const std::string& color = entity["color"].text(); color.size() == 7 && isColorText(color)) {
            type.color = color;
        }
        for (const Value& definition : entity["fieldDefs"].items()) {
            const std::string& name = definition["identifier"].text();
            const auto kind = kindOfField(definition["__type"].text());
            if (!kind || name.empty() || findField(&type, name)) {
                continue;
            }
            Field field{.name = name, .kind = *kind};
            if (field.kind == FieldKind::Enum) {
                field.choices = choicesOfEnum(definitions, definition["__type"].text());
                field.kind = field.choices.empty() ? FieldKind::Text : FieldKind::Enum;
            }
            field.defaultValue = defaultOfField(definition, field);
            type.fields.push_back(std::move(field));
        }
    }
    return types;
}

Object propertiesOfFields(const Value& owner, const LayerInstance& layer) {
    Object properties;
    for (const Value& field : owner["fieldInstances"].items()) {
        if (!field["__value"].isNull()) {
            properties.set(field["__identifier"].text(), propertyFrom(field["__value"], layer));
        }
    }
    return properties;
}

Vec2 placeOfPoint(const Value& point, const LayerInstance& layer) {
    const Vec2 at = layer.centerOfCell({point["cx"].number(), point["cy"].number()});
    layer.place.checkWithinLimits({at, at});
    return at;
}

} // namespace zonesmith::ldtk
