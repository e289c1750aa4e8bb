#include "tile_data.h"

#include "attributes.h"
#include "zonesmith/base/number_text.h"

#include <zlib.h>
#include <zstd.h>

#include <array>
#include <memory>

namespace zonesmith::tiled {
namespace {

using Bytes = std::vector<unsigned char>;
using Gids = std::vector<std::uint32_t>;
using Block = std::array<unsigned char, 16'384>;

Bytes fromBase64(std::string_view text) {
    static constexpr auto digits = [] {
        constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> table{};
        table.fill(-1);
        for (std::size_t i = 0; i < letters.size(); ++i) {
            table[static_cast<unsigned char>(letters[i])] = static_cast<int>(i);
        }
        return table;
    }();
    Bytes bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t pending = 0;
    int bits = 0;
    for (const char letter : text) {
        if (const int digit = digits[static_cast<unsigned char>(letter)]; digit >= 0) {
            pending = pending << 6 | static_cast<std::uint32_t>(digit);
            bits += 6;
            if (bits >= 8) {
                bits -= 8;
                bytes.push_back(static_cast<unsigned char>(pending >> bits));
            }
        } else if (std::string_view("= \t\r\n").find(letter) == std::string_view::npos) {
            throw Fault("the tile data is not base64");
        }
    }
    return bytes;
}

void appendInflated(Bytes& bytes, const Block& block, std::size_t count, std::size_t declared) {
    if (bytes.size() + count > declared) {
        throw Fault("the tile data inflates past its declared size of " + std::to_string(declared / 4) + " tiles");
    }
    bytes.insert(bytes.end(), block.data(), block.data() + count);
}

Bytes inflateZlib(Bytes packed, std::size_t declared) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = inflateInit2(&stream, zlibOrGzip);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, &inflateEnd);
    Bytes bytes;
    Block block;
    while (status == Z_OK) {
        stream.next_out = block.data();
        stream.avail_out = static_cast<uInt>(block.size());
        status = inflate(&stream, Z_NO_FLUSH);
        appendInflated(bytes, block, block.size() - stream.avail_out, declared);
    }
    if (status != Z_STREAM_END) {
        throw Fault("the compressed tile data is damaged or cut short");
    }
    return bytes;
}

Bytes inflateZstd(const Bytes& packed, std::size_t declared) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), &ZSTD_freeDCtx);
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    Bytes bytes;
    Block block;
    for (std::size_t wanted = 1; wanted != 0;) {
        ZSTD_outBuffer out{block.data(), block.size(), 0};
        wanted = ZSTD_decompressStream(context.get(), &out, &in);
        if (ZSTD_isError(wanted) || (wanted != 0 && in.pos == in.size && out.pos < out.size)) {
            throw Fault("the compressed tile data is damaged or cut short");
        }
        appendInflated(bytes, block, out.pos, declared);
    }
    return bytes;
}

Gids gidsFromBase64(std::string_view text, const std::string& compression, std::size_t declared) {
    Bytes bytes = fromBase64(text);
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflateZlib(std::move(bytes), declared * 4);
    } else if (compression == "zstd") {
        bytes = inflateZstd(bytes, declared * 4);
    } else if (!compression.empty()) {
        throw Fault("the compression " + inQuotes(compression) + " is unknown");
    }
    Gids gids(bytes.size() / 4);
    const unsigned char* next = bytes.data();
    for (std::uint32_t& gid : gids) {
        gid = std::uint32_t{next[0]} | std::uint32_t{next[1]} << 8 | std::uint32_t{next[2]} << 16 |
              std::uint32_t{next[3]} << 24;
        next += 4;
    }
    return gids;
}

void appendGid(Gids& gids, double number) {
    if (!(number >= -0x1p31 && number < 0x1p32) || number != std::floor(number)) {
        throw Fault("entry " + std::to_string(gids.size() + 1) + " of the tile data is not a tile number");
    }
    gids.push_back(static_cast<std::uint32_t>(static_cast<std::int64_t>(number)));
}

Gids gidsFromCsv(std::string_view text) {
    Gids gids;
    while (!text.empty()) {
        if (const char next = text[0]; next == ',' || next == ' ' || next == '\t' || next == '\r' || next == '\n') {
            text.remove_prefix(1);
        } else {
            const auto number = takeNumber<std::int64_t>(text);
            appendGid(gids, number ? static_cast<double>(*number) : std::nan(""));
        }
    }
    return gids;
}

Gids decodeGids(const Value& data, const Value& layer, std::size_t declared) {
    if (data.as<Array>()) {
        Gids gids;
        gids.reserve(data.items().size());
        for (const Value& item : data.items()) {
            appendGid(gids, item.number(std::nan("")));
        }
        return gids;
    }
    const std::string& encoding = layer["encoding"].text();
    if (encoding == "base64") {
        return gidsFromBase64(data.text(), layer["compression"].text(), declared);
    }
    if (!encoding.empty() && encoding != "csv") {
        throw Fault("the encoding " + inQuotes(encoding) + " is unknown");
    }
    return gidsFromCsv(data.text());
}

Chunk readChunk(const Value& node, const Value& layer, std::int64_t& cellsLeft) {
    const std::int64_t left = wholeAt(node, "x", -maxCellsAcross, maxCellsAcross);
    const std::int64_t top = wholeAt(node, "y", -maxCellsAcross, maxCellsAcross);
    const std::int64_t width = wholeAt(node, "width", 0, maxCellsAcross);
    const std::int64_t height = wholeAt(node, "height", 0, maxCellsAcross);
    const std::string size = std::to_string(width) + " x " + std::to_string(height);
    cellsLeft -= width * height;
    if (cellsLeft < 0) {
        throw Fault(size + " tiles take the map past the limit of " + std::to_string(maxMapCells) + " tiles");
    }
    const auto declared = static_cast<std::size_t>(width * height);
    Chunk chunk{{left, top, left + width, top + height}, decodeGids(node["data"], layer, declared)};
    if (chunk.gids.size() != declared) {
        throw Fault("the tile data holds " + std::to_string(chunk.gids.size()) + " tiles, not the declared " + size);
    }
    return chunk;
}

} // namespace

std::vector<Chunk> readChunks(const Value& layer, std::int64_t& cellsLeft) {
    std::vector<Chunk> chunks;
    for (const Value& node : layer["chunks"].items()) {
        chunks.push_back(readChunk(node, layer, cellsLeft));
    }
    // An empty layer of an infinite map has a size, but no data.
    if (!layer["data"].items().empty() || !trimmed(layer["data"].text()).empty()) {
        chunks.push_back(readChunk(layer, layer, cellsLeft));
    }
    return chunks;
}

} // namespace zonesmith::tiled
