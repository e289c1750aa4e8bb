#include "../check.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/former_names.h"

#include <map>

// What a change to the shared types, made while this level was closed, leaves behind in it.

namespace zonesmith::checks {

const ProblemKind kinds::missingType{.code = "missing-type", .title = "Type that the shared types lack"};
const ProblemKind kinds::renamedField{.code = "renamed-field", .title = "Value under a field's former name"};

namespace {

std::string zonesHave(const Level& level, const std::vector<Slot>& zones) {
    return zones.size() == 1 ? inQuotes(level.zones[zones.front()].label()) + " has"
                             : std::to_string(zones.size()) + " zones have";
}

const ZoneType* renamedSharedType(const Settings& settings, const std::string& name) {
    return settings.sharedTypes ? findRenamed(settings.sharedTypes->types, name) : nullptr;
}

/// The fields whose values the zone holds under a former name, by that name.
Renames fieldsLeftBehind(const ZoneType& type, const Zone& zone) {
    Renames names;
    for (const Member& property : zone.properties) {
        if (const Field* field = findRenamed(type.fields, property.name); field && !zone.properties.find(field->name)) {
            names[property.name] = field->name;
        }
    }
    return names;
}

void followRenames(Edit& edit, const Problem& problem) {
    const Settings& settings = edit.level().settings;
    for (const Slot slot : problem.zones) {
        if (!edit.zones.has(slot)) {
            continue;
        }
        Zone& zone = edit.zones.modify(slot);
        const ZoneType* type = settings.findType(zone.type);
        type = type ? type : renamedSharedType(settings, zone.type);
        if (!type) {
            continue;
        }
        if (zone.type != type->name && settings.map) {
            // So that the map's later objects of this class get the new name too.
            for (SeenType& seen : edit.settings().map->seen.types) {
                seen.into = seen.into == zone.type ? type->name : seen.into;
            }
        }
        zone.type = type->name;
        // One at a time, as two may be former names of one field.
        for (auto names = fieldsLeftBehind(*type, zone); !names.empty(); names = fieldsLeftBehind(*type, zone)) {
            edits::renameProperties(zone.properties, {*names.begin()});
        }
    }
}

const Fix followTheRename{"Follow the Rename", followRenames};

const Fix defineTheTypeHere{"Define the Type in This Level", [](Edit& edit, const Problem& problem) {
                                if (!edit.settings().findType(problem.subject)) {
                                    edit.settings().types.push_back({.name = problem.subject});
                                }
                            }};

const Fix clearTheType{"Clear the Type", [](Edit& edit, const Problem& problem) {
                           for (const Slot zone : problem.zones) {
                               if (edit.zones.has(zone)) {
                                   edit.zones.modify(zone).type.clear();
                               }
                           }
                       }};

Problem missingTypeProblem(const Level& level, const std::string& type, const std::vector<Slot>& zones) {
    Problem problem{.kind = &kinds::missingType,
                    .message = zonesHave(level, zones) + " the type " + inQuotes(type),
                    .zones = zones,
                    .subject = type,
                    .fixes = {&defineTheTypeHere, &clearTheType}};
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

void findMissingTypes(const Checking& checking) {
    const Level& level = checking.level;
    if (!level.settings.sharedTypes || !level.settings.sharedTypes->error.empty()) {
        return;
    }
    std::map<std::string, std::vector<Slot>> byType;
    std::map<std::array<std::string, 3>, std::vector<Slot>> byTypeAndNames;
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (const ZoneType* type = level.settings.findType(zone.type)) {
            for (const auto& [old, now] : fieldsLeftBehind(*type, zone)) {
                byTypeAndNames[{type->name, old, now}].push_back(slot);
            }
        } else if (!zone.type.empty()) {
            byType[zone.type].push_back(slot);
        }
    });
    for (const auto& [type, zones] : byType) {
        checking.found.push_back(missingTypeProblem(level, type, zones));
    }
    for (const auto& [names, zones] : byTypeAndNames) {
        checking.found.push_back({.kind = &kinds::renamedField,
                                  .message = zonesHave(level, zones) + " a value for " + inQuotes(names[1]) +
                                             ", which the type " + inQuotes(names[0]) + " now calls " +
                                             inQuotes(names[2]) + ".",
                                  .zones = zones,
                                  .subject = names[0] + '.' + names[1],
                                  .fixes = {&followTheRename}});
    }
}

bool mayMissTypes(const LevelIndex& index, const Change& change) {
    return change.settings.after != nullptr ||
           (index.level().settings.sharedTypes &&
            (changesAny(change, &Zone::type) || changesAny(change, &Zone::properties) ||
             changesAny(change, &Zone::name) || changesAny(change, &Zone::id)));
}

} // namespace

extern const Check missingTypeCheck{
    .topic = Topic::NamesAndFields, .rank = 7, .ofLevel = findMissingTypes, .isAffected = mayMissTypes};

} // namespace zonesmith::checks
