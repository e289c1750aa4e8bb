#pragma once

#include "zonesmith/maps/aseprite.h"

#include <string>

namespace zonesmith::aseprite {

/// Takes little-endian numbers from a stretch of a file, and refuses to pass its end.
class ByteReader {
public:
    ByteReader() = default;
    /// `name` is for messages: "the file", "a chunk".
    ByteReader(std::string_view bytes, const char* name, std::size_t place = 0)
        : rest_(bytes), name_(name), place_(place) {}

    [[noreturn]] void fail(const std::string& cause) const {
        throw Refusal("byte " + std::to_string(place_) + ": " + cause);
    }

    [[nodiscard]] std::string_view rest() const { return rest_; }

    /// The next `count` bytes, as a stretch of their own.
    ByteReader take(std::uint64_t count, const char* name) {
        if (count > rest_.size()) {
            fail(std::string(name_) + " is cut short");
        }
        const auto length = static_cast<std::size_t>(count);
        const ByteReader taken(rest_.substr(0, length), name, place_);
        rest_.remove_prefix(length);
        place_ += length;
        return taken;
    }

    void skip(std::size_t count) { take(count, name_); }
    void skipString() { skip(word()); }

    std::uint8_t byte() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t word() { return static_cast<std::uint16_t>(number(2)); }
    std::int16_t signedWord() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() { return number(4); }

    std::uint32_t number(std::size_t width) {
        const std::string_view bytes = take(width, name_).rest_;
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < width; ++i) {
            value |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
        }
        return value;
    }

private:
    std::string_view rest_;
    const char* name_ = "";
    std::size_t place_ = 0;
};

} // namespace zonesmith::aseprite
