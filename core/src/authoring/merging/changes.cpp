#include "changes.h"

#include "order.h"

#include <algorithm>
#include <iterator>

namespace zonesmith::merging {

std::vector<ValueChange> changesBetween(const Place& place, const Entry& before, const Entry& after) {
    if (before == after) {
        return {};
    }
    const Division division = kindAt(place).division;
    if (division == Division::Shape || !divides(place, before) || !divides(place, after)) {
        return {ValueChange{place, before, after}};
    }
    const Parts oldParts = partsOf(place, before);
    const Parts newParts = partsOf(place, after);
    std::vector<ValueChange> changes;
    if ((division == Division::List || division == Division::Set) && isReordered(oldParts.keys, newParts.keys)) {
        changes.push_back({place, listOf(oldParts.keys), listOf(newParts.keys), true});
    }
    for (const std::string& key : interleaved(oldParts.keys, newParts.keys)) {
        std::ranges::move(changesBetween(below(place, key), oldParts[key], newParts[key]), std::back_inserter(changes));
    }
    return changes;
}

} // namespace zonesmith::merging
