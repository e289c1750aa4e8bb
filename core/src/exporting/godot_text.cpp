#include "godot_text.h"

#include "zonesmith/base/json.h"
#include "zonesmith/model/fields.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace zonesmith::godot {

std::string literal(std::string_view text) {
    // Godot drops one byte order mark from the start of each string.
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    constexpr std::string_view digits = "0123456789abcdef";
    std::string out = "\"";
    if (text.starts_with(byteOrderMark)) {
        out += byteOrderMark;
    }
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\') {
            out += {'\\', c};
        } else if (c == '\n') {
            out += "\\n";
        } else if (c == '\0') {
            out += "\xef\xbf\xbd"; // Its strings can't hold a null.
        } else if (byte < ' ') {
            out += {'\\', 'u', '0', '0', digits[byte / 16], digits[byte % 16]};
        } else {
            out += c;
        }
    }
    return out + '"';
}

std::string real(double number) {
    const std::string text = formatNumber(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string coordinate(double number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(number + 0.0)).ptr};
}

std::string color(std::string_view text) {
    std::uint32_t argb = 0;
    std::from_chars(text.data() + 1, text.data() + text.size(), argb, 16);
    if (text.size() == std::string_view("#rrggbb").size()) {
        argb |= 0xff000000U;
    }
    const auto channel = [&](int shift) { return coordinate((argb >> shift & 0xffU) / 255.0); };
    return "Color(" + channel(16) + ", " + channel(8) + ", " + channel(0) + ", " + channel(24) + ')';
}

std::string variant(const Value& value, const Value& kinds, Colors colors) {
    constexpr double largestExactWhole = 0x1p53;
    if (const auto* text = value.as<std::string>()) {
        return colors == Colors::AsColors && kinds.text() == "color" && isColorText(*text) ? color(*text)
                                                                                           : literal(*text);
    }
    if (value.isNumber() && kinds.text() == "float") {
        return real(value.number());
    }
    if (value.isNumber() && !value.as<std::int64_t>()) {
        const double number = value.number();
        const bool isWhole = std::abs(number) <= largestExactWhole && number == std::trunc(number);
        return isWhole ? std::to_string(static_cast<std::int64_t>(number)) : real(number);
    }
    std::string inside;
    if (const auto* items = value.as<Array>()) {
        for (const Value& item : *items) {
            inside.append(inside.empty() ? "" : ", ").append(variant(item, kinds, colors));
        }
        return '[' + inside + ']';
    }
    if (const auto* members = value.as<Object>()) {
        for (const Member& member : *members) {
            inside.append(inside.empty() ? "" : ", ").append(literal(member.name)).append(": ");
            inside += variant(member.value, kinds[member.name], colors);
        }
        return '{' + inside + '}';
    }
    return toJson(value);
}

std::string NodeNames::take(std::string_view wanted) {
    const auto isForbidden = [](char c) {
        return static_cast<unsigned char>(c) < ' ' || std::string_view(R"(.:@/"%\)").find(c) != std::string_view::npos;
    };
    std::string stem(wanted.empty() ? "Zone" : wanted);
    std::ranges::replace_if(stem, isForbidden, '_');
    std::string name = stem;
    while (!taken_.try_emplace(name, 1).second) {
        name = stem + '_' + std::to_string(++taken_[stem]);
    }
    return name;
}

} // namespace zonesmith::godot
