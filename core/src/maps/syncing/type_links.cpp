#include "type_links.h"

#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/former_names.h"
#include "zonesmith/model/names_in_words.h"

namespace zonesmith::syncing {
namespace {

std::string printOfField(const Field& field) {
    return printOfValue(Array{std::string(fieldKindNames[static_cast<std::size_t>(field.kind)]), field.defaultValue,
                              Array(field.choices.begin(), field.choices.end())});
}

/// `before` is the fingerprint of what the map last said of the field, if it said anything.
void takeField(ZoneType& type, const Field& fresh, const Value* before, std::vector<std::string>& notes) {
    if (before && before->text() == printOfField(fresh)) {
        return;
    }
    const Field* renamed = findRenamed(type.fields, fresh.name);
    const auto own = std::ranges::find(type.fields, renamed ? renamed->name : fresh.name, &Field::name);
    if (own == type.fields.end()) {
        type.fields.push_back(fresh);
    } else if (before && before->text() == printOfField(*own)) {
        *own = {own->name, fresh.kind, fresh.defaultValue, own->required, fresh.choices, own->unknown};
    } else if (printOfField(*own) != printOfField(fresh)) {
        // The map's objects may use its new choices.
        for (const std::string& choice : own->kind == fresh.kind ? fresh.choices : std::vector<std::string>()) {
            if (std::ranges::find(own->choices, choice) == own->choices.end()) {
                own->choices.push_back(choice);
            }
        }
        notes.push_back("Field " + words::inQuotes(fresh.name) + " of type " + words::inQuotes(type.name) +
                        " stays as it is here. The map has it as " +
                        std::string(fieldKindNames[static_cast<std::size_t>(fresh.kind)]) +
                        (fresh.defaultValue.isNull() ? "" : " with the default " + toJson(fresh.defaultValue)) + '.');
    }
}

/// Shared types are not a map's to change, unless they are its project's, which come from the game's maps.
ZoneType* typeForMapToChange(Settings& settings, const std::string& name) {
    const auto among = [&](std::vector<ZoneType>& types) {
        const auto found = std::ranges::find(types, name, &ZoneType::name);
        return found == types.end() ? nullptr : &*found;
    };
    ZoneType* own = among(settings.types);
    return !own && settings.project && settings.sharedTypes ? among(settings.sharedTypes->types) : own;
}

} // namespace

TypeLinks::TypeLinks(const Level& level, const Map& map, bool isSameMap) : map_(&map), settings_(&level.settings) {
    if (isSameMap && level.settings.map) {
        former_ = seen_ = level.settings.map->seen.types;
    }
}

std::vector<std::string> TypeLinks::followRenames(Edit& edit, const Sides& sides) {
    std::map<std::string, std::set<std::string>> successors;
    std::set<std::pair<bool, Slot>> following;
    for (const Holding& holding : sides.holdings) {
        if (holding.offer != nobody) {
            if (holding.signs.type != sides.offers[holding.offer].signs.type) {
                for (const Slot slot : holding.pieces) {
                    following.emplace(holding.isProbe, slot);
                }
            }
            successors[holding.signs.type].insert(sides.offers[holding.offer].zone->type);
        }
    }
    std::vector<std::string> sentences;
    for (const ZoneType& type : edit.level().settings.types) {
        const std::set<std::string>& next = successors[printOf(type.name)];
        if (next.size() != 1 || next.begin()->empty() || edit.settings().findType(*next.begin()) ||
            std::ranges::count(map_->types, type.name, &ZoneType::name) > 0 ||
            std::ranges::count(seen_, *next.begin(), &SeenType::name) > 0) {
            continue;
        }
        const std::string& name = *next.begin();
        sentences.push_back("The map's class " + words::inQuotes(type.name) + " is now " + words::inQuotes(name) + '.');
        // Zones that the designer gave the old type keep it.
        bool isStillUsed = false;
        edit.level().zones.forEach([&](Slot slot, const Zone& zone) {
            isStillUsed = isStillUsed || (zone.type == type.name && !following.contains({false, slot}));
        });
        edit.level().probes.forEach([&](Slot slot, const Probe& probe) {
            isStillUsed = isStillUsed || (probe.type == type.name && !following.contains({true, slot}));
        });
        std::vector<ZoneType>& types = edit.settings().types;
        (isStillUsed ? types.emplace_back(type) : *std::ranges::find(types, type.name, &ZoneType::name)).name = name;
        if (const auto seen = std::ranges::find(seen_, type.name, &SeenType::name); seen != seen_.end()) {
            seen->name = seen->into = name;
        }
    }
    return sentences;
}

const std::string& TypeLinks::into(const std::string& name) const {
    const auto seen = std::ranges::find(seen_, name, &SeenType::name);
    return seen == seen_.end() ? name : seen->into;
}

bool TypeLinks::isAsImported(const std::string& name, const Signs& signs) const {
    return printOf(name) == signs.type || std::ranges::any_of(former_, [&](const SeenType& one) {
               return one.into == name && printOf(one.name) == signs.type;
           });
}

Renames TypeLinks::renamedFields(const std::string& type, const Object& properties) const {
    Renames names;
    if (const ZoneType* defined = settings_->findType(type)) {
        for (const Field& field : defined->fields) {
            const auto former = std::ranges::find_if(properties, [&](const Member& property) {
                return wasCalled(field, property.name) && findRenamed(defined->fields, property.name) == &field;
            });
            if (former != properties.end() && !properties.find(field.name)) {
                names[former->name] = field.name;
            }
        }
    }
    return names;
}

std::vector<std::string> TypeLinks::takeFields(Settings& settings, const std::set<std::string>& used,
                                               std::vector<std::string>& notes) {
    std::vector<std::string> sentences;
    std::vector<ZoneType> offered = map_->types;
    // A class that only a tile's property gives has no definition, which among shared types would be a finding.
    for (const std::string& name : used) {
        if (settings.project && std::ranges::count(offered, name, &ZoneType::name) == 0) {
            offered.push_back({.name = name});
        }
    }
    for (const ZoneType& fresh : offered) {
        if (fresh.name.empty() || !used.contains(fresh.name)) {
            continue;
        }
        auto seen = std::ranges::find(seen_, fresh.name, &SeenType::name);
        const bool isNew = seen == seen_.end();
        if (isNew && !settings.findType(fresh.name) && hasUnreadableTypes(settings)) {
            continue;
        }
        if (isNew) {
            const ZoneType* renamed = settings.sharedTypes && !settings.findType(fresh.name)
                                          ? findRenamed(settings.sharedTypes->types, fresh.name)
                                          : nullptr;
            seen = seen_.insert(seen, {fresh.name, renamed ? renamed->name : fresh.name});
        }
        // A type that was deleted here stays so.
        const bool isAdded = isNew && !settings.findType(seen->into);
        if (isAdded) {
            settings.types.push_back({.name = fresh.name, .color = fresh.color});
        }
        ZoneType* own = typeForMapToChange(settings, seen->into);
        const std::vector<Field> before = own ? own->fields : std::vector<Field>();
        for (const Field& field : fresh.fields) {
            // A level file can't hold such a field. A zone keeps its value as a free property.
            if (field.name.empty()) {
                continue;
            }
            if (own) {
                takeField(*own, field, seen->fields.find(field.name), notes);
            }
            seen->fields.set(field.name, printOfField(field));
        }
        if (!isNew && own && own->fields != before) {
            sentences.push_back("The fields of type " + words::inQuotes(own->name) + " have changed.");
        }
    }
    return sentences;
}

} // namespace zonesmith::syncing
