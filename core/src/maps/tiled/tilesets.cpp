#include "tilesets.h"

#include "attributes.h"
#include "zonesmith/base/paths.h"

namespace zonesmith::tiled {
namespace {

std::optional<Vec2> anchorNamed(std::string_view name) {
    if (name.empty() || name == "unspecified") {
        return std::nullopt;
    }
    const auto fraction = [](bool atStart, bool atEnd) { return 0.5 + (atEnd ? 0.5 : 0) - (atStart ? 0.5 : 0); };
    return Vec2{fraction(name.ends_with("left"), name.ends_with("right")),
                fraction(name.starts_with("top"), name.starts_with("bottom"))};
}

bool hasArea(Vec2 size) { return size.x > 0 && size.y > 0; }

Vec2 imageSizeOf(const Value& node, const std::filesystem::path& image, const LinkedFiles& files) {
    const Vec2 stated = pairAt(node, "imagewidth", "imageheight");
    return hasArea(stated) ? stated : files.sizeOfImage(image);
}

} // namespace

Cutout TileLook::cutoutIn(Vec2 box, std::uint32_t gid) const {
    Vec2 scale{box.x / source.width(), box.y / source.height()};
    if (keepsAspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    const Vec2 across{source.width() * ((gid & flipsAcross) != 0 ? -scale.x : scale.x), 0};
    const Vec2 down{0, source.height() * ((gid & flipsDown) != 0 ? -scale.y : scale.y)};
    return {image, source, (box - across - down) / 2 + Vec2{offset.x * scale.x, offset.y * scale.y}, across, down};
}

void Tilesets::add(const Value& entry, const std::filesystem::path& holder, LinkedFiles& files) {
    const std::uint32_t firstGid = within(holder, "a tileset", [&] { return idAt(entry, "firstgid"); });
    Tileset& tileset = byFirstGid_[std::max(firstGid, 1U)];
    if (const std::string& source = entry["source"].text(); source.empty()) {
        tileset =
            within(holder, "tileset " + inQuotes(entry["name"].text()), [&] { return read(entry, holder, files); });
    } else if (const Document* document = files.open(pathBeside(holder, source), "tileset")) {
        tileset = within(document->file, "", [&] { return read(document->root, document->file, files); });
    }
}

Tilesets::Tileset Tilesets::read(const Value& node, const std::filesystem::path& file, LinkedFiles& files) {
    const Vec2 size = pairAt(node, "tilewidth", "tileheight");
    const Vec2 corner = pairAt(node, "margin", "margin");
    Tileset tileset{.first = {.source = {corner, corner + size},
                              .offset = pairAt(node["tileoffset"], "x", "y"),
                              .anchor = anchorNamed(node["objectalignment"].text()),
                              .fitsGrid = node["tilerendersize"].text() == "grid",
                              .keepsAspect = node["fillmode"].text() == "preserve-aspect-fit"},
                    .spacing = std::max(0.0, numberAt(node, "spacing")),
                    .node = &node,
                    .file = &file};
    if (!node["image"].text().empty() && hasArea(size)) {
        const std::filesystem::path image = pathBeside(file, node["image"].text());
        tileset.first.image = files.image(image, colorAt(node, "transparentcolor"));
        const double fitting =
            (imageSizeOf(node, image, files).x - corner.x + tileset.spacing) / (size.x + tileset.spacing);
        tileset.columns =
            fitting >= 1 ? static_cast<std::uint32_t>(std::min(fitting, maxCoordinate)) : idAt(node, "columns");
    }
    if (!node["image"].isNull() && tileset.columns == 0) {
        files.warn(FileError(file, "tileset " + inQuotes(node["name"].text()),
                             "its image is embedded or of unknown size, so its tiles show as placeholders")
                       .what());
    }
    for (const Value& tile : node["tiles"].items()) {
        readTile(tileset, idAt(tile, "id"), tile, file, files);
    }
    // JSON up to 1.1 keys tiles by their id.
    for (const auto& [key, tile] : node["tiles"].members()) {
        if (const double id = finiteNumberIn(key).value_or(-1); id >= 0 && id <= tileBits) {
            readTile(tileset, static_cast<std::uint32_t>(id), tile, file, files);
        }
    }
    for (const auto& [key, properties] : node["tileproperties"].members()) {
        if (const double id = finiteNumberIn(key).value_or(-1); id >= 0 && id <= tileBits) {
            Value& tile = tileset.tiles[static_cast<std::uint32_t>(id)];
            Object joined = tile.members();
            joined.set("properties", properties);
            joined.set("propertytypes", node["tilepropertytypes"][key]);
            tile = std::move(joined);
        }
    }
    return tileset;
}

void Tilesets::readTile(Tileset& tileset, std::uint32_t id, const Value& tile, const std::filesystem::path& file,
                        LinkedFiles& files) {
    tileset.tiles[id] = tile;
    if (tile["image"].text().empty()) {
        return;
    }
    const std::filesystem::path image = pathBeside(file, tile["image"].text());
    Vec2 size = pairAt(tile, "width", "height");
    size = hasArea(size) ? size : imageSizeOf(tile, image, files);
    size = hasArea(size) ? size : tileset.first.size();
    if (hasArea(size)) {
        TileLook& look = tileset.collection[id] = tileset.first;
        look.image = files.image(image, colorAt(tile, "transparentcolor"));
        look.source = {pairAt(tile, "x", "y"), pairAt(tile, "x", "y") + size};
    }
}

std::optional<TileEntry> Tilesets::entryOf(std::uint32_t gid) const {
    const auto owner = byFirstGid_.lower_bound(gid & tileBits);
    if (owner == byFirstGid_.end() || !owner->second.node) {
        return std::nullopt;
    }
    const Tileset& tileset = owner->second;
    const std::uint32_t id = (gid & tileBits) - owner->first;
    const auto tile = tileset.tiles.find(id);
    return TileEntry{tileset.node, tileset.file, static_cast<int>(id),
                     tile == tileset.tiles.end() ? nullptr : &tile->second,
                     lookOf(gid).value_or(hasArea(tileset.first.size()) ? tileset.first : placeholderLook(0))};
}

std::optional<TileLook> Tilesets::lookOf(std::uint32_t gid) const {
    const auto owner = byFirstGid_.lower_bound(gid & tileBits);
    if (owner == byFirstGid_.end()) {
        return std::nullopt;
    }
    const Tileset& tileset = owner->second;
    const std::uint32_t id = (gid & tileBits) - owner->first;
    if (tileset.columns == 0) {
        const auto found = tileset.collection.find(id);
        return found == tileset.collection.end() ? std::nullopt : std::optional(found->second);
    }
    TileLook look = tileset.first;
    const std::uint32_t row = id / tileset.columns;
    const Vec2 shift{(id % tileset.columns) * (look.source.width() + tileset.spacing),
                     row * (look.source.height() + tileset.spacing)};
    look.source = {look.source.min + shift, look.source.max + shift};
    return look;
}

} // namespace zonesmith::tiled
