#include "source_text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>

namespace zonesmith::source {
namespace {

struct Character {
    char32_t code = 0;
    std::string_view bytes;
};

/// Takes the first from UTF-8 text that is not empty.
Character takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const int ones = std::countl_one(lead);
    Character character{lead & (0xffU >> ones), text.substr(0, 1)};
    for (std::size_t i = 1; std::cmp_less(i, ones) && i < text.size() && (text[i] & 0xc0) == 0x80; ++i) {
        character = {character.code << 6 | (static_cast<unsigned char>(text[i]) & 0x3fU), text.substr(0, i + 1)};
    }
    text.remove_prefix(character.bytes.size());
    return character;
}

bool isLetterOrDigit(char32_t code, Letters letters) {
    // Latin, Greek, Cyrillic, kana, ideographs and Hangul, as far as the oldest C# compilers know them.
    constexpr std::array<std::pair<char32_t, char32_t>, 13> ranges{{{'0', '9'},
                                                                    {'A', 'Z'},
                                                                    {'a', 'z'},
                                                                    {0xc0, 0xd6},
                                                                    {0xd8, 0xf6},
                                                                    {0xf8, 0x17f},
                                                                    {0x3a3, 0x3ce},
                                                                    {0x391, 0x3a1},
                                                                    {0x400, 0x481},
                                                                    {0x3041, 0x3094},
                                                                    {0x30a1, 0x30fa},
                                                                    {0x4e00, 0x9fa5},
                                                                    {0xac00, 0xd7a3}}};
    return (code < 0x80 || letters == Letters::Unicode) &&
           std::ranges::any_of(ranges, [&](const auto& range) { return code >= range.first && code <= range.second; });
}

} // namespace

std::string quoted(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string out = "\"";
    while (!text.empty()) {
        const auto [code, bytes] = takeCharacter(text);
        // Both languages end a line at more characters than ASCII has for it.
        if (code < ' ' || (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 || code == 0xfeff) {
            out += {'\\', 'u', digits[code >> 12], digits[code >> 8 & 15], digits[code >> 4 & 15], digits[code & 15]};
        } else {
            out.append(code == '"' || code == '\\' ? "\\" : "").append(bytes);
        }
    }
    return out + '"';
}

std::string quotedForLua(std::string_view text) {
    std::string out = "\"";
    for (const char c : text) {
        if (const auto byte = static_cast<unsigned char>(c); byte < ' ' || c == '"' || c == '\\') {
            out.append(byte < 10 ? "\\00" : "\\0").append(std::to_string(byte));
        } else {
            out += c;
        }
    }
    return out + '"';
}

std::string Identifiers::take(std::string_view name, std::string_view fallback) {
    constexpr std::size_t longest = 100;
    std::string stem;
    for (bool startsWord = true; !name.empty() && stem.size() < longest;) {
        const auto [code, bytes] = takeCharacter(name);
        const bool isKept = isLetterOrDigit(code, letters_);
        if (startsWord && code >= 'a' && code <= 'z') {
            stem += static_cast<char>(code - 'a' + 'A');
        } else if (isKept) {
            stem += bytes;
        }
        startsWord = !isKept;
    }
    if (stem.empty() || (stem.front() >= '0' && stem.front() <= '9')) {
        stem.insert(0, fallback);
    }
    std::string identifier = stem;
    for (int number = 2; !taken_.insert(identifier).second; ++number) {
        identifier = stem + std::to_string(number);
    }
    return identifier;
}

} // namespace zonesmith::source
