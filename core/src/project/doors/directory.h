#pragma once

#include "sources.h"
#include "zonesmith/project/game.h"

#include <map>
#include <unordered_map>

namespace zonesmith::doors {

/// Finds a game's levels, and places in them, by the names that doors use. It indexes what it is asked about.
class Directory {
public:
    /// `game` must outlive it.
    explicit Directory(const Game& game);

    [[nodiscard]] const Game& game() const { return *game_; }

    /// By the project's name for it, as a drawn door has it.
    [[nodiscard]] std::optional<std::size_t> levelCalled(const std::string& name) const;
    /// As a map spells it: with or without folders and a suffix. Of several, the one nearest to `from`.
    [[nodiscard]] std::optional<std::size_t> levelSpelled(std::string_view text, std::size_t from, bool isLoose) const;
    [[nodiscard]] std::optional<std::size_t> levelWith(const std::string& property, const std::string& value,
                                                       bool isLoose);
    /// Counted from 0 among those of the same LDtk project, or among all others.
    [[nodiscard]] std::optional<std::size_t> levelNumbered(double number, std::size_t from) const;
    [[nodiscard]] std::optional<std::size_t> levelAfter(std::size_t from) const;

    /// `key` is as a convention's `placeKey`. The level must be known.
    [[nodiscard]] std::optional<ItemRef> placeIn(std::size_t level, const std::string& name, const std::string& key,
                                                 bool isLoose, std::optional<ItemRef> except = {});
    /// All that have the name.
    [[nodiscard]] std::span<const Spot> placesIn(std::size_t level, const std::string& name, const std::string& key,
                                                 bool isLoose);
    /// In `from` if it has one, or else in the first level that has.
    [[nodiscard]] std::optional<Spot> placeAnywhere(const std::string& name, const std::string& key, bool isLoose,
                                                    const Spot& from);

    /// What its own map calls it.
    [[nodiscard]] const std::string& mapNameOf(std::size_t level) const { return mapNames_[level]; }
    [[nodiscard]] bool knowsAllLevels() const { return knowsAllLevels_; }

private:
    template <class Found> using ByName = std::unordered_map<std::string, std::vector<Found>>;
    using Key = std::pair<std::string, bool>; ///< With whether names are loose.

    [[nodiscard]] const ByName<Spot>& placesBy(const Key& key, std::optional<std::size_t> level);
    [[nodiscard]] std::filesystem::path rowOf(std::size_t level) const;
    [[nodiscard]] std::size_t nearest(std::span<const std::size_t> levels, std::string_view folders,
                                      std::size_t from) const;

    const Game* game_;
    bool knowsAllLevels_ = true;
    std::vector<std::string> mapNames_;
    std::unordered_map<std::string, std::size_t> byProjectName_;
    ByName<std::size_t> byMapName_;
    ByName<std::size_t> byLooseName_;
    std::map<std::filesystem::path, std::vector<std::size_t>> rows_;

    std::map<Key, ByName<std::size_t>> byProperty_;
    std::map<std::pair<std::optional<std::size_t>, Key>, ByName<Spot>> places_; ///< Without a level, of all.
};

/// Without the suffix, if it has one that a file might.
[[nodiscard]] std::string_view withoutSuffix(std::string_view name);

} // namespace zonesmith::doors
