// What an import has left for the designer to settle.

#include "../check.h"
#include "../item_problems.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/door_places.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/authoring/edits/removal.h"

namespace zonesmith::checks {

const ProblemKind kinds::goneFromMap{.code = "gone-from-map", .title = "Edited zone that has left the map"};
const ProblemKind kinds::editOverruled{.code = "edit-overruled", .title = "Edit that the map has overruled"};

namespace {

const Fix keepAsOwn{"Keep It as My Own", [](Edit& edit, const Problem& problem) {
                        mendItemOf(edit, problem, [](auto& item) { detachFromMap(item.origin); });
                    }};
const Fix deleteStray{"Delete It", [](Edit& edit, const Problem& problem) {
                          edits::removeItems(edit, problem.zones,
                                             problem.probe ? std::span(&*problem.probe, 1) : std::span<const Slot>());
                      }};
const Fix restoreOwnVersion{"Bring My Version Back", [](Edit& edit, const Problem& problem) {
                                mendItemOf(edit, problem, [](auto& item) { restoreOverruled(item); });
                                edits::followNames(edit);
                            }};
const Fix acceptMapVersion{"Keep the Map's", [](Edit& edit, const Problem& problem) {
                               mendItemOf(edit, problem, [](auto& item) { forgetOverruled(item.origin); });
                           }};

std::string whyItStays(Departure departure) {
    switch (departure) {
    case Departure::Map: return " came from another map. It stays for your edits or references.";
    case Departure::Piece: return " was cut from an object that the map has reshaped since.";
    case Departure::Object: break;
    }
    return " has left the map or its chosen layers. It stays for your edits or references.";
}

/// `about` names the zone or probe.
void reportLeftovers(const Checking& checking, const Object& origin, const std::string& label, const Problem& about) {
    const auto report = [&](const ProblemKind& kind, std::string message, std::vector<const Fix*> fixes) {
        Problem& problem = checking.found.emplace_back(about);
        problem.setKind(kind);
        problem.message = std::move(message);
        problem.fixes = std::move(fixes);
    };
    if (const std::optional<Departure> departure = departureOf(origin)) {
        report(kinds::goneFromMap, inQuotes(label) + whyItStays(*departure), {&keepAsOwn, &deleteStray});
    }
    std::string things;
    for (const std::string& thing : overruledIn(origin)) {
        things += (things.empty() ? "" : ", ") + thing;
    }
    if (!things.empty()) {
        report(kinds::editOverruled,
               "You and the map both changed " + inQuotes(label) + " (" + things + "). It has the map's version.",
               {&restoreOwnVersion, &acceptMapVersion});
    }
}

void findZoneLeftovers(const Checking& checking, Slot slot) {
    if (const Zone& zone = checking.level.zones[slot]; !zone.origin.empty()) {
        reportLeftovers(checking, zone.origin, zone.title(), {.zones = {slot}});
    }
}

void findProbeLeftovers(const Checking& checking) {
    checking.level.probes.forEach([&](Slot slot, const Probe& probe) {
        reportLeftovers(checking, probe.origin, probe.title(),
                        {.probe = slot, .marks = {{Mark::Kind::Spot, probe.at}}});
    });
}

} // namespace

extern const Check importLeftoversCheck{
    .topic = Topic::Maps,
    .rank = 2,
    .ofZone = findZoneLeftovers,
    .ofLevel = findProbeLeftovers,
    .isAffected = [](const LevelIndex&, const Change& change) { return !change.probes.empty(); }};

} // namespace zonesmith::checks
