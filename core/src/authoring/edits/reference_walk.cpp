#include "zonesmith/authoring/edits/dismissal_subject.h"
#include "zonesmith/authoring/edits/door_places.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/model/references.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <type_traits>

// The holders are walked in one way, by a reader over constant ones and by a writer over copies.

namespace zonesmith::edits {
namespace {

/// What a dismissal's subject is, going by the check that it silences.
std::optional<Holder> holderOfSubject(const Dismissal& dismissal, const Rules& rules) {
    const auto ifNamed = [&](Holder holder) {
        return dismissal.subject.empty() ? std::nullopt : std::optional(holder);
    };
    const auto routeOrLayer = [&] {
        const bool isRoute = std::ranges::count(rules.routes, dismissal.subject, &Route::id) > 0;
        return isRoute ? Holder::DismissalRoute : Holder::DismissalLayer;
    };
    switch (dismissalSubjectOf(dismissal.code)) {
    case DismissalSubject::Probe: return ifNamed(Holder::DismissalProbe);
    case DismissalSubject::Route: return ifNamed(Holder::DismissalRoute);
    case DismissalSubject::Walk: return ifNamed(Holder::DismissalWalk);
    case DismissalSubject::Field: return dismissal.zones.empty() ? std::nullopt : ifNamed(Holder::DismissalField);
    case DismissalSubject::Layer: return Holder::DismissalLayer; // Which may be the one with no name.
    case DismissalSubject::RouteOrLayer: return routeOrLayer();
    case DismissalSubject::FieldRouteOrLayer:
        return dismissal.zones.empty() ? routeOrLayer() : ifNamed(Holder::DismissalField);
    case DismissalSubject::Other: break;
    }
    return std::nullopt;
}

// A walker has three calls. `name` takes one name, and says whether it is still there. `names` takes a set of them.
// `entries` takes a list, and a function that walks one entry and says whether to keep it.

struct DoorPlaces {
    explicit DoorPlaces(const Edit& edit) : before(edit.level()), after(edit) {}

