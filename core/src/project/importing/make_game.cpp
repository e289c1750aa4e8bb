#include "level_import.h"
#include "level_list.h"
#include "shared_rules.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/maps/guess.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/model/types_file.h"
#include "zonesmith/project/door_guess.h"
#include "zonesmith/project/parallel.h"

#include <set>

namespace zonesmith {
namespace importing {
namespace {

Project blankProject(const std::filesystem::path& folder, const std::filesystem::path& file) {
    std::error_code error;
    if (!is_directory(folder, error)) {
        throw FileError(folder, "", exists(folder, error) ? "this is not a folder" : "there is no such folder");
    }
    if (!isProjectFile(file)) {
        throw FileError(file, "", "the name of a project must end in " + std::string(projectSuffix));
    }
    if (exists(file, error)) {
        throw FileError(file, "", "this project exists already; import to update it, or choose another name");
    }
    const std::filesystem::path home = realFolderOf(file);
    const auto beside = [&](const char* ending) { return (home / file.stem()).concat(ending); };
    const std::filesystem::path types = beside(".zonetypes");
    return {.file = home / file.filename(),
            .mapFolders = {realFolderOf(folder / "map")},
            .levelFolder = beside("-zones"),
            .types = exists(types, error) ? loadSharedTypes(types) : SharedTypes{.file = types},
            .exports = {{.path = beside("-export") / (std::string(levelPlaceholder) + ".json")}}};
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string someOf(const std::set<std::string>& names) {
    constexpr std::size_t mostNamed = 6;
    std::string text;
    for (std::size_t count = 0; const std::string& name : names) {
        if (++count <= mostNamed) {
            text.append(text.empty() ? "" : ", ").append(words::inQuotes(name));
        }
    }
    return names.size() > mostNamed ? text + " and " + std::to_string(names.size() - mostNamed) + " more" : text;
}

class GameMaker {
public:
    GameMaker(const std::filesystem::path& folder, const std::filesystem::path& file) {
        Listing listing{blankProject(folder, file)};
        const MapNews news = lookForMaps({std::make_shared<const Project>(listing.project)});
        if (news.added.empty()) {
            throw FileError(folder, "",
                            news.errors.empty() ? "holds no Tiled map and no LDtk project"
                                                : "holds no map that can be read: " + news.errors.front());
        }
        listing.project.worlds = news.worlds;
        listNewMaps(listing, news);
        project_ = std::move(listing.project);
        blanks_ = std::move(listing.levels);
        made_.lines = {"Found " + counted(blanks_.size(), "map") +
                       (news.worlds.empty() ? "." : " and " + counted(news.worlds.size(), "world file") + '.')};
        made_.lines.insert(made_.lines.end(), news.passedOver.begin(), news.passedOver.end());
        made_.lines.insert(made_.lines.end(), listing.lines.begin(), listing.lines.end());
        made_.errors = news.errors;
        made_.formerTypes = project_.types->types;
        maps_.resize(blanks_.size());
        failures_.resize(blanks_.size());
    }

    GameImport make() {
        guessMapRules();
        importAll();
        project_.doors = guessDoors(made_.game);
        std::vector<Link> links = linksOf(made_.game, project_.doors);
        if (makeZonesOfDoors(links)) {
            importAll();
            links = linksOf(made_.game, project_.doors);
        }
        Project project = *made_.game.project;
        project.doors = project_.doors;
        made_.game.project = std::make_shared<const Project>(project);
        project.starts = {made_.game.nameOf(guessStart(made_.game, links))};
        made_.game.project = std::make_shared<const Project>(std::move(project));
        tellGuesses(links);
        return std::move(made_);
    }

private:
    void readAndGuess(std::size_t level, MapRules (*guess)(const Map&)) {
        try {
            MapSource source = *blanks_[level].level->settings.map;
            source.rules.reset();
            GuessedMap& one = maps_[level].emplace(GuessedMap{readMap(source)});
            one.rules = guess(one.map);
            // An import needs neither, and they are most of a map.
            one.map.picture = {};
            for (TileLayer& layer : one.map.tileLayers) {
                layer.chunks = nullptr;
            }
        } catch (const std::runtime_error& error) {
            maps_[level].reset();
            failures_[level] = error.what();
        }
    }

    void guessMapRules() {
        forEachInParallel(maps_.size(), [&](std::size_t level) { readAndGuess(level, guessRulesByNames); });
        const auto lacksWalls = [](const std::optional<GuessedMap>& one) { return one && !hasSolidRules(one->rules); };
        // Where most maps name their walls, the rest have none.
        if (2 * static_cast<std::size_t>(std::ranges::count_if(maps_, lacksWalls)) >= maps_.size()) {
            forEachInParallel(maps_.size(), [&](std::size_t level) {
                if (lacksWalls(maps_[level])) {
                    readAndGuess(level, guessRules);
                }
            });
        }
        std::vector<const GuessedMap*> voters;
        for (const std::optional<GuessedMap>& one : maps_) {
            if (one) {
                voters.push_back(&*one);
            }
        }
        project_.mapRules = agreeOnRules(voters);
        // An area that is called "route1" is no patrol's path if a level is called so too.
        std::erase_if(project_.mapRules.objects, [&](const ObjectRule& rule) {
            return rule.form == ObjectForm::Area && (rule.role == Role::Path || rule.role == Role::Backdrop) &&
                   (project_.findLevel(rule.match.name.value_or("")) ||
                    project_.findLevel(rule.match.type.value_or("")));
        });
    }

    void importAll() {
        made_.game = withProject({std::make_shared<const Project>(project_), blanks_}, project_);
        made_.levels.assign(maps_.size(), {});
        std::vector<std::optional<Level>> levels(maps_.size());
        forEachInParallel(maps_.size(), [&](std::size_t i) {
            // A level that was there is the designer's, and changes only when they import.
            const bool isNew = awaitsFirstImport(*blanks_[i].level);
            made_.levels[i] = {.error = failures_[i], .isNew = isNew, .isChanged = isNew};
            if (!isNew || !maps_[i]) {
                return;
            }
            try {
                Level level = *made_.game.levels[i].level;
                MapRules& rules = *level.settings.map->rules;
                rules.hasNoWalls =
                    hasSolidRules(rules) && !maps_[i]->map.lacksTiles && !hasSolidRuleInUse(maps_[i]->map, rules);
                sortThings(maps_[i]->map, rules);
                levels[i] = importLevel(level, maps_[i]->map, project_, DeletedObjects::LeaveOut, made_.levels[i]);
            } catch (const std::runtime_error& error) {
                made_.levels[i].error = error.what();
            }
        });
        takeImportedLevels(made_, std::move(levels));
    }

    /// A tile object or an entity that leads somewhere is entered, and is no marker. Returns whether there was one.
    bool makeZonesOfDoors(std::span<const Link> links) {
        const MapRules before = project_.mapRules;
        for (const Link& link : links) {
            if (!link.door.isMarker || !link.convention || !maps_[link.level]) {
                continue;
            }
            const std::string& id = made_.game.levels[link.level].level->probes[link.door.slot].id;
            const auto isItsSprite = [&](const MapThing& thing) {
                return thing.zone.id == id && thing.form == ObjectForm::Sprite;
            };
            const DoorConvention& how = project_.doors.list[*link.convention];
            ObjectRule rule{.match = how.match, .form = ObjectForm::Sprite, .role = Role::Zone};
            if (rule.match == Match()) {
                rule.match.property = how.level.empty() ? how.place : how.level;
            }
            if (std::ranges::count(project_.mapRules.objects, rule) == 0 &&
                std::ranges::any_of(maps_[link.level]->map.layers, [&](const MapLayer& layer) {
                    return std::ranges::any_of(layer.things, isItsSprite);
                })) {
                addRule(project_.mapRules, std::move(rule));
            }
        }
        return project_.mapRules != before;
    }

    void tellGuesses(std::span<const Link> links) {
        std::vector<std::string>& lines = made_.lines;
        std::ranges::move(describeGuessedRules(project_.mapRules), std::back_inserter(lines));
        std::set<std::string> open;
        for (std::size_t level = 0; level < made_.levels.size(); ++level) {
            if (made_.game.levels[level].level->settings.map->rules->hasNoWalls) {
                open.insert(made_.game.nameOf(level));
            }
        }
        if (!open.empty()) {
            lines.push_back("No walls were found in " + someOf(open) + '.');
        }
        for (std::size_t number = 0; number < project_.doors.list.size(); ++number) {
            const auto doors = std::ranges::count(links, number, &Link::convention);
            lines.push_back("Guessed, for " + counted(static_cast<std::size_t>(doors), "door") + ": " +
                            describeConvention(project_.doors.list[number]));
        }
        if (project_.doors.linksNeighbours) {
            lines.emplace_back("Guessed: Levels lead to those beside them in the world, where no wall parts them.");
        } else if (links.empty()) {
            lines.emplace_back(
                "No doors were found. If the maps have some, add a door convention that says how they are spelled.");
        }
        std::set<std::string> unknown;
        for (const Link& link : links) {
            if (link.state == LinkState::NoLevel && !link.said.level.empty()) {
                unknown.insert(link.said.level);
            }
        }
        if (!unknown.empty()) {
            lines.push_back("No map is called " + someOf(unknown) +
                            ". Declare any that is a scene in the game's code.");
        }
        if (project_.levels.size() > 1) {
            lines.push_back("Guessed: The game starts in " + words::inQuotes(made_.game.project->starts.front()) + '.');
        }
    }

    const KeptMapFiles parsedOnce_;
    Project project_; ///< Without the types that the imports add.
    std::vector<GameLevel> blanks_;
    std::vector<std::optional<GuessedMap>> maps_;
    std::vector<std::string> failures_;
    GameImport made_;
};

} // namespace
} // namespace importing

GameImport makeGame(const std::filesystem::path& folder, const std::filesystem::path& projectFile) {
    return importing::GameMaker(folder, projectFile).make();
}

} // namespace zonesmith
