#include "ldtk_cutouts.h"

#include <array>

namespace zonesmith::ldtk {
namespace {

Vec2 sizeOf(const Box& box) { return box.max - box.min; }
Vec2 eachTimes(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
Vec2 eachLesser(Vec2 a, Vec2 b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
Box boxAt(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
bool hasArea(const Box& box) { return box.width() > 0 && box.height() > 0; }

/// A box of `size` that shares its pivot with `frame`.
Box pivoted(const Box& frame, Vec2 size, Vec2 pivot) {
    return boxAt(frame.min + eachTimes(sizeOf(frame) - size, pivot), size);
}

/// `[x, y, width, height]`.
Box boxOfList(const Value& list) {
    const Array& items = list.items();
    return items.size() < 4 ? Box{} : boxAt(pairOf(list), {items[2].number(), items[3].number()});
}

Cutout stretched(std::uint32_t image, const Box& source, const Box& target) {
    return {image, source, target.min, {target.width(), 0}, {0, target.height()}};
}

std::vector<Cutout> repeated(std::uint32_t image, const Box& source, const Box& target) {
    constexpr double maxRepeats = 4096;
    const Vec2 step = sizeOf(source);
    const Vec2 count{std::ceil(target.width() / step.x), std::ceil(target.height() / step.y)};
    if (count.x * count.y > maxRepeats) {
        return {stretched(image, source, target)};
    }
    std::vector<Cutout> cutouts;
    for (int row = 0; row < count.y; ++row) {
        for (int column = 0; column < count.x; ++column) {
            const Vec2 corner = target.min + Vec2{column * step.x, row * step.y};
            const Vec2 size = eachLesser(step, target.max - corner);
            cutouts.push_back(stretched(image, boxAt(source.min, size), boxAt(corner, size)));
        }
    }
    return cutouts;
}

/// `borders` are top, right, bottom and left.
std::vector<Cutout> nineSliced(std::uint32_t image, const Box& source, const Box& target, const Array& borders) {
    const auto slice = [&](const Box& box, std::size_t column, std::size_t row) {
        const std::array xs{box.min.x, box.min.x + borders[3].number(), box.max.x - borders[1].number(), box.max.x};
        const std::array ys{box.min.y, box.min.y + borders[0].number(), box.max.y - borders[2].number(), box.max.y};
        return Box{{xs[column], ys[row]}, {xs[column + 1], ys[row + 1]}};
    };
    std::vector<Cutout> cutouts;
    for (std::size_t i = 0; i < 9; ++i) {
        const Box from = slice(source, i % 3, i / 3);
        if (const Box to = slice(target, i % 3, i / 3); hasArea(from) && hasArea(to)) {
            cutouts.push_back(stretched(image, from, to));
        }
    }
    return cutouts;
}

std::vector<Cutout> fitted(std::uint32_t image, const Box& source, const Box& box, Vec2 pivot,
                           const Value& definition) {
    const std::string& mode = definition["tileRenderMode"].text();
    const Vec2 scale{box.width() / source.width(), box.height() / source.height()};
    if (mode == "FitInside") {
        return {stretched(image, source, pivoted(box, sizeOf(source) * std::min(scale.x, scale.y), pivot))};
    }
    if (mode == "Cover") {
        return {stretched(image, pivoted(source, sizeOf(box) / std::max(scale.x, scale.y), pivot), box)};
    }
    if (mode == "FullSizeUncropped") {
        return {stretched(image, source, pivoted(box, sizeOf(source), pivot))};
    }
    if (mode == "FullSizeCropped") {
        const Vec2 size = eachLesser(sizeOf(source), sizeOf(box));
        return {stretched(image, pivoted(source, size, pivot), pivoted(box, size, pivot))};
    }
    if (mode == "Repeat") {
        return repeated(image, source, box);
    }
    if (const Array& borders = definition["nineSliceBorders"].items(); mode == "NineSlice" && borders.size() == 4) {
        return nineSliced(image, source, box, borders);
    }
    return {stretched(image, source, box)};
}

/// Bit 0 flips across, and bit 1 down.
void flip(Cutout& cutout, double bits) {
    if (bits == 1 || bits == 3) {
        cutout.origin = cutout.origin + cutout.across;
        cutout.across = -cutout.across;
    }
    if (bits == 2 || bits == 3) {
        cutout.origin = cutout.origin + cutout.down;
        cutout.down = -cutout.down;
    }
}

} // namespace

std::vector<Cutout> cutoutsOfTiles(Project& project, const LayerInstance& layer) {
    const Array& automatic = layer.json["autoLayerTiles"].items();
    const Array& placed = layer.json["gridTiles"].items();
    if (automatic.empty() && placed.empty()) {
        return {};
    }
    const Value& tileset = project.definition("tilesets", layer.json["__tilesetDefUid"]);
    const Value& path = tileset.isNull() ? layer.json["__tilesetRelPath"] : tileset["relPath"];
    const std::uint32_t image = project.image(path.text(), layer.place);
    const double side = tileset.isNull() ? layer.gridSize : layer.place.size(tileset, "tileGridSize", 1);
    const Vec2 pivot{layer.definition["tilePivotX"].number(), layer.definition["tilePivotY"].number()};
    std::vector<Cutout> cutouts;
    cutouts.reserve(automatic.size() + placed.size());
    for (const Array* tiles : {&automatic, &placed}) {
        for (const Value& tile : *tiles) {
            const Box cell = boxAt(layer.origin + pairOf(tile["px"]), {layer.gridSize, layer.gridSize});
            const Box target = pivoted(cell, {side, side}, pivot);
            layer.place.checkWithinLimits(target);
            Cutout& cutout = cutouts.emplace_back(stretched(image, boxAt(pairOf(tile["src"]), {side, side}), target));
            cutout.opacity = std::clamp(tile["a"].number(1), 0.0, 1.0);
            flip(cutout, tile["f"].number());
        }
    }
    return cutouts;
}

std::vector<Cutout> cutoutsOfEntity(Project& project, const Value& entity, const Box& box, Vec2 pivot,
                                    const Place& place) {
    const Value& tile = entity["__tile"];
    const std::string& path = project.definition("tilesets", tile["tilesetUid"])["relPath"].text();
    const Box source = tile["srcRect"].isNull()
                           ? boxAt({tile["x"].number(), tile["y"].number()}, {tile["w"].number(), tile["h"].number()})
                           : boxOfList(tile["srcRect"]);
    if (path.empty() || !hasArea(source) || !hasArea(box)) {
        return {};
    }
    place.checkWithinLimits(source);
    const Value& definition = project.definition("entities", entity["defUid"]);
    std::vector<Cutout> cutouts = fitted(project.image(path, place), source, box, pivot, definition);
    for (Cutout& cutout : cutouts) {
        cutout.opacity = std::clamp(definition["tileOpacity"].number(1), 0.0, 1.0);
    }
    return cutouts;
}

PictureLayer backgroundOfLevel(Project& project, const Value& level, const Box& box, const Place& place) {
    PictureLayer background;
    if (!level["__bgColor"].isNull()) {
        background.fills.push_back({box, colorOf(level["__bgColor"])});
    }
    const std::string& path = level["bgRelPath"].text();
    if (path.empty()) {
        return background;
    }
    const std::uint32_t image = project.image(path, place);
    const Value& position = level["__bgPos"];
    const Box source = boxOfList(position["cropRect"]);
    if (hasArea(source) && hasArea(box)) {
        const Box target =
            boxAt(box.min + pairOf(position["topLeftPx"]), eachTimes(sizeOf(source), pairOf(position["scale"])));
        place.checkWithinLimits(target);
        background.cutouts =
            listedCutouts(level["bgPos"].text() == "Repeat" ? repeated(image, source, box)
                                                            : std::vector{stretched(image, source, target)});
    }
    return background;
}

} // namespace zonesmith::ldtk
