#pragma once

#include "zonesmith/format/value.h"
#include "zonesmith/geometry/convex_parts.h"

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

/// Everything in a level but its zones and probes. Small, so an edit replaces it whole.
struct Settings {
    double precision = 0.001; ///< What the editor rounds new coordinates to.
    std::optional<Backdrop> backdrop;
    std::vector<ExportTarget> exports;
    Object unknown;

    bool operator==(const Settings&) const = default;
};

} // namespace zonesmith
