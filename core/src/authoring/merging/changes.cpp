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
    const Entries oldEntries = entriesOf(place, before);
    const Entries newEntries = entriesOf(place, after);
    std::vector<ValueChange> changes;
    if ((division == Division::List || division == Division::Set) && isReordered(oldEntries.keys, newEntries.keys)) {
        changes.push_back({place, listOf(oldEntries.keys), listOf(newEntries.keys), true});
    }
    for (const std::string& key : interleaved(oldEntries.keys, newEntries.keys)) {
        std::ranges::move(changesBetween(below(place, key), oldEntries[key], newEntries[key]),
                          std::back_inserter(changes));
    }
    return changes;
}

} // namespace zonesmith::merging
