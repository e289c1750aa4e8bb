#include "item_ids.h"

#include "zonesmith/authoring/edits/references.h"

namespace zonesmith::syncing {

ItemIds::ItemIds(const Edit& edit, const Pairing& pairing) {
    const Level& level = edit.level();
    const auto note = [](Table& table, const std::string& from, const std::string& to) {
        if (from != to) {
            table.emplace(from, to);
        }
    };
    // A reference to something that is gone must not come to mean a newcomer.
    std::unordered_set<std::string> taken;
    edits::listReferences(edit, [&](const edits::Reference& reference) {
        if (std::string id(reference.target); namesZoneOrProbe(reference.holder) && !pairing.trustsId(id)) {
            taken.insert(std::move(id));
        }
    });
    for (const Offer& offer : pairing.sides.offers) {
        const std::string& object = offer.signs.object;
        if (offer.holding != nobody) {
            const Holding& holding = pairing.sides.holdings[offer.holding];
            const Slot slot = holding.pieces.front();
            const std::string& id = holding.isProbe ? level.probes[slot].id : level.zones[slot].id;
            note(toLevel_, object, id);
            note(toFormer_, object, holding.signs.object);
            note(levelToFormer_, id, holding.signs.object);
            continue;
        }
        std::string id = object;
        while (level.zones.find(id) || level.probes.find(id) || taken.contains(id)) {
            id += '+';
            id = idForMapObject(id);
        }
        if (id != object) {
            taken.insert(id);
            toLevel_.emplace(object, id);
        }
    }
}

const std::string& ItemIds::of(const Offer& offer) const {
    const auto other = toLevel_.find(offer.signs.object);
    return other == toLevel_.end() ? offer.signs.object : other->second;
}

bool ItemIds::isAsImported(const Value* value, const Value* print) const {
    if (!value || !print) {
        return !value && !print;
    }
    return printOfValue(translated(*value, levelToFormer_)) == print->text() || printOfValue(*value) == print->text();
}

Value ItemIds::translated(const Value& value, const Table& table) {
    if (table.empty()) {
        return value;
    }
    if (const auto* items = value.as<Array>()) {
        Array changed;
        changed.reserve(items->size());
        for (const Value& item : *items) {
            changed.push_back(translated(item, table));
        }
        return changed;
    }
    if (const auto* members = value.as<Object>()) {
        Object changed;
        for (const Member& member : *members) {
            changed.append(member.name, translated(member.value, table));
        }
        return changed;
    }
    const auto other = table.find(value.text());
    return other == table.end() ? value : Value(other->second);
}

} // namespace zonesmith::syncing
