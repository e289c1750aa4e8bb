#include "level_list.h"

#include "map_search.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/level_links.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/project/game_import.h"

#include <map>
#include <set>

namespace zonesmith {
namespace importing {
namespace {

/// Hands out names and files that no other level has, whatever their case.
class FreeNames {
public:
    explicit FreeNames(const Project& project) : project_(&project) {
        for (const ProjectLevel& level : project.levels) {
            names_.insert(lowerCase(level.name));
            files_.insert(lowerCase(utf8FromPath(level.file)));
        }
    }

    std::string takeName(const std::string& wanted, const std::string& group) {
        std::string name = fitForFiles(wanted);
        const std::string grouped = fitForFiles(group + '-' + wanted);
        for (int attempt = 1; !names_.insert(lowerCase(name)).second; ++attempt) {
            name = attempt == 1 ? grouped : grouped + '-' + std::to_string(attempt);
        }
        return name;
    }

    void release(const std::string& name) { names_.erase(lowerCase(name)); }

    std::filesystem::path takeFile(const std::string& name) {
        std::filesystem::path file = project_->usualFileOf(name);
        std::error_code absent;
        for (int attempt = 2; !files_.insert(lowerCase(utf8FromPath(file))).second || exists(file, absent); ++attempt) {
            file = project_->usualFileOf(name + '-' + std::to_string(attempt));
        }
        return file;
    }

private:
    static std::string fitForFiles(std::string name) {
        constexpr std::size_t longest = 180;
        std::ranges::replace_if(
            name, [](char letter) { return !faultOfLevelName(std::string{letter, 'a'}).empty(); }, '_');
        while (name.size() > longest || (name.size() == longest && static_cast<unsigned char>(name.back()) > 127)) {
            // Whole letters go, of however many bytes.
            while ((static_cast<unsigned char>(name.back()) & 0xC0U) == 0x80U) {
                name.pop_back();
            }
            name.pop_back();
        }
        return faultOfLevelName(name).empty() ? name : '_' + name + '_';
    }

