// What becomes of zones and probes whose object has gone.

#include "importer.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/model/map_facts.h"

namespace zonesmith::syncing {

void Importer::settleDepartures() {
    std::vector<const Holding*> departed;
    std::unordered_map<std::string, const Holding*> going;
    for (const Holding& holding : pairing_.sides.holdings) {
        if (holding.isStray || (holding.offer != nobody && isChosen_[pairing_.sides.offers[holding.offer].layer])) {
            continue;
        }
        departed.push_back(&holding);
        const Slot first = holding.pieces.front();
        const Zone zone = itemAt(first, holding.isProbe);
        if (holding.pieces.size() == 1 && !hasOwnEdits(zone, holding.signs, vocabulary()) &&
            !(holding.isProbe && edit_->probes[first].hasExpectation())) {
            going.emplace(zone.id, &holding);
        }
    }

    // A reference that the map itself made holds nothing back. Any other is an edit, so its zone is not going.
    const auto isFromMap = [&](const edits::Reference& reference) {
        if (reference.holder != edits::Holder::Field && reference.holder != edits::Holder::MarkerField) {
            return false;
        }
        const Zone zone = itemAt(static_cast<Slot>(reference.owner), reference.holder == edits::Holder::MarkerField);
        const Value origin = zone.origin;
        const Value* print = origin["properties"].members().find(reference.field);
        return ids_.isAsImported(zone.properties.find(reference.field), print);
    };
    if (!going.empty()) {
        edits::listReferences(*edit_, [&](const edits::Reference& reference) {
            if (const auto target = going.find(std::string(reference.target));
                namesZoneOrProbe(reference.holder) && target != going.end() && !isFromMap(reference)) {
                going.erase(target);
            }
        });
    }

    for (const Holding* holding : departed) {
        for (const Slot slot : holding->pieces) {
            Zone zone = itemAt(slot, holding->isProbe);
            if (const auto found = going.find(zone.id); found != going.end() && found->second == holding) {
                summary_.removals.push_back(inWords(zone));
                holding->isProbe ? edit_->probes.remove(slot) : edit_->zones.remove(slot);
                continue;
            }
            summary_.strays.push_back(inWords(zone));
            zone.origin.erase(sourceIdKey);
            setDeparture(zone.origin, pairing_.isSameMap() ? Departure::Object : Departure::Map);
            carry(zone, holding->isProbe, pairing_.shifts.from(boundsOf(zone.shape).center()).value_or(Vec2{}));
            store(slot, holding->isProbe, std::move(zone));
        }
    }
    summary_.removed = summary_.removals.size();
}

/// Terrain is always as the map has it, so a wall that was deleted or shortened here is back.
void Importer::noteEditsOfWhatIsTerrainNow() {
    const std::optional<MapSource>& earlier = edit_->level().settings.map;
    if (!earlier || !source_->rules || !pairing_.isSameMap()) {
        return;
    }
    std::unordered_set<std::string> changedHere;
    for (const SeenObject& seen : earlier->seen.objects) {
        changedHere.insert(seen.id);
    }
    for (const Holding& holding : pairing_.sides.holdings) {
        if (holding.isProbe || holding.isStray || !edit_->zones.has(holding.pieces.front())) {
            changedHere.erase(holding.signs.object);
        }
    }
    std::size_t count = 0;
    for (const MapLayer& layer : changedHere.empty() ? std::span<const MapLayer>() : map_->layers) {
        for (const MapThing& thing : layer.things) {
            count += changedHere.contains(thing.zone.id) && terrainOf(roleOf(*source_->rules, layer, thing)) ? 1 : 0;
        }
    }
    if (count > 0) {
        std::erase_if(deletedAndAbsent_, [&](const SeenObject& seen) {
            return inMap_.contains(seen.id) && changedHere.contains(seen.id);
        });
        summary_.notes.push_back("Objects that you deleted or edited here are now terrain, as the map has them: " +
                                 std::to_string(count) + ". To change such terrain, change the map.");
    }
}

} // namespace zonesmith::syncing
