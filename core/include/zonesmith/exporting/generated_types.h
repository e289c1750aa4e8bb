#pragma once

#include "zonesmith/model/settings.h"
#include "zonesmith/model/zone_type.h"

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A level's types as source code, so that a game's compiler or editor knows their fields.
namespace zonesmith {

/// The types of one level, or of all in a game.
class TypeCatalogue {
public:
    /// A type that is here already gains the fields and choices that it lacks.
    void addTypesOf(const Settings& settings);

    /// By name. A field that not every level is sure to give is neither required nor has a default.
    [[nodiscard]] std::span<const ZoneType> types() const { return types_; }
    /// A sentence for each field that has two kinds. It keeps the first.
    [[nodiscard]] const std::vector<std::string>& clashes() const { return clashes_; }

private:
    void mergeInto(ZoneType& known, const ZoneType& other);

    std::vector<ZoneType> types_;
    std::vector<std::string> clashes_;
};

/// `town-types.ts` beside `town.json`, and `zonesmith-types.ts` for a project's target. Empty if it asks for none.
[[nodiscard]] std::filesystem::path typesFileOf(const ExportTarget& target);

/// `stem` is that of the file, and names its namespace.
[[nodiscard]] std::string formatTypes(std::span<const ZoneType> types, TypesLanguage language, std::string_view stem);

/// Throws FileError if `file` exists and holds anything but generated types.
void checkTypesFile(const std::filesystem::path& file);

/// Leaves an unchanged file alone. Throws FileError.
void writeTypesFile(const std::filesystem::path& file, std::span<const ZoneType> types, TypesLanguage language);

} // namespace zonesmith
