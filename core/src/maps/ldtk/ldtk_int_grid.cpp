#include "ldtk_layers.h"
#include "ldtk_tiles.h"
#include "zonesmith/authoring/tracing/cell_outlines.h"

namespace zonesmith::ldtk {
namespace {

/// Cells of one value, side by side in a row.
struct CellRun {
    int x = 0;
    int y = 0;
    int length = 1;

    [[nodiscard]] Box box() const { return {{1.0 * x, 1.0 * y}, {1.0 * x + length, y + 1.0}}; }
};

std::map<double, std::vector<CellRun>> runsByValue(const LayerInstance& layer) {
    constexpr double maxCells = 25'000'000;
    const double columns = std::floor(layer.place.size(layer.json, "__cWid"));
    const double rows = std::floor(layer.place.size(layer.json, "__cHei"));
    const double cells = columns * rows;
    if (cells > maxCells) {
        layer.place.refuse("it has more than 25,000,000 cells");
    }
    layer.place.checkWithinLimits({layer.origin, layer.origin + Vec2{columns, rows} * layer.gridSize});

    std::map<double, std::vector<CellRun>> runs;
    const auto add = [&, width = static_cast<int>(columns)](int index, double value) {
        if (value == 0) {
            return;
        }
        std::vector<CellRun>& list = runs[value];
        const CellRun cell{index % width, index / width};
        if (!list.empty() && list.back().y == cell.y && list.back().x + list.back().length == cell.x) {
            ++list.back().length;
        } else {
            list.push_back(cell);
        }
    };
    if (const auto* all = layer.json["intGridCsv"].as<Array>()) {
        if (all->size() != static_cast<std::size_t>(cells)) {
            layer.place.refuse("\"intGridCsv\" has " + std::to_string(all->size()) + " cells, but the layer is " +
                               keyOf(columns) + " by " + keyOf(rows));
        }
        int index = 0;
        for (const Value& value : *all) {
            if (!value.isNumber() || value.number() != std::floor(value.number())) {
                layer.place.refuse("cell " + std::to_string(index) + " of \"intGridCsv\" is not a whole number");
            }
            add(index++, value.number());
        }
        return runs;
    }
    // Before 0.8 only the used cells were listed, and values counted from 0.
    for (const Value& cell : layer.json["intGrid"].items()) {
        const double index = cell["coordId"].number(-1);
        if (index < 0 || index >= cells) {
            layer.place.refuse("\"intGrid\" has a cell outside the layer");
        }
        add(static_cast<int>(index), cell["v"].number() + 1);
    }
    return runs;
}

/// In cells.
std::vector<Shape> outlinesOfRuns(Project& project, const std::vector<CellRun>& runs, const Place& place) {
    Box used;
    for (const CellRun& run : runs) {
        used.include(run.box());
    }
    const auto cells = static_cast<std::size_t>(used.width() * used.height());
    project.spendCells(cells, place);
    std::vector<std::uint8_t> mask(cells);
    for (const CellRun& run : runs) {
        const Vec2 start = run.box().min - used.min;
        std::fill_n(mask.begin() + static_cast<std::ptrdiff_t>(start.y * used.width() + start.x), run.length,
                    std::uint8_t{1});
    }
    std::vector<Shape> shapes = outlinesOfCells(mask, static_cast<int>(used.width()), static_cast<int>(used.height()));
    for (Shape& shape : shapes) {
        for (std::size_t r = 0; r < shape.ringCount(); ++r) {
            for (Vec2& vertex : shape.ring(r)) {
                vertex = vertex + used.min;
            }
        }
    }
    return shapes;
}

std::string nameOfValue(const Value& entry, double value) {
    return entry["identifier"].text().empty() ? keyOf(value) : entry["identifier"].text();
}

} // namespace

MapLayer& layerOfValue(Project& project, const Value& definition, const Value& entry, double value, int floor) {
    MapLayer& layer = project.layer(keyOf(definition["uid"]) + ':' + keyOf(value),
                                    definition["identifier"].text() + '/' + nameOfValue(entry, value), floor);
    layer.byDefault = false;
    return layer;
}

std::map<double, const Value*> valuesOfGrid(const Value& definition) {
    std::map<double, const Value*> values;
    double position = 0;
    for (const Value& entry : definition["intGridValues"].items()) {
        values.emplace(entry["value"].number(++position), &entry);
    }
    return values;
}

std::vector<MapFill> readIntGrid(Project& project, const LayerInstance& layer) {
    const auto inWorld = [&](Vec2 corner) { return layer.origin + corner * layer.gridSize; };
    const auto values = valuesOfGrid(layer.definition);
    const Value undefined;
    std::vector<MapFill> fills;
    const std::map<double, std::vector<CellRun>> allRuns = runsByValue(layer);
    TileLayer cells = emptyTileLayer(layer);
    cells.isIntGrid = true;
    Chunk chunk = allRuns.empty() ? Chunk() : emptyChunk(project, layer);
    for (const auto& [value, runs] : allRuns) {
        const Value& entry = values.contains(value) ? *values.at(value) : undefined;
        const std::uint32_t color = colorOf(entry["color"]);
        const auto gid = static_cast<std::uint32_t>(cells.tiles.size() + 1);
        cells.tiles[gid] = {.id = static_cast<int>(std::clamp(value, 0.0, maxCoordinate)),
                            .type = entry["identifier"].text()};
        for (const CellRun& run : runs) {
            std::fill_n(chunk.gids.begin() + run.y * chunk.cells.right + run.x, run.length, gid);
            fills.push_back({{inWorld(run.box().min), inWorld(run.box().max)}, color});
        }
        MapLayer& into = layerOfValue(project, layer.definition, entry, value, layer.floor);
        for (Shape& shape : outlinesOfRuns(project, runs, layer.place)) {
            // A group of cells has no id of its own, so it is known by its first corner.
            const Vec2 first = *std::ranges::min_element(shape.outline, comesBefore);
            Zone& zone = into.zones.emplace_back();
            zone.id = idForMapObject(layer.key + ':' + keyOf(value) + '@' + keyOf(first.x) + ',' + keyOf(first.y));
            zone.name = zone.type = entry["identifier"].text();
            zone.layer = into.name;
            zone.properties.append("value", static_cast<int>(std::clamp(value, -maxCoordinate, maxCoordinate)));
            for (std::size_t r = 0; r < shape.ringCount(); ++r) {
                std::ranges::transform(shape.ring(r), shape.ring(r).begin(), inWorld);
            }
            zone.shape = std::move(shape);
            ++into.counts["IntGrid area"];
        }
    }
    cells.chunks = std::make_shared<std::vector<Chunk>>(1, std::move(chunk));
    project.map.tileLayers.push_back(std::move(cells));
    return fills;
}

} // namespace zonesmith::ldtk
