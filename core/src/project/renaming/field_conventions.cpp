#include "field_conventions.h"

#include "twin_rules.h"
#include "zonesmith/maps/matching.h"

namespace zonesmith::renaming {
namespace {

/// Returns whether it was a pattern, which other properties may still need.
bool followInSource(std::string& source, const Rename& rename) {
    if (source == rename.from || source.starts_with(rename.from + '.')) {
        source.replace(0, rename.from.size(), rename.to);
    } else if (!source.empty() && !source.starts_with('@') && losesMatch(source, rename.from, rename.to)) {
        source = rename.to;
        return true;
    }
    return false;
}

/// Whether some of the ends of a convention's doors have the type, and whether some have another.
struct TypeCensus {
    bool hasIt = false;
    bool hasOther = false;

    void count(bool isOfType) { (isOfType ? hasIt : hasOther) = true; }
};

} // namespace

void followFieldInConventions(RenameDraft& draft, const Rename& rename) {
    const std::vector<DoorConvention> conventions = draft.project().doors.list;
    std::vector<TypeCensus> doors(conventions.size());
    std::vector<TypeCensus> places(conventions.size());
    for (const Link& link : linksOf(draft.game())) {
        if (link.convention) {
            doors[*link.convention].count(typeOf(draft.level(link.level), link.door) == rename.within);
            if (link.to && link.to->item) {
                places[*link.convention].count(typeOf(draft.level(link.to->level), *link.to->item) == rename.within);
            }
        }
    }

    std::vector<DoorConvention> followed;
    for (std::size_t number = 0; number < conventions.size(); ++number) {
        DoorConvention kept = conventions[number];
        if (places[number].hasIt && !places[number].hasOther) {
            followInSource(kept.placeKey, rename);
        }
        DoorConvention renamed = kept;
        bool isStillNeeded = doors[number].hasOther;
        if (doors[number].hasIt || kept.match.type == rename.within) {
            for (std::string* source :
                 {&renamed.level, &renamed.place, &renamed.x, &renamed.y, &renamed.match.property}) {
                isStillNeeded = followInSource(*source, rename) || isStillNeeded;
            }
        }
        if (renamed != conventions[number]) {
            draft.tell({std::nullopt, "Door convention", rename.from, rename.to});
        }
        if (renamed != kept && isStillNeeded) {
            // The twin takes only this type's doors, and no more of them than before.
            renamed.skipsEmpty = renamed.skipsEmpty || (!kept.match.type && !kept.match.name);
            renamed.match.type = patternFor(rename.within);
            if (renamed.match.property.empty() && renamed.level == rename.to) {
                renamed.match.property = patternFor(rename.to);
            }
            followed.push_back(std::move(renamed));
            followed.push_back(std::move(kept));
        } else {
            followed.push_back(std::move(renamed));
        }
    }
    draft.project().doors.list = std::move(followed);
}

} // namespace zonesmith::renaming
