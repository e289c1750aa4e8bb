#include "../check.h"
#include "../item_problems.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/logic_edits.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/former_names.h"

#include <map>

// What a change to the shared types, made while this level was closed, leaves behind in it.

namespace zonesmith::checks {

const ProblemKind kinds::missingType{.code = "missing-type", .title = "Type that the shared types lack"};
const ProblemKind kinds::renamedField{.code = "renamed-field", .title = "Value under a field's former name"};

namespace {

/// Starts a problem about these zones or markers. It can name only one marker, so its fixes look for the others.
template <class Item> Problem problemOfAll(const Level& level, const std::vector<Slot>& slots) {
    Problem problem = isProbeType<Item> ? Problem{.probe = slots.front()} : Problem{.zones = slots};
    problem.message = slots.size() == 1
                          ? inQuotes(collectionOf<Item>(level)[slots.front()].title()) + " has"
                          : std::to_string(slots.size()) + (isProbeType<Item> ? " markers have" : " zones have");
    return problem;
}

/// Calls `mend(item)` for the problem's zones, or for the markers of its marker's type.
template <class Mend> void mendAllOf(Edit& edit, const Problem& problem, Mend mend) {
    for (const Slot slot : problem.zones) {
        if (edit.zones.has(slot)) {
            mend(edit.zones.modify(slot));
        }
    }
    const Level& level = edit.level();
    if (problem.probe && level.probes.has(*problem.probe)) {
        forEachMarker(level, [&](Slot slot, const Probe& marker) {
            if (marker.type == level.probes[*problem.probe].type && edit.probes.has(slot)) {
                mend(edit.probes.modify(slot));
            }
        });
    }
}

const ZoneType* renamedSharedType(const Settings& settings, const std::string& name) {
    return settings.sharedTypes ? findRenamed(settings.sharedTypes->types, name) : nullptr;
}

/// The fields whose values are held under a former name, by that name.
Renames fieldsLeftBehind(const ZoneType& type, const Object& properties) {
    Renames names;
    for (const Member& property : properties) {
        if (const Field* field = findRenamed(type.fields, property.name); field && !properties.find(field->name)) {
            names[property.name] = field->name;
        }
    }
    return names;
}

void followRenames(Edit& edit, const Problem& problem) {
    const Settings& settings = edit.level().settings;
    mendAllOf(edit, problem, [&](auto& item) {
        const ZoneType* type = settings.findType(item.type);
        type = type ? type : renamedSharedType(settings, item.type);
        if (!type) {
            return;
        }
        if (item.type != type->name && settings.map) {
            // So that the map's later objects of this class get the new name too.
            for (SeenType& seen : edit.settings().map->seen.types) {
                seen.into = seen.into == item.type ? type->name : seen.into;
            }
        }
        item.type = type->name;
        // One at a time, as two may be former names of one field.
        for (auto names = fieldsLeftBehind(*type, item.properties); !names.empty();
             names = fieldsLeftBehind(*type, item.properties)) {
            edits::renamePropertiesOf(item, {*names.begin()});
        }
    });
}

const Fix followTheRename{"Follow the Rename", followRenames};

const Fix defineTheTypeHere{"Define the Type in This Level", [](Edit& edit, const Problem& problem) {
                                if (!edit.settings().findType(problem.subject)) {
                                    edit.settings().types.push_back({.name = problem.subject});
                                }
                            }};

const Fix clearTheType{"Clear the Type", [](Edit& edit, const Problem& problem) {
                           mendAllOf(edit, problem, [](auto& item) { item.type.clear(); });
                       }};

Problem missingTypeProblem(const Level& level, const std::string& type, Problem problem) {
    problem.setKind(kinds::missingType);
    problem.message += " the type " + inQuotes(type);
    problem.subject = type;
    problem.fixes = {&defineTheTypeHere, &clearTheType};
    const std::string file = utf8FromPath(level.settings.sharedTypes->file.filename());
    if (const ZoneType* renamed = renamedSharedType(level.settings, type)) {
        problem.message += ", which " + file + " now calls " + inQuotes(renamed->name);
        problem.fixes.insert(problem.fixes.begin(), &followTheRename);
    } else {
        problem.message += ", which neither " + file + " nor this level defines";
    }
    problem.message += ", so its fields and defaults are missing.";
    return problem;
}

template <class Item> void findMissingTypesAmong(const Checking& checking) {
    const Level& level = checking.level;
    std::map<std::string, std::vector<Slot>> byType;
    std::map<std::array<std::string, 3>, std::vector<Slot>> byTypeAndNames;
    collectionOf<Item>(level).forEach([&](Slot slot, const Item& item) {
        if (!asItem(&item)) {
            return;
        }
        if (const ZoneType* type = level.settings.findType(item.type)) {
            for (const auto& [old, now] : fieldsLeftBehind(*type, item.properties)) {
                byTypeAndNames[{type->name, old, now}].push_back(slot);
            }
        } else if (!item.type.empty()) {
            byType[item.type].push_back(slot);
        }
    });
    for (const auto& [type, slots] : byType) {
        checking.found.push_back(missingTypeProblem(level, type, problemOfAll<Item>(level, slots)));
    }
    for (const auto& [names, slots] : byTypeAndNames) {
        Problem& problem = checking.found.emplace_back(problemOfAll<Item>(level, slots));
        problem.setKind(kinds::renamedField);
        problem.message += " a value for " + inQuotes(names[1]) + ", which the type " + inQuotes(names[0]) +
                           " now calls " + inQuotes(names[2]) + ".";
        problem.subject = names[0] + '.' + names[1];
        problem.fixes = {&followTheRename};
    }
}

void findMissingTypes(const Checking& checking) {
    if (const auto& shared = checking.level.settings.sharedTypes; shared && shared->error.empty()) {
        findMissingTypesAmong<Zone>(checking);
        findMissingTypesAmong<Probe>(checking);
    }
}

bool mayMissTypes(const LevelIndex& index, const Change& change) {
    return change.settings.after != nullptr ||
           (index.level().settings.sharedTypes &&
            (changesAny(change, &Zone::type) || changesAny(change, &Zone::properties) ||
             changesAny(change, &Zone::name) || changesAny(change, &Zone::id) ||
             changesMarkers<&Probe::type, &Probe::properties, &Probe::name, &Probe::id>(change)));
}

} // namespace

extern const Check missingTypeCheck{
    .topic = Topic::NamesAndFields, .rank = 7, .ofLevel = findMissingTypes, .isAffected = mayMissTypes};

} // namespace zonesmith::checks
