#include "zonesmith/base/text.h"

#include <simdjson.h>

#include <array>
#include <filesystem>
#include <string_view>

namespace zonesmith {
namespace {

/// Of the standard library's converters, only a path's is neither deprecated nor swayed by the locale. It throws on
/// half a surrogate pair, and takes memory for each slash, so give it whole pairs and short texts.
std::string utf8Of(const std::u16string& text) {
    const std::u8string converted = std::filesystem::path(text).u8string();
    return {converted.begin(), converted.end()};
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) {
        return static_cast<char16_t>(static_cast<unsigned char>(bytes[bigEndian ? at : at + 1]) << 8 |
                                     static_cast<unsigned char>(bytes[bigEndian ? at + 1 : at]));
    };
    constexpr std::size_t mostAtOnce = 4096;
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t at = 0; at + 1 < bytes.size();) {
        std::u16string units;
        for (; at + 1 < bytes.size() && units.size() < mostAtOnce; at += 2) {
            const char16_t unit = unitAt(at);
            if ((unit & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xFC00) == 0xDC00) {
                units += {unit, unitAt(at += 2)};
            } else {
                units += (unit & 0xF800) == 0xD800 ? u'\uFFFD' : unit;
            }
        }
        text += utf8Of(units);
    }
    return text;
}

/// Keeps what is valid UTF-8, so that one pasted byte does not garble every other accent in the file.
std::string fromWindows1252(std::string_view bytes) {
    constexpr std::u16string_view from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from0x80.size() == 32);
    std::array<std::string, 256> spellings;
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto lead = static_cast<unsigned char>(bytes.front());
        std::string_view sequence = bytes.substr(0, lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4);
        if (lead < 0x80 || (sequence.size() > 1 && simdjson::validate_utf8(sequence))) {
            text += sequence;
        } else {
            std::string& spelling = spellings[lead];
            if (spelling.empty()) {
                spelling = utf8Of({lead < 0xA0 ? from0x80[lead - 0x80U] : char16_t{lead}});
            }
            text += spelling;
            sequence = sequence.substr(0, 1);
        }
        bytes.remove_prefix(sequence.size());
    }
    return text;
}

} // namespace

std::string decodeText(std::string bytes) {
    const bool bigEndianMark = bytes.starts_with("\xFE\xFF");
    if (bigEndianMark || bytes.starts_with("\xFF\xFE")) {
        return fromUtf16(std::string_view(bytes).substr(2), bigEndianMark);
    }
    // With no mark, UTF-16 shows in the zero half of its first character.
    if (bytes.size() >= 2 && bytes.size() % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return fromUtf16(bytes, bytes[0] == 0);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    if (simdjson::validate_utf8(bytes)) {
        return bytes;
    }
    return fromWindows1252(bytes);
}

} // namespace zonesmith
