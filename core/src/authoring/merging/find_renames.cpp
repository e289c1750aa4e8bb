#include "find_renames.h"

#include "zonesmith/model/fields.h"
#include "zonesmith/model/item_text.h"
#include "zonesmith/model/items.h"

#include <algorithm>
#include <set>

namespace zonesmith::merging {
namespace {

// Signs that an item is the same under another id, the surest first. An empty one says nothing.

/// The id that the import gave it. The map's own would be shared with a stranger from another map.
std::string mapObjectSign(const Object& origin) {
    const Value* object = origin.find(origin.find("as") ? "as" : "object");
    return object ? object->text() : "";
}

Keys signsOf(Zone zone) {
    std::string object = mapObjectSign(zone.origin);
    zone.id.clear();
    zone.origin = {};
    return {std::move(object), formatZone(zone), formatZone({.name = zone.name, .shape = zone.shape})};
}

Keys signsOf(Probe probe) {
    std::string object = mapObjectSign(probe.origin);
    probe.id.clear();
    probe.origin = {};
    return {std::move(object), probe.isMarker ? formatProbe(probe) : "",
            formatProbe({.name = probe.name, .at = probe.at})};
}

template <class Item> Renames findNewIds(const Collection<Item>& base, const Collection<Item>& side) {
    const auto signsOfThoseOnlyIn = [](const Collection<Item>& items, const Collection<Item>& others) {
        std::map<std::string, Keys> signs;
        items.forEach([&](Slot, const Item& item) {
            if (others.count(item.id) == 0 && items.count(item.id) == 1) {
                signs.emplace(item.id, signsOf(item));
            }
        });
        return signs;
    };
    auto gone = signsOfThoseOnlyIn(base, side);
    auto come = gone.empty() ? gone : signsOfThoseOnlyIn(side, base);
    Renames ids;
    for (std::size_t rank = 0; !gone.empty() && rank < gone.begin()->second.size(); ++rank) {
        std::map<std::string, std::pair<Keys, Keys>> bySign;
        for (const auto& [id, signs] : gone) {
            bySign[signs[rank]].first.push_back(id);
        }
        for (const auto& [id, signs] : come) {
            bySign[signs[rank]].second.push_back(id);
        }
        for (const auto& [sign, sharing] : bySign) {
            if (!sign.empty() && sharing.first.size() == 1 && sharing.second.size() == 1) {
                ids.emplace(sharing.first[0], sharing.second[0]);
                gone.erase(sharing.first[0]);
                come.erase(sharing.second[0]);
            }
        }
    }
    return ids;
}

/// What became of the zones and markers that used one name in the base.
struct Usage {
    std::size_t users = 0;
    std::size_t survivors = 0;
    std::map<std::string, std::size_t> votes; ///< By the name that they use now.
};

struct Evidence {
    Keys before;
    Keys after;
    std::map<std::string, Usage> usages;
    /// Whether the thing with the first name could have become the one with the second.
    std::function<bool(const std::string&, const std::string&)> areAlike;
};

bool hasName(const Keys& names, const std::string& name) { return std::ranges::count(names, name) != 0; }

/// Its place in the list, as the nearest name above that both lists have, and the steps from there.
std::pair<std::string, std::size_t> seatOf(const std::string& name, const Keys& names, const Keys& others) {
    auto above = std::ranges::find(names, name);
    std::size_t steps = 0;
    while (above != names.begin()) {
        if (hasName(others, *--above)) {
            return {*above, steps};
        }
        ++steps;
    }
    return {{}, steps};
}

std::optional<std::string> heirOf(const std::string& name, const Evidence& evidence) {
    const auto& [before, after, usages, areAlike] = evidence;
    const Usage usage = usages.contains(name) ? usages.at(name) : Usage();
    const bool isGone = !hasName(after, name);
    std::optional<std::string> inItsSeat;
    for (const std::string& heir : after) {
        const std::size_t votes = usage.votes.contains(heir) ? usage.votes.at(heir) : 0;
        if (heir == name || (usage.users != 0 && votes == 0) || !areAlike(name, heir)) {
            continue;
        }
        // A name that is still there was passed on only if the thing kept its place under the other.
        const bool keptItsPlace =
            std::ranges::find(before, name) - before.begin() == std::ranges::find(after, heir) - after.begin();
        if (isGone ? votes * 2 > usage.survivors : keptItsPlace && votes != 0 && votes == usage.survivors) {
            return heir;
        }
        if (isGone && !hasName(before, heir) && seatOf(name, before, after) == seatOf(heir, after, before)) {
            inItsSeat = heir;
        }
    }
    return inItsSeat;
}

Renames matchNames(const Evidence& evidence) {
    Renames names;
    std::multiset<std::string> heirs;
    for (const std::string& name : evidence.before) {
        if (const std::optional<std::string> heir = heirOf(name, evidence)) {
            names.emplace(name, *heir);
            heirs.insert(*heir);
        }
    }
    // Things that end under one name were joined, which is a removal.
    for (bool dropped = true; dropped;) {
        const Renames all = names;
        dropped = std::erase_if(names, [&](const auto& one) {
                      return heirs.count(one.second) > 1 ||
                             (hasName(evidence.before, one.second) && !all.contains(one.second));
                  }) != 0;
    }
    return names;
}

/// Calls `visit(before, after)` for each zone and marker of the base. `after` is null if it was removed.
template <class Visit> void forEachSuccessor(const Level& base, const Level& side, Visit visit) {
    forEachItem(base, [&]<class Item>(Slot, const Item& item) {
        const Collection<Item>& items = collectionOf<Item>(side);
        const std::optional<Slot> slot = items.find(item.id);
        visit(item, slot ? asItem(&items[*slot]) : nullptr);
    });
}

template <class NameOf> std::map<std::string, Usage> usagesOf(const Level& base, const Level& side, NameOf nameUsedBy) {
    std::map<std::string, Usage> usages;
    forEachSuccessor(base, side, [&](const auto& before, const auto* after) {
        Usage& usage = usages[nameUsedBy(before)];
        ++usage.users;
        if (after) {
            ++usage.survivors;
            ++usage.votes[nameUsedBy(*after)];
        }
    });
    return usages;
}

std::map<std::string, Usage> usagesOfFields(const Level& base, const Level& side, const std::string& type) {
    std::map<std::string, Usage> usages;
    forEachSuccessor(base, side, [&](const auto& before, const auto* after) {
        if (before.type != type || !after || after->type != type) {
            return;
        }
        for (const auto& [name, value] : before.properties) {
            Usage& usage = usages[name];
            ++usage.users;
            ++usage.survivors;
            Keys gained;
            Keys holdingIt;
            const Value* kept = after->properties.find(name);
            for (const auto& [heir, now] : after->properties) {
                const Value* held = before.properties.find(heir);
                if (!held && !kept) {
                    gained.push_back(heir);
                }
                if (now == value && !(held && *held == now) && !(kept && *kept == value)) {
                    holdingIt.push_back(heir);
                }
            }
            for (const std::string& heir : holdingIt.empty() ? gained : holdingIt) {
                ++usage.votes[heir];
            }
        }
    });
    return usages;
}

bool areAlikeTypes(const ZoneType& before, const ZoneType& after) {
    return (!before.color.empty() && before.color == after.color) || before.fields == after.fields ||
           std::ranges::any_of(before.fields,
                               [&](const Field& field) { return findField(&after, field.name) != nullptr; });
}

/// A target has no users to say where it went, so all but its path must be the same.
bool areAlikeTargets(ExportTarget before, const ExportTarget& after) {
    before.path = after.path;
    return before == after;
}

} // namespace

Renames findRenames(const LevelVersion& base, const LevelVersion& side, const NameSet& set) {
    if (set.kind == Named::Zone) {
        return findNewIds(base.level.zones, side.level.zones);
    }
    if (set.kind == Named::Probe) {
        return findNewIds(base.level.probes, side.level.probes);
    }
    Evidence evidence{.before = namesIn(base, set), .after = namesIn(side, set)};
    if (evidence.before == evidence.after) {
        return {};
    }
    const Settings& before = base.level.settings;
    const Settings& after = side.level.settings;
    if (set.kind == Named::Layer) {
        evidence.usages = usagesOf(base.level, side.level, [](const auto& item) { return item.layer; });
        // Zones come and go from the Default layer. Renaming it lists the new name.
        evidence.areAlike = [&](const std::string& old, const std::string& name) {
            return (!old.empty() && !name.empty()) || after.findLayer(name) != nullptr;
        };
    } else if (set.kind == Named::Type) {
        evidence.usages = usagesOf(base.level, side.level, [](const auto& item) { return item.type; });
        evidence.areAlike = [&](const std::string& old, const std::string& name) {
            return areAlikeTypes(*before.findType(old), *after.findType(name));
        };
    } else if (set.kind == Named::Field) {
        evidence.usages = usagesOfFields(base.level, side.level, set.type);
        evidence.areAlike = [&](const std::string& old, const std::string& name) {
            return findField(before.findType(set.type), old)->kind == findField(after.findType(set.type), name)->kind;
        };
    } else {
        evidence.areAlike = [&](const std::string& old, const std::string& path) {
            const auto indexIn = [](const Keys& paths, const std::string& one) {
                return static_cast<std::size_t>(std::ranges::find(paths, one) - paths.begin());
            };
            return areAlikeTargets(before.exports[indexIn(evidence.before, old)],
                                   after.exports[indexIn(evidence.after, path)]);
        };
    }
    return matchNames(evidence);
}

} // namespace zonesmith::merging
