#include "item_update.h"

#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/model/zone_keys.h"

namespace zonesmith::syncing {
namespace {

bool hasPlaceOf(const Signs& signs, const Signs& other) {
    return other.at && signs.form == other.form && isSamePlace(*signs.at, *other.at);
}

/// The renames of the map's `properties` that the zone has taken part in.
Renames renamesTakenBy(const Zone& zone, const Object& properties, const Vocabulary& words) {
    Renames names = words.types.renamedFields(zone.type, properties);
    std::erase_if(names, [&](const auto& name) { return zone.properties.find(name.first) != nullptr; });
    return names;
}

void renamePrints(Signs& signs, const Renames& names) {
    Object noKinds;
    edits::renameProperties(signs.properties, noKinds, names);
}

/// Brings one zone in step with its object.
class Updater {
public:
    Updater(Zone& zone, const Holding& holding, const Offer& offer, const Vocabulary& words)
        : zone_(&zone), holding_(&holding), offer_(&offer), words_(&words), own_(signsOf(zone)) {}

    Update run(Vec2 shift) {
        const Signs& was = holding_->signs;
        const Signs& now = offer_->signs;
        const Zone& fresh = *offer_->zone;
        if (was.name != now.name) {
            take("name", zone_->name, fresh.name, own_.name == was.name);
        }
        if (was.type != now.type) {
            take("type", zone_->type, words_->types.into(fresh.type), words_->types.isAsImported(zone_->type, was));
        }
        if (was.tags != now.tags) {
            take("tags", zone_->tags, fresh.tags, own_.tags == was.tags);
        }
        if (!holding_->isProbe || !fresh.layer.empty()) {
            takeLayer();
        }
        takeProperties();
        if (was.kinds != now.kinds) {
            takeKinds();
        }
        takeSourceId();
        moveOverruledShape(zone_->origin, shift);
        takeShape(shift);

        Signs next = now;
        next.given = was.given;
        next.at = was.at && isSamePlace(*was.at, *now.at) ? was.at : now.at;
        remember(zone_->origin, next);
        return update_;
    }

private:
    static Value valueOf(const std::string& text) { return text; }
    static Value valueOf(const std::vector<std::string>& texts) { return Array(texts.begin(), texts.end()); }

    template <class T> void take(std::string_view key, T& held, const T& fresh, bool isAsImported) {
        update_.mapChanged = true;
        if (!isAsImported && held != fresh) {
            overrule(zone_->origin, key, valueOf(held));
            update_.overruled = true;
        }
        held = fresh;
    }

    void takeLayer() {
        const LayerLinks& layers = words_->layers;
        const std::string& into = layers.into(offer_->layer);
        if (layers.isNewTo(offer_->layer, holding_->signs)) {
            take("layer", zone_->layer, into, layers.isAsImported(zone_->layer, holding_->signs));
        } else if (zone_->layer == layers.formerInto(offer_->layer)) {
            zone_->layer = into;
        }
    }

    void takeProperties() {
        const Object& before = holding_->signs.properties;
        const ItemIds& ids = words_->ids;
        const auto takeOne = [&](const std::string& name, const std::optional<Value>& fresh) {
            update_.mapChanged = true;
            const Value* held = zone_->properties.find(name);
            if (!ids.isAsImported(held, before.find(name)) && (held ? std::optional(*held) : std::nullopt) != fresh) {
                overruleProperty(zone_->origin, name, held ? *held : Value());
                update_.overruled = true;
            }
            if (fresh) {
                zone_->properties.set(name, *fresh);
            } else {
                zone_->properties.erase(name);
            }
        };
        for (const Member& print : before) {
            if (!offer_->zone->properties.find(print.name)) {
                takeOne(print.name, std::nullopt);
            }
        }
        for (const auto& [name, value] : offer_->zone->properties) {
            const Value* print = before.find(name);
            if (!print || (print->text() != printOfValue(ids.asLastTime(value)) &&
                           print->text() != offer_->signs.properties.find(name)->text())) {
                takeOne(name, ids.inLevel(value));
            } else if (Value* held = zone_->properties.find(name); ids.isAsImported(held, print)) {
                // The same number may now be that of another object.
                const Value meant = ids.inLevel(value);
                update_.mapChanged = update_.mapChanged || *held != meant;
                *held = meant;
            }
        }
    }

    void takeKinds() {
        update_.mapChanged = true;
        for (const Object* properties : {&holding_->signs.properties, &offer_->zone->properties}) {
            for (const Member& property : *properties) {
                zone_->kinds.erase(property.name);
            }
        }
        for (const Member& kind : offer_->zone->kinds) {
            if (zone_->properties.find(kind.name)) {
                zone_->kinds.set(kind.name, kind.value);
            }
        }
    }

