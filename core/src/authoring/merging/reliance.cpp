#include "reliance.h"

#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/base/files.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/model/property_kinds.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace zonesmith::merging {
namespace {

using edits::Holder;
using words::inQuotes;

template <class Item> const Item* itemWithId(const Collection<Item>& items, const std::string& id) {
    const std::optional<Slot> slot = items.find(id);
    return slot ? &items[*slot] : nullptr;
}

bool namesId(const Keys& ids, const std::string& id) { return std::ranges::count(ids, id) != 0; }

/// What tells the holder of a reference from others of its kind in every version, and what a designer calls it.
std::pair<std::string, std::string> holderOf(const Level& level, const edits::Reference& reference) {
    const auto named = [](const char* noun, const auto& thing) {
        return std::pair(thing.id, noun + inQuotes(thing.label()));
    };
    const auto unnamed = [](const char* noun, const std::string& key) { return std::pair(key, noun + inQuotes(key)); };
    const Settings& settings = level.settings;
    const std::size_t owner = reference.owner;
    switch (reference.holder) {
    case Holder::Field: return named("zone ", level.zones[static_cast<Slot>(owner)]);
    case Holder::DoorPlace: return named("door ", level.zones[static_cast<Slot>(owner)]);
    case Holder::MarkerField: return named("marker ", level.probes[static_cast<Slot>(owner)]);
    case Holder::FieldDefault: return unnamed("type ", settings.types[owner].name);
    case Holder::ProbeInside:
    case Holder::ProbeOutside: return named("probe ", level.probes[static_cast<Slot>(owner)]);
    case Holder::WalkEvent: return named("walk ", settings.walks[owner]);
    case Holder::MustCover:
    case Holder::LayerRule: return unnamed("the rule for layer ", settings.rules.layers[owner].layer);
    case Holder::MustCross:
    case Holder::BlockedBy: return named("route ", settings.rules.routes[owner]);
    case Holder::ExportLayer: return unnamed("export target ", utf8FromPath(settings.exports[owner].path.filename()));
    default: return {};
    }
}

/// The words for each holder, by kind, target, holder and field. A dismissal needs nothing to stay.
using Uses = std::map<std::tuple<Holder, std::string, std::string, std::string>, std::string>;

Uses usesIn(const Level& level) {
    Uses uses;
    edits::listReferences(Edit(level), [&](const edits::Reference& reference) {
        if (!edits::isDismissal(reference.holder)) {
            auto [key, label] = holderOf(level, reference);
            uses.try_emplace(
                {reference.holder, std::string(reference.target), std::move(key), std::string(reference.field)},
                std::move(label));
        }
    });
    return uses;
}

/// What one side, the user, relies on, against what the other did.
class Reliance {
public:
    Reliance(Versions& versions, bool userIsOurs, LevelDisputes& disputes)
        : base_(versions.base.level), user_(userIsOurs ? versions.ours.level : versions.theirs.level),
          other_(userIsOurs ? versions.theirs.level : versions.ours.level),
          note_(userIsOurs ? &Notes::ours : &Notes::theirs), disputes_(disputes), userLayers_(layerNames(user_)),
          lostLayers_(layerNames(base_)) {
        const Keys kept = layerNames(other_);
        std::erase_if(lostLayers_, [&](const std::string& layer) { return namesId(kept, layer); });
    }

    void pinAll() {
        forEachItem(user_, [&]<class Item>(Slot, const Item& item) {
            if (const Item* was = asItem(itemWithId(collectionOf<Item>(base_), item.id)); !was || *was != item) {
                pinForItem(item, was);
            }
        });
        user_.probes.forEach([&](Slot, const Probe& probe) {
            pinMarking(probe);
            pinShapes(probe, &Probe::inside);
            pinShapes(probe, &Probe::outside);
        });
        const Uses before = usesIn(base_);
        for (const auto& [use, holder] : usesIn(user_)) {
            if (!before.contains(use)) {
                pinTarget(std::get<0>(use), std::get<1>(use), holder + " now refers to it");
                if (std::get<0>(use) == Holder::DoorPlace) {
                    pinName(std::get<1>(use), std::get<3>(use), holder + " now leads to it by name");
                }
            }
        }
    }

