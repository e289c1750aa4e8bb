#include "zonesmith/authoring/edits/removal.h"

#include <algorithm>
#include <set>

namespace zonesmith::edits {
namespace {

using IdSet = std::set<std::string, std::less<>>;

template <class Item> void removeAndNoteIds(Draft<Item>& items, std::span<const Slot> places, IdSet& ids) {
    for (const Slot slot : places) {
        if (items.has(slot)) {
            ids.insert(items[slot].id);
            items.remove(slot);
        }
    }
}

/// A level of version 0.1 has no list of what was imported, so the next import would take these for new.
template <class Item> void noteAsImported(Edit& edit, const Draft<Item>& items, std::span<const Slot> places) {
    const std::optional<MapSource>& map = edit.level().settings.map;
    for (const Slot slot : map && map->seen.frames.empty() ? places : std::span<const Slot>()) {
        if (const Value* object = items.has(slot) ? items[slot].origin.find("object") : nullptr) {
            edit.settings().map->seen.objects.push_back({object->text()});
        }
    }
}

/// Returns the ids that nothing has any more: two zones may have had the same.
IdSet takeOutItems(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes) {
    noteAsImported(edit, edit.zones, zones);
    noteAsImported(edit, edit.probes, probes);
    IdSet gone;
    removeAndNoteIds(edit.zones, zones, gone);
    removeAndNoteIds(edit.probes, probes, gone);
    edit.zones.forEach([&](Slot, const Zone& zone) { gone.erase(zone.id); });
    edit.probes.forEach([&](Slot, const Probe& probe) { gone.erase(probe.id); });
    return gone;
}

Leftovers releaseIds(Edit& edit, const IdSet& gone) {
    return releaseReferences(edit, [&](const Reference& reference) {
        return namesZoneOrProbe(reference.holder) && gone.contains(reference.target);
    });
}

/// Leaves out the events of passing from one zone to another that is about to be the same.
void dropInnerEvents(std::vector<ExpectedEvent>& events, const Renames& survivors) {
    std::map<std::string, int> depths;
    for (const auto& [absorbed, survivor] : survivors) {
        depths[survivor] = 0;
    }
    std::vector<ExpectedEvent> outer;
    for (const ExpectedEvent& event : events) {
        const auto depth = depths.find(nameAfter(survivors, event.zone));
        int others = 0;
        if (depth != depths.end()) {
            others = event.kind == EventKind::Enter ? depth->second++ : --depth->second;
        }
        if (others <= 0) {
            outer.push_back(event);
        }
    }
    events = std::move(outer);
}

void passOnReferences(Edit& edit, const Renames& survivors) {
    std::set<std::size_t> walks;
    std::set<Slot> probes;
    listReferences(edit, [&](const Reference& reference) {
        if (!survivors.contains(std::string(reference.target))) {
            return;
        }
        if (reference.holder == Holder::WalkEvent) {
            walks.insert(reference.owner);
        } else if (reference.holder == Holder::ProbeInside || reference.holder == Holder::ProbeOutside) {
            probes.insert(static_cast<Slot>(reference.owner));
        }
    });
    for (const std::size_t walk : walks) {
        if (auto& expected = edit.settings().walks[walk].expected) {
            dropInnerEvents(*expected, survivors);
        }
    }
    followIds(edit, survivors);
    for (const Slot slot : probes) {
        Probe& probe = edit.probes.modify(slot);
        std::erase_if(probe.outside, [&](const std::string& id) { return std::ranges::count(probe.inside, id) > 0; });
    }
}

} // namespace

Leftovers releaseReferences(Edit& edit, const std::function<bool(const Reference&)>& isGone) {
    const auto isMoot = [](Holder holder) { return holder == Holder::ProbeOutside || isDismissal(holder); };
    Leftovers leftovers;
    std::set<std::size_t> dismissals;
    listReferences(edit, [&](const Reference& reference) {
        if (isGone(reference) && (!isDismissal(reference.holder) || dismissals.insert(reference.owner).second)) {
            ++(isMoot(reference.holder) ? leftovers.dropped : leftovers.kept);
        }
    });
    if (leftovers.dropped > 0) {
        rewriteReferences(edit, [&](const Reference& reference) {
            return isMoot(reference.holder) && isGone(reference) ? std::optional(Targets{}) : std::nullopt;
        });
    }
    return leftovers;
}

Leftovers removeItems(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes) {
    return zones.empty() && probes.empty() ? Leftovers{} : releaseIds(edit, takeOutItems(edit, zones, probes));
}

void cutItems(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes) {
    takeOutItems(edit, zones, probes);
}

Leftovers absorbZones(Edit& edit, const std::map<Slot, Slot>& survivors) {
    std::vector<Slot> zones;
    Renames ids;
    for (const auto& [zone, survivor] : survivors) {
        if (edit.zones.has(zone) && edit.zones.has(survivor)) {
            zones.push_back(zone);
            ids.emplace(edit.zones[zone].id, edit.zones[survivor].id);
        }
    }
    if (zones.empty()) {
        return {};
    }
    const IdSet gone = takeOutItems(edit, zones, {});
    std::erase_if(ids, [&](const auto& entry) { return !gone.contains(entry.first); });
    const Leftovers leftovers = releaseReferences(edit, [&](const Reference& reference) {
        return reference.holder == Holder::Dismissal && gone.contains(reference.target);
    });
    passOnReferences(edit, ids);
    return leftovers;
}

void removeRoute(Edit& edit, const std::string& id) {
    // First, since some subjects are known for a route's only while it is there.
    releaseReferences(edit, [&](const Reference& reference) {
        return reference.holder == Holder::DismissalRoute && reference.target == id;
    });
    std::erase_if(edit.settings().rules.routes, [&](const Route& route) { return route.id == id; });
}

void removeWalk(Edit& edit, std::size_t place) {
    std::vector<Walk>& walks = edit.settings().walks;
    const std::string id = walks[place].id;
    walks.erase(walks.begin() + static_cast<std::ptrdiff_t>(place));
    releaseReferences(edit, [&](const Reference& reference) {
        return reference.holder == Holder::DismissalWalk && reference.target == id;
    });
}

} // namespace zonesmith::edits
