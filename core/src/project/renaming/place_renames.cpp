// Renaming what doors lead to: a level, or a place in one.

#include "mentions.h"
#include "twin_rules.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/maps/last_import.h"
#include "zonesmith/model/names_in_words.h"

#include <algorithm>
#include <array>

namespace zonesmith::renaming {
namespace {

using words::inQuotes;

std::size_t levelNamed(const Game& game, const std::string& name) {
    const std::optional<std::size_t> level = game.project->findLevel(name);
    if (!level) {
        throw Refused{"There is no level " + inQuotes(name) + '.'};
    }
    return *level;
}

void requireFreeLevelName(const Game& game, std::size_t renamed, const std::string& name) {
    if (const std::string fault = faultOfLevelName(name); !fault.empty()) {
        throw Refused{"This name can't be used: " + fault + '.'};
    }
    // Exports are named after levels, and some systems know no case in files' names.
    const std::string lower = lowerCase(name);
    for (std::size_t other = 0; other < game.levels.size(); ++other) {
        if (other == renamed ? game.nameOf(other) == name : lowerCase(game.nameOf(other)) == lower) {
            throw Refused{"There is a level " + inQuotes(game.nameOf(other)) + " already."};
        }
        if (other != renamed && lowerCase(mapNameOf(*game.levels[other].level)) == lower) {
            throw Refused{"Doors know level " + inQuotes(game.nameOf(other)) + " by this name, which is its map's."};
        }
    }
    if (std::ranges::count(game.project->doors.scenes, name) > 0) {
        throw Refused{"There is a scene " + inQuotes(name) + " already."};
    }
}

void requireFreePlaceName(const Level& level, const Rename& rename) {
    forEachItem(level, [&](Slot, const auto& item) {
        if (item.name == rename.to || (item.id == rename.to && item.id != rename.from)) {
            throw Refused{"Level " + inQuotes(rename.within) + " has a zone or marker " + inQuotes(rename.to) +
                          " already."};
        }
    });
}

void rewordDrawnDoor(RenameDraft& draft, const Link& link, std::string Door::* part, const std::string& to) {
    draft.tell(
        {Spot{link.level, link.door}, part == &Door::level ? "Door's level" : "Door's place", link.said.*part, to});
    draft.edit(link.level, [&](Edit& edit) { (*edit.zones.modify(link.door.slot).door).*part = to; });
}

std::vector<Mention> mentionsOfLevel(const Project& project, std::span<const Link> links, std::size_t level) {
    std::vector<Mention> mentions;
    for (const Link& link : links) {
        if (!link.convention || !link.to) {
            continue;
        }
        const DoorConvention& convention = project.doors.list[*link.convention];
        if (link.to->level == level && convention.levelBy == LevelBy::Name) {
            mentions.push_back({&link, {link.level, link.door}, link.levelSpelling, convention.levelName});
        }
        if (link.level == level && convention.place == sources::origin && link.to->item) {
            const std::string source = convention.placeKey.empty() ? std::string(sources::name) : convention.placeKey;
            mentions.push_back({&link, {link.to->level, link.to->item}, {source, 0, std::string::npos}});
        }
    }
    return mentions;
}

void renameLevelInRoutes(RenameDraft& draft, const Rename& rename) {
    for (std::size_t level = 0; level < draft.game().levels.size(); ++level) {
        std::vector<Route> routes = draft.level(level).settings.rules.routes;
        for (Route& route : routes) {
            const auto follow = [&](std::string& name) {
                if (name == rename.from) {
                    name = rename.to;
                    draft.tell({Spot{level}, "Level in route " + inQuotes(route.label()), rename.from, rename.to});
                }
            };
            follow(route.goalLevel);
            for (FarZone& far : route.mustCrossElsewhere) {
                follow(far.level);
            }
        }
        if (routes != draft.level(level).settings.rules.routes) {
            draft.edit(level, [&](Edit& edit) { edit.settings().rules.routes = routes; });
        }
    }
}

} // namespace

void renameLevel(RenameDraft& draft, const Rename& rename) {
    const std::size_t level = levelNamed(draft.game(), rename.from);
    requireFreeLevelName(draft.game(), level, rename.to);
    const std::vector<Link> links = linksOf(draft.game());

    Project& project = draft.project();
    project.levels[level].name = rename.to;
    draft.tell({std::nullopt, "Level", rename.from, rename.to});
    for (DoorConvention& convention : project.doors.list) {
        if (convention.inLevel == rename.from) {
            convention.inLevel = rename.to;
            draft.tell({std::nullopt, "Level of a door convention", rename.from, rename.to});
        }
    }
    if (std::ranges::count(project.starts, rename.from) > 0) {
        std::ranges::replace(project.starts, rename.from, rename.to);
        draft.tell({std::nullopt, "Start of the game", rename.from, rename.to});
    }
    for (const Link& link : links) {
        if (!link.convention && link.said.level == rename.from) {
            rewordDrawnDoor(draft, link, &Door::level, rename.to);
        }
    }
    renameLevelInRoutes(draft, rename);

    const std::string mapName = mapNameOf(draft.level(level));
    if (!mapName.empty() && mapName != rename.to) {
        const bool isFile = project.levels[level].part.empty();
        const std::string suffix = isFile ? utf8FromPath(project.levels[level].map.extension()) : "";
        draft.tellOfMap({Spot{level}, isFile ? "File name" : "Level identifier", mapName + suffix, rename.to + suffix});
    }
    if (respell(draft, mentionsOfLevel(project, links, level), std::array{rename.from, mapName}, rename.to) > 0) {
        draft.note("Doors that name the map still lead here. Change them only if you rename the map too.");
    }
    draft.note("The level's file keeps its name. Its exports take the new one, and the old ones are not deleted.");
}

void renamePlace(RenameDraft& draft, const Rename& rename) {
    const std::size_t level = levelNamed(draft.game(), rename.within);
    const std::optional<ItemRef> item = findItem(draft.level(level), rename.from);
    if (!item) {
        throw Refused{"Level " + inQuotes(rename.within) + " has no zone or marker " + inQuotes(rename.from) + '.'};
    }
    requireFreePlaceName(draft.level(level), rename);
    const std::vector<Link> links = linksOf(draft.game());
    const Spot place{level, item};
    const std::string old = readItem(draft.level(level), *item, [](const auto& one) { return one.name; });

    draft.tell({place, "Name", old, rename.to});
    draft.edit(level, [&](Edit& edit) {
        (item->isMarker ? edit.probes.modify(item->slot).name : edit.zones.modify(item->slot).name) = rename.to;
    });
    const bool isOldInMap = hadNameInMap(originAt(draft.game(), place), old);
    if (!hadNameInMap(originAt(draft.game(), place), rename.to) &&
        draft.tellOfMap({place, "Name", isOldInMap ? old : "", rename.to})) {
        addTwinRules(draft, {NameInMaps::Of::Object, old, rename.to, {level}});
    }

    // Those that go by an id, or by a property, need nothing.
    const std::vector<Link> after = linksOf(draft.game());
    std::vector<Mention> mentions;
    for (const Link& link : links) {
        if (!link.to || link.to->level != level || link.to->item != item || stillLeadsThere(link, after)) {
            continue;
        }
        if (link.convention) {
            mentions.push_back({&link,
                                {link.level, link.door},
                                link.placeSpelling,
                                draft.project().doors.list[*link.convention].placeName});
        } else {
            rewordDrawnDoor(draft, link, &Door::place, rename.to);
        }
    }
    respell(draft, mentions, {}, rename.to);
}

} // namespace zonesmith::renaming
