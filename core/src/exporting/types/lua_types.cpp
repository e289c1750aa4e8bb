#include "source_text.h"

namespace zonesmith::source {
namespace {

std::string luaTypeOf(const Field& field) {
    switch (field.kind) {
    case FieldKind::Bool: return "boolean";
    case FieldKind::Int: return "integer";
    case FieldKind::Float: return "number";
    default: break;
    }
    if (field.kind != FieldKind::Enum || field.choices.empty()) {
        return "string";
    }
    std::string choices;
    for (const std::string& choice : field.choices) {
        choices.append(choices.empty() ? "" : "|").append(quotedForLua(choice));
    }
    return choices;
}

} // namespace

std::string inLua(std::span<const ZoneType> types, std::string_view stem) {
    const std::string prefix = Identifiers(Letters::Ascii, {}).take(stem, "Types") + '.';
    Identifiers names(Letters::Ascii, {});
    std::string text = "-- " + std::string(generatedMark) +
                       "\n-- Each function gives the properties of a zone or marker if it has that type.\n\n"
                       "local types = {}\n";
    for (const ZoneType& type : types) {
        const std::string name = names.take(type.name, "Type");
        text.append("\n---@class ").append(prefix).append(name).append("\n");
        for (const Field& field : type.fields) {
            text += "---@field [" + quotedForLua(field.name) + "] " + luaTypeOf(field) +
                    (isAlwaysSet(field) ? "\n" : "|nil\n");
        }
        text.append("\n---@return ").append(prefix).append(name).append("|nil\n");
        text += "function types." + name + "(item)\n    return item.type == " + quotedForLua(type.name) +
                " and item.properties or nil\nend\n";
    }
    return text + "\nreturn types\n";
}

} // namespace zonesmith::source
