#include "../landmarks.h"
#include "attributes.h"
#include "object_layer.h"
#include "object_shapes.h"
#include "tile_layer.h"
#include "zonesmith/base/paths.h"

namespace zonesmith {
namespace tiled {
namespace {

std::uint32_t multipliedColors(std::uint32_t a, std::uint32_t b) {
    std::uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    }
    return product;
}

/// What a layer has together with the groups around it.
struct Inherited {
    std::string path;
    Vec2 offset;
    double opacity = 1;
    std::uint32_t tint = 0xffffffff;
    bool visible = true;

    [[nodiscard]] Inherited with(const Value& layer) const {
        return {path + '/' + layer["name"].text(), checkedPoint(offset + pairAt(layer, "offsetx", "offsety")),
                opacity * std::clamp(numberAt(layer, "opacity", 1), 0.0, 1.0),
                multipliedColors(tint, colorAt(layer, "tintcolor").value_or(0xffffffff)),
                visible && flagAt(layer, "visible", true)};
    }
};

/// Walks a map's tree of layers.
class MapReader {
public:
    MapReader(const MapSource& source, const Value& root, Map& map)
        : root_(&root), map_(&map), files_(source, map), grid_(root, map.edition),
          tilesets_(std::make_shared<Tilesets>(grid_.tileSize())),
          properties_(findClasses(files_, map.edition == Edition::First), source.file, map.edition),
          objects_(files_, grid_, *tilesets_, properties_) {}

    void read() {
        map_->tileSize = grid_.tileSize();
        if (!flagAt(*root_, "infinite")) {
            includeCells(grid_.cells(), {});
        }
        for (const Value& entry : (*root_)["tilesets"].items()) {
            tilesets_->add(entry, files_.mapFile(), files_);
        }
        readLayers(*root_, {});
        if (map_->edition != Edition::First) {
            tellLayersApart();
        }
        std::ranges::reverse(map_->layers);
        std::ranges::reverse(map_->tileLayers);
        std::ranges::reverse(map_->facts.layers);
        map_->types = properties_.types();
        map_->facts.map = factOf(*root_, "the map");
        const CellRange range = usedCells_.left < usedCells_.right ? usedCells_ : grid_.cells();
        if (range.left < range.right && range.top < range.bottom) {
            map_->areasByFloor[0] = {grid_.areaOf(range, {})};
        }
        const Box cells = grid_.boundsOf(grid_.cells());
        const bool hasCells = !cells.isEmpty() && Box::around({}, maxCoordinate).contains(cells);
        map_->frames = {{.box = hasCells ? cells : Box{{}, {}}, .landmarks = landmarks_.landmarks()}};
        if (grid_.orientation() == Orientation::Isometric) {
            map_->isometricTop = grid_.project({});
        }

        MapPicture& picture = map_->picture;
        if (picture.bounds.isEmpty()) {
            includeCells(grid_.cells(), {});
        }
        if (const auto color = colorAt(*root_, "backgroundcolor"); color && !picture.bounds.isEmpty()) {
            picture.layers.insert(picture.layers.begin(), {.fills = {{picture.bounds, *color}}});
        }
    }

private:
    /// Layers of one name in different groups are called by their groups too.
    void tellLayersApart() {
        std::map<std::string, std::set<std::string>> pathsByName;
        for (std::size_t i = 0; i < map_->layers.size(); ++i) {
            pathsByName[map_->layers[i].name].insert(pathsOfLayers_[i]);
        }
        for (std::size_t i = 0; i < map_->layers.size(); ++i) {
            if (MapLayer& layer = map_->layers[i]; pathsByName[layer.name].size() > 1) {
                layer.ownName = std::exchange(layer.name, pathsOfLayers_[i].substr(1));
            }
        }
        std::map<std::string, std::set<std::string>> groupsByName;
        for (const TileLayer& layer : map_->tileLayers) {
            groupsByName[layer.name].insert(layer.groups);
        }
        for (TileLayer& layer : map_->tileLayers) {
            if (groupsByName[layer.name].size() > 1) {
                layer.ownName = std::exchange(layer.name, layer.groups + layer.name);
            }
        }
    }

