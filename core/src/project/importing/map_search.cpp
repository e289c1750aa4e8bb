#include "map_search.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/base/text.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/tiled_export.h"

#include <fstream>
#include <map>

namespace zonesmith::importing {
namespace {

namespace fs = std::filesystem;

/// What tools fill with copies of a game's files. They count only if no map lies elsewhere.
bool holdsCopies(const std::string& folder) {
    constexpr std::array<std::string_view, 14> names{"build",   "builds", "bin",     "obj",    "dist",
                                                     "out",     "target", "library", "temp",   "backup",
                                                     "backups", "_site",  "www",     "release"};
    return std::ranges::count(names, folder) > 0 || folder.starts_with("cmake-build") || folder.starts_with("build-");
}

/// Enough of a file's two ends to tell what it is. A damaged map must still be found, to be reported.
std::string endsOf(const fs::path& file) {
    constexpr std::streamoff each = 4096;
    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    const std::streamoff size = std::max<std::streamoff>(stream.tellg(), 0);
    std::string ends(static_cast<std::size_t>(std::min(size, 2 * each)), ' ');
    stream.seekg(0).read(ends.data(), std::min(size, each));
    if (size > each) {
        const std::streamoff rest = std::min(size - each, each);
        stream.seekg(size - rest).read(ends.data() + each, rest);
    }
    return decodeText(std::move(ends));
}

enum class FileSort : std::uint8_t { Other, Tiled, Ldtk, World, AutomappingRules };

FileSort sortByContent(const fs::path& file, const std::string& suffix) {
    const std::string text = endsOf(file);
    const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
    if (suffix == ".world") { // Robot simulators use the suffix too.
        return has("\"maps\"") || has("\"patterns\"") ? FileSort::World : FileSort::Other;
    }
    if (suffix == ".xml") {
        return has("<map ") && has(" tilewidth=") && has(" orientation=") ? FileSort::Tiled : FileSort::Other;
    }
    if (suffix == ".json" && has("\"jsonVersion\"") && has("\"defs\"")) {
        return FileSort::Ldtk;
    }
    if (has("\"zonesmith-")) {
        return FileSort::Other;
    }
    const bool isMap = suffix != ".json" || (has("\"layers\"") && (has("\"tilelayer\"") || has("\"objectgroup\"") ||
                                                                   has("\"renderorder\"") || has("\"infinite\"") ||
                                                                   has("\"nextobjectid\"")));
    const bool hasRuleLayers = has("\"input_") || has("\"inputnot_") || has("\"regions_input\"");
    return !isMap                                                   ? FileSort::Other
           : hasRuleLayers && (has("\"output") || has("\"regions")) ? FileSort::AutomappingRules
                                                                    : FileSort::Tiled;
}

class FolderSearch {
public:
    FolderSearch(const Project& project, const std::set<fs::path>& known) : project_(&project), known_(&known) {}

    FoundFiles run() {
        for (const fs::path& folder : project_->mapFolders) {
            search(folder);
        }
        if (std::error_code absent; is_directory(project_->levelFolder, absent) && !project_->mapFolders.empty()) {
            seeksOnlyLevels_ = true;
            search(project_->levelFolder);
            seeksOnlyLevels_ = false;
        }
        while (!copyFolders_.empty()) {
            const fs::path folder = std::move(copyFolders_.back());
            copyFolders_.pop_back();
            const auto isWithin = [&](const fs::path& map) {
                return std::ranges::mismatch(folder, map).in1 == folder.end();
            };
            if ((found_.tiled.empty() && found_.ldtk.empty()) || std::ranges::any_of(*known_, isWithin)) {
                search(folder);
            } else {
                found_.passedOver.push_back("Did not look for maps in " + pathInProject(*project_, folder) +
                                            ", as tools keep copies in folders of that name.");
            }
        }
        searchDoubtfulFolders();
        dropTwins();
        for (std::vector<fs::path>* list : {&found_.tiled, &found_.ldtk, &found_.worlds, &found_.levels}) {
            std::vector<std::pair<std::string, fs::path>> named;
            for (fs::path& file : *list) {
                named.emplace_back(utf8FromPath(file), std::move(file));
            }
            std::ranges::sort(named, comesFirst, &decltype(named)::value_type::first);
            std::ranges::transform(named, list->begin(), [](auto& one) { return std::move(one.second); });
        }
        std::ranges::sort(found_.passedOver);
        return std::move(found_);
    }

private:
    void search(const fs::path& folder) {
        stopIfCancelled();
        std::error_code error;
        // Links can form a loop.
        if (!visited_.insert(realPath(folder)).second) {
            return;
        }
        std::vector<fs::path> below;
        std::vector<fs::path> copies;
        const std::size_t mapsBefore = found_.tiled.size() + found_.ldtk.size();
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
            const std::string name = lowerCase(utf8FromPath(entry->path().filename()));
            std::error_code brokenLink;
            if (name.starts_with('.') || name == "node_modules") {
                continue;
            }
            if (entry->is_directory(brokenLink)) {
                (holdsCopies(name) ? copies : below).push_back(entry->path());
            } else if (entry->is_regular_file(brokenLink)) {
                take(entry->path(), name);
            }
        }
        if (error) {
            found_.errors.emplace_back(FileError(folder, "", "can't be searched for maps: " + error.message()).what());
        }
        // Beside maps, such a name may well be a place in the game.
        if (found_.tiled.size() + found_.ldtk.size() > mapsBefore) {
            doubtful_.insert(doubtful_.end(), copies.begin(), copies.end());
        } else {
            copyFolders_.insert(copyFolders_.end(), copies.begin(), copies.end());
        }
        std::ranges::sort(below);
        for (const fs::path& next : below) {
            search(next);
        }
    }

