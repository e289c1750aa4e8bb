#include "source_text.h"

namespace zonesmith::source {
namespace {

std::string typeScriptTypeOf(const Field& field) {
    if (field.kind == FieldKind::Bool) {
        return "boolean";
    }
    if (field.kind == FieldKind::Int || field.kind == FieldKind::Float) {
        return "number";
    }
    if (field.kind != FieldKind::Enum || field.choices.empty()) {
        return "string";
    }
    std::string choices;
    for (const std::string& choice : field.choices) {
        choices.append(choices.empty() ? "" : " | ").append(source::quoted(choice));
    }
    return choices;
}

} // namespace

std::string inTypeScript(std::span<const ZoneType> types) {
    std::string text = "// " + std::string(generatedMark) + "\n\nexport interface PropertiesByType {\n";
    for (const ZoneType& type : types) {
        text += "    " + source::quoted(type.name) + ": {\n";
        for (const Field& field : type.fields) {
            text += "        readonly " + source::quoted(field.name) + (isAlwaysSet(field) ? ": " : "?: ") +
                    typeScriptTypeOf(field) + ";\n";
        }
        text += "    };\n";
    }
    return text + R"(}

export type TypeName = keyof PropertiesByType;

/** The properties of a zone or marker if it has this type. */
export function propertiesOf<Name extends TypeName>(
    item: { readonly type: string; readonly properties: unknown },
    type: Name,
): PropertiesByType[Name] | undefined {
    return item.type === type ? (item.properties as PropertiesByType[Name]) : undefined;
}
)";
}

} // namespace zonesmith::source