    void takeSourceId() {
        const std::string_view held = sourceIdOf(zone_->origin);
        const std::string_view fresh = sourceIdOf(offer_->zone->origin);
        update_.mapChanged = update_.mapChanged || (held != fresh && !held.empty());
        if (fresh.empty()) {
            zone_->origin.erase(sourceIdKey);
        } else {
            zone_->origin.set(sourceIdKey, std::string(fresh));
        }
    }

    void takeShape(Vec2 shift) {
        const Signs& was = holding_->signs;
        const Signs& now = offer_->signs;
        if (hasPlaceOf(now, was)) {
            return;
        }
        update_.mapChanged = true;
        const bool isCut = holding_->pieces.size() > 1;
        const bool isEdited = isCut || !hasPlaceOf(own_, was);
        if (isEdited && was.at && was.form == now.form) {
            // The map only moved it. That adds to a new outline, and to a move made here if all around it moved too.
            const Vec2 by = *now.at - *was.at;
            const bool isWithFrame = roughPlaceOf(by - shift) == roughPlaceOf({}) && shift != Vec2{};
            if (isWithFrame || isCut || own_.form != was.form) {
                zone_->shape = edits::carried(std::move(zone_->shape), isWithFrame ? shift : roundTo(1e-6, by));
                return;
            }
        }
        if (isEdited && !hasPlaceOf(own_, now)) {
            overruleShape(zone_->origin, edits::carried(zone_->shape, shift));
            update_.overruled = true;
        }
        zone_->shape = importedShape(offer_->zone->shape);
    }

    Zone* zone_;
    const Holding* holding_;
    const Offer* offer_;
    const Vocabulary* words_;
    Signs own_;
    Update update_;
};

} // namespace

Zone arrivalOf(const Offer& offer, const Vocabulary& words) {
    Zone zone = *offer.zone;
    zone.id = words.ids.of(offer);
    zone.type = words.types.into(zone.type);
    zone.layer = words.layers.into(offer.layer);
    zone.shape = importedShape(std::move(zone.shape));
    zone.properties = words.ids.inLevel(std::move(zone.properties)).members();
    if (const Renames names = words.types.renamedFields(zone.type, zone.properties); !names.empty()) {
        edits::renameProperties(zone.properties, zone.kinds, names);
    }
    Signs signs = offer.signs;
    signs.given = zone.id;
    remember(zone.origin, signs);
    return zone;
}

Update takeMapChanges(Zone& zone, const Holding& holding, const Offer& offer, Vec2 shift, const Vocabulary& words) {
    const Renames ofHolding = renamesTakenBy(zone, holding.signs.properties, words);
    const Renames ofOffer = renamesTakenBy(zone, offer.zone->properties, words);
    if (ofHolding.empty() && ofOffer.empty()) {
        return Updater(zone, holding, offer, words).run(shift);
    }
    // Both are compared in the level's words, and the origin goes on in the map's.
    Holding held = holding;
    renamePrints(held.signs, ofHolding);
    Zone object = *offer.zone;
    edits::renameProperties(object.properties, object.kinds, ofOffer);
    Offer offered = offer;
    offered.zone = &object;
    renamePrints(offered.signs, ofOffer);
    const Update done = Updater(zone, held, offered, words).run(shift);
    if (!offer.signs.properties.empty()) {
        zone.origin.set("properties", offer.signs.properties);
    }
    return done;
}

bool hasOwnEdits(Zone zone, const Signs& signs, const Vocabulary& words) {
    for (const auto& [inMap, here] : renamesTakenBy(zone, signs.properties, words)) {
        edits::renameProperties(zone.properties, zone.kinds, {{here, inMap}});
    }
    const Signs own = signsOf(zone);
    const auto isAsImported = [&](const Member& one) {
        return words.ids.isAsImported(&one.value, signs.properties.find(one.name));
    };
    const auto isOwnKey = [&](const ZoneKey& key) { return !key.comesFromMaps && key.isSet(zone); };
    return zone.id != signs.given || own.name != signs.name || own.tags != signs.tags || own.kinds != signs.kinds ||
           !hasPlaceOf(own, signs) || std::ranges::any_of(zoneKeys(), isOwnKey) || !zone.unknown.empty() ||
           !zone.conflicts.empty() || !overruledIn(zone.origin).empty() ||
           !words.types.isAsImported(zone.type, signs) || !words.layers.isAsImported(zone.layer, signs) ||
           zone.properties.size() != signs.properties.size() || !std::ranges::all_of(zone.properties, isAsImported);
}

void carry(Zone& zone, bool isProbe, Vec2 by) {
    if (!mapObjectOf(zone.origin).empty()) {
        // A fingerprint of version 0.1 would not know the zone in its new place.
        remember(zone.origin, rememberedSignsOf(zone, isProbe));
    }
    edits::carry(zone, by);
}

} // namespace zonesmith::syncing