    void take(const fs::path& file, const std::string& name) {
        const std::string suffix = name.substr(std::min(name.size(), name.rfind('.')));
        constexpr std::array<std::string_view, 6> suffixes{".tmx", ".tmj", ".json", ".xml", ".ldtk", ".world"};
        if (suffix == ".zones") {
            found_.levels.push_back(file);
        }
        if (seeksOnlyLevels_ || std::ranges::count(suffixes, suffix) == 0 ||
            (!project_->ignored.empty() && !known_->contains(file) &&
             isIgnored(*project_, pathInProject(*project_, file)))) {
            return;
        }
        const bool isKnownTiled = suffix != ".json" && known_->contains(file);
        switch (suffix == ".ldtk" ? FileSort::Ldtk : isKnownTiled ? FileSort::Tiled : sortByContent(file, suffix)) {
        case FileSort::Tiled: found_.tiled.push_back(file); break;
        case FileSort::Ldtk: found_.ldtk.push_back(file); break;
        case FileSort::World: found_.worlds.push_back(file); break;
        case FileSort::AutomappingRules:
            found_.passedOver.push_back("Passed over " + pathInProject(*project_, file) +
                                        ", which holds automapping rules.");
            break;
        case FileSort::Other: break;
        }
    }

    /// Of their maps, those with a name that no other has.
    void searchDoubtfulFolders() {
        while (!doubtful_.empty()) {
            const fs::path folder = std::move(doubtful_.back());
            doubtful_.pop_back();
            std::set<fs::path> names;
            for (const std::vector<fs::path>* list : {&found_.tiled, &found_.ldtk}) {
                std::ranges::transform(*list, std::inserter(names, names.end()), &fs::path::filename);
            }
            search(folder);
            const auto isCopy = [&](const fs::path& file) {
                return std::ranges::mismatch(folder, file).in1 == folder.end() && !known_->contains(file) &&
                       (names.contains(file.filename()) ||
                        lowerCase(utf8FromPath(folder.filename())).starts_with("backup"));
            };
            if (std::erase_if(found_.tiled, isCopy) + std::erase_if(found_.ldtk, isCopy) > 0) {
                found_.passedOver.push_back("Passed over copies of maps in " + pathInProject(*project_, folder) + '.');
            }
        }
    }

    /// Many games load a JSON export of each map. Its source is the one that designers edit.
    void dropTwins() {
        std::map<fs::path, std::vector<fs::path>> byStem;
        for (const fs::path& file : found_.tiled) {
            byStem[file.stem()].push_back(file);
        }
        const auto rankOf = [&](const fs::path& file) {
            const std::string suffix = lowerCaseSuffix(file);
            return known_->contains(file) ? 0 : suffix == ".tmx" ? 1 : suffix == ".tmj" ? 2 : 3;
        };
        const std::size_t twins = std::erase_if(found_.tiled, [&](const fs::path& file) {
            return std::ranges::any_of(byStem[file.stem()], [&](const fs::path& other) {
                const bool mayBeExport =
                    other.parent_path() == file.parent_path() || rankOf(file) == 3 || !hasTiledSuffix(other);
                return lowerCaseSuffix(other) != lowerCaseSuffix(file) && rankOf(other) < rankOf(file) && mayBeExport;
            });
        });
        if (twins > 0) {
            found_.passedOver.push_back("Passed over " + std::to_string(twins) +
                                        (twins == 1 ? " map that is a copy" : " maps that are copies") +
                                        " of another in a different format.");
        }
    }

    const Project* project_;
    const std::set<fs::path>* known_;
    bool seeksOnlyLevels_ = false;
    std::set<fs::path> visited_;
    std::vector<fs::path> copyFolders_;
    std::vector<fs::path> doubtful_;
    FoundFiles found_;
};

} // namespace

FoundFiles searchFolders(const Project& project, const std::set<std::filesystem::path>& known) {
    return FolderSearch(project, known).run();
}

bool comesFirst(std::string_view a, std::string_view b) {
    const auto digitsAt = [](std::string_view text) {
        return std::min(text.size(), text.find_first_not_of("0123456789"));
    };
    std::size_t same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    while (same > 0 && digitsAt(a.substr(same - 1, 1)) > 0) {
        --same;
    }
    const std::size_t inA = digitsAt(a.substr(same));
    const std::size_t inB = digitsAt(b.substr(same));
    return inA > 0 && inB > 0 && inA != inB ? inA < inB : a < b;
}

std::string pathInProject(const Project& project, const std::filesystem::path& file) {
    return utf8FromPath(file.lexically_proximate(project.file.parent_path()));
}

bool isIgnored(const Project& project, const std::string& path) {
    return std::ranges::any_of(project.ignored,
                               [&](const std::string& pattern) { return matchesPattern(pattern, path); });
}

} // namespace zonesmith::importing
