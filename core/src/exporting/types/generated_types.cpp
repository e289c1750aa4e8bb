#include "zonesmith/exporting/generated_types.h"

#include "source_text.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/project.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <system_error>

namespace zonesmith {

void TypeCatalogue::addTypesOf(const Settings& settings) {
    const auto add = [&](const ZoneType& type) {
        if (settings.findType(type.name) != &type) {
            return; // The level's own hides it.
        }
        const auto place = std::ranges::lower_bound(types_, type.name, {}, &ZoneType::name);
        if (place == types_.end() || place->name != type.name) {
            types_.insert(place, type);
        } else {
            mergeInto(*place, type);
        }
    };
    std::ranges::for_each(settings.types, add);
    if (settings.sharedTypes) {
        std::ranges::for_each(settings.sharedTypes->types, add);
    }
}

void TypeCatalogue::mergeInto(ZoneType& known, const ZoneType& other) {
    const auto makeOptional = [](Field& field) {
        field.required = false;
        field.defaultValue = {};
    };
    for (Field& field : known.fields) {
        const auto same = std::ranges::find(other.fields, field.name, &Field::name);
        if (same == other.fields.end() || same->kind != field.kind || !source::isAlwaysSet(*same)) {
            makeOptional(field);
        }
    }
    for (const Field& field : other.fields) {
        const auto same = std::ranges::find(known.fields, field.name, &Field::name);
        if (same == known.fields.end()) {
            makeOptional(known.fields.emplace_back(field));
            continue;
        }
        for (const std::string& choice : field.choices) {
            if (std::ranges::count(same->choices, choice) == 0) {
                same->choices.push_back(choice);
            }
        }
        if (same->kind != field.kind) {
            const std::string clash = "levels differ on the kind of " + toJson(field.name) + " in the type " +
                                      toJson(known.name) + "; the generated types have the first level's";
            if (std::ranges::count(clashes_, clash) == 0) {
                clashes_.push_back(clash);
            }
        }
    }
}

std::filesystem::path typesFileOf(const ExportTarget& target) {
    if (target.types == TypesLanguage::None || target.format != ExportFormat::Game) {
        return {};
    }
    constexpr std::array<std::string_view, 4> endings{"", "-types.ts", "-types.cs", "-types.lua"};
    const bool isForAll = utf8FromPath(target.path).find(levelPlaceholder) != std::string::npos;
    std::string name = isForAll ? "zonesmith" : utf8FromPath(target.path.stem());
    return target.path.parent_path() / pathFromUtf8(name.append(endings[static_cast<std::size_t>(target.types)]));
}

std::string formatTypes(std::span<const ZoneType> types, TypesLanguage language, std::string_view stem) {
    switch (language) {
    case TypesLanguage::TypeScript: return source::inTypeScript(types);
    case TypesLanguage::CSharp: return source::inCSharp(types, stem);
    case TypesLanguage::Lua: return source::inLua(types, stem);
    case TypesLanguage::None: break;
    }
    return {};
}

void checkTypesFile(const std::filesystem::path& file) {
    if (std::error_code absent; is_regular_file(file, absent) && file_size(file, absent) > 0 &&
                                readFile(file).find(source::generatedMark) == std::string::npos) {
        throw FileError(file, "", "Zonesmith did not generate this file, so it is not replaced; move or rename it");
    }
}

void writeTypesFile(const std::filesystem::path& file, std::span<const ZoneType> types, TypesLanguage language) {
    checkTypesFile(file);
    const std::string text = formatTypes(types, language, utf8FromPath(file.stem()));
    if (std::error_code absent; file_size(file, absent) != text.size() || readFile(file) != text) {
        writeFileAtomically(file, text);
    }
}

} // namespace zonesmith
