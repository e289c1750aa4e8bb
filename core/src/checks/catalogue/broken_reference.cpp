#include "../check.h"
#include "../field_fixes.h"
#include "../layer_census.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/references.h"

#include <set>
#include <tuple>

namespace zonesmith::checks {

const ProblemKind kinds::brokenReference{.code = "broken-reference",
                                         .title = "Reference to a zone or layer that is gone",
                                         .severity = Severity::Error,
                                         .subject = DismissalSubject::FieldRouteOrLayer};
const ProblemKind kinds::staleDismissal{.code = "stale-dismissal", .title = "Dismissal of something that is gone"};

namespace {

using edits::Holder;
using edits::Reference;

/// A map may refer to a point, which arrives as a probe.
bool hasZoneOrProbe(const Level& level, const std::string& id) { return level.zones.find(id) || level.probes.find(id); }

template <class Item> void checkFieldReference(const Checking& checking, const Reference& reference) {
    const auto slot = static_cast<Slot>(reference.owner);
    const Item& item = collectionOf<Item>(checking.level)[slot];
    const std::string id(reference.target);
    if (!hasZoneOrProbe(checking.level, id) && !isLeftInMap(item.origin, id)) {
        const std::string field(reference.field);
        checking.found.push_back(
            aboutItem(refTo(slot, item), {.kind = &kinds::brokenReference,
                                          .message = inQuotes(field) + " of " + inQuotes(item.title()) + " refers to " +
                                                     inQuotes(id) + ", but no zone has that id.",
                                          .subject = field,
                                          .fixes = {&clearTheField}}));
    }
}

std::string subjectOfDefault(const Settings& settings, const Reference& reference) {
    return settings.types[reference.owner].name + '.' + std::string(reference.field);
}

void applyDefaultRemoval(Edit& edit, const Problem& problem) {
    edits::rewriteReferences(edit, [&](const Reference& reference) {
        const bool isMeant = reference.holder == Holder::FieldDefault &&
                             subjectOfDefault(edit.currentSettings(), reference) == problem.subject;
        return isMeant ? std::optional(edits::Targets{}) : std::nullopt;
    });
}

const Fix clearTheDefault{"Clear the Default", applyDefaultRemoval};

void checkDefaultReference(const Checking& checking, const Reference& reference) {
    const Settings& settings = checking.level.settings;
    if (const std::string id(reference.target); !hasZoneOrProbe(checking.level, id)) {
        checking.found.push_back({.kind = &kinds::brokenReference,
                                  .message = "The default of " + inQuotes(std::string(reference.field)) + " in type " +
                                             inQuotes(settings.types[reference.owner].name) + " refers to " +
                                             inQuotes(id) + ", but no zone has that id.",
                                  .subject = subjectOfDefault(settings, reference),
                                  .fixes = {&clearTheDefault}});
    }
}

std::string subjectOfDismissal(const Dismissal& dismissal) {
    std::string subject = dismissal.code;
    for (const std::string& id : dismissal.zones) {
        subject.append(" ").append(id);
    }
    return dismissal.subject.empty() ? subject : subject + ' ' + dismissal.subject;
}

void applyDismissalRemoval(Edit& edit, const Problem& problem) {
    std::erase_if(edit.settings().rules.dismissed,
                  [&](const Dismissal& dismissal) { return subjectOfDismissal(dismissal) == problem.subject; });
}

const Fix removeTheDismissal{"Remove the Dismissal", applyDismissalRemoval};

/// In words, what a dismissal names that the level lacks. Empty if it is there. Counts the `layers` if it must.
std::string whatDismissalLacks(const Level& level, std::optional<LayerCensus>& layers, const Reference& reference) {
    const Settings& settings = level.settings;
    const Dismissal& dismissal = settings.rules.dismissed[reference.owner];
    const std::string name(reference.target);
    const auto unless = [&](bool isThere, const char* what) { return isThere ? "" : what + inQuotes(name); };
    switch (reference.holder) {
    case Holder::Dismissal: return unless(findItem(level, name).has_value(), "zone ");
    case Holder::DismissalProbe: return unless(level.probes.count(name) > 0, "probe ");
    case Holder::DismissalRoute:
        return unless(std::ranges::count(settings.rules.routes, name, &Route::id) > 0, "route ");
    case Holder::DismissalWalk: return unless(std::ranges::count(settings.walks, name, &Walk::id) > 0, "walk ");
    case Holder::DismissalField: {
        const auto item = findItem(level, dismissal.zones.front());
        const ZoneType* type = item ? settings.findType(typeOf(level, *item)) : nullptr;
        return unless(type == nullptr || findField(type, name) != nullptr, "field ");
    }
    default:
        if (!layers) {
            layers.emplace(level);
        }
        // That the layer is gone may be just what was accepted.
        return unless(findAdjustableKind(dismissal.code) == &kinds::brokenReference || layers->exists(name), "layer ");
    }
}

void reportStaleDismissal(const Checking& checking, const Dismissal& dismissal, const std::string& lacking) {
    const ProblemKind* kind = findAdjustableKind(dismissal.code);
    checking.found.push_back({.kind = &kinds::staleDismissal,
                              .message = "A dismissal of " +
                                         inQuotes(kind ? std::string(kind->title) : dismissal.code) + " names " +
                                         lacking + ", which is gone.",
                              .subject = subjectOfDismissal(dismissal),
                              .fixes = {&removeTheDismissal}});
}

void findBrokenReferences(const Checking& checking) {
    const Level& level = checking.level;
    std::optional<LayerCensus> layers;
    std::set<std::size_t> stale;
    edits::listReferences(Edit(level), [&](const Reference& reference) {
        switch (reference.holder) {
        case Holder::Field: checkFieldReference<Zone>(checking, reference); break;
        case Holder::MarkerField: checkFieldReference<Probe>(checking, reference); break;
        case Holder::FieldDefault: checkDefaultReference(checking, reference); break;
        case Holder::Dismissal:
        case Holder::DismissalProbe:
        case Holder::DismissalRoute:
        case Holder::DismissalWalk:
        case Holder::DismissalField:
        case Holder::DismissalLayer:
            if (const std::string lacking = whatDismissalLacks(level, layers, reference);
                !lacking.empty() && stale.insert(reference.owner).second) {
                reportStaleDismissal(checking, level.settings.rules.dismissed[reference.owner], lacking);
            }
            break;
        case Holder::DoorPlace:
        case Holder::ProbeInside:
        case Holder::ProbeOutside:
        case Holder::WalkEvent:
        case Holder::MustCover:
        case Holder::MustCross:
        case Holder::LayerRule:
        case Holder::BlockedBy:
        case Holder::ExportLayer: break; // Each has a check of its own.
        }
    });
}

bool mayBreakFields(const LevelIndex& index, const Change& change) {
    const auto changesTarget = [&](const auto& swap) {
        return !(swap.before && swap.after && swap.before->id == swap.after->id) &&
               ((swap.before && index.isReferredTo(swap.before->id)) ||
                (swap.after && index.isReferredTo(swap.after->id)));
    };
    const auto refers = [&](const auto* item) {
        bool any = false;
        if (item) {
            forEachReference(index.level().settings, *item, [&](const Field&, const std::string&) { any = true; });
        }
        return any;
    };
    const auto changesSource = [&](const auto& swap) {
        const auto read = [](const auto& item) {
            return std::tie(item.id, item.name, item.type, item.properties, item.kinds, item.origin);
        };
        const auto* before = asItem(swap.before.get());
        const auto* after = asItem(swap.after.get());
        return (refers(before) || refers(after)) && (!before || !after || read(*before) != read(*after));
    };
    return std::ranges::any_of(change.zones, changesSource) || std::ranges::any_of(change.zones, changesTarget) ||
           std::ranges::any_of(change.probes, changesSource) || std::ranges::any_of(change.probes, changesTarget);
}

bool mayBreakReferences(const LevelIndex& index, const Change& change) {
    if (change.settings.after || mayBreakFields(index, change)) {
        return true;
    }
    bool settingsRefer = false;
    edits::listReferences(index.level().settings, [&](const Reference&) { settingsRefer = true; });
    const auto changesProbeId = [](const Swap<Probe>& swap) {
        return !swap.before || !swap.after || swap.before->id != swap.after->id;
    };
    return settingsRefer &&
           (changesAny(change, &Zone::id) || changesAny(change, &Zone::layer) || changesAny(change, &Zone::type) ||
            std::ranges::any_of(change.probes, changesProbeId) || changesMarkers<&Probe::layer, &Probe::type>(change));
}

} // namespace

extern const Check brokenReferenceCheck{
    .topic = Topic::NamesAndFields, .rank = 4, .ofLevel = findBrokenReferences, .isAffected = mayBreakReferences};

} // namespace zonesmith::checks
