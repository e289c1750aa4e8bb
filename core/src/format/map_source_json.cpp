#include "map_source_json.h"

#include "stored_path.h"

namespace zonesmith {

MapSource readMapSource(const JsonNode& node) {
    ObjectReader keys(node);
    MapSource source;
    source.file = keys.required("file").path();
    keys.read("part", source.part, &JsonNode::text);
    keys.read("layers", source.layers, &JsonNode::texts);
    keys.read("opacity", source.opacity, &JsonNode::between, 0, 1);
    if (const auto relocations = keys.optional("relocations")) {
        relocations->forEachItem([&](const JsonNode& item) {
            ObjectReader ends(item);
            const std::filesystem::path from = ends.required("from").path();
            source.relocations[from] = ends.required("to").path();
        });
    }
    source.unknown = keys.unknown();
    return source;
}

void writeMapSource(JsonWriter& out, const MapSource& source, const std::filesystem::path& file) {
    out.beginObject(Layout::Block).key("file").text(storedFromPath(source.file, file));
    if (!source.part.empty()) {
        out.key("part").text(source.part);
    }
    out.key("layers").texts(source.layers).key("opacity").number(source.opacity);
    if (!source.relocations.empty()) {
        out.key("relocations").beginArray(Layout::Block);
        for (const auto& [from, to] : source.relocations) {
            out.beginObject()
                .key("from")
                .text(storedFromPath(from, file))
                .key("to")
                .text(storedFromPath(to, file))
                .end();
        }
        out.end();
    }
    out.unknown(source.unknown).end();
}

} // namespace zonesmith
