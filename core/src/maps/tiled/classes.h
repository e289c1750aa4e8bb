#pragma once

#include "document.h"

namespace zonesmith::tiled {

/// The classes and enums of the project that a map belongs to.
struct Classes {
    std::filesystem::path file;
    std::map<std::string, Value> byName; ///< As in a project's "propertyTypes".

    /// Null when there is no such class or enum.
    [[nodiscard]] const Value& operator[](const std::string& name) const;
};

/// From the nearest .tiled-project or objecttypes.xml, in the map's folder or above.
[[nodiscard]] Classes findClasses(LinkedFiles& files);

} // namespace zonesmith::tiled
