#include "zonesmith/project/map_news.h"

#include "map_search.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/project/parallel.h"

#include <map>
#include <set>
#include <unordered_map>

namespace zonesmith {
namespace {

/// What stays the same in a map when its file is renamed.
using MapTraits = std::set<std::string>;

void addTraits(MapTraits& traits, const std::vector<MapFrame>& frames) {
    for (const MapFrame& frame : frames) {
        traits.insert(toJson(Array{frame.box.width(), frame.box.height()}));
        for (const Landmark& landmark : frame.landmarks) {
            traits.insert(landmark.print);
        }
    }
}

void addTrait(MapTraits& traits, const Object& origin, Vec2 at) {
    if (const std::string_view id = sourceIdOf(origin); !id.empty()) {
        traits.insert(toJson(Array{std::string(id), std::round(at.x), std::round(at.y)}));
    }
}

MapTraits traitsOf(const Level& level) {
    MapTraits traits;
    addTraits(traits, level.settings.map->seen.frames);
    level.zones.forEach([&](Slot, const Zone& zone) { addTrait(traits, zone.origin, boundsOf(zone.shape).center()); });
    level.probes.forEach([&](Slot, const Probe& probe) { addTrait(traits, probe.origin, probe.at); });
    return traits;
}

MapTraits traitsOf(const FoundMap& found) {
    MapTraits traits;
    try {
        const Map map = readMap({.file = found.file});
        addTraits(traits, map.frames);
        for (const MapLayer& layer : map.layers) {
            for (const MapThing& thing : layer.things) {
                addTrait(traits, thing.zone.origin, boundsOf(thing.zone.shape).center());
                addTrait(traits, thing.zone.origin, thing.at);
            }
        }
    } catch (const std::runtime_error&) {
        traits.clear();
    }
    return traits;
}

/// Moves pairs of a removed and an added map to `news.renamed`, the likeliest first.
void pairRenamed(const Game& game, MapNews& news) {
    const auto isLostTiledMap = [&](std::size_t level) { return game.mapOf(level).second.empty(); };
    std::vector<MapTraits> added(news.added.size());
    if (std::ranges::any_of(news.removed, isLostTiledMap)) {
        forEachInParallel(added.size(), [&](std::size_t i) {
            added[i] = news.added[i].part.empty() ? traitsOf(news.added[i]) : MapTraits();
        });
    }
    std::unordered_map<std::string_view, std::vector<std::size_t>> holders;
    for (std::size_t i = 0; i < added.size(); ++i) {
        for (const std::string& trait : added[i]) {
            holders[trait].push_back(i);
        }
    }
    std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
    for (const std::size_t level : news.removed) {
        const auto [file, part] = game.mapOf(level);
        const std::string stem = utf8FromPath(file.stem());
        const MapTraits own = part.empty() && game.isKnown(level) ? traitsOf(*game.levels[level].level) : MapTraits();
        std::vector<double> shared(added.size());
        for (const std::string& trait : own) {
            for (const std::size_t i : holders[trait]) {
                ++shared[i];
            }
        }
        const std::ptrdiff_t first = std::ssize(pairs);
        for (std::size_t i = 0; i < added.size(); ++i) {
            // The size alone says nothing.
            const double likeness = shared[i] > 1 ? shared[i] / static_cast<double>(own.size()) : 0;
            const bool hasSameName = part == news.added[i].part && (!part.empty() || stem == news.added[i].name);
            if (hasSameName || likeness > 0.6) {
                pairs.emplace_back(likeness + (hasSameName ? 1 : 0), level, i);
            }
        }
        // A thousand maps may all look alike.
        if (constexpr std::ptrdiff_t mostKept = 16; std::ssize(pairs) > first + mostKept) {
            std::nth_element(pairs.begin() + first, pairs.begin() + first + mostKept, pairs.end(), std::greater());
            pairs.erase(pairs.begin() + first + mostKept, pairs.end());
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), [](const auto& pair) { return std::get<0>(pair); });
    for (const auto& [likeness, level, i] : pairs) {
        if (!news.added[i].file.empty() && std::erase(news.removed, level) > 0) {
            news.renamed.push_back({level, std::exchange(news.added[i], {})});
        }
    }
    std::erase(news.added, FoundMap());
}

std::vector<FoundMap> mapsAmong(const importing::FoundFiles& files, std::vector<std::string>& errors,
                                const std::set<std::filesystem::path>& known) {
    std::vector<FoundMap> maps;
    maps.reserve(files.tiled.size());
    for (const std::filesystem::path& file : files.tiled) {
        maps.push_back({file, "", utf8FromPath(file.stem())});
    }
    for (const std::filesystem::path& file : files.ldtk) {
        try {
            for (const Submap& submap : readSubmaps(file)) {
                if (!submap.isWorld) {
                    maps.push_back({file, submap.key, submap.identifier});
                }
            }
        } catch (const FileError& error) {
            if (!known.contains(file)) { // Otherwise its levels report it.
                errors.emplace_back(error.what());
            }
        }
    }
    return maps;
}

/// As `ignored` would name it.
std::string plainPathOf(const Project& project, const FoundMap& map) {
    return importing::pathInProject(project, map.file) + (map.part.empty() ? "" : '#' + map.name);
}

/// Which level lies over a map, by whichever links the two are reached.
class ListedMaps {
public:
    explicit ListedMaps(const Game& game) : game_(&game) {
        for (std::size_t level = 0; level < game.levels.size(); ++level) {
            files.insert(game.mapOf(level).first);
            byName_.emplace(std::pair(game.mapOf(level).first.filename(), game.mapOf(level).second), level);
            if (const Level* read = game.levels[level].level.get()) {
                for (const ExportTarget& target : read->settings.exports) {
                    exported.insert(target.format == ExportFormat::Tiled ? target.path : std::filesystem::path());
                }
            }
        }
    }

