#pragma once

#include "classes.h"

namespace zonesmith::tiled {

/// An object or its template, with the file that its paths start from.
struct PropertyHolder {
    const Value* node = nullptr;
    const std::filesystem::path* file = nullptr;
};

/// The id of the zone or probe that the object numbered `id` becomes.
[[nodiscard]] std::string idForObjectNumber(std::uint32_t id);

/// Turns Tiled's classes and properties into zone types and plain values. Throws Fault.
class Properties {
public:
    Properties(Classes classes, const std::filesystem::path& mapFile, Edition edition);

    /// Gives `zone` its class and all its values, defaults included, and declares no type. Earlier holders win.
    void describe(Zone& zone, const std::vector<PropertyHolder>& holders);
    /// Gives `zone` its type and properties, and leaves defaults to the type.
    void apply(Zone& zone, const std::vector<PropertyHolder>& holders);
    /// The types of the zones so far.
    [[nodiscard]] std::vector<ZoneType> types() const;

private:
    /// Gives the names of the references among them.
    std::vector<std::string> takeOwn(Zone& zone, const std::vector<PropertyHolder>& holders,
                                     std::set<std::string>& taken);
    /// For `Zone::kinds`. Null where the value shows it.
    [[nodiscard]] Value kindsOf(const Value& property, std::size_t depth) const;
    ZoneType& typeNamed(const std::string& name);
    [[nodiscard]] std::optional<Field> fieldFor(const Value& member);
    [[nodiscard]] Value convert(const Value& property, const std::filesystem::path& file, std::size_t depth);
    [[nodiscard]] Object convertClass(const Value& property, const std::filesystem::path& file, std::size_t depth);
    [[nodiscard]] std::string fromMapFolder(const std::string& name, const std::filesystem::path& file) const;

    Classes classes_;
    std::filesystem::path mapFile_;
    Edition edition_;
    std::map<std::string, ZoneType> types_;
    std::size_t valuesInZone_ = 0;
    std::size_t valuesInMap_ = 0;
};

} // namespace zonesmith::tiled
