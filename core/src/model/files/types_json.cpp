#include "types_json.h"

#include "logic_json.h"
#include "zonesmith/base/stored_path.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/types_file.h"

#include <unordered_set>

namespace zonesmith {
namespace {

template <class Read> auto readUniquelyNamed(const JsonNode& list, Read read) {
    std::unordered_set<std::string> names;
    return list.list([&](const JsonNode& node) {
        auto item = read(node);
        if (item.name.empty()) {
            node.fail("the name is empty");
        }
        if (!names.insert(item.name).second) {
            node.fail("the name \"" + excerptOf(item.name) + "\" is used twice");
        }
        return item;
    });
}

FieldKind readFieldKind(const JsonNode& node) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(fieldKindNames, node.text()) - fieldKindNames.begin());
    if (index == fieldKindNames.size()) {
        node.expected(R"("bool", "int", "float", "text", "enum", "color", "file" or "zone")");
    }
    return static_cast<FieldKind>(index);
}

Field readTypeField(const JsonNode& node) {
    ObjectReader keys(node);
    Field field;
    field.name = keys.required("name").text();
    field.kind = readFieldKind(keys.required("kind"));
    keys.read("choices", field.choices, &JsonNode::texts);
    keys.read("default", field.defaultValue, &JsonNode::value);
    keys.read("required", field.required, &JsonNode::boolean);
    field.unknown = keys.unknown();
    return field;
}

void writeTypeField(JsonWriter& out, const Field& field) {
    out.beginObject().key("name").text(field.name);
    out.key("kind").text(fieldKindNames[static_cast<std::size_t>(field.kind)]);
    if (!field.choices.empty()) {
        out.key("choices").texts(field.choices);
    }
    if (!field.defaultValue.isNull()) {
        out.key("default").value(field.defaultValue);
    }
    if (field.required) {
        out.key("required").boolean(true);
    }
    out.unknown(field.unknown).end();
}

ZoneType readZoneType(const JsonNode& node) {
    ObjectReader keys(node);
    ZoneType type;
    type.name = keys.required("name").text();
    if (const auto color = keys.optional("color")) {
        type.color = color->text();
        if (!type.color.empty() && !isColorText(type.color)) {
            color->expected(R"(a colour such as "#35c2e8")");
        }
    }
    if (const auto fields = keys.optional("fields")) {
        type.fields = readUniquelyNamed(*fields, readTypeField);
    }
    const auto logic = keys.optional("logic");
    type.unknown = keys.unknown();
    // Version 0.1 let a type have a key of its own by this name.
    if (logic && logic->isObject()) {
        type.logic = readLogic(*logic);
    } else if (logic) {
        type.unknown.append("logic", logic->value());
    }
    return type;
}

} // namespace

std::vector<ZoneType> readTypeList(const JsonNode& node) { return readUniquelyNamed(node, readZoneType); }

void writeTypeList(JsonWriter& out, const std::vector<ZoneType>& types) {
    out.beginArray(Layout::Block);
    for (const ZoneType& type : types) {
        out.beginObject(Layout::Block).key("name").text(type.name);
        if (!type.color.empty()) {
            out.key("color").text(type.color);
        }
        if (!type.fields.empty()) {
            out.key("fields").beginArray(Layout::Block);
            for (const Field& field : type.fields) {
                writeTypeField(out, field);
            }
            out.end();
        }
        if (!type.logic.empty()) {
            out.key("logic").object(type.logic, Layout::Line);
        }
        out.unknown(type.unknown).end();
    }
    out.end();
}

void readTypeKeys(ObjectReader& root, Settings& settings, const SharedTypes* project) {
    root.read("types", settings.types, readTypeList);
    if (const auto file = root.optional("typesFile"); file && !file->text().empty()) {
        const std::filesystem::path path = file->path();
        // The project knows if the file has been renamed.
        std::error_code absent;
        settings.sharedTypes =
            project && (project->file == path || !exists(path, absent)) ? *project : loadSharedTypes(path);
    } else if (project) {
        settings.sharedTypes = *project;
    }
}

void writeTypeKeys(JsonWriter& out, const Settings& settings, const std::filesystem::path& file) {
    if (settings.sharedTypes) {
        out.key("typesFile").text(storedFromPath(settings.sharedTypes->file, file));
    }
    if (!settings.types.empty()) {
        writeTypeList(out.key("types"), settings.types);
    }
}

} // namespace zonesmith
