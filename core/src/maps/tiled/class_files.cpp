#include "class_files.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/maps/submaps.h"

#include <algorithm>
#include <limits>
#include <set>
#include <span>

namespace zonesmith::tiled {
namespace {

using Paths = std::set<std::filesystem::path>;

// Most maps have no project, so all of this search is paid for at each reading. A folder past a limit is passed over
// whole, so that the answer does not depend on the order of a listing.
constexpr std::size_t levelsSearchedBeside = 3;
constexpr std::size_t maxFoldersBeside = 100;
constexpr std::size_t maxEntriesBeside = 2'000;
constexpr std::size_t maxFoldersListed = 200;
constexpr std::uintmax_t maxProjectBytesBeside = 16 << 20; ///< In all.

template <class Test>
Paths entriesOf(const std::filesystem::path& folder, Test isWanted,
                std::size_t maxEntries = std::numeric_limits<std::size_t>::max()) {
    Paths found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (maxEntries-- == 0) {
            return {};
        }
        if (isWanted(*entry)) {
            found.insert(entry->path());
        }
    }
    return found;
}

bool isProjectFile(const std::filesystem::directory_entry& entry) {
    std::error_code ignored;
    // macOS leaves "._" files beside the real ones on foreign disks.
    return lowerCaseSuffix(entry.path()) == ".tiled-project" && entry.is_regular_file(ignored) &&
           !utf8FromPath(entry.path().filename()).starts_with("._");
}

bool isUnhiddenFolder(const std::filesystem::directory_entry& entry) {
    std::error_code ignored;
    return entry.is_directory(ignored) && !utf8FromPath(entry.path().filename()).starts_with('.');
}

/// The map's folder and those above it, the nearest first. There are two such ways when a link leads to the map.
std::vector<std::vector<std::filesystem::path>> waysUpFrom(const std::filesystem::path& mapFile) {
    const std::filesystem::path spelled = normalPath(absolutePath(mapFile));
    std::vector<std::vector<std::filesystem::path>> ways;
    for (std::filesystem::path place : {realFolderOf(spelled) / spelled.filename(), spelled}) {
        std::vector<std::filesystem::path> way;
        while (place.has_relative_path()) {
            place = place.parent_path();
            way.push_back(place);
        }
        if (ways.empty() || way != ways.front()) {
            ways.push_back(std::move(way));
        }
    }
    return ways;
}

std::filesystem::path projectFileIn(const std::filesystem::path& folder) {
    if (const Paths projects = entriesOf(folder, isProjectFile); !projects.empty()) {
        return *projects.begin();
    }
    const std::filesystem::path old = folder / "objecttypes.xml";
    std::error_code ignored;
    return std::filesystem::is_regular_file(old, ignored) ? old : std::filesystem::path{};
}

/// `way` is the map's folder and those above it.
bool listsFolderOn(const std::filesystem::path& project, const std::vector<std::filesystem::path>& way) {
    try {
        const Value root = parseJson(readTextFile(project), project);
        const std::span<const Value> names = root["folders"].items();
        return std::ranges::any_of(names.first(std::min(names.size(), maxFoldersListed)), [&](const Value& name) {
            const std::filesystem::path listed = realPath(pathBeside(project, name.text()));
            std::error_code ignored;
            return std::filesystem::is_directory(listed, ignored) &&
                   std::ranges::any_of(way, [&](const std::filesystem::path& folder) {
                       return std::filesystem::equivalent(listed, folder, ignored);
                   });
        });
    } catch (const FileError&) {
        return false; // It may well be another game's, so it gets no warning.
    }
}

/// In a folder beside `way[level]`.
std::filesystem::path projectBeside(const std::vector<std::filesystem::path>& way, std::size_t level,
                                    std::uintmax_t& bytesLeft) {
    const Paths folders = entriesOf(way[level + 1], isUnhiddenFolder);
    if (folders.size() > maxFoldersBeside) {
        return {};
    }
    for (const std::filesystem::path& folder : folders) {
        if (folder == way[level]) {
            continue;
        }
        for (const std::filesystem::path& project : entriesOf(folder, isProjectFile, maxEntriesBeside)) {
            std::error_code error;
            if (const std::uintmax_t bytes = std::filesystem::file_size(project, error); !error && bytes <= bytesLeft) {
                bytesLeft -= bytes;
                if (listsFolderOn(project, way)) {
                    return project;
                }
            }
        }
    }
    return {};
}

/// What lies beside a repository, or at the top of a disk, is no part of the game.
std::size_t levelsWithinTheGame(const std::vector<std::filesystem::path>& way) {
    std::size_t levels = 0;
    std::error_code ignored;
    while (levels < levelsSearchedBeside && levels + 2 < way.size() &&
           !std::filesystem::exists(way[levels] / ".git", ignored)) {
        ++levels;
    }
    return levels;
}

std::filesystem::path searchProjectFile(const std::filesystem::path& mapFile, ProjectSearch search) {
    std::uintmax_t bytesLeft = maxProjectBytesBeside;
    for (const std::vector<std::filesystem::path>& way : waysUpFrom(mapFile)) {
        const std::size_t levelsBeside = search == ProjectSearch::Above ? 0 : levelsWithinTheGame(way);
        for (std::size_t level = 0; level < way.size(); ++level) {
            std::filesystem::path file = projectFileIn(way[level]);
            if (file.empty() && level > 0 && level <= levelsBeside) {
                file = projectBeside(way, level - 1, bytesLeft);
            }
            if (!file.empty()) {
                return file;
            }
        }
    }
    return {};
}

} // namespace

std::filesystem::path findProjectFile(const std::filesystem::path& mapFile, ProjectSearch search) {
    // The search lists folders that may each hold a thousand maps.
    const std::filesystem::path key = mapFile.parent_path() / (search == ProjectSearch::Above ? "?above" : "?around");
    return pathFromUtf8(KeptMapFiles::valueOf(key, [mapFile, search] {
                            return utf8FromPath(searchProjectFile(mapFile, search));
                        })->text());
}

std::vector<std::filesystem::path> findExportedTypes(const std::filesystem::path& mapFile) {
    for (const std::vector<std::filesystem::path>& way : waysUpFrom(mapFile)) {
        for (const std::filesystem::path& folder : way) {
            std::vector<std::filesystem::path> files{folder / "propertytypes.json", folder / "objecttypes.json"};
            std::erase_if(files, [](const std::filesystem::path& file) {
                std::error_code ignored;
                return !std::filesystem::is_regular_file(file, ignored);
            });
            if (!files.empty()) {
                return files;
            }
        }
    }
    return {};
}

} // namespace zonesmith::tiled
