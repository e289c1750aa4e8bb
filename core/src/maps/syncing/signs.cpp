#include "signs.h"

#include "zonesmith/base/json.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/maps/map.h"
#include "zonesmith/model/item_text.h"
#include "zonesmith/model/level.h"

#include <cmath>

namespace zonesmith::syncing {
namespace {

constexpr double placePrecision = 1e-6;
constexpr std::size_t seenPrintLetters = 4;

/// The odd offset puts the steps far from numbers that people type, so that a last bit never crosses one.
void appendStep(std::string& text, double value, double stepsPerPixel) {
    text += std::to_string(static_cast<std::int64_t>(std::floor(value * stepsPerPixel + 0.381966)));
    text += ' ';
}

Vec2 anchorOf(const Shape& shape) {
    return shape.kind == ShapeKind::Circle || shape.outline.empty() ? shape.center : boundsOf(shape.outline).min;
}

std::string formOf(const Shape& shape, Vec2 anchor) {
    constexpr double stepsPerPixel = 65536;
    std::string text(nameOf(shape.kind));
    appendStep(text, shape.radius, stepsPerPixel);
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        for (const Vec2 vertex : shape.ring(r)) {
            appendStep(text, vertex.x - anchor.x, stepsPerPixel);
            appendStep(text, vertex.y - anchor.y, stepsPerPixel);
        }
        text += ';';
    }
    return printOf(text);
}

} // namespace

std::string printOf(std::string_view content) {
    constexpr std::size_t letters = 6;
    return content.empty() ? "" : idForMapObject(content).substr(0, letters);
}

std::string printOfValue(const Value& value) { return printOf(toJson(value)); }

Signs signsOf(const Zone& zone) {
    const Vec2 anchor = anchorOf(zone.shape);
    Signs signs{.object = zone.id,
                .given = zone.id,
                .name = printOf(zone.name),
                .type = printOf(zone.type),
                .layer = printOf(zone.layer),
                .tags = zone.tags.empty() ? "" : printOfValue(Array(zone.tags.begin(), zone.tags.end())),
                .form = formOf(zone.shape, anchor),
                .at = anchor,
                .kinds = zone.kinds.empty() ? "" : printOfValue(zone.kinds)};
    for (const Member& property : zone.properties) {
        signs.properties.append(property.name, printOfValue(property.value));
    }
    return signs;
}

Signs rememberedSignsOf(const Zone& zone, bool isProbe) {
    const Value origin = zone.origin;
    Signs signs{.object = origin["object"].text(),
                .given = origin[origin["as"].isNull() ? "object" : "as"].text(),
                .name = origin["name"].text(),
                .type = origin["type"].text(),
                .layer = origin["layer"].text(),
                .tags = origin["tags"].text(),
                .form = origin["form"].text(),
                .properties = origin["properties"].members(),
                .kinds = origin["kinds"].text()};
    if (const Array& at = origin["at"].items(); at.size() == 2) {
        signs.at = roundTo(0, {at[0].number(), at[1].number()});
        return signs;
    }
    signs.firstVersionPlace = origin[isProbe ? "at" : "shape"].text();
    if (signs.firstVersionPlace == firstVersionPlaceOf(zone.shape, isProbe)) {
        signs.at = anchorOf(zone.shape);
        signs.form = formOf(zone.shape, *signs.at);
    }
    return signs;
}

void remember(Object& origin, const Signs& signs) {
    Object fresh;
    const auto put = [&](const char* key, Value value, bool isWanted) {
        origin.erase(key);
        if (isWanted) {
            fresh.append(key, std::move(value));
        }
    };
    put("object", signs.object, true);
    put("as", signs.given, signs.given != signs.object);
    for (const auto& [key, print] : {std::pair{"name", &signs.name},
                                     {"type", &signs.type},
                                     {"layer", &signs.layer},
                                     {"tags", &signs.tags},
                                     {"kinds", &signs.kinds},
                                     {"form", &signs.form}}) {
        put(key, *print, !print->empty());
    }
    if (signs.at) {
        const Vec2 at = roundTo(placePrecision, *signs.at);
        put("at", Array{at.x, at.y}, true);
        origin.erase("shape");
    }
    put("properties", signs.properties, !signs.properties.empty());
    for (const Member& other : origin) {
        fresh.append(other.name, other.value);
    }
    origin = std::move(fresh);
}

std::string firstVersionPlaceOf(const Shape& shape, bool isProbe) {
    return printOf(isProbe ? formatNumber(shape.center.x) + ' ' + formatNumber(shape.center.y)
                           : formatZone({.shape = shape}));
}

std::string seenPrintOf(const Signs& signs, Vec2 movedBy) {
    return printOf('/' + signs.name).substr(0, seenPrintLetters) +
           printOf(roughPlaceOf(*signs.at - movedBy)).substr(0, seenPrintLetters) +
           printOf(signs.type + '/' + signs.form).substr(0, seenPrintLetters);
}

bool shareNameOrPlace(std::string_view a, std::string_view b) {
    const auto share = [&](std::size_t start) {
        return a.substr(start, seenPrintLetters) == b.substr(start, seenPrintLetters);
    };
    return a.size() != b.size() || share(0) || share(seenPrintLetters);
}

std::string roughPlaceOf(Vec2 at) {
    std::string text;
    appendStep(text, at.x, 2);
    appendStep(text, at.y, 2);
    return text;
}

bool isSamePlace(Vec2 a, Vec2 b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= 2 * placePrecision; }

Shape importedShape(Shape shape) {
    shape.split = shape.kind == ShapeKind::Polygon && judgeShape(shape).verdict == Verdict::Concave;
    return shape;
}

} // namespace zonesmith::syncing