    [[nodiscard]] MapFact factOf(const Value& node, const std::string& place) {
        // The "type" of a map or a layer says what it is, and is no class.
        Zone values{.type = node["class"].text()};
        Object holder;
        holder.append("properties", node["properties"]);
        holder.append("propertytypes", node["propertytypes"]);
        const Value held = std::move(holder);
        files_.tolerate(place, [&] { properties_.describe(values, {{&held, &files_.mapFile()}}); });
        return {
            .name = node["name"].text(), .type = std::move(values.type), .properties = std::move(values.properties)};
    }

    [[nodiscard]] Tile tileOf(std::uint32_t gid) {
        const std::optional<TileEntry> entry = tilesets_->entryOf(gid);
        if (!entry) {
            return {.id = static_cast<int>(gid & tileBits)};
        }
        Tile tile{.tileset = (*entry->tileset)["name"].text(), .id = entry->id};
        if (entry->node) {
            files_.tolerate("tileset " + inQuotes(tile.tileset) + ", tile " + std::to_string(tile.id), [&] {
                Zone values;
                properties_.describe(values, {{entry->node, entry->file}});
                tile.type = std::move(values.type);
                tile.properties = std::move(values.properties);
                if (hasOneWayShape(*entry->node) && !tile.properties.find("oneWay")) {
                    tile.properties.append("oneWay", true);
                }
                tile.collision = collisionOf(*entry, cutoutOnFoot(entry->look, gid, grid_));
            });
        }
        return tile;
    }

    void includeCells(const CellRange& cells, Vec2 offset) {
        if (const Box bounds = grid_.boundsOf(cells); !bounds.isEmpty()) {
            map_->picture.bounds.include(Box{checkedPoint(bounds.min + offset), checkedPoint(bounds.max + offset)});
        }
    }

    void readLayers(const Value& parent, const Inherited& around) {
        for (const Value& layer : parent["layers"].items()) {
            within(files_.mapFile(), "layer " + inQuotes(layer["name"].text()),
                   [&] { readLayer(layer, around.with(layer)); });
        }
    }

    void readLayer(const Value& node, const Inherited& state) {
        const std::string& kind = node["type"].text();
        PictureLayer picture{.opacity = state.opacity, .tint = state.tint, .name = node["name"].text()};
        MapFact fact = factOf(node, "layer " + inQuotes(node["name"].text()));
        if (kind == "group") {
            readLayers(node, state);
        } else if (kind == "objectgroup") {
            const std::uint32_t id = idAt(node, "id");
            MapLayer layer{.key = numbered(id != 0 ? std::to_string(id) : state.path, usesOfKey_),
                           .name = node["name"].text(),
                           .visible = state.visible,
                           .keyWithoutId = numbered(state.path, usesOfPath_)};
            objects_.readLayer(node, state.offset, layer, picture);
            fact.key = layer.key;
            map_->layers.push_back(std::move(layer));
            pathsOfLayers_.push_back(state.path);
        } else if (kind == "tilelayer") {
            readTiles(node, state, fact, picture);
        } else if (kind == "imagelayer") {
            readImage(node, state, picture);
        } else {
            files_.warn(FileError(files_.mapFile(), "layer " + inQuotes(node["name"].text()),
                                  "its kind, " + inQuotes(kind) + ", is unknown, so it is left out")
                            .what());
        }
        if (!fact.type.empty() || !fact.properties.empty()) {
            map_->facts.layers.push_back(std::move(fact));
        }
        if (state.visible && (picture.cutouts || !picture.lines.empty() || !picture.texts.empty())) {
            map_->picture.layers.push_back(std::move(picture));
        }
    }

