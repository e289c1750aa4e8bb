#include "target_json.h"

#include "zonesmith/base/stored_path.h"

#include <limits>

namespace zonesmith {
namespace {

bool readYIsUp(const JsonNode& node) {
    if (node.text() != "up" && node.text() != "down") {
        node.expected(R"("up" or "down")");
    }
    return node.text() == "up";
}

} // namespace

ExportTarget readExportTarget(const JsonNode& node) {
    ObjectReader keys(node);
    ExportTarget target;
    target.path = keys.required("path").path();
    keys.read("format", target.format, &JsonNode::choice<ExportFormat>, std::span(exportFormatNames));
    keys.read("yAxis", target.options.yUp, readYIsUp);
    keys.read("pixelsPerUnit", target.options.pixelsPerUnit, &JsonNode::positive);
    if (const auto most = keys.optional("maxVertices")) {
        target.options.maxVertices = static_cast<std::size_t>(most->whole(3, std::numeric_limits<int>::max()));
    }
    keys.read("convexParts", target.convexParts, &JsonNode::boolean);
    keys.read("loader", target.loader, &JsonNode::choice<Loader>, std::span(loaderNames));
    keys.read("layers", target.layers, &JsonNode::texts);
    keys.read("terrain", target.withTerrain, &JsonNode::boolean);
    keys.read("onSave", target.onSave, &JsonNode::boolean);
    target.unknown = keys.unknown();
    return target;
}

void writeExportTarget(JsonWriter& out, const ExportTarget& target, const std::filesystem::path& file) {
    out.beginObject(Layout::Block);
    out.key("path").text(storedFromPath(target.path, file));
    if (target.format != ExportFormat::Game) {
        out.key("format").text(exportFormatNames[static_cast<std::size_t>(target.format)]);
    }
    out.key("yAxis").text(target.options.yUp ? "up" : "down");
    out.key("pixelsPerUnit").number(target.options.pixelsPerUnit);
    out.key("maxVertices").number(static_cast<double>(target.options.maxVertices));
    out.flag("convexParts", target.convexParts);
    if (target.loader != Loader::None) {
        out.key("loader").text(loaderNames[static_cast<std::size_t>(target.loader)]);
    }
    if (target.layers) {
        out.key("layers").texts(*target.layers);
    }
    out.flag("terrain", target.withTerrain).flag("onSave", target.onSave).unknown(target.unknown).end();
}

} // namespace zonesmith
