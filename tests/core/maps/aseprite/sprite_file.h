#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>
#include <vector>

// Writes the pieces of an Aseprite file.

namespace zonesmith::test::ase {

inline std::string packed(std::size_t width, std::initializer_list<std::int64_t> numbers) {
    std::string text;
    for (const std::int64_t number : numbers) {
        for (std::size_t i = 0; i < width; ++i) {
            text += static_cast<char>(number >> (8 * i));
        }
    }
    return text;
}

inline std::string bytes(std::initializer_list<std::int64_t> numbers) { return packed(1, numbers); }
inline std::string words(std::initializer_list<std::int64_t> numbers) { return packed(2, numbers); }
inline std::string dwords(std::initializer_list<std::int64_t> numbers) { return packed(4, numbers); }
inline std::string zeros(std::size_t count) { return std::string().append(count, '\0'); }

inline std::string deflated(const std::string& plain) {
    uLongf length = compressBound(plain.size());
    std::string text = zeros(length);
    compress(reinterpret_cast<Bytef*>(text.data()), &length, reinterpret_cast<const Bytef*>(plain.data()),
             plain.size());
    return text.substr(0, length);
}

inline std::string chunk(int type, const std::string& body) {
    return dwords({std::ssize(body) + 6}) + words({type}) + body;
}

struct LayerFields {
    int flags = 1;
    int type = 0;
    int depth = 0;
    int mode = 0;
    int opacity = 255;
};

/// A tilemap layer uses tileset 0.
inline std::string layer(const LayerFields& fields = {}) {
    return chunk(0x2004, words({fields.flags, fields.type, fields.depth, 0, 0, fields.mode}) +
                             bytes({fields.opacity, 0, 0, 0}) + words({1}) + "L" + zeros(fields.type == 2 ? 4 : 0));
}

struct CelFields {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int zIndex = 0;
    int width = 1;
    int height = 1;
};

inline std::string celOfType(int type, const CelFields& fields, const std::string& body) {
    return chunk(0x2005, words({fields.layer, fields.x, fields.y}) + bytes({fields.opacity}) +
                             words({type, fields.zIndex}) + zeros(5) + body);
}

inline std::string cel(const CelFields& fields, const std::string& pixels) {
    return celOfType(2, fields, words({fields.width, fields.height}) + deflated(pixels));
}

inline constexpr std::int64_t flipX = 0x80000000;
inline constexpr std::int64_t flipY = 0x40000000;
inline constexpr std::int64_t transpose = 0x20000000;

inline std::string tilemapCel(const CelFields& fields, const std::string& cells) {
    return celOfType(3, fields,
                     words({fields.width, fields.height, 32}) + dwords({0x1fffffff, flipX, flipY, transpose}) +
                         zeros(10) + deflated(cells));
}

inline std::string tileset(std::int64_t count, int side, const std::string& pixels, int flags = 6) {
    const std::string data = deflated(pixels);
    return chunk(0x2023,
                 dwords({0, flags, count}) + words({side, side, 1}) + zeros(16) + dwords({std::ssize(data)}) + data);
}

inline std::string frame(const std::vector<std::string>& chunks) {
    std::string body;
    for (const std::string& one : chunks) {
        body += one;
    }
    return dwords({std::ssize(body) + 16}) + words({0xf1fa, std::ssize(chunks), 100, 0}) + dwords({0}) + body;
}

struct HeaderFields {
    int width = 1;
    int height = 1;
    int bits = 32;
    int flags = 1;
    int transparentIndex = 0;
    int frames = 1;
};

/// With its first frame.
inline std::string file(const HeaderFields& fields, const std::vector<std::string>& chunks) {
    return dwords({0}) + words({0xa5e0, fields.frames, fields.width, fields.height, fields.bits}) +
           dwords({fields.flags}) + zeros(10) + bytes({fields.transparentIndex}) + zeros(99) + frame(chunks);
}

} // namespace zonesmith::test::ase
