#include "ldtk_tiles.h"

namespace zonesmith::ldtk {
namespace {

int wholeOf(const Value& number) { return static_cast<int>(std::clamp(number.number(), 0.0, maxCoordinate)); }

void describeTiles(TileLayer& layer, const Value& tileset) {
    const auto tileWith = [&](const Value& id) {
        const auto found = layer.tiles.find(static_cast<std::uint32_t>(wholeOf(id)) + 1);
        return found == layer.tiles.end() ? nullptr : &found->second;
    };
    for (const Value& tag : tileset["enumTags"].items()) {
        for (const Value& id : tag["tileIds"].items()) {
            if (Tile* tile = tileWith(id)) {
                tile->type = tile->type.empty() ? tag["enumValueId"].text() : tile->type;
                tile->properties.set(tag["enumValueId"].text(), true);
            }
        }
    }
    for (const Value& entry : tileset["customData"].items()) {
        if (Tile* tile = tileWith(entry["tileId"])) {
            tile->properties.set("data", entry["data"]);
        }
    }
}

} // namespace

TileLayer emptyTileLayer(const LayerInstance& layer) {
    const double side = layer.gridSize;
    return {.name = layer.definition["identifier"].text(),
            .visible = layer.json["visible"].boolean(true),
            .floor = layer.floor,
            .geometry = {layer.origin, {side, 0}, {0, side}, {{}, {side, 0}, {side, side}, {0, side}}},
            .chunks = std::make_shared<std::vector<Chunk>>()};
}

Chunk emptyChunk(Project& project, const LayerInstance& layer) {
    const CellRange cells{0, 0, wholeOf(layer.json["__cWid"]), wholeOf(layer.json["__cHei"])};
    const auto count = static_cast<std::size_t>(cells.right * cells.bottom);
    project.spendCells(count / 2, layer.place);
    return {cells, std::vector<std::uint32_t>(count)};
}

void readTiles(Project& project, const LayerInstance& layer) {
    const Value& tileset = project.definition("tilesets", layer.json["__tilesetDefUid"]);
    TileLayer tiles = emptyTileLayer(layer);
    // A chunk for each run along a row, so that a few tiles never cost a large layer's cells.
    // Tiles may be stacked in a cell, so each has its depth in the stack before its row and column.
    std::map<std::array<std::int64_t, 3>, std::uint32_t> byRow;
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> stacked;
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
        for (const Value& tile : layer.json[list].items()) {
            const Vec2 cell = pairOf(tile["px"]) / layer.gridSize;
            if (Box::around({}, maxCoordinate).contains(cell)) {
                const int id = wholeOf(tile["t"]);
                const auto gid = static_cast<std::uint32_t>(id) + 1;
                const std::pair<std::int64_t, std::int64_t> place{std::llround(cell.y), std::llround(cell.x)};
                byRow[{stacked[place]++, place.first, place.second}] = gid;
                tiles.tiles.try_emplace(gid, Tile{.tileset = tileset["identifier"].text(), .id = id});
            }
        }
    }
    std::vector<Chunk> runs;
    for (const auto& [place, gid] : byRow) {
        const auto [depth, row, column] = place;
        if (runs.empty() || runs.back().cells.top != row || runs.back().cells.right != column) {
            runs.push_back({{column, row, column, row + 1}});
        }
        ++runs.back().cells.right;
        runs.back().gids.push_back(gid);
    }
    tiles.chunks = std::make_shared<std::vector<Chunk>>(std::move(runs));
    describeTiles(tiles, tileset);
    project.map.tileLayers.push_back(std::move(tiles));
}

} // namespace zonesmith::ldtk