    const Project* project_;
    std::set<std::string> names_;
    std::set<std::string> files_;
};

std::string groupOf(const FoundMap& map) {
    return utf8FromPath(map.part.empty() ? map.file.parent_path().filename() : map.file.stem());
}

using StrayLevels =
    std::multimap<std::filesystem::path, std::pair<std::filesystem::path, std::shared_ptr<const Level>>>;

/// By the name of their map's file. A level of another project stays that one's.
StrayLevels readStrayLevels(const Project& project, const MapNews& news) {
    std::set<std::filesystem::path> wanted;
    for (const FoundMap& map : news.added) {
        wanted.insert(map.file.filename());
    }
    StrayLevels strays;
    for (const std::filesystem::path& file : news.strayLevels) {
        try {
            if (const std::filesystem::path map = readLevelLinks(file).map.filename();
                !map.empty() && wanted.contains(map)) {
                auto level = std::make_shared<const Level>(readLevelFile(file));
                const std::optional<ProjectLink>& link = level->settings.project;
                if (std::error_code absent;
                    !link || !exists(link->file, absent) || equivalent(link->file, project.file, absent)) {
                    strays.emplace(map, std::pair(file, std::move(level)));
                }
            }
        } catch (const FileError&) { // NOLINT(bugprone-empty-catch): it is left as it is, and its map gets a new level.
        }
    }
    return strays;
}

GameLevel blankLevelOver(const std::filesystem::path& map, const std::string& part) {
    const MapSource source{
        .file = map, .part = part, .seen = {.edition = Edition::Present}, .startsAtOrigin = !part.empty()};
    return {.level = std::make_shared<const Level>(Level{.settings = {.map = source}})};
}

} // namespace

void remakeMissingLevels(Listing& listing, const MapNews& news) {
    for (std::size_t i = 0; i < listing.levels.size(); ++i) {
        const ProjectLevel& listed = listing.project.levels[i];
        if (std::error_code absent;
            !listing.levels[i].level && std::ranges::count(news.removed, i) == 0 && !listed.map.empty() &&
            symlink_status(listed.file, absent).type() == std::filesystem::file_type::not_found) {
            listing.levels[i] = blankLevelOver(listed.map, listed.part);
            listing.lines.push_back(pathInProject(listing.project, listed.file) +
                                    " was missing, and is made anew from its map. It lacks whatever was drawn in it.");
        }
    }
}

void listNewMaps(Listing& listing, const MapNews& news) {
    Project& project = listing.project;
    if (project.levels.size() + news.added.size() > maxProjectLevels) {
        throw FileError(project.file, "",
                        "there would be more levels than the limit of " + std::to_string(maxProjectLevels));
    }
    FreeNames free(project);
    const StrayLevels strays = readStrayLevels(project, news);
    for (const FoundMap& map : news.added) {
        ProjectLevel listed{.name = free.takeName(map.name, groupOf(map)), .map = map.file, .part = map.part};
        GameLevel level;
        for (auto [stray, end] = strays.equal_range(map.file.filename()); stray != end && !level.level; ++stray) {
            const MapSource& source = *stray->second.second->settings.map;
            if (std::error_code absent; source.part == map.part && equivalent(source.file, map.file, absent)) {
                std::tie(listed.file, level.level) = stray->second;
                listing.lines.push_back("Took in " + pathInProject(project, listed.file) +
                                        ", which was there, as the level of " + mapInWords(project, map) + '.');
            }
        }
        if (!level.level) {
            listed.file = free.takeFile(listed.name);
            level = blankLevelOver(map.file, map.part);
        }
        if (listed.name != map.name) {
            listing.lines.push_back(mapInWords(project, map) + " is called " + words::inQuotes(listed.name) +
                                    ", as its own name can't be used.");
        }
        // In their order by name, two designers' new maps seldom meet in a merge.
        auto place = project.levels.end();
        while (place != project.levels.begin() && map.part.empty() && (place - 1)->part.empty() &&
               comesFirst(utf8FromPath(map.file), utf8FromPath((place - 1)->map))) {
            --place;
        }
        listing.levels.insert(listing.levels.begin() + (place - project.levels.begin()), std::move(level));
        project.levels.insert(place, std::move(listed));
    }
}

void followRenamedMaps(Listing& listing, const MapNews& news) {
    Project& project = listing.project;
    FreeNames free(project);
    std::map<std::string, std::string> newNames;
    const auto takesNewName = [&](const RenamedMap& renamed) {
        const std::shared_ptr<const Level>& level = listing.levels[renamed.level].level;
        const std::string& name = project.levels[renamed.level].name;
        return level && name == mapNameOf(*level) && name != renamed.now.name;
    };
    // Levels may have swapped their names, as when LDtk numbers them anew.
    for (const RenamedMap& renamed : news.renamed) {
        if (takesNewName(renamed)) {
            free.release(project.levels[renamed.level].name);
        }
    }
    for (const auto& [number, now] : news.renamed) {
        ProjectLevel& listed = project.levels[number];
        GameLevel& one = listing.levels[number];
        if (!one.level) {
            continue;
        }
        listing.lines.push_back("The map of " + words::inQuotes(listed.name) + " is now " + mapInWords(project, now) +
                                '.');
        if (takesNewName({number, now})) {
            const std::string former = std::exchange(listed.name, free.takeName(now.name, groupOf(now)));
            newNames[former] = listed.name;
        }
        Level level = *one.level;
        level.settings.map->file = listed.map = now.file;
        one = {.level = std::make_shared<const Level>(std::move(level))};
    }
    const auto follow = [&](std::string& name) { name = newNames.contains(name) ? newNames[name] : name; };
    std::ranges::for_each(project.starts, follow);
    std::ranges::for_each(project.doors.list, follow, &DoorConvention::inLevel);
    for (GameLevel& one : listing.levels) {
        if (!one.level || newNames.empty()) {
            continue;
        }
        Edit edit(*one.level);
        one.level->zones.forEach([&](Slot slot, const Zone& zone) {
            if (zone.door && newNames.contains(zone.door->level)) {
                edit.zones.modify(slot).door->level = newNames[zone.door->level];
            }
        });
        if (const Change change = edit.finish(); !change.empty()) {
            Level level = *one.level;
            change.applyTo(level);
            one.level = std::make_shared<const Level>(std::move(level));
        }
    }
}

void orderLdtkLevels(Listing& listing) {
    std::map<std::filesystem::path, std::vector<std::size_t>> byFile;
    for (std::size_t i = 0; i < listing.levels.size(); ++i) {
        if (!listing.project.levels[i].part.empty()) {
            byFile[listing.project.levels[i].map].push_back(i);
        }
    }
    for (const auto& [file, places] : byFile) {
        std::map<std::string, std::size_t> ranks;
        try {
            for (const Submap& submap : readSubmaps(file)) {
                ranks.emplace(submap.key, ranks.size());
            }
        } catch (const FileError&) {
            continue;
        }
        std::vector<std::pair<ProjectLevel, GameLevel>> row;
        for (const std::size_t i : places) {
            row.emplace_back(listing.project.levels[i], listing.levels[i]);
            ranks.emplace(row.back().first.part, ranks.size());
        }
        std::ranges::stable_sort(row, {}, [&](const auto& one) { return ranks.at(one.first.part); });
        for (std::size_t i = 0; i < places.size(); ++i) {
            std::tie(listing.project.levels[places[i]], listing.levels[places[i]]) = std::move(row[i]);
        }
    }
}

} // namespace importing

void removeLevel(Project& project, const Game& game, std::size_t level) {
    const std::string& name = game.nameOf(level);
    if (const auto [file, part] = game.mapOf(level); !file.empty() && !game.levels[level].hasLostMap) {
        project.ignored.push_back(
            ignorePatternFor(project, {file, part, game.isKnown(level) ? mapNameOf(*game.levels[level].level) : name}));
    }
    project.ignored.push_back(ignorePatternFor(project, {game.project->levels[level].file}));
    std::erase(project.starts, name);
    std::erase_if(project.levels, [&](const ProjectLevel& listed) { return listed.name == name; });
}

std::string addLevel(Project& project, const Level& level, const std::filesystem::path& file) {
    if (const std::optional<std::size_t> listed = project.findLevelFile(file)) {
        return project.levels[*listed].name;
    }
    const MapSource source = level.settings.map.value_or(MapSource());
    const std::string stem = utf8FromPath(file.stem());
    std::string name = importing::FreeNames(project).takeName(source.file.empty() ? stem : mapNameOf(level), stem);
    project.levels.push_back({.name = name, .file = absolutePath(file), .map = source.file, .part = source.part});
    return name;
}

} // namespace zonesmith
