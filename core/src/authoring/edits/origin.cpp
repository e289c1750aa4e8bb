#include "zonesmith/authoring/edits/origin.h"

#include "zonesmith/authoring/edits/carrying.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/item_text.h"
#include "zonesmith/model/markers.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/model/property_kinds.h"
#include "zonesmith/model/references.h"

#include <array>

namespace zonesmith {
namespace {

constexpr std::string_view goneKey = "gone";
constexpr std::string_view overruledKey = "overruled";
constexpr std::array<std::string_view, 3> departureNames{"object", "map", "piece"};

const Value& overruledValuesIn(const Object& origin) {
    static const Value none;
    const Value* values = origin.find(overruledKey);
    return values ? *values : none;
}

/// None also where a hand's edit has damaged it.
std::optional<Shape> overruledShapeIn(const Object& origin) {
    Object zone = overruledValuesIn(origin)["shape"].members();
    if (zone.empty()) {
        return std::nullopt;
    }
    zone.set("id", "");
    try {
        return readZoneText(toJson(zone), {}).shape;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

void overrule(Object& origin, std::string_view key, Value own) {
    Object values = overruledValuesIn(origin).members();
    values.set(key, std::move(own));
    origin.set(overruledKey, std::move(values));
}

void overruleProperty(Object& origin, std::string_view name, Value own) {
    Object properties = overruledValuesIn(origin)["properties"].members();
    properties.set(name, std::move(own));
    overrule(origin, "properties", std::move(properties));
}

void overruleShape(Object& origin, const Shape& own) {
    Object shape = parseJson(formatZone({.shape = own}), {}).members();
    shape.erase("id");
    overrule(origin, "shape", std::move(shape));
}

void moveOverruledShape(Object& origin, Vec2 by) {
    if (const std::optional<Shape> shape = by == Vec2{} ? std::nullopt : overruledShapeIn(origin)) {
        overruleShape(origin, edits::carried(*shape, by));
    }
}

const std::string& mapObjectOf(const Object& origin) {
    static const std::string none;
    const Value* object = origin.find("object");
    return object ? object->text() : none;
}

std::optional<Departure> departureOf(const Object& origin) {
    const Value* gone = origin.find(goneKey);
    if (!gone) {
        return std::nullopt;
    }
    const auto name = std::ranges::find(departureNames, gone->text());
    return name == departureNames.end() ? Departure::Object : static_cast<Departure>(name - departureNames.begin());
}

void setDeparture(Object& origin, std::optional<Departure> departure) {
    if (departure) {
        origin.set(goneKey, std::string(departureNames[static_cast<std::size_t>(*departure)]));
    } else {
        origin.erase(goneKey);
    }
}

void detachFromMap(Object& origin) {
    Object kept;
    for (const Member& member : origin) {
        if (member.name == overruledKey || member.name == leftInMapKey) {
            kept.append(member.name, member.value);
        }
    }
    origin = std::move(kept);
}

std::vector<std::string> overruledIn(const Object& origin) {
    std::vector<std::string> things;
    for (const auto& [key, value] : overruledValuesIn(origin).members()) {
        if (key != "properties") {
            things.push_back(key);
            continue;
        }
        for (const Member& property : value.members()) {
            things.push_back("property " + words::inQuotes(property.name));
        }
    }
    return things;
}

void restoreOverruled(Zone& zone) {
    const Value& own = overruledValuesIn(zone.origin);
    for (const auto& [key, text] : {std::pair{"name", &zone.name}, {"type", &zone.type}, {"layer", &zone.layer}}) {
        *text = own[key].isNull() ? *text : own[key].text();
    }
    if (!own["tags"].isNull()) {
        zone.tags.resize(own["tags"].items().size());
        std::ranges::transform(own["tags"].items(), zone.tags.begin(), &Value::text);
    }
    for (const auto& [name, value] : own["properties"].members()) {
        if (value.isNull()) {
            removeProperty(zone, name);
        } else {
            zone.properties.set(name, value);
            // The kind came with the map's value.
            if (!value.as<Object>() && !ownKindOf(zone, name)) {
                zone.kinds.erase(name);
            }
        }
    }
    zone.shape = overruledShapeIn(zone.origin).value_or(zone.shape);
    forgetOverruled(zone.origin);
}

void restoreOverruled(Probe& probe) {
    Zone zone = asZone(probe);
    restoreOverruled(zone);
    takeFromZone(probe, std::move(zone));
}

void forgetOverruled(Object& origin) { origin.erase(overruledKey); }

} // namespace zonesmith
