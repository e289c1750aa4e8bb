#include "../rule.h"
#include "../wording.h"
#include "field_fixes.h"
#include "zonesmith/level/references.h"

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

bool mayBreakReferences(const LevelIndex&, const Change& change) {
    return change.settings.after || !change.probes.empty() || changesAny(change, &Zone::id) ||
           changesAny(change, &Zone::name) || changesAny(change, &Zone::type) ||
           changesAny(change, &Zone::properties) || changesAny(change, &Zone::origin);
}

} // namespace

extern const Rule brokenReference{.ofLevel = findBrokenReferences, .isAffected = mayBreakReferences};

} // namespace zonesmith::checks
