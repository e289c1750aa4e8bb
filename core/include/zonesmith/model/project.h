#pragma once

#include "zonesmith/model/door_conventions.h"
#include "zonesmith/model/level.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The project file. Paths are absolute here, and relative to its folder in its text. Failures throw FileError.
namespace zonesmith {

inline constexpr std::string_view projectSuffix = ".zoneproject";
/// In the path of a project's export target, it stands for each level's name.
inline constexpr std::string_view levelPlaceholder = "{level}";
/// In a scene or a map that a project's level exported, so that the next export knows that it may replace it.
inline constexpr std::string_view exportMark = "zonesmith-export";
inline constexpr std::size_t maxProjectLevels = 20'000;

struct ProjectLevel {
    std::string name; ///< Unique in the project.
    std::filesystem::path file;
    std::filesystem::path map; ///< Empty for a level that was drawn without one.
    std::string part;          ///< The key of an LDtk level.
    Object unknown;

    bool operator==(const ProjectLevel&) const = default;
};

struct Project {
    std::filesystem::path file;
    std::vector<std::filesystem::path> mapFolders; ///< Where new maps are looked for.
    /// Patterns for maps that are no levels: paths from the project's folder, with `#` and an LDtk level's name.
    std::vector<std::string> ignored;
    std::filesystem::path levelFolder;         ///< Where new levels are put.
    std::vector<std::filesystem::path> worlds; ///< Tiled's .world files.
    std::optional<SharedTypes> types;
    MapRules mapRules;
    DoorConventions doors;
    Rules rules; ///< Without routes and dismissals, which are each level's own.
    std::vector<ExportTarget> exports;
    std::vector<std::string> starts;  ///< The levels that the game can begin in.
    std::vector<ProjectLevel> levels; ///< In the game's order.
    Object unknown;

    bool operator==(const Project&) const = default;

    [[nodiscard]] std::optional<std::size_t> findLevel(std::string_view name) const;
    [[nodiscard]] std::optional<std::size_t> findLevelFile(const std::filesystem::path& levelFile) const;
    [[nodiscard]] std::filesystem::path usualFileOf(const std::string& levelName) const;
};

/// By its suffix, in any case.
[[nodiscard]] bool isProjectFile(const std::filesystem::path& file);

[[nodiscard]] Project readProject(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] Project readProjectFile(const std::filesystem::path& file);
[[nodiscard]] std::string formatProject(const Project& project);
void saveProject(const Project& project);

/// As `readLevel`, for one that the project lists. It does not read the project or its types again.
[[nodiscard]] Level readProjectLevel(std::string_view text, const Project& project, std::size_t level);

/// While one lives, levels that this thread reads get nothing from their project, and keep each override as it is
/// written. Two versions of a level may belong to different versions of the project.
class ProjectsLeftUnread {
public:
    ProjectsLeftUnread();
    ProjectsLeftUnread(const ProjectsLeftUnread&) = delete;
    ProjectsLeftUnread& operator=(const ProjectsLeftUnread&) = delete;
    ~ProjectsLeftUnread();
};

/// Gives a level what `project` shares now, in place of what it had from its project before. Its overrides stay.
/// `levelName` is empty for a level that is not listed.
void inherit(Settings& settings, const Project& project, const std::string& levelName);

/// Makes all that the level had from its project its own, but for the export targets, and drops the link.
void leaveProject(Settings& settings);

/// The project's target for one level. It has no loader, as the project writes one for all.
[[nodiscard]] ExportTarget targetForLevel(ExportTarget target, const std::string& levelName);

/// Why a level can't be called so, or empty. A name becomes part of a file's, on any system.
[[nodiscard]] std::string faultOfLevelName(std::string_view name);

} // namespace zonesmith
