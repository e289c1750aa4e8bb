#include "free_property.h"

#include "zonesmith/model/fields.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/project/game_search.h"

#include <algorithm>
#include <set>

namespace zonesmith::renaming {
namespace {

/// None for a list or a group. `said` is what the item's `kinds` say of it, if anything.
std::optional<FieldKind> kindForValue(const Value& value, const Value* said) {
    if (const auto name = said ? std::ranges::find(fieldKindNames, said->text()) : fieldKindNames.end();
        name != fieldKindNames.end()) {
        return static_cast<FieldKind>(name - fieldKindNames.begin());
    }
    for (const FieldKind kind : {FieldKind::Bool, FieldKind::Int, FieldKind::Float, FieldKind::Text}) {
        if (fits(value, {.kind = kind})) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace

void makeFieldOfFreeProperty(RenameDraft& draft, const Rename& rename) {
    std::set<std::optional<FieldKind>> kinds;
    std::set<std::size_t> withOwnType;
    bool isShared = false;
    forEachReadLevel(draft.game(), [&](std::size_t number, const Level& level) {
        const ZoneType* type = level.settings.findType(rename.within);
        if (findField(type, rename.from)) {
            return;
        }
        forEachItem(level, [&](Slot, const auto& item) {
            const Value* value = item.type == rename.within ? item.properties.find(rename.from) : nullptr;
            if (!value) {
                return;
            }
            if (!type) {
                throw Refused{"Level " + words::inQuotes(draft.game().nameOf(number)) + " does not define the type " +
                              words::inQuotes(rename.within) + '.'};
            }
            kinds.insert(kindForValue(*value, item.kinds.find(rename.from)));
            if (std::ranges::count(level.settings.types, rename.within, &ZoneType::name) > 0) {
                withOwnType.insert(number);
            } else {
                isShared = true;
            }
        });
    });
    if (kinds.empty()) {
        return;
    }
    if (kinds.contains(FieldKind::Float)) {
        kinds.erase(FieldKind::Int);
    }
    if (kinds.size() > 1 || !*kinds.begin()) {
        throw Refused{"The values of " + words::inQuotes(rename.from) +
                      " fit no one kind. Make it a field of the type first."};
    }

    const auto addField = [&](std::vector<ZoneType>& types) {
        if (const auto type = std::ranges::find(types, rename.within, &ZoneType::name); type != types.end()) {
            type->fields.push_back({.name = rename.from, .kind = **kinds.begin()});
        }
    };
    if (isShared) {
        addField(draft.project().types->types);
    }
    for (std::size_t number = 0; number < draft.game().levels.size(); ++number) {
        draft.edit(number, [&](Edit& edit) {
            if (withOwnType.contains(number)) {
                addField(edit.settings().types);
            }
            if (isShared && edit.settings().sharedTypes) {
                addField(edit.settings().sharedTypes->types);
            }
        });
    }
    draft.note("The property " + words::inQuotes(rename.to) +
               " becomes a field of the type, so that imports know its old name.");
}

} // namespace zonesmith::renaming