    [[nodiscard]] std::optional<std::size_t> levelOver(const FoundMap& map) const {
        // A level may hold a whole LDtk world.
        for (const std::string& part : {map.part, std::string()}) {
            for (auto [one, end] = byName_.equal_range({map.file.filename(), part}); one != end; ++one) {
                const std::filesystem::path& file = game_->mapOf(one->second).first;
                if (std::error_code absent; file == map.file || equivalent(file, map.file, absent)) {
                    return one->second;
                }
            }
        }
        return std::nullopt;
    }

    std::set<std::filesystem::path> files;
    std::set<std::filesystem::path> exported;

private:
    const Game* game_;
    std::multimap<std::pair<std::filesystem::path, std::string>, std::size_t> byName_;
};

} // namespace

MapNews lookForMaps(const Game& game) {
    const Project& project = *game.project;
    const ListedMaps listed(game);
    importing::FoundFiles files = importing::searchFolders(project, listed.files);
    MapNews news{.errors = std::move(files.errors), .worlds = files.worlds, .passedOver = std::move(files.passedOver)};
    std::set<std::filesystem::path> folders(project.mapFolders.begin(), project.mapFolders.end());
    for (FoundMap& map : mapsAmong(files, news.errors, listed.files)) {
        folders.insert(map.file.parent_path());
        if (const std::optional<std::size_t> level = listed.levelOver(map)) {
            if (!map.part.empty() && game.isKnown(*level) && !game.mapOf(*level).second.empty() &&
                mapNameOf(*game.levels[*level].level) != map.name) {
                news.renamed.push_back({*level, std::move(map)});
            }
        } else if (!listed.exported.contains(map.file) &&
                   (project.ignored.empty() || !importing::isIgnored(project, plainPathOf(project, map)))) {
            news.added.push_back(std::move(map));
        }
    }
    news.folders.assign(folders.begin(), folders.end());
    std::set<std::filesystem::path> levelFiles;
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        levelFiles.insert(project.levels[level].file);
        if (game.levels[level].hasLostMap) {
            news.removed.push_back(level);
        }
    }
    std::ranges::copy_if(files.levels, std::back_inserter(news.strayLevels), [&](const std::filesystem::path& file) {
        return !levelFiles.contains(file) && !importing::isIgnored(project, importing::pathInProject(project, file));
    });
    if (!news.removed.empty() && !news.added.empty()) {
        pairRenamed(game, news);
    }
    return news;
}

Game withMovedMapsFound(Game game, const MapNews& news) {
    for (const RenamedMap& renamed : news.renamed) {
        GameLevel& one = game.levels[renamed.level];
        one.hasLostMap = one.hasLostMap && (!one.level || mapNameOf(*one.level) != renamed.now.name);
    }
    return game;
}

Game withMovedMapsFound(const Game& game) {
    return std::ranges::any_of(game.levels, &GameLevel::hasLostMap) ? withMovedMapsFound(game, lookForMaps(game))
                                                                    : game;
}

std::string mapInWords(const Project& project, const FoundMap& map) {
    return (map.part.empty() ? "" : '"' + map.name + "\" in ") + importing::pathInProject(project, map.file);
}

std::string ignorePatternFor(const Project& project, const FoundMap& map) {
    return patternFor(plainPathOf(project, map));
}

} // namespace zonesmith
