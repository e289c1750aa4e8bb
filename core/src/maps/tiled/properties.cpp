#include "properties.h"

#include "attributes.h"
#include "zonesmith/base/number_text.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/model/fields.h"

namespace zonesmith::tiled {
namespace {

// Classes and templates multiply values, so a small file could ask for any number.
constexpr std::size_t maxValuesInZone = 10'000;
constexpr std::size_t maxValuesInMap = 10'000'000;
constexpr std::size_t maxPropertyDepth = 64;

const std::string& customTypeOf(const Value& property) {
    return property[property["propertytype"].isNull() ? "propertyType" : "propertytype"].text();
}

std::string tiledKindOf(const Value& property) {
    return property["type"].text().empty() ? "string" : property["type"].text();
}

/// JSON up to 1.1 maps names to values, with their types in a second object.
Array listedProperties(const Value& node) {
    if (node["properties"].members().size() > maxValuesInZone) {
        throw Fault("it has more than " + std::to_string(maxValuesInZone) + " properties");
    }
    Array listed = node["properties"].items();
    for (const auto& [name, value] : node["properties"].members()) {
        Object property;
        property.append("name", name);
        property.append("type", node["propertytypes"][name]);
        property.append("value", value);
        listed.emplace_back(std::move(property));
    }
    return listed;
}

/// Text that is no number stays text, so nothing is lost.
Value numberFromText(const std::string& text) {
    if (const auto whole = parseNumber<std::int64_t>(text); whole || text.empty()) {
        return whole.value_or(0);
    }
    const auto number = finiteNumberIn(text);
    return number ? Value(*number) : Value(text);
}

} // namespace

std::string idForObjectNumber(std::uint32_t id) { return idForMapObject("tiled:" + std::to_string(id)); }

Properties::Properties(Classes classes, const std::filesystem::path& mapFile, Edition edition)
    : classes_(std::move(classes)), mapFile_(mapFile), edition_(edition) {}

std::vector<std::string> Properties::takeOwn(Zone& zone, const std::vector<PropertyHolder>& holders,
                                             std::set<std::string>& taken) {
    valuesInZone_ = 0;
    for (const PropertyHolder& holder : holders) {
        zone.type = zone.type.empty() ? classOf(*holder.node) : zone.type;
    }
    const Array& members = classes_[zone.type]["members"].items();
    std::vector<std::string> references;
    for (const auto& [node, file] : holders) {
        for (const Value& property : listedProperties(*node)) {
            const std::string& name = property["name"].text();
            const std::string kind = tiledKindOf(property);
            if (!taken.insert(name).second) {
                continue;
            }
            const auto member = std::ranges::find(members, name, [](const Value& one) { return one["name"].text(); });
            const bool overrides = member != members.end() && edition_ != Edition::First;
            Value value = convert(property, *file, 1);
            // An empty colour or reference says nothing, unless it takes the place of a default.
            if ((kind == "object" || kind == "color") && value.text().empty() &&
                !(overrides && isSwitchedOn((*member)["value"]))) {
                continue;
            }
            if (kind == "object") {
                references.push_back(name);
            }
            zone.properties.append(name, std::move(value));
            Value kinds = kindsOf(property, 1);
            if (overrides && kind != "class" && kind != "object") {
                kinds = tiledKindOf(*member) == kind ? Value() : Value(kind == "string" ? "text" : kind);
            }
            if (!kinds.isNull() && edition_ != Edition::First) {
                zone.kinds.append(name, std::move(kinds));
            }
        }
    }
    return references;
}

Value Properties::kindsOf(const Value& property, std::size_t depth) const {
    const std::string& kind = property["type"].text();
    if (kind != "class" || depth > maxPropertyDepth) {
        return kind == "float" || kind == "color" || kind == "file" ? Value(kind) : Value();
    }
    Object kinds;
    for (const Value* list : {&classes_[customTypeOf(property)]["members"], &property["properties"]}) {
        for (const Value& member : list->items()) {
            if (Value inner = kindsOf(member, depth + 1); !inner.isNull()) {
                kinds.set(member["name"].text(), std::move(inner));
            }
        }
    }
    return kinds.empty() ? Value() : Value(std::move(kinds));
}

void Properties::describe(Zone& zone, const std::vector<PropertyHolder>& holders) {
    std::set<std::string> taken;
    takeOwn(zone, holders, taken);
    for (const Value& member : classes_[zone.type]["members"].items()) {
        if (taken.insert(member["name"].text()).second) {
            zone.properties.append(member["name"].text(), convert(member, classes_.file, 1));
        }
    }
}

void Properties::apply(Zone& zone, const std::vector<PropertyHolder>& holders) {
    std::set<std::string> taken;
    const std::vector<std::string> references = takeOwn(zone, holders, taken);
    if (zone.type.empty() && references.empty()) {
        return;
    }
    zone.type = zone.type.empty() ? "object" : zone.type;
    ZoneType& type = typeNamed(zone.type);
    for (const std::string& name : references) {
        const auto field = std::ranges::find(type.fields, name, &Field::name);
        (field == type.fields.end() ? type.fields.emplace_back() : *field) = {name, FieldKind::ZoneReference};
    }
    // A field cannot hold a class or a list, so the zone carries those defaults itself.
    for (const Value& member : classes_[zone.type]["members"].items()) {
        const std::string& kind = member["type"].text();
        if ((kind == "class" || kind == "list") && taken.insert(member["name"].text()).second) {
            zone.properties.append(member["name"].text(), convert(member, classes_.file, 1));
            if (Value kinds = kindsOf(member, 1); !kinds.isNull() && edition_ != Edition::First) {
                zone.kinds.append(member["name"].text(), std::move(kinds));
            }
        }
    }
}

std::vector<ZoneType> Properties::types() const {
    std::vector<ZoneType> types;
    types.reserve(types_.size());
    for (const auto& entry : types_) {
        types.push_back(entry.second);
    }
    return types;
}

ZoneType& Properties::typeNamed(const std::string& name) {
    const auto [entry, isNew] = types_.try_emplace(name, ZoneType{.name = name});
    ZoneType& type = entry->second;
    if (isNew) {
        const std::string& color = classes_[name]["color"].text();
        type.color = isColorText(color) ? '#' + color.substr(color.size() - 6) : "";
        for (const Value& member : classes_[name]["members"].items()) {
            if (auto field = fieldFor(member); field && !findField(&type, field->name)) {
                type.fields.push_back(std::move(*field));
            }
        }
    }
    return type;
}

std::optional<Field> Properties::fieldFor(const Value& member) {
    static const std::map<std::string, FieldKind> kinds{
        {"bool", FieldKind::Bool},   {"int", FieldKind::Int},
        {"float", FieldKind::Float}, {"string", FieldKind::Text},
        {"", FieldKind::Text},       {"color", FieldKind::Color},
        {"file", FieldKind::File},   {"object", FieldKind::ZoneReference}};
    const auto kind = kinds.find(member["type"].text());
    if (kind == kinds.end() || member["name"].text().empty()) {
        return std::nullopt;
    }
    Field field{member["name"].text(), kind->second, convert(member, classes_.file, 1)};
    const Value& custom = classes_[customTypeOf(member)];
    if (field.kind == FieldKind::Text && !custom["values"].items().empty() && !custom["valuesAsFlags"].boolean()) {
        field.kind = FieldKind::Enum;
        for (const Value& choice : custom["values"].items()) {
            field.choices.push_back(choice.text());
        }
    }
    if (field.kind == FieldKind::ZoneReference || !fits(field.defaultValue, field)) {
        field.defaultValue = {};
    }
    return field;
}

Value Properties::convert(const Value& property, const std::filesystem::path& file, std::size_t depth) {
    if (depth > maxPropertyDepth) {
        throw Fault("properties are nested more than " + std::to_string(maxPropertyDepth) +
                    " deep, or a class holds itself");
    }
    if (++valuesInZone_ > maxValuesInZone || ++valuesInMap_ > maxValuesInMap) {
        throw Fault("properties pass the limit of " + std::to_string(maxValuesInZone) + " values in an object, or " +
                    std::to_string(maxValuesInMap) + " in a map");
    }
    const std::string& kind = property["type"].text();
    const Value& value = property["value"];
    if (kind == "class") {
        return convertClass(property, file, depth + 1);
    }
    if (kind == "list") {
        Array items;
        for (const Value& item : value.items()) {
            items.push_back(item.as<Object>() ? convert(item, file, depth + 1) : item);
        }
        return items;
    }
    if (kind == "object") {
        const std::uint32_t id = idAt(property, "value");
        return id == 0 ? "" : idForObjectNumber(id);
    }
    if (kind == "bool") {
        return flagAt(property, "value");
    }
    if (kind == "file") {
        return fromMapFolder(value.text(), file);
    }
    return (kind == "int" || kind == "float") && value.as<std::string>() ? numberFromText(value.text()) : value;
}

Object Properties::convertClass(const Value& property, const std::filesystem::path& file, std::size_t depth) {
    const Array& declared = classes_[customTypeOf(property)]["members"].items();
    Object members;
    for (const Value& member : declared) {
        members.set(member["name"].text(), convert(member, classes_.file, depth));
    }
    for (const Value& member : property["properties"].items()) {
        members.set(member["name"].text(), convert(member, file, depth));
    }
    // JSON stores members bare, so only their class knows their types.
    for (const auto& [name, value] : property["value"].members()) {
        const auto found = std::ranges::find(declared, name, [](const Value& member) { return member["name"].text(); });
        Object typed = found == declared.end() ? Object{} : found->members();
        typed.set("value", value);
        members.set(name, convert(std::move(typed), file, depth));
    }
    return members;
}

std::string Properties::fromMapFolder(const std::string& name, const std::filesystem::path& file) const {
    if (name.empty() || name.starts_with('/') || name.find(':') != std::string::npos || file == mapFile_) {
        return name;
    }
    const std::filesystem::path mapFolder = realFolderOf(mapFile_);
    return realFolderOf(file) == mapFolder ? name : utf8FromPath(relativePath(pathBeside(file, name), mapFolder));
}

} // namespace zonesmith::tiled