    Places<Level> before;
    Places<Edit> after;
};

template <class Walker, class AnyDoor>
void walkDoorReference(const Walker& walker, const DoorPlaces& places, Slot slot, AnyDoor& door) {
    std::string id = places.before.idOf(door.place);
    const bool isThere = walker.name({.holder = Holder::DoorPlace, .owner = slot, .field = door.place}, id);
    if constexpr (!std::is_const_v<AnyDoor>) {
        // A door that goes by name does so for as long as the name leads to its place.
        if (id != places.before.idOf(door.place) && id != places.after.idOf(door.place)) {
            door.place = id;
        }
        if (!isThere) {
            door.at.reset();
        }
    }
}

template <class Walker, class AnyZone>
void walkZoneReferences(const Walker& walker, const Settings& settings, const DoorPlaces& places, Slot slot,
                        AnyZone& zone) {
    if (zone.door && !zone.door->place.empty() && staysInLevel(*zone.door, settings)) {
        walkDoorReference(walker, places, slot, *zone.door);
    }
    forEachReference(settings, zone, [&](const Field& field, auto& id) {
        walker.name({.holder = Holder::Field, .owner = slot, .field = field.name}, id);
    });
}

template <class Walker, class AnyProbe>
void walkProbeReferences(const Walker& walker, const Settings& settings, Slot slot, AnyProbe& probe) {
    if (probe.isMarker) {
        forEachReference(settings, probe, [&](const Field& field, auto& id) {
            walker.name({.holder = Holder::MarkerField, .owner = slot, .field = field.name}, id);
        });
    }
    walker.names({.holder = Holder::ProbeInside, .owner = slot}, probe.inside);
    walker.names({.holder = Holder::ProbeOutside, .owner = slot}, probe.outside);
}

template <class Walker, class AnyField>
void walkDefaultReference(const Walker& walker, std::size_t type, AnyField& field) {
    auto* id = field.kind == FieldKind::ZoneReference ? field.defaultValue.template as<std::string>() : nullptr;
    if (id && !id->empty() && !walker.name({.holder = Holder::FieldDefault, .owner = type, .field = field.name}, *id)) {
        if constexpr (!std::is_const_v<AnyField>) {
            field.defaultValue = {};
        }
    }
}

template <class Walker, class AnyRules> void walkRuleReferences(const Walker& walker, AnyRules& rules) {
    walker.entries(rules.layers, [&](std::size_t place, auto& rule) {
        if (!rule.mustCover.empty()) {
            walker.name({.holder = Holder::MustCover, .owner = place}, rule.mustCover);
        }
        return walker.name({.holder = Holder::LayerRule, .owner = place}, rule.layer);
    });
    for (std::size_t place = 0; place < rules.routes.size(); ++place) {
        walker.names({.holder = Holder::MustCross, .owner = place}, rules.routes[place].mustCross);
        walker.names({.holder = Holder::MustCross, .owner = place}, rules.routes[place].order);
        walker.names({.holder = Holder::BlockedBy, .owner = place}, rules.routes[place].blockedBy);
    }
    walker.entries(rules.dismissed, [&](std::size_t place, auto& dismissal) {
        const std::optional<Holder> subject = holderOfSubject(dismissal, rules);
        bool isWhole = !subject || walker.name({.holder = *subject, .owner = place}, dismissal.subject);
        for (auto& id : dismissal.zones) {
            isWhole = walker.name({.holder = Holder::Dismissal, .owner = place}, id) && isWhole;
        }
        return isWhole;
    });
}

template <class Walker, class AnySettings> void walkSettingsReferences(const Walker& walker, AnySettings& settings) {
    for (std::size_t place = 0; place < settings.types.size(); ++place) {
        for (auto& field : settings.types[place].fields) {
            walkDefaultReference(walker, place, field);
        }
    }
    for (std::size_t place = 0; place < settings.walks.size(); ++place) {
        if (auto& expected = settings.walks[place].expected) {
            walker.entries(*expected, [&](std::size_t, auto& event) {
                return walker.name({.holder = Holder::WalkEvent, .owner = place}, event.zone);
            });
        }
        if (auto& firings = settings.walks[place].expectedFirings) {
            walker.entries(*firings, [&](std::size_t, auto& firing) {
                return walker.name({.holder = Holder::WalkEvent, .owner = place}, firing.zone);
            });
        }
    }
    for (std::size_t place = 0; place < settings.exports.size(); ++place) {
        if (auto& layers = settings.exports[place].layers) {
            walker.names({.holder = Holder::ExportLayer, .owner = place}, *layers);
        }
    }
    walkRuleReferences(walker, settings.rules);
}

struct ReferenceReader {
    const std::function<void(const Reference&)>& visit;

    bool name(Reference reference, const std::string& target) const { // NOLINT(modernize-use-nodiscard)
        reference.target = target;
        visit(reference);
        return true;
    }

    void names(const Reference& reference, const std::vector<std::string>& targets) const {
        for (const std::string& target : targets) {
            name(reference, target);
        }
    }

    template <class Entry, class WalkEntry> void entries(const std::vector<Entry>& list, WalkEntry walk) const {
        for (std::size_t place = 0; place < list.size(); ++place) {
            walk(place, list[place]);
        }
    }
};

struct ReferenceWriter {
    const Rewriting& rewriting;

    bool name(Reference reference, std::string& target) const { // NOLINT(modernize-use-nodiscard)
        reference.target = target;
        const std::optional<Targets> now = rewriting(reference);
        if (now) {
            target = now->empty() ? std::string() : now->front();
        }
        return !now || !now->empty();
    }

    void names(Reference reference, std::vector<std::string>& targets) const {
        Targets rewritten;
        std::set<std::string> seen;
        for (const std::string& target : targets) {
            reference.target = target;
            for (const std::string& now : rewriting(reference).value_or(Targets{target})) {
                if (seen.insert(now).second) {
                    rewritten.push_back(now);
                }
            }
        }
        targets = std::move(rewritten);
    }

