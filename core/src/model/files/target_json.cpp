#include "target_json.h"

#include "later_keys.h"
#include "zonesmith/base/stored_path.h"

#include <cmath>
#include <cstdint>
#include <limits>

namespace zonesmith {
namespace {

bool readYIsUp(const JsonNode& node) {
    if (node.text() != "up" && node.text() != "down") {
        node.expected(R"("up" or "down")");
    }
    return node.text() == "up";
}

std::uint32_t readPhysicsLayers(const JsonNode& node) {
    const double bits = node.number();
    if (bits < 0 || bits > std::numeric_limits<std::uint32_t>::max() || bits != std::trunc(bits)) {
        node.expected("a whole number from 0 to 4294967295");
    }
    return static_cast<std::uint32_t>(bits);
}

void writeSceneOptions(JsonWriter& out, const SceneOptions& scene) {
    const SceneOptions usual;
    if (scene.godotVersion != usual.godotVersion) {
        out.key("godotVersion").number(scene.godotVersion);
    }
    if (scene.collisionLayer != usual.collisionLayer) {
        out.key("collisionLayer").number(static_cast<double>(scene.collisionLayer));
    }
    if (scene.collisionMask != usual.collisionMask) {
        out.key("collisionMask").number(static_cast<double>(scene.collisionMask));
    }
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
    LaterKeys later(keys);
    later.read("origin", target.origin, &JsonNode::choice<ExportOrigin>, std::span(exportOriginNames));
    later.read("types", target.types, &JsonNode::choice<TypesLanguage>, std::span(typesLanguageNames));
    later.read("box2d", target.isForBox2d, &JsonNode::boolean);
    later.read("godotVersion", target.scene.godotVersion, &JsonNode::whole, 3, 4);
    later.read("collisionLayer", target.scene.collisionLayer, readPhysicsLayers);
    later.read("collisionMask", target.scene.collisionMask, readPhysicsLayers);
    target.unknown = later.unknown();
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
    if (target.origin != ExportOrigin::TopLeft) {
        out.key("origin").text(exportOriginNames[static_cast<std::size_t>(target.origin)]);
    }
    if (target.types != TypesLanguage::None) {
        out.key("types").text(typesLanguageNames[static_cast<std::size_t>(target.types)]);
    }
    if (target.isForBox2d) {
        out.key("box2d").boolean(*target.isForBox2d);
    }
    writeSceneOptions(out, target.scene);
    if (target.layers) {
        out.key("layers").texts(*target.layers);
    }
    out.flag("terrain", target.withTerrain).flag("onSave", target.onSave).unknown(target.unknown).end();
}

} // namespace zonesmith