    /// Deleting a zone takes it out of probes. While the zone is in dispute they go on expecting it.
    void restoreExpectations() {
        Edit edit(other_);
        other_.probes.forEach([&](Slot slot, const Probe& probe) {
            const Probe* was = itemWithId(base_.probes, probe.id);
            const Probe* kept = itemWithId(user_.probes, probe.id);
            if (!was || !kept || was->at != probe.at) {
                return;
            }
            for (const auto list : {&Probe::inside, &Probe::outside}) {
                for (const std::string& id : was->*list) {
                    if (!namesId(probe.*list, id) && namesId(kept->*list, id) && isRemovalDisputed(id)) {
                        (edit.probes.modify(slot).*list).push_back(id);
                        pin({"zone"}, id, "probe " + inQuotes(kept->title()) + " expects it");
                    }
                }
            }
        });
        edit.finish().applyTo(other_);
    }

private:
    void pin(const Place& place, const std::string& id, const std::string& why) {
        std::string& note = disputes_.of(place, id).pinned[place].*note_;
        note = note.empty() ? why : note;
    }

    [[nodiscard]] bool isRemovalDisputed(const std::string& id) const {
        const Zone* was = itemWithId(base_.zones, id);
        const Zone* kept = itemWithId(user_.zones, id);
        if (!was || !kept || other_.zones.find(id)) {
            return false;
        }
        Zone edited = *kept;
        edited.origin = was->origin;
        const auto known = disputes_.zones.find(id);
        return edited != *was || (known != disputes_.zones.end() && known->second.pinned.contains({"zone"}));
    }

    void pinTarget(Holder holder, const std::string& target, const std::string& why) {
        const auto isRemoved = [&](auto items) {
            return (base_.*items).find(target) && (user_.*items).find(target) && !(other_.*items).find(target);
        };
        if (edits::namesZoneOrProbe(holder)) {
            if (isRemoved(&Level::zones)) {
                pin({"zone"}, target, why);
            } else if (isRemoved(&Level::probes)) {
                pin({"probe"}, target, why);
            }
        } else if (edits::namesLayer(holder) && namesId(lostLayers_, target) && namesId(userLayers_, target) &&
                   !filledLayers_.contains(target)) {
            // A layer that only its zones named goes with the last of them, and so needs an entry to be disputed.
            for (Level* level : {&base_, &user_}) {
                if (!level->settings.findLayer(target)) {
                    level->settings.layers.push_back({.name = target});
                }
            }
            pin({"level", "layers", target}, "", why);
        }
    }

    /// A door that goes by name would lose the place that the other side renamed.
    void pinName(const std::string& id, const std::string& name, const std::string& why) {
        const auto isRenamed = [&](auto items) {
            const auto* was = itemWithId(base_.*items, id);
            const auto* now = itemWithId(other_.*items, id);
            return name != id && was && now && was->name == name && now->name != name;
        };
        if (isRenamed(&Level::zones)) {
            pin({"zone", "name"}, id, why);
        } else if (isRenamed(&Level::probes)) {
            pin({"probe", "name"}, id, why);
        }
    }

