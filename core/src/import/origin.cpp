#include "origin.h"

#include "zonesmith/format/item_text.h"
#include "zonesmith/format/json.h"
#include "zonesmith/import/map.h"

namespace zonesmith {
namespace {

void addFingerprint(Object& prints, std::string_view key, const std::string& content) {
    constexpr std::size_t letters = 6;
    if (!content.empty()) {
        prints.set(key, idForMapObject(content).substr(0, letters));
    }
}

bool differs(const Object& before, const Object& now, std::string_view key) {
    const Value* old = before.find(key);
    const Value* fresh = now.find(key);
    return old && fresh ? *old != *fresh : old != fresh;
}

const Object& propertyPrints(const Object& origin) {
    static const Object none;
    const Value* prints = origin.find("properties");
    return prints ? prints->members() : none;
}

template <class Item, class Member>
void takeIfChanged(Item& item, const Item& fresh, std::string_view key, Member Item::* member) {
    if (differs(item.origin, fresh.origin, key)) {
        item.*member = fresh.*member;
    }
}

} // namespace

const std::string& mapObjectOf(const Object& origin) {
    static const std::string none;
    const Value* object = origin.find("object");
    return object ? object->text() : none;
}

void stampOrigin(Zone& zone) {
    zone.origin.set("object", zone.id);
    addFingerprint(zone.origin, "name", zone.name);
    addFingerprint(zone.origin, "type", zone.type);
    addFingerprint(zone.origin, "layer", zone.layer);
    addFingerprint(zone.origin, "tags", zone.tags.empty() ? "" : toJson(Array(zone.tags.begin(), zone.tags.end())));
    addFingerprint(zone.origin, "shape", formatZone({.shape = zone.shape}));
    Object prints;
    for (const Member& property : zone.properties) {
        addFingerprint(prints, property.name, toJson(property.value));
    }
    if (!prints.empty()) {
        zone.origin.set("properties", std::move(prints));
    }
}

void stampOrigin(Probe& probe) {
    probe.origin.set("object", probe.id);
    addFingerprint(probe.origin, "name", probe.name);
    addFingerprint(probe.origin, "at", formatNumber(probe.at.x) + ' ' + formatNumber(probe.at.y));
}

void takeMapChanges(Zone& zone, const Zone& fresh) {
    takeIfChanged(zone, fresh, "name", &Zone::name);
    takeIfChanged(zone, fresh, "type", &Zone::type);
    takeIfChanged(zone, fresh, "layer", &Zone::layer);
    takeIfChanged(zone, fresh, "tags", &Zone::tags);
    takeIfChanged(zone, fresh, "shape", &Zone::shape);
    const Object& before = propertyPrints(zone.origin);
    for (const Member& print : before) {
        if (!fresh.properties.find(print.name)) {
            zone.properties.erase(print.name);
        }
    }
    for (const Member& property : fresh.properties) {
        if (differs(before, propertyPrints(fresh.origin), property.name)) {
            zone.properties.set(property.name, property.value);
        }
    }
    zone.origin = fresh.origin;
}

void takeMapChanges(Probe& probe, const Probe& fresh) {
    takeIfChanged(probe, fresh, "name", &Probe::name);
    takeIfChanged(probe, fresh, "at", &Probe::at);
    probe.origin = fresh.origin;
}

} // namespace zonesmith