    template <class Entry, class WalkEntry> void entries(std::vector<Entry>& list, WalkEntry walk) const {
        std::vector<Entry> kept;
        for (std::size_t place = 0; place < list.size(); ++place) {
            if (walk(place, list[place])) {
                kept.push_back(std::move(list[place]));
            }
        }
        list = std::move(kept);
    }
};

/// A layer's first rule asks all that any did. One holds only one zone to cover, so each further zone keeps its own.
void combineLayerRules(std::vector<LayerRule>& rules) {
    std::vector<LayerRule> combined;
    for (LayerRule& rule : rules) {
        const auto first = std::ranges::find(combined, rule.layer, &LayerRule::layer);
        if (first == combined.end()) {
            combined.push_back(std::move(rule));
            continue;
        }
        first->mustNotOverlap = first->mustNotOverlap || rule.mustNotOverlap;
        first->oneMustWin = first->oneMustWin || rule.oneMustWin;
        // The whole map takes in its walkable ground.
        if (first->mustCoverArea != CoverArea::Map && rule.mustCoverArea != CoverArea::None) {
            first->mustCoverArea = rule.mustCoverArea;
        }
        for (const Member& member : rule.unknown) {
            if (!first->unknown.find(member.name)) {
                first->unknown.append(member.name, member.value);
            }
        }
        const auto coversTheSame = [&](const LayerRule& other) {
            return other.layer == rule.layer && other.mustCover == rule.mustCover;
        };
        if (first->mustCover.empty()) {
            first->mustCover = rule.mustCover;
        } else if (!rule.mustCover.empty() && std::ranges::none_of(combined, coversTheSame)) {
            combined.push_back({.layer = rule.layer, .mustCover = rule.mustCover});
        }
    }
    rules = std::move(combined);
}

void putDismissalsInOrder(std::vector<Dismissal>& dismissed) {
    std::set<std::tuple<std::string, std::vector<std::string>, std::string>> seen;
    std::vector<Dismissal> distinct;
    for (Dismissal& dismissal : dismissed) {
        std::ranges::sort(dismissal.zones);
        if (seen.emplace(dismissal.code, dismissal.zones, dismissal.subject).second) {
            distinct.push_back(std::move(dismissal));
        }
    }
    dismissed = std::move(distinct);
}

} // namespace

void listReferences(const Settings& settings, const std::function<void(const Reference&)>& visit) {
    walkSettingsReferences(ReferenceReader{visit}, settings);
}

void listReferences(const Edit& edit, const std::function<void(const Reference&)>& visit) {
    const ReferenceReader reader{visit};
    const Settings& settings = edit.currentSettings();
    const DoorPlaces places(edit);
    edit.zones.forEach([&](Slot slot, const Zone& zone) { walkZoneReferences(reader, settings, places, slot, zone); });
    edit.probes.forEach([&](Slot slot, const Probe& probe) { walkProbeReferences(reader, settings, slot, probe); });
    walkSettingsReferences(reader, settings);
}

void rewriteReferences(Edit& edit, const Rewriting& rewriting) {
    std::set<Slot> zones;
    std::set<Slot> probes;
    bool changesSettings = false;
    listReferences(edit, [&](const Reference& reference) {
        const std::optional<Targets> now = rewriting(reference);
        if (!now || (now->size() == 1 && now->front() == reference.target)) {
            return;
        }
        if (reference.holder == Holder::Field || reference.holder == Holder::DoorPlace) {
            zones.insert(static_cast<Slot>(reference.owner));
        } else if (reference.holder == Holder::MarkerField || reference.holder == Holder::ProbeInside ||
                   reference.holder == Holder::ProbeOutside) {
            probes.insert(static_cast<Slot>(reference.owner));
        } else {
            changesSettings = true;
        }
    });

    const ReferenceWriter writer{rewriting};
    const DoorPlaces places(edit);
    for (const Slot slot : zones) {
        walkZoneReferences(writer, edit.currentSettings(), places, slot, edit.zones.modify(slot));
    }
    for (const Slot slot : probes) {
        walkProbeReferences(writer, edit.currentSettings(), slot, edit.probes.modify(slot));
    }
    if (changesSettings) {
        walkSettingsReferences(writer, edit.settings());
        combineLayerRules(edit.settings().rules.layers);
        putDismissalsInOrder(edit.settings().rules.dismissed);
    }
}

} // namespace zonesmith::edits
