#include "../rule.h"
#include "../wording.h"
#include "field_fixes.h"
#include "zonesmith/level/references.h"

#include <tuple>

namespace zonesmith::checks {
namespace {

void findBrokenReferences(const Checking& checking) {
    const Level& level = checking.level;
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        forEachReference(level.settings, zone, [&](const Field& field, const std::string& id) {
            // A map may refer to a point, which arrives as a probe.
            if (!level.zones.find(id) && !level.probes.find(id) && !refersIntoMap(zone, id)) {
                checking.found.push_back({.code = "broken-reference",
                                          .message = inQuotes(field.name) + " of " + inQuotes(zone.label()) +
                                                     " refers to " + inQuotes(id) + ", but no zone has that id.",
                                          .zones = {slot},
                                          .subject = field.name,
                                          .fixes = {&clearTheField}});
            }
        });
    });
}

bool mayBreakReferences(const LevelIndex& index, const Change& change) {
    const auto changesTarget = [&](const auto& swap) {
        return !(swap.before && swap.after && swap.before->id == swap.after->id) &&
               ((swap.before && index.isReferredTo(swap.before->id)) ||
                (swap.after && index.isReferredTo(swap.after->id)));
    };
    const auto refers = [&](const ZonePtr& zone) {
        bool any = false;
        if (zone) {
            forEachReference(index.level().settings, *zone, [&](const Field&, const std::string&) { any = true; });
        }
        return any;
    };
    const auto changesSource = [&](const Swap<Zone>& swap) {
        const auto read = [](const Zone& zone) {
            return std::tie(zone.id, zone.name, zone.type, zone.properties, zone.origin);
        };
        return (refers(swap.before) || refers(swap.after)) &&
               (!swap.before || !swap.after || read(*swap.before) != read(*swap.after));
    };
    return changesTypes(change.settings) || std::ranges::any_of(change.zones, changesSource) ||
           std::ranges::any_of(change.zones, changesTarget) || std::ranges::any_of(change.probes, changesTarget);
}

} // namespace

extern const Rule brokenReference{.ofLevel = findBrokenReferences, .isAffected = mayBreakReferences};

} // namespace zonesmith::checks
