#include "../landmarks.h"
#include "attributes.h"
#include "object_layer.h"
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
        : root_(&root), map_(&map), files_(source, map), grid_(root),
          tilesets_(std::make_shared<Tilesets>(grid_.tileSize())), objects_(files_, grid_, *tilesets_) {}

    void read() {
        map_->tileSize = grid_.tileSize();
        if (!flagAt(*root_, "infinite")) {
            includeCells(grid_.cells(), {});
        }
        for (const Value& entry : (*root_)["tilesets"].items()) {
            tilesets_->add(entry, files_.mapFile(), files_);
        }
        readLayers(*root_, {});
        std::ranges::reverse(map_->layers);
        map_->types = objects_.types();
        const Box cells = grid_.boundsOf(grid_.cells());
        const bool hasCells = !cells.isEmpty() && Box::around({}, maxCoordinate).contains(cells);
        map_->frames = {{.box = hasCells ? cells : Box{{}, {}}, .landmarks = landmarks_.landmarks()}};

        MapPicture& picture = map_->picture;
        if (picture.bounds.isEmpty()) {
            includeCells(grid_.cells(), {});
        }
        if (const auto color = colorAt(*root_, "backgroundcolor"); color && !picture.bounds.isEmpty()) {
            picture.layers.insert(picture.layers.begin(), {.fills = {{picture.bounds, *color}}});
        }
    }

private:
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
        PictureLayer picture{.opacity = state.opacity, .tint = state.tint};
        if (kind == "group") {
            readLayers(node, state);
        } else if (kind == "objectgroup") {
            const std::uint32_t id = idAt(node, "id");
            MapLayer layer{.key = numbered(id != 0 ? std::to_string(id) : state.path, usesOfKey_),
                           .name = node["name"].text(),
                           .visible = state.visible,
                           .keyWithoutId = numbered(state.path, usesOfPath_)};
            objects_.readLayer(node, state.offset, layer, picture);
            map_->layers.push_back(std::move(layer));
        } else if (kind == "tilelayer") {
            readTiles(node, state, picture);
        } else if (kind == "imagelayer") {
            readImage(node, state, picture);
        } else {
            files_.warn(FileError(files_.mapFile(), "layer " + inQuotes(node["name"].text()),
                                  "its kind, " + inQuotes(kind) + ", is unknown, so it is left out")
                            .what());
        }
        if (state.visible && (picture.cutouts || !picture.lines.empty() || !picture.texts.empty())) {
            map_->picture.layers.push_back(std::move(picture));
        }
    }

    void readTiles(const Value& node, const Inherited& state, PictureLayer& picture) {
        std::vector<Chunk> chunks = readChunks(node, cellsLeft_);
        if (flagAt(*root_, "infinite")) {
            for (const Chunk& chunk : chunks) {
                includeCells(chunk.cells, state.offset);
            }
        }
        for (const Chunk& chunk : chunks) {
            landmarks_.add(chunk.gids, static_cast<std::size_t>(chunk.cells.right - chunk.cells.left),
                           [&](std::int64_t column, std::int64_t row) {
                               return state.offset + grid_.footOf(chunk.cells.left + column, chunk.cells.top + row);
                           });
        }
        if (state.visible && !chunks.empty()) {
            picture.cutouts = tileLayerCutouts(std::move(chunks), grid_, state.offset, tilesets_, files_);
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
    ObjectReader objects_;
    std::int64_t cellsLeft_ = maxMapCells;
    std::map<std::string, std::size_t> usesOfKey_;
    std::map<std::string, std::size_t> usesOfPath_;
    LandmarkFinder landmarks_;
};

} // namespace
} // namespace tiled

Map readTiledMap(const MapSource& source, std::string_view text) {
    const Value root = tiled::parseDocument(text, source.file);
    if (root["type"].text() != "map") {
        throw FileError(source.file, "", "this is " + tiled::describeDocument(root) + ", not a map");
    }
    Map map{.files = {source.file}};
    tiled::within(source.file, "the map", [&] { tiled::MapReader(source, root, map).read(); });
    return map;
}

} // namespace zonesmith