    void readTiles(const Value& node, const Inherited& state, const MapFact& fact, PictureLayer& picture) {
        std::vector<Chunk> chunks = readChunks(node, cellsLeft_);
        if (flagAt(*root_, "infinite")) {
            for (const Chunk& chunk : chunks) {
                includeCells(chunk.cells, state.offset);
                const CellRange& used = usedCells_.left < usedCells_.right ? usedCells_ : chunk.cells;
                usedCells_ = {std::min(used.left, chunk.cells.left), std::min(used.top, chunk.cells.top),
                              std::max(used.right, chunk.cells.right), std::max(used.bottom, chunk.cells.bottom)};
            }
        }
        for (const Chunk& chunk : chunks) {
            landmarks_.add(chunk.gids, static_cast<std::size_t>(chunk.cells.right - chunk.cells.left),
                           [&](std::int64_t column, std::int64_t row) {
                               return state.offset + grid_.footOf(chunk.cells.left + column, chunk.cells.top + row);
                           });
        }
        TileLayer& layer = map_->tileLayers.emplace_back(
            TileLayer{.name = fact.name,
                      .visible = state.visible,
                      .properties = fact.properties,
                      .geometry = grid_.geometry(state.offset),
                      .chunks = std::make_shared<std::vector<Chunk>>(std::move(chunks)),
                      .groups = state.path.substr(1, state.path.size() - fact.name.size() - 1)});
        for (const std::uint32_t gid : usedGids(*layer.chunks)) {
            if ((gid & tileBits) != 0) {
                layer.tiles.emplace_hint(layer.tiles.end(), gid, tileOf(gid));
            }
        }
        if (state.visible && !layer.chunks->empty()) {
            picture.cutouts = tileLayerCutouts(layer, grid_, state.offset, tilesets_, files_);
        }
    }

    void readImage(const Value& node, const Inherited& state, PictureLayer& picture) {
        if (!state.visible || node["image"].text().empty()) {
            return;
        }
        const std::uint32_t image =
            files_.image(pathBeside(files_.mapFile(), node["image"].text()), colorAt(node, "transparentcolor"));
        // Before 0.15, x and y did the work of the offset.
        const bool hasOffset = !node["offsetx"].isNull() || !node["offsety"].isNull();
        const Vec2 origin = state.offset + (hasOffset ? Vec2{} : pairAt(node, "x", "y"));
        picture.cutouts = listedCutouts({{.image = image, .origin = origin, .across = {1, 0}, .down = {0, 1}}});
        picture.repeatsAcross = flagAt(node, "repeatx");
        picture.repeatsDown = flagAt(node, "repeaty");
    }

    /// Layers have no id before 1.2, and their names may repeat.
    static std::string numbered(const std::string& key, std::map<std::string, std::size_t>& uses) {
        const std::size_t use = ++uses[key];
        return use == 1 ? key : '#' + std::to_string(use) + ':' + key;
    }

    const Value* root_;
    Map* map_;
    LinkedFiles files_;
    Grid grid_;
    std::shared_ptr<Tilesets> tilesets_;
    Properties properties_;
    ObjectReader objects_;
    CellRange usedCells_; ///< Of an infinite map.
    std::vector<std::string> pathsOfLayers_;
    std::int64_t cellsLeft_ = maxMapCells;
    std::map<std::string, std::size_t> usesOfKey_;
    std::map<std::string, std::size_t> usesOfPath_;
    LandmarkFinder landmarks_;
};

} // namespace
} // namespace tiled

Map readTiledMap(const MapSource& source, std::string_view text, Edition edition) {
    const Value root = tiled::parseDocument(text, source.file);
    if (root["type"].text() != "map") {
        throw FileError(source.file, "", "this is " + tiled::describeDocument(root) + ", not a map");
    }
    Map map{.files = {source.file}, .edition = edition};
    tiled::within(source.file, "the map", [&] { tiled::MapReader(source, root, map).read(); });
    return map;
}

} // namespace zonesmith
