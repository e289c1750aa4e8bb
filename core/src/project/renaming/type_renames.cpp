// Renaming a type, or one of its fields.

#include "field_conventions.h"
#include "free_property.h"
#include "twin_rules.h"
#include "zonesmith/authoring/edits/logic_edits.h"
#include "zonesmith/base/files.h"
#include "zonesmith/maps/last_import.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/former_names.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/project/game_search.h"

#include <algorithm>
#include <map>
#include <set>

namespace zonesmith::renaming {
namespace {

using words::inQuotes;

/// The levels whose maps have a name, by that name. After an earlier rename it is not the one that the levels have.
using OldNames = std::map<std::string, std::set<std::size_t>>;

bool hasSharedTypesOf(const Settings& settings, const Project& project) {
    std::error_code absent;
    return settings.sharedTypes && project.types &&
           (settings.sharedTypes->file == project.types->file ||
            equivalent(settings.sharedTypes->file, project.types->file, absent));
}

void requireAllDefinitions(const Game& game, const std::string& type) {
    const auto requireRead = [](const std::optional<SharedTypes>& shared) {
        if (shared && !shared->error.empty()) {
            throw Refused{"The shared types can't be read. " + shared->error};
        }
    };
    requireRead(game.project->types);
    forEachReadLevel(game, [&](std::size_t number, const Level& level) {
        const std::optional<SharedTypes>& shared = level.settings.sharedTypes;
        requireRead(shared);
        if (shared && !hasSharedTypesOf(level.settings, *game.project) &&
            std::ranges::count(shared->types, type, &ZoneType::name) > 0) {
            throw Refused{"Level " + inQuotes(game.nameOf(number)) + " has the type from " +
                          utf8FromPath(shared->file.filename()) + ", which is not the project's file of types."};
        }
    });
}

/// A type that zones only bear has nowhere to keep its former name, or a field.
void defineIfLacking(RenameDraft& draft, const std::string& type) {
    std::optional<SharedTypes>& shared = draft.project().types;
    bool isLacking = false;
    forEachReadLevel(draft.game(), [&](std::size_t, const Level& level) {
        if (!level.settings.findType(type)) {
            forEachItem(level, [&](Slot, const auto& item) { isLacking = isLacking || item.type == type; });
        }
    });
    if (!isLacking || !shared || std::ranges::count(shared->types, type, &ZoneType::name) > 0) {
        return;
    }
    shared->types.push_back({.name = type});
    forEachReadLevel(draft.game(), [&](std::size_t number, const Level& level) {
        if (hasSharedTypesOf(level.settings, draft.project())) {
            draft.edit(number, [&](Edit& edit) { edit.settings().sharedTypes->types.push_back({.name = type}); });
        }
    });
}

/// Imports know the old name by what it leaves behind. Returns whether there was one.
template <class Named> bool renameAmong(std::vector<Named>& list, const Rename& rename) {
    const auto found = std::ranges::find(list, rename.from, &Named::name);
    if (found != list.end()) {
        found->name = rename.to;
        noteFormerName(*found, rename.from);
    }
    return found != list.end();
}

bool renameDefinition(std::vector<ZoneType>& types, const Rename& rename) {
    if (rename.of == Rename::Of::Type) {
        return renameAmong(types, rename);
    }
    const auto type = std::ranges::find(types, rename.within, &ZoneType::name);
    if (type == types.end() || !renameAmong(type->fields, rename)) {
        return false;
    }
    edits::followPropertiesInLogic(type->logic, {{rename.from, rename.to}});
    return true;
}

void renameSharedDefinition(RenameDraft& draft, const Rename& rename) {
    if (std::optional<SharedTypes>& shared = draft.project().types; shared && renameDefinition(shared->types, rename)) {
        draft.tell({std::nullopt, rename.of == Rename::Of::Type ? "Shared type" : "Field of a shared type", rename.from,
                    rename.to});
    }
}

/// The level's zones and markers follow, if it has the type.
void renameInDefinitions(RenameDraft& draft, std::size_t number, Edit& edit, const Rename& rename) {
    const Settings& settings = edit.level().settings;
    TypeRevision revision{.types = settings.types, .sharedTypes = settings.sharedTypes};
    (rename.of == Rename::Of::Type ? revision.typeNames : revision.fieldNames[rename.within])[rename.from] = rename.to;
    if (renameDefinition(revision.types, rename)) {
        draft.tell({Spot{number},
                    rename.of == Rename::Of::Type ? "The level's own type" : "Field of the level's own type",
                    rename.from, rename.to});
    }
    if (revision.sharedTypes) {
        renameDefinition(revision.sharedTypes->types, rename);
    }
    edits::reviseTypes(edit, revision);
}

template <class Named> std::vector<std::string> namesThroughTime(const std::string& name, const Named* named) {
    std::vector<std::string> names{name};
    if (const Value* former = named ? named->unknown.find(formerNamesKey) : nullptr) {
        std::ranges::transform(former->items(), std::back_inserter(names), &Value::text);
    }
    return names;
}

/// The names of the map's classes that may stand for `type`.
std::vector<std::string> classesFor(const Settings& settings, const std::string& type) {
    std::vector<std::string> names = namesThroughTime(type, settings.findType(type));
    for (const SeenType& seen : settings.map ? std::span(settings.map->seen.types) : std::span<const SeenType>()) {
        if (seen.into == type) {
            names.push_back(seen.name);
        }
    }
    return names;
}

void requireFreeType(const Game& game, const Rename& rename) {
    const std::vector<std::string> names = typeNamesIn(game);
    if (!std::ranges::binary_search(names, rename.from)) {
        throw Refused{"There is no type " + inQuotes(rename.from) + '.'};
    }
    if (std::ranges::binary_search(names, rename.to)) {
        throw Refused{"There is a type " + inQuotes(rename.to) + " already."};
    }
    forEachReadLevel(game, [&](std::size_t number, const Level& level) {
        const auto isOtherClass = [&](const SeenType& seen) {
            return seen.name == rename.to && seen.into != rename.from;
        };
        if (level.settings.map && std::ranges::any_of(level.settings.map->seen.types, isOtherClass)) {
            throw Refused{"The map of level " + inQuotes(game.nameOf(number)) + " has another class " +
                          inQuotes(rename.to) + '.'};
        }
    });
}

void requireFreeField(const Game& game, const Rename& rename) {
    const std::vector<std::string> names = fieldNamesIn(game, rename.within);
    if (!std::ranges::binary_search(names, rename.from)) {
        throw Refused{"Type " + inQuotes(rename.within) + " has no field " + inQuotes(rename.from) + '.'};
    }
    if (std::ranges::binary_search(names, rename.to)) {
        throw Refused{"Type " + inQuotes(rename.within) + " has a field " + inQuotes(rename.to) + " already."};
    }
    forEachReadLevel(game, [&](std::size_t number, const Level& level) {
        const Field* field = findField(level.settings.findType(rename.within), rename.from);
        const bool goesBack = field && wasCalled(*field, rename.to);
        forEachItem(level, [&](Slot, const auto& item) {
            if (item.type == rename.within &&
                (item.properties.find(rename.to) || (!goesBack && hadPropertyInMap(item.origin, rename.to)))) {
                throw Refused{inQuotes(item.title()) + " in level " + inQuotes(game.nameOf(number)) +
                              " has a property " + inQuotes(rename.to) + " already."};
            }
        });
    });
}

void followTypeInConventions(RenameDraft& draft, const Rename& rename) {
    std::vector<DoorConvention>& list = draft.project().doors.list;
    for (auto convention = list.begin(); convention != list.end(); ++convention) {
        if (convention->match.type && losesMatch(*convention->match.type, rename.from, rename.to)) {
            // A pattern may still be needed for other types.
            if (convention->match.type != patternFor(rename.from)) {
                convention = list.insert(convention + 1, DoorConvention(*convention));
            }
            convention->match.type = patternFor(rename.to);
            draft.tell({std::nullopt, "Door convention", rename.from, rename.to});
        }
    }
}

void addTwinsFor(RenameDraft& draft, NameInMaps::Of of, const OldNames& oldNames, const std::string& to) {
    for (const auto& [name, levels] : oldNames) {
        addTwinRules(draft, {of, name, to, levels});
    }
}

} // namespace

void renameType(RenameDraft& draft, const Rename& rename) {
    requireAllDefinitions(draft.game(), rename.from);
    requireFreeType(draft.game(), rename);
    defineIfLacking(draft, rename.from);
    renameSharedDefinition(draft, rename);
    followTypeInConventions(draft, rename);
    OldNames inMaps;
    forEachReadLevel(draft.game(), [&](std::size_t number, const Level& level) {
        const std::vector<std::string> classes = classesFor(level.settings, rename.from);
        draft.edit(number, [&](Edit& edit) {
            renameInDefinitions(draft, number, edit, rename);
            forEachItem(level, [&]<class Item>(Slot slot, const Item& item) {
                if (item.type != rename.from) {
                    return;
                }
                const Spot spot{number, refTo(slot, item)};
                collectionOf<Item>(edit).modify(slot).type = rename.to;
                draft.tell({spot, "Type", rename.from, rename.to});
                const auto old = std::ranges::find_if(
                    classes, [&](const std::string& name) { return hadClassInMap(item.origin, name); });
                if (old == classes.end() || *old == rename.to || !draft.tellOfMap({spot, "Class", *old, rename.to})) {
                    return;
                }
                inMaps[*old].insert(number);
                // So that the map's later objects of this class get the new name too.
                if (std::vector<SeenType>& seen = edit.settings().map->seen.types;
                    std::ranges::count(seen, *old, &SeenType::name) == 0) {
                    seen.push_back({*old, rename.to});
                }
            });
        });
    });
    addTwinsFor(draft, NameInMaps::Of::Class, inMaps, rename.to);
}

void renameField(RenameDraft& draft, const Rename& rename) {
    requireAllDefinitions(draft.game(), rename.within);
    defineIfLacking(draft, rename.within);
    makeFieldOfFreeProperty(draft, rename);
    requireFreeField(draft.game(), rename);
    renameSharedDefinition(draft, rename);
    followFieldInConventions(draft, rename);
    OldNames inMaps;
    forEachReadLevel(draft.game(), [&](std::size_t number, const Level& level) {
        const Field* field = findField(level.settings.findType(rename.within), rename.from);
        if (!field) {
            return;
        }
        draft.edit(number, [&](Edit& edit) { renameInDefinitions(draft, number, edit, rename); });
        const std::vector<std::string> names = namesThroughTime(rename.from, field);
        forEachItem(level, [&](Slot slot, const auto& item) {
            if (item.type != rename.within) {
                return;
            }
            const Spot spot{number, refTo(slot, item)};
            if (item.properties.find(rename.from)) {
                draft.tell({spot, "Field", rename.from, rename.to});
            }
            const auto old = std::ranges::find_if(
                names, [&](const std::string& name) { return hadPropertyInMap(item.origin, name); });
            if (old != names.end() && *old != rename.to &&
                draft.tellOfMap({spot, "Name of a property", *old, rename.to})) {
                inMaps[*old].insert(number);
            }
        });
    });
    addTwinsFor(draft, NameInMaps::Of::Property, inMaps, rename.to);
}

} // namespace zonesmith::renaming
