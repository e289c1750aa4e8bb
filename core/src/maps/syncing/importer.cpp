#include "importer.h"

#include "zonesmith/authoring/edits/door_places.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/model/references.h"

namespace zonesmith::syncing {

namespace {

/// Whatever their order, and the keys that a map editor gave them.
std::multiset<std::string> valuesOf(const MapFacts& facts) {
    std::multiset<std::string> values;
    for (const std::vector<MapFact>& list : {{facts.map}, facts.layers, facts.levels}) {
        for (const MapFact& fact : list) {
            values.insert(toJson(Array{fact.name, fact.type, fact.floor}));
            for (const Member& property : fact.properties) {
                values.insert(toJson(Array{fact.name, property.name, property.value}));
            }
        }
    }
    return values;
}

CellGrid cellGridOf(const Map& map) {
    const auto isSlanted = [](const TileLayer& layer) {
        return layer.geometry.across.y != 0 || layer.geometry.stagger != Vec2{};
    };
    const auto slanted = std::ranges::find_if(map.tileLayers, isSlanted);
    if (slanted == map.tileLayers.end()) {
        // An infinite Tiled map counts from its origin, wherever its first cell is.
        const Vec2 corner = map.submaps.empty() || map.frames.empty() ? Vec2{} : map.frames.front().box.min;
        return {corner + map.tileSize / 2, {map.tileSize.x, 0}, {0, map.tileSize.y}};
    }
    const CellGeometry& cells = slanted->geometry;
    return {cells.anchorOf(0, 0) + boundsOf(cells.outline).center(), cells.across, cells.down,
            cells.staggersEven ? Vec2{} - cells.stagger : cells.stagger};
}

} // namespace

Importer::Importer(Edit& edit, const MapSource& source, const Map& map)
    : edit_(&edit), source_(&source), map_(&map), pairing_(edit.level(), source, map),
      layers_(edit.level(), map, pairing_), types_(edit.level(), map, pairing_.isSameMap()), ids_(edit, pairing_) {
    mapTypes_.types = map.types;
}

ImportSummary Importer::run(const std::vector<std::string>& keys, DeletedObjects deleted) {
    const Sides& sides = pairing_.sides;
    for (const MapLayer& layer : map_->layers) {
        isChosen_.push_back(std::ranges::find(keys, layer.key) != keys.end());
        inMap_.insert(layer.objects.begin(), layer.objects.end());
    }
    std::set<std::string> usedTypes;
    for (const Offer& offer : sides.offers) {
        if (isChosen_[offer.layer]) {
            inChosenLayers_.insert(offer.signs.object);
            usedTypes.insert(offer.zone->type);
        }
    }
    const auto tell = [&](const std::vector<std::string>& sentences) {
        summary_.changes.insert(summary_.changes.end(), sentences.begin(), sentences.end());
    };
    tell(layers_.followRenames(*edit_, isChosen_, summary_.notes));
    tell(types_.followRenames(*edit_, sides));
    tell(types_.takeFields(edit_->settings(), usedTypes, summary_.notes));
    carryOwnWork();

    findDeleted(deleted);
    for (std::size_t i = 0; i < sides.offers.size(); ++i) {
        reportProgress(i, sides.offers.size());
        const Offer& offer = sides.offers[i];
        if (!isChosen_[offer.layer]) {
            continue;
        }
        if (offer.holding != nobody) {
            update(sides.holdings[offer.holding], offer);
        } else if (isDeleted_[i]) {
            ++summary_.deletedHere;
        } else {
            add(offer);
        }
    }
    settleDepartures();
    edits::followNames(*edit_);
    noteEditsOfWhatIsTerrainNow();
    noteMovesOffRuledLayers();
    rememberMap();
    return std::move(summary_);
}

Zone Importer::itemAt(Slot slot, bool isProbe) const {
    return isProbe ? asZone(edit_->probes[slot]) : edit_->zones[slot];
}

void Importer::store(Slot slot, bool isProbe, Zone zone) {
    if (isProbe) {
        takeFromZone(edit_->probes.modify(slot), std::move(zone));
    } else if (zone != edit_->zones[slot]) {
        edit_->zones.modify(slot) = std::move(zone);
    }
}

std::string Importer::inWords(const Zone& zone) {
    const Vec2 at = roundTo(1, boundsOf(zone.shape).center());
    return words::inQuotes(zone.title()) + " at (" + formatNumber(at.x) + ", " + formatNumber(at.y) + ')';
}

void Importer::listLayer(const std::string& name) {
    if (Settings& settings = edit_->settings(); !settings.findLayer(name)) {
        settings.layers.push_back({.name = name});
    }
}

/// An object that was imported once, and of which the level holds nothing, was deleted here.
void Importer::findDeleted(DeletedObjects deleted) {
    const std::vector<Offer>& offers = pairing_.sides.offers;
    isDeleted_.resize(offers.size());
    const std::optional<MapSource>& earlier = edit_->level().settings.map;
    if (deleted == DeletedObjects::Restore || !earlier || !pairing_.isSameMap()) {
        return;
    }
    std::unordered_set<std::string_view> held;
    for (const Holding& holding : pairing_.sides.holdings) {
        held.insert(holding.isStray ? std::string_view() : holding.signs.object);
    }
    std::unordered_map<std::string, const SeenObject*> byId;
    std::unordered_multimap<std::string, const SeenObject*> byPrint;
    for (const SeenObject& seen : earlier->seen.objects) {
        if (!held.contains(seen.id)) {
            byId.emplace(seen.id, &seen);
            byPrint.emplace(seen.print, &seen);
        }
    }
    const auto printOfOffer = [&](const Offer& one) {
        return seenPrintOf(one.signs, pairing_.shifts.to(*one.signs.at));
    };
    for (std::size_t i = 0; i < offers.size() && !byPrint.empty(); ++i) {
        if (const auto same = offers[i].holding == nobody ? byPrint.find(printOfOffer(offers[i])) : byPrint.end();
            same != byPrint.end()) {
            isDeleted_[i] = true;
            byId.erase(same->second->id);
            byPrint.erase(same);
        }
    }
    for (std::size_t i = 0; i < offers.size() && !byId.empty(); ++i) {
        const std::string& id = offers[i].signs.object;
        if (const auto same = byId.extract(id); same && offers[i].holding == nobody && pairing_.trustsId(id)) {
            isDeleted_[i] = isDeleted_[i] || shareNameOrPlace(printOfOffer(offers[i]), same.mapped()->print);
        }
    }
    // The map may get them back, as when another branch is checked out.
    for (const auto& [id, seen] : byId) {
        if (pairing_.trustsId(id)) {
            deletedAndAbsent_.push_back(*seen);
        }
    }
}

/// References to what stays in the map are not broken.
void Importer::noteReferencesIntoMap(Zone& zone, const Offer& offer) const {
    Array left;
    forEachReference(mapTypes_, *offer.zone, [&](const Field&, const std::string& id) {
        // An LDtk entity may refer to one in a level that was not read.
        if (!inChosenLayers_.contains(id) && (!map_->submaps.empty() || inMap_.contains(id))) {
            left.push_back(ids_.inLevel(id));
        }
    });
    if (left.empty()) {
        zone.origin.erase(leftInMapKey);
    } else {
        zone.origin.set(leftInMapKey, std::move(left));
    }
}

void Importer::add(const Offer& offer) {
    Zone zone = arrivalOf(offer, vocabulary());
    noteReferencesIntoMap(zone, offer);
    listLayer(zone.layer);
    if (offer.isProbe) {
        Probe probe{.isMarker = true};
        takeFromZone(probe, std::move(zone));
        edit_->probes.add(std::move(probe));
    } else {
        edit_->zones.add(std::move(zone));
    }
    ++summary_.added;
}

void Importer::update(const Holding& holding, const Offer& offer) {
    const Vec2 shift = pairing_.shifts.to(boundsOf(offer.zone->shape).center());
    bool isUpdated = holding.isStray;
    for (const Slot slot : holding.pieces) {
        Zone zone = itemAt(slot, holding.isProbe);
        if (slot != holding.pieces.front() && holding.signs.form != offer.signs.form) {
            // The first piece takes the whole new shape.
            detachFromMap(zone.origin);
            setDeparture(zone.origin, Departure::Piece);
            carry(zone, holding.isProbe, shift);
            summary_.strays.push_back(inWords(zone));
            store(slot, holding.isProbe, std::move(zone));
            continue;
        }
        const std::string formerLayer = zone.layer;
        const Update done = takeMapChanges(zone, holding, offer, shift, vocabulary());
        setDeparture(zone.origin, std::nullopt);
        noteReferencesIntoMap(zone, offer);
        if (zone.layer != formerLayer) {
            listLayer(zone.layer);
            layerMoves_[{formerLayer, zone.layer}] +=
                !holding.isProbe && layers_.isNewTo(offer.layer, holding.signs) ? 1 : 0;
        }
        if (done.overruled) {
            summary_.overruled.push_back(inWords(zone));
        }
        isUpdated =
            isUpdated || done.mapChanged || (!holding.isProbe && zone.layer != edit_->level().zones[slot].layer);
        store(slot, holding.isProbe, std::move(zone));
        // The first edition made plain probes, with no layer.
        if (holding.isProbe && holding.signs.layer.empty() && map_->edition != Edition::First) {
            edit_->probes.modify(slot).isMarker = true;
        }
    }
    summary_.updated += isUpdated ? 1 : 0;
}

void Importer::noteMovesOffRuledLayers() {
    if (layerMoves_.empty()) {
        return;
    }
    std::map<std::string, std::set<std::pair<edits::Holder, std::size_t>>> rules;
    edits::listReferences(edit_->settings(), [&](const edits::Reference& reference) {
        if (namesLayer(reference.holder) && !isDismissal(reference.holder)) {
            rules[std::string(reference.target)].emplace(reference.holder, reference.owner);
        }
    });
    for (const auto& [layers, count] : layerMoves_) {
        if (count > 0 && !std::ranges::includes(rules[layers.second], rules[layers.first])) {
            summary_.notes.push_back("The map moved " + std::to_string(count) + (count == 1 ? " zone" : " zones") +
                                     " to " + words::layerInWords(layers.second) +
                                     ", away from the rules, routes or export targets of " +
                                     words::layerInWords(layers.first) + '.');
        }
    }
}

void Importer::rememberMap() {
    const std::optional<MapSource>& earlier = edit_->level().settings.map;
    MapMemory seen{layers_.toRemember(), types_.toRemember(), pairing_.shifts.framesToRemember(*map_)};
    seen.objects = deletedAndAbsent_;
    for (std::size_t i = 0; const Offer& offer : pairing_.sides.offers) {
        if (isDeleted_[i++] || isChosen_[offer.layer]) {
            seen.objects.push_back({offer.signs.object, seenPrintOf(offer.signs)});
        }
    }
    seen.edition = map_->edition;
    seen.facts = map_->facts;
    if (edit_->level().settings.project) {
        seen.grid = cellGridOf(*map_);
    }
    const auto translate = [&](MapFact& fact) { fact.properties = ids_.inLevel(fact.properties).members(); };
    translate(seen.facts.map);
    std::ranges::for_each(seen.facts.layers, translate);
    std::ranges::for_each(seen.facts.levels, translate);
    if (earlier && pairing_.isSameMap()) {
        seen.unknown = earlier->seen.unknown;
        if (earlier->seen.edition != Edition::First && valuesOf(earlier->seen.facts) != valuesOf(seen.facts)) {
            summary_.changes.emplace_back("The properties of the map, its layers or its levels have changed.");
        }
    }
    std::ranges::stable_sort(seen.objects, {}, &SeenObject::id);

    MapSource source = *source_;
    source.layers.clear();
    for (std::size_t i = 0; i < isChosen_.size(); ++i) {
        if (isChosen_[i]) {
            source.layers.push_back(map_->layers[i].key);
        }
    }
    source.seen = std::move(seen);
    edit_->settings().map = std::move(source);
}

} // namespace zonesmith::syncing
