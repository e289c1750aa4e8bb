#include "directory.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/letter_case.h"

namespace zonesmith::doors {
namespace {

std::string keyFor(const std::string& name, bool isLoose) { return isLoose ? loosely(name) : name; }

template <class Index>
std::span<const typename Index::mapped_type::value_type> lookUp(const Index& index, const std::string& name) {
    const auto found = name.empty() ? index.end() : index.find(name);
    if (found == index.end()) {
        return {};
    }
    return found->second;
}

} // namespace

std::string_view withoutSuffix(std::string_view name) {
    constexpr std::size_t longest = 6;
    const std::size_t dot = name.rfind('.');
    const bool isSuffix = dot != std::string_view::npos && dot > 0 && name.size() - dot > 2 &&
                          name.size() - dot <= longest && std::ranges::all_of(name.substr(dot + 1), [](char letter) {
                              return lowerCaseLetter(letter) >= 'a' && lowerCaseLetter(letter) <= 'z';
                          });
    return isSuffix ? name.substr(0, dot) : name;
}

Directory::Directory(const Game& game) : game_(&game) {
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        const auto [map, part] = game.mapOf(level);
        const std::string& name = game.nameOf(level);
        knowsAllLevels_ = knowsAllLevels_ && game.isKnown(level);
        const std::string& mapName =
            mapNames_.emplace_back(map.empty() || (!part.empty() && !game.isKnown(level)) ? name
                                   : part.empty()                                         ? utf8FromPath(map.stem())
                                                  : zonesmith::mapNameOf(*game.levels[level].level));
        rows_[rowOf(level)].push_back(level);
        if (!game.levels[level].hasLostMap) {
            byProjectName_.emplace(name, level);
        }
        byMapName_[mapName].push_back(level);
        byLooseName_[loosely(mapName)].push_back(level);
        if (!part.empty()) {
            byMapName_[part].push_back(level);
        }
    }
    // LDtk's order counts as it is now, whether or not the project has been imported since.
    for (auto& [key, row] : rows_) {
        std::erase_if(row, [&](std::size_t level) { return game.levels[level].hasLostMap; });
        std::ranges::stable_sort(
            row, {}, [&](std::size_t level) { return game.levels[level].place.value_or(WorldPlace()).order; });
    }
    // Second names, where no map has them as its own: "cave" for cave.map.json, and for cave/map.tmx among others.
    ByName<std::size_t> aliases;
    for (const auto& [name, levels] : byMapName_) {
        for (const std::size_t level : levels) {
            aliases[levels.size() > 1 ? utf8FromPath(game.mapOf(level).first.parent_path().filename())
                                      : std::string(withoutSuffix(name))]
                .push_back(level);
        }
    }
    byMapName_.merge(aliases);
}

std::filesystem::path Directory::rowOf(std::size_t level) const {
    const auto [map, part] = game_->mapOf(level);
    return part.empty() ? std::filesystem::path() : map;
}

std::optional<std::size_t> Directory::levelCalled(const std::string& name) const {
    const auto found = byProjectName_.find(name);
    return found == byProjectName_.end() ? std::nullopt : std::optional(found->second);
}

std::size_t Directory::nearest(std::span<const std::size_t> levels, std::string_view folders, std::size_t from) const {
    if (levels.size() == 1) {
        return levels.front();
    }
    const std::filesystem::path& own = game_->mapOf(from).first;
    std::string slashed(folders);
    std::ranges::replace(slashed, '\\', '/');
    const std::filesystem::path beside = (own.parent_path() / pathFromUtf8(slashed) / "").lexically_normal();
    return *std::ranges::max_element(levels, {}, [&](std::size_t level) {
        const std::filesystem::path& map = game_->mapOf(level).first;
        const std::filesystem::path folder = map.parent_path() / "";
        const auto shared = std::mismatch(map.begin(), map.end(), own.begin(), own.end()).first;
        return std::tuple(folder == beside, utf8FromPath(folder).ends_with(slashed), !game_->levels[level].hasLostMap,
                          std::distance(map.begin(), shared));
    });
}

