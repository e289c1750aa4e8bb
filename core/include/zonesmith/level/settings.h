#pragma once

#include "zonesmith/format/value.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/level/layer.h"
#include "zonesmith/level/map_source.h"
#include "zonesmith/level/rules.h"
#include "zonesmith/level/walk.h"
#include "zonesmith/level/zone_type.h"

#include <filesystem>
#include <optional>

namespace zonesmith {

/// A picture behind the zones.
struct Backdrop {
    std::filesystem::path image;
    Vec2 position;    ///< Of its top-left corner.
    double scale = 1; ///< Level pixels for each of its own.
    double opacity = 1;
    Object unknown;

    bool operator==(const Backdrop&) const = default;
};

struct ExportOptions {
    bool yUp = false;
    double pixelsPerUnit = 1;
    std::size_t maxVertices = defaultMaxVertices;

    bool operator==(const ExportOptions&) const = default;
};

/// A place that the level is exported to, and how.
struct ExportTarget {
    std::filesystem::path path;
    ExportOptions options;
    Object unknown;

    bool operator==(const ExportTarget&) const = default;
};

/// Types that a game's levels share. The level file holds only the path.
struct SharedTypes {
    std::filesystem::path file;
    std::vector<ZoneType> types;
    std::string error; ///< Why the file could not be read, if it could not.
    Object unknown;    ///< Of that file.

    bool operator==(const SharedTypes&) const = default;
};

/// Everything in a level but its zones and probes. Small, so an edit replaces it whole.
struct Settings {
    double precision = 0.001; ///< What the editor rounds new coordinates to.
    std::optional<Backdrop> backdrop;
    std::optional<MapSource> map;
    std::vector<Layer> layers; ///< The top one first. A layer that is not listed is visible, unlocked and below these.
    std::vector<ZoneType> types;
    std::optional<SharedTypes> sharedTypes;
    std::vector<ExportTarget> exports;
    std::vector<Walk> walks;
    Rules rules;
    Object unknown;

    bool operator==(const Settings&) const = default;

    /// Null for one that is not listed.
    [[nodiscard]] const Layer* findLayer(std::string_view name) const;
    /// The level's own before a shared one. Null for one that is not defined.
    [[nodiscard]] const ZoneType* findType(std::string_view name) const;

    [[nodiscard]] bool isVisible(std::string_view layer) const;
    /// Visible and not locked.
    [[nodiscard]] bool isEditable(std::string_view layer) const;
};

} // namespace zonesmith
