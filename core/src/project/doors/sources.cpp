#include "sources.h"

#include "zonesmith/authoring/points/decimal_text.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/geometry/shape.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/map_facts.h"

namespace zonesmith::doors {
namespace {

const Value* findInGroups(const Object& members, std::string_view path) {
    if (const Value* whole = members.find(path)) {
        return whole;
    }
    const std::size_t dot = path.find('.');
    const Value* group = dot == std::string_view::npos ? nullptr : members.find(path.substr(0, dot));
    return group ? findInGroups(group->members(), path.substr(dot + 1)) : nullptr;
}

void addMembers(const Object& members, const std::string& before, std::vector<Sourced>& values) {
    for (const auto& [name, value] : members) {
        if (value.as<std::string>() || value.isNumber() || pairOf(value)) {
            values.push_back({before + name, value});
        }
        if (const auto* group = value.as<Object>()) {
            addMembers(*group, before + name + '.', values);
        }
    }
}

bool isUsefulDefault(const Value& value) { return !value.isNull() && value != Value(""); }

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

} // namespace

Thing::Thing(const Level& itsLevel, ItemRef item)
    : Thing(item.isMarker ? Thing(itsLevel, item, itsLevel.probes[item.slot])
                          : Thing(itsLevel, item, itsLevel.zones[item.slot])) {}

std::vector<Sourced> valuesAt(const Thing& thing, const std::string& source) {
    std::vector<Sourced> values;
    const Value* found = nullptr;
    if (source == sources::name || source == sources::type) {
        values.push_back({source, source == sources::name ? thing.name : thing.type});
    } else if (source == sources::id) {
        values.push_back({source, std::string(sourceIdOf(thing.origin))});
    } else if (source.starts_with(sources::ofMap)) {
        const std::optional<MapSource>& map = thing.level.settings.map;
        found = map ? findInGroups(map->seen.facts.map.properties, source.substr(sources::ofMap.size())) : nullptr;
    } else if (const std::size_t star = source.find('*'); star != std::string::npos) {
        for (const Member& member : thing.properties) {
            const bool mayFit = star == 0 || lowerCaseLetter(member.name[0]) == lowerCaseLetter(source[0]);
            if (mayFit && matchesPattern(source, member.name)) {
                values.push_back({member.name, member.value});
            }
        }
    } else if (!source.empty()) {
        found = findInGroups(thing.properties, source);
        const Field* field = found ? nullptr : findField(thing.level.settings.findType(thing.type), source);
        found = field && isUsefulDefault(field->defaultValue) ? &field->defaultValue : found;
    }
    if (found) {
        values.push_back({source, *found});
    }
    return values;
}

std::vector<Sourced> allValuesOf(const Thing& thing) {
    std::vector<Sourced> values;
    if (!thing.name.empty()) {
        values.push_back({std::string(sources::name), thing.name});
    }
    if (!thing.type.empty()) {
        values.push_back({std::string(sources::type), thing.type});
    }
    addMembers(thing.properties, "", values);
    if (const ZoneType* type = thing.level.settings.findType(thing.type)) {
        for (const Field& field : type->fields) {
            if (isUsefulDefault(field.defaultValue) && !textOf(field.defaultValue).empty() &&
                !thing.properties.find(field.name)) {
                values.push_back({field.name, field.defaultValue});
            }
        }
    }
    return values;
}

std::string textOf(const Value& value) { return value.isNumber() ? formatNumber(value.number()) : value.text(); }

std::optional<double> numberOf(const Value& value) {
    const std::optional<double> number = value.isNumber() ? value.number() : parseDecimal(trimmed(value.text()));
    return number && std::abs(*number) <= maxCoordinate ? number : std::nullopt;
}

std::optional<Vec2> pairOf(const Value& value) {
    const auto both = [](const Value& first, const Value& second) {
        const std::optional<double> x = numberOf(first);
        const std::optional<double> y = x ? numberOf(second) : std::nullopt;
        return y ? std::optional(Vec2{*x, *y}) : std::nullopt;
    };
    if (const Array& items = value.items(); items.size() == 2) {
        return both(items[0], items[1]);
    }
    if (value.as<Object>()) {
        return both(value["x"], value["y"]);
    }
    std::string_view text = trimmed(value.text());
    if (text.size() > 2 && (text.front() == '(' || text.front() == '[')) {
        text = trimmed(text.substr(1, text.size() - 2));
    }
    const std::size_t mark = std::min(text.find_first_of(",;:x"), text.rfind(' '));
    return mark == std::string_view::npos ? std::nullopt
                                          : both(std::string(text.substr(0, mark)), std::string(text.substr(mark + 1)));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string loosely(std::string_view name) {
    std::string kept;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char letter = lowerCaseLetter(name[i]);
        const bool isPadding =
            letter == '0' && i + 1 < name.size() && isDigit(name[i + 1]) && (kept.empty() || !isDigit(kept.back()));
        if ((letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) > 127 ||
            (isDigit(letter) && !isPadding)) {
            kept += letter;
        }
    }
    return kept;
}

bool fits(const Match& match, const Thing& thing) {
    const auto allows = [](const std::optional<std::string>& pattern, const std::string& text) {
        return !pattern || matchesPattern(*pattern, text);
    };
    return allows(match.type, thing.type) && allows(match.name, thing.name) && allows(match.layer, thing.layer) &&
           hasProperty(match, thing.properties);
}

} // namespace zonesmith::doors