    template <class Item> void pinForItem(const Item& item, const Item* was) {
        const std::string subject = (isProbeType<Item> ? "marker " : "zone ") + inQuotes(item.title());
        if ((!was || was->layer != item.layer) && namesId(lostLayers_, item.layer)) {
            filledLayers_.insert(item.layer);
            if (base_.settings.findLayer(item.layer)) {
                pin({"level", "layers", item.layer}, "", subject + " is now on it");
            }
        }
        const bool tookType = !was || was->type != item.type;
        const ZoneType* oldType = base_.settings.findType(item.type);
        const ZoneType* ownType = user_.settings.findType(item.type);
        const ZoneType* otherType = other_.settings.findType(item.type);
        const bool isShared = std::ranges::count(base_.settings.types, item.type, &ZoneType::name) == 0;
        const Place typePlace = oldType && isShared ? Place{"level", "typesFile"} : Place{"level", "types", item.type};
        const bool isTypeLost = oldType && ownType && !otherType;
        if (isTypeLost && tookType) {
            pin(typePlace, "", subject + " now has the type " + inQuotes(item.type));
        }
        const Item* retyped = tookType ? nullptr : asItem(itemWithId(collectionOf<Item>(other_), item.id));
        for (const auto& [name, value] : item.properties) {
            if (const Value* old = tookType ? nullptr : was->properties.find(name); old && *old == value) {
                continue;
            }
            const Field* own = findField(ownType, name);
            // Whether a value that was right for its field here is wrong for that one, or has none any more.
            const auto isBetrayedBy = [&, &set = value](const Field* field) {
                if (field && overridesKind(item, *field)) {
                    return false;
                }
                return field ? (!own || fits(set, *own)) && !set.isNull() && !fits(set, *field) : own != nullptr;
            };
            const std::string why = subject + " now sets " + inQuotes(name);
            const Field* oldField = findField(oldType, name);
            const Field* otherField = findField(otherType, name);
            if (retyped && retyped->type != item.type) {
                if (isBetrayedBy(findField(other_.settings.findType(retyped->type), name))) {
                    pin({isProbeType<Item> ? "probe" : "zone", "type"}, item.id, why);
                }
            } else if ((oldField && otherField ? *oldField != *otherField : oldField != otherField) &&
                       isBetrayedBy(otherField)) {
                pin(isTypeLost || !oldType || isShared ? typePlace : below(below(typePlace, "fields"), name), "", why);
            }
        }
    }

    /// What was set on a marker would mean nothing on the plain probe that the other side made of it.
    void pinMarking(const Probe& probe) {
        const Probe* was = asItem(itemWithId(base_.probes, probe.id));
        const Probe* others = itemWithId(other_.probes, probe.id);
        const auto valuesOf = [](const Probe& one) { return std::tie(one.type, one.layer, one.tags, one.properties); };
        if (probe.isMarker && was && others && !others->isMarker && valuesOf(probe) != valuesOf(*was)) {
            pin({"probe", "marker"}, probe.id, "edited as a marker");
        }
    }

    /// For expectations that are new, or at a new place, and that the other side's shapes would make fail.
    void pinShapes(const Probe& probe, Keys Probe::* list) {
        const bool wanted = list == &Probe::inside;
        const Probe* was = itemWithId(base_.probes, probe.id);
        const Probe* others = itemWithId(other_.probes, probe.id);
        if (was && (!others || others->at != was->at)) {
            return;
        }
        for (const std::string& id : probe.*list) {
            const Zone* old = itemWithId(base_.zones, id);
            const Zone* own = itemWithId(user_.zones, id);
            const Zone* changed = itemWithId(other_.zones, id);
            if (!old || !own || !changed || own->shape != old->shape || contains(own->shape, probe.at) != wanted ||
                contains(changed->shape, probe.at) == wanted) {
                continue;
            }
            const bool isOld = was && namesId(was->*list, id);
            if (!isOld || (namesId(others->*list, id) && contains(changed->shape, others->at) == wanted)) {
                pin({"zone", "shape"}, id,
                    "probe " + inQuotes(probe.title()) + " now expects to be " + (wanted ? "inside it" : "outside it"));
            }
        }
    }

    Level& base_;
    Level& user_;
    Level& other_;
    std::string Notes::* note_;
    LevelDisputes& disputes_;
    Keys userLayers_;
    Keys lostLayers_;                    ///< Those of the base that the other side lacks.
    std::set<std::string> filledLayers_; ///< Those of them that the user put zones or markers on.
};

} // namespace

void pinWhatIsReliedOn(Versions& versions, LevelDisputes& disputes) {
    Reliance ours(versions, true, disputes);
    Reliance theirs(versions, false, disputes);
    ours.pinAll();
    theirs.pinAll();
    ours.restoreExpectations();
    theirs.restoreExpectations();
}

} // namespace zonesmith::merging