std::optional<std::size_t> Directory::levelSpelled(std::string_view text, std::size_t from, bool isLoose) const {
    const std::size_t start = text.find_last_of("/\\") + 1;
    const std::string whole(text.substr(start));
    const std::string stem(withoutSuffix(whole));
    std::span<const std::size_t> found = lookUp(byMapName_, whole);
    if (found.empty() && stem != whole) {
        found = lookUp(byMapName_, stem);
    }
    if (found.empty() && isLoose) {
        found = lookUp(byLooseName_, loosely(stem));
    }
    if (found.empty()) {
        return levelCalled(stem);
    }
    const std::size_t level = nearest(found, text.substr(0, start), from);
    return game_->levels[level].hasLostMap ? std::nullopt : std::optional(level);
}

std::optional<std::size_t> Directory::levelWith(const std::string& property, const std::string& value, bool isLoose) {
    const auto [index, isNew] = byProperty_.try_emplace({property, isLoose});
    for (std::size_t level = 0; isNew && level < game_->levels.size(); ++level) {
        const GameLevel& one = game_->levels[level];
        if (one.level && one.level->settings.map && !one.hasLostMap) {
            if (const Value* own = one.level->settings.map->seen.facts.map.properties.find(property)) {
                index->second[keyFor(textOf(*own), isLoose)].push_back(level);
            }
        }
    }
    const std::span<const std::size_t> found = lookUp(index->second, keyFor(value, isLoose));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<std::size_t> Directory::levelNumbered(double number, std::size_t from) const {
    const std::vector<std::size_t>& row = rows_.at(rowOf(from));
    const bool isThere = number >= 0 && number < static_cast<double>(row.size()) && number == std::floor(number);
    return isThere ? std::optional(row[static_cast<std::size_t>(number)]) : std::nullopt;
}

std::optional<std::size_t> Directory::levelAfter(std::size_t from) const {
    const std::vector<std::size_t>& row = rows_.at(rowOf(from));
    return levelNumbered(static_cast<double>(std::ranges::find(row, from) - row.begin() + 1), from);
}

const Directory::ByName<Spot>& Directory::placesBy(const Key& key, std::optional<std::size_t> level) {
    const auto entry = places_.try_emplace({level, key});
    ByName<Spot>& index = entry.first->second;
    const std::size_t end = !entry.second ? 0 : level ? *level + 1 : game_->levels.size();
    for (std::size_t i = level.value_or(0); i < end; ++i) {
        if (!game_->isKnown(i) || (!level && game_->levels[i].hasLostMap)) {
            continue;
        }
        forEachThing(*game_->levels[i].level, [&](const Thing& thing) {
            if (!level && key.first.empty()) {
                index[thing.id].push_back({i, thing.ref});
            }
            for (const Sourced& one : valuesAt(thing, key.first.empty() ? std::string(sources::name) : key.first)) {
                const std::string text = textOf(one.value);
                if (text.empty()) {
                    continue;
                }
                index[keyFor(text, key.second)].push_back({i, thing.ref});
                if (const std::string stem(withoutSuffix(text)); stem != text) {
                    index[keyFor(stem, key.second)].push_back({i, thing.ref});
                }
            }
        });
    }
    return index;
}

std::span<const Spot> Directory::placesIn(std::size_t level, const std::string& name, const std::string& key,
                                          bool isLoose) {
    return lookUp(placesBy({key, isLoose}, level), keyFor(name, isLoose));
}

std::optional<ItemRef> Directory::placeIn(std::size_t level, const std::string& name, const std::string& key,
                                          bool isLoose, std::optional<ItemRef> except) {
    // A reference to an object holds the id that an import gives it, in whichever map.
    if (key.empty() || key == sources::id) {
        if (const std::optional<ItemRef> item = findItem(*game_->levels[level].level, name)) {
            return item;
        }
    }
    for (const Spot& spot : placesIn(level, name, key, isLoose)) {
        if (spot.item != except) {
            return spot.item;
        }
    }
    return std::nullopt;
}

std::optional<Spot> Directory::placeAnywhere(const std::string& name, const std::string& key, bool isLoose,
                                             const Spot& from) {
    if (const std::optional<ItemRef> own = placeIn(from.level, name, key, isLoose, from.item)) {
        return Spot{from.level, own};
    }
    for (const Spot& spot : lookUp(placesBy({key, isLoose}, std::nullopt), keyFor(name, isLoose))) {
        if (spot != from) {
            return spot;
        }
    }
    return std::nullopt;
}

} // namespace zonesmith::doors
