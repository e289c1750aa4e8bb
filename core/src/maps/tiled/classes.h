#pragma once

#include "document.h"

namespace zonesmith::tiled {

/// The classes and enums of the project that a map belongs to.
struct Classes {
    std::filesystem::path file;          ///< What the paths in their members start from.
    std::map<std::string, Value> byName; ///< As in a project's "propertyTypes".

    /// Null when there is no such class or enum.
    [[nodiscard]] const Value& operator[](const std::string& name) const;
};

/// From the map's project, or else from the types that Tiled has exported. The first edition knew only the nearest
/// .tiled-project or objecttypes.xml, in the map's folder or above.
[[nodiscard]] Classes findClasses(LinkedFiles& files, bool asFirstEdition = false);

} // namespace zonesmith::tiled
