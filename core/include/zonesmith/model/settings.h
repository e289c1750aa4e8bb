#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/value.h"
#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/model/conflict.h"
#include "zonesmith/model/layer.h"
#include "zonesmith/model/map_source.h"
#include "zonesmith/model/rules.h"
#include "zonesmith/model/walk.h"
#include "zonesmith/model/zone_type.h"

#include <array>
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

enum class ExportFormat : std::uint8_t { Game, Godot, Tiled };
/// The code that reads a game file in an engine.
enum class Loader : std::uint8_t { None, JavaScript, CSharp, Lua };
/// Where the game has its (0, 0). Phaser and Unity differ from the top left only on an isometric map.
enum class ExportOrigin : std::uint8_t { TopLeft, BottomLeft, Phaser, Unity };
/// What the level's types are declared in, for a game's code.
enum class TypesLanguage : std::uint8_t { None, TypeScript, CSharp, Lua };

// As files and the command line spell them, in the order of the enums.
inline constexpr std::array<std::string_view, 3> exportFormatNames{"json", "godot", "tiled"};
inline constexpr std::array<std::string_view, 4> loaderNames{"none", "js", "csharp", "lua"};
inline constexpr std::array<std::string_view, 4> exportOriginNames{"top-left", "bottom-left", "phaser", "unity"};
inline constexpr std::array<std::string_view, 4> typesLanguageNames{"none", "ts", "csharp", "lua"};

struct SceneOptions {
    int godotVersion = 3; ///< 3 or 4. Godot 4 reads a scene for 3 too.
    // A bit for each physics layer, as in Godot's properties of these names.
    std::uint32_t collisionLayer = 1;
    std::uint32_t collisionMask = 1;

    bool operator==(const SceneOptions&) const = default;
};

/// A place that the level is exported to, and how.
struct ZONESMITH_API ExportTarget {
    std::filesystem::path path;
    ExportFormat format = ExportFormat::Game;
    ExportOptions options;                          ///< Not for a Tiled map, which is in level pixels.
    bool convexParts = false;                       ///< Only for a Tiled map; the others always have parts.
    Loader loader = Loader::None;                   ///< Only for a game file. It is written beside it.
    std::optional<std::vector<std::string>> layers; ///< Without a list, all of them.
    bool onSave = false;
    Object unknown;
    bool withTerrain = false;                    ///< Adds the map's terrain, merged, as zones.
    ExportOrigin origin = ExportOrigin::TopLeft; ///< Not for a Tiled map.
    SceneOptions scene = {};                     ///< Only for a Godot scene.
    TypesLanguage types = TypesLanguage::None;   ///< Only for a game file. They are written beside it.
    std::optional<bool> isForBox2d = {};         ///< Where a target does not say, its options tell.

    bool operator==(const ExportTarget&) const = default;

    [[nodiscard]] bool takesLayer(std::string_view layer) const;
};

/// Types that a game's levels share. The level file holds only the path.
struct SharedTypes {
    std::filesystem::path file;
    std::vector<ZoneType> types;
    std::string error; ///< Why the file could not be read, if it could not.
    Object unknown;    ///< Of that file.

    bool operator==(const SharedTypes&) const = default;
};

/// A level's project, and what that gives it. The level's settings have these values unless it overrides them, and its
/// file holds only the project's path and the overrides.
struct ProjectLink {
    std::filesystem::path file;
    std::string error;     ///< Why the project could not be read, if it could not.
    std::string levelName; ///< Empty if the project does not list the level.
    Rules rules;
    std::vector<ExportTarget> exports; ///< With the level's name filled in.
    bool isEdgeOpen = false;

    bool operator==(const ProjectLink&) const = default;
};

/// Everything in a level but its zones and probes. Small, so an edit replaces it whole.
struct ZONESMITH_API Settings {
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
    std::vector<Conflict> conflicts = {};
    std::filesystem::path conflictsFolder = {}; ///< Paths in the conflicts start from it.
    std::optional<ProjectLink> project = {};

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
