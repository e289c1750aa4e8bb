#include "templates.h"

#include "attributes.h"
#include "zonesmith/base/paths.h"

namespace zonesmith::tiled {
namespace {

constexpr std::size_t maxTemplateChain = 16;

/// Tiled's rules for what an instance overrides.
void overrideWith(MapObject& object, const Value& node, const Tilesets& tilesets, bool inherits) {
    if (!node["name"].text().empty()) {
        object.name = node["name"].text();
    }
    if (const Vec2 size = pairAt(node, "width", "height"); !inherits || (size.x > 0 && size.y > 0)) {
        object.size = size;
    }
    object.degrees = numberAt(node, "rotation", object.degrees);
    object.opacity = std::clamp(numberAt(node, "opacity", object.opacity), 0.0, 1.0);
    object.visible = flagAt(node, "visible", object.visible);
    if (const std::uint32_t gid = idAt(node, "gid"); (gid & tileBits) != 0) {
        object.gid = gid;
        object.tilesets = &tilesets;
    }
    for (const std::string_view marker : {"ellipse", "capsule", "point", "polygon", "polyline", "text"}) {
        if (const Value& shape = node[marker]; !shape.isNull() && shape.boolean(true)) {
            object.marker = marker;
            object.shape = &shape;
        }
    }
}

} // namespace

MapObject plainObject(const Value& node, const Tilesets& tilesets) {
    MapObject object{.at = pairAt(node, "x", "y")};
    overrideWith(object, node, tilesets, false);
    return object;
}

MapObject Templates::resolve(const Value& node) {
    MapObject object{.at = pairAt(node, "x", "y"), .holders = {{&node, &files_->mapFile()}}};
    std::vector<const Tilesets*> tilesets{mapTilesets_};
    while (!(*object.holders.back().node)["template"].text().empty()) {
        const std::string& name = (*object.holders.back().node)["template"].text();
        const std::filesystem::path file = pathBeside(*object.holders.back().file, name);
        const auto isSame = [&](const PropertyHolder& holder) { return holder.file->lexically_normal() == file; };
        if (std::ranges::any_of(object.holders, isSame) || object.holders.size() > maxTemplateChain) {
            throw Fault("its templates form a cycle, or a chain of more than " + std::to_string(maxTemplateChain) +
                        ", at " + inQuotes(name));
        }
        const Document* document = files_->open(file, "template");
        if (!document) {
            object.lacksTemplate = true;
            break;
        }
        object.holders.push_back({&document->root["object"], &document->file});
        tilesets.push_back(&tilesetsOf(*document));
    }
    for (std::size_t i = tilesets.size(); i-- > 0;) {
        overrideWith(object, *object.holders[i].node, *tilesets[i], i + 1 < tilesets.size());
    }
    return object;
}

const Tilesets& Templates::tilesetsOf(const Document& document) {
    const auto [entry, isNew] = tilesets_.try_emplace(&document, cellSize_);
    if (isNew && !document.root["tileset"].isNull()) {
        entry->second.add(document.root["tileset"], document.file, *files_);
    }
    return entry->second;
}

} // namespace zonesmith::tiled
