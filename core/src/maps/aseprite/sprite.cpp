#include "sprite.h"

#include <algorithm>

namespace zonesmith::aseprite {
namespace {

constexpr std::uint16_t fileMark = 0xa5e0;
constexpr std::uint16_t frameMark = 0xf1fa;

enum class ChunkType : std::uint16_t {
    OldPalette = 0x0004,
    SixBitPalette = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    Palette = 0x2019,
    Tileset = 0x2023,
};

struct Header {
    std::size_t frames = 0;
    Size size;
    ColorMode colorMode = ColorMode::Color;
    bool layersHaveOpacity = false;
    bool groupsBlend = false;
    std::uint8_t transparentIndex = 0;
};

Size takeSize(ByteReader& bytes) {
    const int width = bytes.word();
    return {width, bytes.word()};
}

Header takeHeader(ByteReader& file) {
    if (!isAseprite(file.rest())) {
        file.fail("this is not an Aseprite file");
    }
    ByteReader bytes = file.take(headerBytes, "the header");
    bytes.skip(6);
    Header header;
    header.frames = bytes.word();
    const ByteReader atSize = bytes;
    header.size = takeSize(bytes);
    if (header.frames == 0 || header.size.area() == 0) {
        atSize.fail("the sprite has no frame or no size");
    }
    if (std::max(header.size.width, header.size.height) > maxSide || header.size.area() > maxCanvasPixels) {
        atSize.fail(std::to_string(header.size.width) + " x " + std::to_string(header.size.height) +
                    " pixels is past the limit of " + std::to_string(maxSide) + " a side and " +
                    std::to_string(maxCanvasPixels) + " in all");
    }
    header.colorMode = static_cast<ColorMode>(bytes.word() / 8);
    const std::uint32_t flags = bytes.dword();
    header.layersHaveOpacity = (flags & 1) != 0;
    header.groupsBlend = (flags & 2) != 0;
    bytes.skip(10);
    header.transparentIndex = bytes.byte();
    return header;
}

/// A frame or a chunk, whose length counts the four bytes that give it.
ByteReader takeBlock(ByteReader& outer, const char* name) {
    const std::uint32_t length = outer.dword();
    return outer.take(std::max(length, 4U) - 4, name);
}

template <class Visit> void takeFrame(ByteReader& file, Visit visit) {
    ByteReader frame = takeBlock(file, "a frame");
    if (ByteReader(frame).word() != frameMark) {
        frame.fail("a frame should start here");
    }
    frame.skip(2);
    const std::uint32_t oldCount = frame.word();
    frame.skip(4);
    const std::uint32_t count = frame.dword();
    for (std::uint32_t left = count == 0 ? oldCount : count; left > 0; --left) {
        ByteReader chunk = takeBlock(frame, "a chunk");
        const auto type = static_cast<ChunkType>(chunk.word());
        visit(type, chunk);
    }
}

void readPalette(ByteReader chunk, std::array<Rgba, 256>& palette) {
    chunk.skip(4);
    const std::uint32_t first = chunk.dword();
    const std::uint32_t last = chunk.dword();
    chunk.skip(8);
    for (std::size_t index = first; index <= last && index < palette.size(); ++index) {
        const bool isNamed = (chunk.word() & 1) != 0;
        palette[index] = {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
        if (isNamed) {
            chunk.skipString();
        }
    }
}

void readOldPalette(ByteReader chunk, int brightest, std::array<Rgba, 256>& palette) {
    const auto channel = [&] {
        return static_cast<std::uint8_t>((std::min<int>(chunk.byte(), brightest) * 255 + brightest / 2) / brightest);
    };
    std::size_t index = 0;
    for (int packets = chunk.word(); packets > 0; --packets) {
        index += chunk.byte();
        const int count = chunk.byte();
        for (int left = count == 0 ? 256 : count; left > 0 && index < palette.size(); --left) {
            palette[index++] = {channel(), channel(), channel(), 255};
        }
    }
}

Layer readLayer(ByteReader chunk, const Header& header, const std::vector<Layer>& below) {
    constexpr unsigned visible = 1;
    constexpr unsigned background = 8;
    constexpr unsigned reference = 64; // Shown while drawing, and left out of exports.
    constexpr int groupType = 1;
    constexpr int tilemapType = 2;
    const unsigned flags = chunk.word();
    const int type = chunk.word();
    Layer layer;
    layer.isGroup = type == groupType;
    layer.isBackground = (flags & background) != 0;
    layer.depth = chunk.word();
    if (layer.depth > maxGroupDepth) {
        chunk.fail("groups are nested deeper than the limit of " + std::to_string(maxGroupDepth));
    }
    if (layer.depth > 0) {
        layer.group = below.empty() ? std::nullopt : std::optional(below.size() - 1);
        while (layer.group && below[*layer.group].depth >= layer.depth) {
            layer.group = below[*layer.group].group;
        }
        if (!layer.group || !below[*layer.group].isGroup) {
            chunk.fail("a layer lies in a group that is not there");
        }
    }
    layer.shows = (flags & (visible | reference)) == visible && (!layer.group || below[*layer.group].shows);
    chunk.skip(4);
    const BlendMode mode = blendModeNumbered(chunk.word());
    const std::uint8_t opacity = chunk.byte();
    if (layer.isGroup ? header.groupsBlend : !layer.isBackground) {
        layer.mode = mode;
        layer.opacity = layer.isGroup || header.layersHaveOpacity ? opacity : 255;
    }
    if (type == tilemapType) {
        chunk.skip(3);
        chunk.skipString();
        layer.tileset = chunk.dword();
    }
    return layer;
}

CellFormat takeCellFormat(ByteReader& chunk) {
    const std::size_t bits = chunk.word();
    if (bits != 8 && bits != 16 && bits != 32) {
        chunk.fail("a tilemap has " + std::to_string(bits) + " bits a tile, not 8, 16 or 32");
    }
    const CellFormat format{bits / 8, chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
    chunk.skip(10);
    return format;
}

struct CelChunk {
    std::size_t layer = 0;
    Cel cel;
    std::optional<std::size_t> linkedFrame;
};

CelChunk readCel(ByteReader chunk) {
    constexpr int raw = 0;
    constexpr int linked = 1;
    constexpr int tilemap = 3;
    CelChunk read;
    Cel& cel = read.cel;
    read.layer = chunk.word();
    cel.x = chunk.signedWord();
    cel.y = chunk.signedWord();
    cel.opacity = chunk.byte();
    const int type = chunk.word();
    if (type > tilemap) {
        chunk.fail("a cel is of the unknown type " + std::to_string(type));
    }
    cel.zIndex = chunk.signedWord();
    chunk.skip(5);
    if (type == linked) {
        read.linkedFrame = chunk.word();
    } else {
        cel.content.size = takeSize(chunk);
        cel.content.isCompressed = type != raw;
    }
    if (type == tilemap) {
        cel.content.cells = takeCellFormat(chunk);
    }
    cel.content.data = chunk;
    return read;
}

void readTileset(ByteReader chunk, std::map<std::uint32_t, Tileset>& tilesets) {
    constexpr unsigned linksAnotherFile = 1;
    constexpr unsigned holdsTiles = 2;
    constexpr unsigned firstTileIsEmpty = 4;
    const std::uint32_t id = chunk.dword();
    const std::uint32_t flags = chunk.dword();
    Tileset tileset;
    tileset.isFirstTileEmpty = (flags & firstTileIsEmpty) != 0;
    tileset.count = chunk.dword();
    tileset.tileSize = takeSize(chunk);
    if (tileset.tileSize.area() == 0) {
        chunk.fail("a tileset's tiles have no size");
    }
    chunk.skip(16);
    chunk.skipString();
    chunk.skip((flags & linksAnotherFile) != 0 ? 8 : 0);
    if ((flags & holdsTiles) != 0) {
        const std::uint32_t length = chunk.dword();
        tileset.data = chunk.take(length, "a tileset");
    }
    tilesets[id] = tileset;
}

/// Gives each linked cel the content that it shares. `frameByLayer` says which of the `later` frames has it.
void followLinks(ByteReader later, std::size_t frames, std::map<std::size_t, std::size_t> frameByLayer,
                 std::vector<Layer>& layers) {
    for (std::size_t frame = 1; frame < frames && !frameByLayer.empty(); ++frame) {
        takeFrame(later, [&](ChunkType type, const ByteReader& chunk) {
            if (type != ChunkType::Cel) {
                return;
            }
            const CelChunk read = readCel(chunk);
            const auto link = frameByLayer.find(read.layer);
            if (link != frameByLayer.end() && link->second == frame && !read.linkedFrame) {
                layers[read.layer].cel->content = read.cel.content;
                frameByLayer.erase(link);
            }
        });
    }
    if (!frameByLayer.empty()) {
        layers[frameByLayer.begin()->first].cel->content.data.fail("a cel is linked to one that is not there");
    }
}

} // namespace

bool isAseprite(std::string_view bytes) {
    constexpr std::size_t throughDepth = 14;
    if (bytes.size() < throughDepth) {
        return false;
    }
    // The mark alone could be the length of a JPEG's first segment.
    const int depth = ByteReader(bytes.substr(12), "").word();
    return ByteReader(bytes.substr(4), "").word() == fileMark && (depth == 8 || depth == 16 || depth == 32);
}

Size sizeOf(std::string_view bytes) {
    ByteReader file(bytes, "the file");
    return takeHeader(file).size;
}

Sprite readSprite(std::string_view bytes) {
    constexpr std::size_t maxLayers = 65'536; // As many as a cel can name.
    ByteReader file(bytes, "the file");
    const Header header = takeHeader(file);
    Sprite sprite;
    sprite.size = header.size;
    sprite.colorMode = header.colorMode;
    sprite.transparentIndex = header.transparentIndex;
    sprite.groupsBlend = header.groupsBlend;
    bool hasNewPalette = false;
    std::map<std::size_t, std::size_t> links;
    takeFrame(file, [&](ChunkType type, const ByteReader& chunk) {
        if (type == ChunkType::Palette) {
            readPalette(chunk, sprite.palette);
            hasNewPalette = true;
        } else if ((type == ChunkType::OldPalette || type == ChunkType::SixBitPalette) && !hasNewPalette) {
            readOldPalette(chunk, type == ChunkType::OldPalette ? 255 : 63, sprite.palette);
        } else if (type == ChunkType::Tileset) {
            readTileset(chunk, sprite.tilesets);
        } else if (type == ChunkType::Layer) {
            if (sprite.layers.size() == maxLayers) {
                chunk.fail("there are more layers than the limit of " + std::to_string(maxLayers));
            }
            sprite.layers.push_back(readLayer(chunk, header, sprite.layers));
        } else if (type == ChunkType::Cel) {
            const CelChunk read = readCel(chunk);
            if (read.layer >= sprite.layers.size()) {
                chunk.fail("a cel lies on a layer that is not there");
            }
            if (Layer& layer = sprite.layers[read.layer]; layer.shows && !layer.isGroup && !layer.cel) {
                layer.cel = read.cel;
                if (read.linkedFrame) {
                    links[read.layer] = *read.linkedFrame;
                }
            }
        }
    });
    followLinks(file, header.frames, std::move(links), sprite.layers);
    return sprite;
}

} // namespace zonesmith::aseprite
