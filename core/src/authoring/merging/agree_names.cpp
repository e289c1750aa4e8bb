#include "agree_names.h"

#include "find_renames.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/names_in_words.h"

#include <algorithm>
#include <set>

namespace zonesmith::merging {
namespace {

using NamesInUse = std::set<std::string>;

NamesInUse namesInUse(const LevelVersion& version, const NameSet& set) {
    const Keys names = namesIn(version, set);
    NamesInUse used(names.begin(), names.end());
    if (set.kind == Named::Field) {
        forEachItem(version.level, [&](Slot, const auto& item) {
            if (item.type == set.type) {
                for (const Member& property : item.properties) {
                    used.insert(property.name);
                }
            }
        });
    }
    return used;
}

/// What one side did with the names.
struct Naming {
    Renames renames;
    NamesInUse present;
    NamesInUse added; ///< Those of new things.

    Naming(const LevelVersion& base, const LevelVersion& side, const NameSet& set)
        : renames(findRenames(base, side, set)) {
        const Keys names = namesIn(side, set);
        present.insert(names.begin(), names.end());
        added = namesInUse(side, set);
        for (const std::string& old : namesInUse(base, set)) {
            added.erase(nameAfter(renames, old));
        }
    }

    /// Whether it still has the thing that the base calls `old`.
    [[nodiscard]] bool has(const std::string& old) const {
        return renames.contains(old) ||
               (present.contains(old) && !added.contains(old) &&
                std::ranges::none_of(renames, [&](const auto& one) { return one.second == old; }));
    }

    /// A rename that was too thorough to be seen is believed when the other side made it too.
    void recognise(const Renames& others) {
        for (const auto& [old, name] : others) {
            if (!has(old) && present.contains(name) && added.erase(name) != 0) {
                renames.emplace(old, name);
            }
        }
    }
};

/// Whether the base is itself a merge that left this name open.
bool isOpenInBase(const Level& base, const NameSet& set, const std::string& name) {
    const std::vector<Conflict>& open = set.kind == Named::Zone    ? base.zones[*base.zones.find(name)].conflicts
                                        : set.kind == Named::Probe ? base.probes[*base.probes.find(name)].conflicts
                                                                   : base.settings.conflicts;
    return std::ranges::count(open, placeOfName(set, name), &Conflict::place) != 0;
}

void agreeWithin(const NameSet& set, Versions& versions, LevelDisputes& disputes) {
    Naming ours(versions.base, versions.ours, set);
    Naming theirs(versions.base, versions.theirs, set);
    ours.recognise(theirs.renames);
    theirs.recognise(ours.renames);
    Renames wanted = ours.renames;
    wanted.insert(theirs.renames.begin(), theirs.renames.end());

    // A name that is in use for something else is refused, and the thing keeps its old one.
    NamesInUse taken = ours.added;
    taken.insert(theirs.added.begin(), theirs.added.end());
    Renames agreed;
    for (const Renames* renames : {&ours.renames, &theirs.renames}) {
        for (const auto& [old, name] : *renames) {
            if (name == wanted[old] && !agreed.contains(old) && taken.insert(name).second) {
                agreed.emplace(old, name);
            }
        }
    }

    Three<Renames> steps;
    for (const auto& [old, wish] : wanted) {
        const bool isRefused = !agreed.contains(old);
        const std::string name = isRefused ? freeName(old, {taken.begin(), taken.end()}) : wish;
        taken.insert(name);
        const Three<std::string> was{old, nameAfter(ours.renames, old), nameAfter(theirs.renames, old)};
        const bool byUs = ours.renames.contains(old);
        const bool byBoth = byUs && theirs.renames.contains(old);
        const auto noteOf = [](bool isOurs, const std::string& words) {
            return isOurs ? Notes{words, ""} : Notes{"", words};
        };

        steps.base.emplace(old, name);
        // What a side put under the name of a thing that it removed is another thing.
        if (ours.has(old) || !ours.present.contains(old)) {
            steps.ours.emplace(was.ours, name);
        }
        if (theirs.has(old) || !theirs.present.contains(old)) {
            steps.theirs.emplace(was.theirs, name);
        }

        Place place = placeOfName(set, name);
        const bool mayBeRemoved = set.kind != Named::Layer || versions.base.level.settings.findLayer(old);
        if (mayBeRemoved && !(ours.has(old) && theirs.has(old))) {
            place.pop_back();
            disputes.of(place, name).pinned[place] =
                noteOf(byUs, "renamed from " + words::inQuotes(old) + " to " + words::inQuotes(wish));
        } else if (isRefused || (was.ours != was.theirs && (byBoth || isOpenInBase(versions.base.level, set, old)))) {
            const Notes notes = isRefused ? noteOf(!byUs, words::inQuotes(wish) + " is the name of another") : Notes();
            disputes.of(place, name)
                .found.push_back({.place = place,
                                  .base = Value(old),
                                  .ours = Value(was.ours),
                                  .theirs = Value(was.theirs),
                                  .notes = notes});
        }
    }
    const auto take = [&](LevelVersion& version, Renames& names) {
        std::erase_if(names, [](const auto& one) { return one.first == one.second; });
        rename(version, set, names);
    };
    take(versions.base, steps.base);
    take(versions.ours, steps.ours);
    take(versions.theirs, steps.theirs);
}

} // namespace

void agreeOnNames(Versions& versions, LevelDisputes& disputes) {
    for (const Named kind : {Named::Zone, Named::Probe, Named::Layer, Named::Type, Named::Target}) {
        agreeWithin({kind}, versions, disputes);
    }
    const Three<Keys> types =
        versions.each([](const LevelVersion& version) { return namesIn(version, {Named::Type}); });
    for (const std::string& type : types.base) {
        if (std::ranges::count(types.ours, type) != 0 && std::ranges::count(types.theirs, type) != 0) {
            agreeWithin({Named::Field, type}, versions, disputes);
        }
    }
}

} // namespace zonesmith::merging
