#include "zonesmith/base/text.h"

#include <simdjson.h>

#include <string_view>

namespace zonesmith {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (int i = following - 1; i >= 0; --i) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        } else if ((code & 0xF800) == 0xD800) {
            code = replacementCharacter;
        }
        appendUtf8(text, code);
    }
    return text;
}

/// Keeps what is valid UTF-8, so that one pasted byte does not garble every other accent in the file.
std::string fromWindows1252(std::string_view bytes) {
    constexpr std::u16string_view from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from0x80.size() == 32);
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto lead = static_cast<unsigned char>(bytes.front());
        std::string_view sequence = bytes.substr(0, lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4);
        if (lead < 0x80 || (sequence.size() > 1 && simdjson::validate_utf8(sequence))) {
            text += sequence;
        } else {
            appendUtf8(text, lead < 0xA0 ? char32_t{from0x80[lead - 0x80U]} : char32_t{lead});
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
