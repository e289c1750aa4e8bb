#include "attributes.h"

#include "zonesmith/authoring/points/decimal_text.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/number_text.h"
#include "zonesmith/geometry/angles.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace zonesmith::tiled {

std::string inQuotes(std::string_view text) {
    std::size_t end = std::min<std::size_t>(text.size(), 60);
    while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80) {
        --end;
    }
    return '"' + std::string(text.substr(0, end)) + (end < text.size() ? "...\"" : "\"");
}

std::string_view trimmed(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    return start == std::string_view::npos ? "" : text.substr(start, text.find_last_not_of(" \t\r\n") + 1 - start);
}

std::optional<double> finiteNumberIn(std::string_view text) {
    const std::optional<double> number = parseDecimal(trimmed(text));
    return number && std::isfinite(*number) ? number : std::nullopt;
}

double numberAt(const Value& node, std::string_view name, double fallback) {
    const Value& value = node[name];
    const auto* text = value.as<std::string>();
    if (value.isNumber() || value.isNull() || (text && text->empty())) {
        return value.number(fallback);
    }
    if (const auto number = finiteNumberIn(value.text())) {
        return *number;
    }
    throw Fault(std::string(name) + " is " + inQuotes(text ? *text : toJson(value)) + ", which is not a number");
}

Vec2 pairAt(const Value& node, std::string_view x, std::string_view y) {
    return checkedPoint({numberAt(node, x), numberAt(node, y)});
}

std::int64_t wholeAt(const Value& node, std::string_view name, std::int64_t least, std::int64_t most) {
    const double number = numberAt(node, name);
    if (number < static_cast<double>(least) || number > static_cast<double>(most) || number != std::floor(number)) {
        throw Fault(std::string(name) + " is " + formatNumber(number) + ", but must be a whole number from " +
                    std::to_string(least) + " to " + std::to_string(most));
    }
    return static_cast<std::int64_t>(number);
}

std::uint32_t idAt(const Value& node, std::string_view name) {
    // Some tools write a flipped gid as a signed number.
    return static_cast<std::uint32_t>(
        wholeAt(node, name, std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::uint32_t>::max()));
}

bool flagAt(const Value& node, std::string_view name, bool fallback) {
    const Value& value = node[name];
    if (const auto* text = value.as<std::string>()) {
        return *text == "1" || *text == "true";
    }
    return value.isNumber() ? value.number() != 0 : value.boolean(fallback);
}

std::optional<std::uint32_t> colorAt(const Value& node, std::string_view name) {
    std::string_view digits = node[name].text();
    digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
    const std::optional<std::uint32_t> color = parseNumber<std::uint32_t>(digits, 16);
    if (!color || (digits.size() != 6 && digits.size() != 8)) {
        return std::nullopt;
    }
    return digits.size() == 6 ? *color | 0xff000000 : *color;
}

const std::string& classOf(const Value& node) { return node[node["class"].text().empty() ? "type" : "class"].text(); }

Vec2 checkedPoint(Vec2 point) {
    if (!isFinite(point) || std::abs(point.x) > maxCoordinate || std::abs(point.y) > maxCoordinate) {
        throw Fault("a position or size is past the limit of 1,000,000,000 pixels");
    }
    return flushTiny(point);
}

Vec2 turned(Vec2 v, double degrees) {
    degrees = std::fmod(degrees, 360);
    const double radians = degrees * std::numbers::pi / 180;
    Vec2 unit = directionAt(radians);
    if (std::fmod(degrees, 90) == 0) {
        unit = {std::round(unit.x), std::round(unit.y)};
    }
    return {v.x * unit.x - v.y * unit.y, v.x * unit.y + v.y * unit.x};
}

} // namespace zonesmith::tiled
