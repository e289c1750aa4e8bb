#include "settings_json.h"

#include "map_source_json.h"
#include "rules_json.h"
#include "types_json.h"
#include "walk_json.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/stored_path.h"
#include "zonesmith/model/conflict_records.h"

#include <limits>
#include <set>

namespace zonesmith {
namespace {

Backdrop readBackdrop(const JsonNode& node) {
    ObjectReader keys(node);
    Backdrop backdrop;
    backdrop.image = keys.required("image").path();
    keys.read("position", backdrop.position, &JsonNode::point);
    keys.read("scale", backdrop.scale, &JsonNode::positive);
    keys.read("opacity", backdrop.opacity, &JsonNode::between, 0, 1);
    backdrop.unknown = keys.unknown();
    return backdrop;
}

void writeBackdrop(JsonWriter& out, const Backdrop& backdrop, const std::filesystem::path& file) {
    out.beginObject(Layout::Block);
    out.key("image").text(storedFromPath(backdrop.image, file));
    out.key("position").point(backdrop.position);
    out.key("scale").number(backdrop.scale);
    out.key("opacity").number(backdrop.opacity);
    out.unknown(backdrop.unknown).end();
}

std::vector<Layer> readLayers(const JsonNode& list) {
    std::set<std::string> names;
    return list.list([&](const JsonNode& node) {
        ObjectReader keys(node);
        const JsonNode name = keys.required("name");
        Layer layer{.name = std::string(name.text())};
        if (!names.insert(layer.name).second) {
            name.fail("another layer has this name");
        }
        keys.read("visible", layer.visible, &JsonNode::boolean);
        keys.read("locked", layer.locked, &JsonNode::boolean);
        layer.unknown = keys.unknown();
        return layer;
    });
}

void writeLayers(JsonWriter& out, const std::vector<Layer>& layers) {
    out.beginArray(Layout::Block);
    for (const Layer& layer : layers) {
        out.beginObject().key("name").text(layer.name);
        if (!layer.visible) {
            out.key("visible").boolean(false);
        }
        if (layer.locked) {
            out.key("locked").boolean(true);
        }
        out.unknown(layer.unknown).end();
    }
    out.end();
}

bool readYIsUp(const JsonNode& node) {
    if (node.text() != "up" && node.text() != "down") {
        node.expected(R"("up" or "down")");
    }
    return node.text() == "up";
}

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

} // namespace

Settings readSettings(ObjectReader& root) {
    Settings settings;
    root.read("precision", settings.precision, &JsonNode::between, 0, maxCoordinate);
    root.read("layers", settings.layers, readLayers);
    root.read("backdrop", settings.backdrop, readBackdrop);
    root.read("map", settings.map, readMapSource);
    root.readList("exports", settings.exports, readExportTarget);
    root.read("rules", settings.rules, readRules);
    root.readList("walks", settings.walks, readWalk);
    readTypeKeys(root, settings);
    root.read(conflictsFolderKey, settings.conflictsFolder, &JsonNode::path);
    settings.unknown = root.unknown();
    settings.conflicts = takeConflicts(settings.unknown, "level");
    return settings;
}

void writeSettings(JsonWriter& out, const Settings& settings, const std::filesystem::path& file) {
    if (settings.precision != Settings().precision) {
        out.key("precision").number(settings.precision);
    }
    if (!settings.layers.empty()) {
        writeLayers(out.key("layers"), settings.layers);
    }
    if (settings.backdrop) {
        writeBackdrop(out.key("backdrop"), *settings.backdrop, file);
    }
    if (settings.map) {
        writeMapSource(out.key("map"), *settings.map, file);
    }
    out.listUnlessEmpty("exports", settings.exports,
                        [&](JsonWriter& list, const ExportTarget& target) { writeExportTarget(list, target, file); });
    writeTypeKeys(out, settings, file);
    if (settings.rules != Rules()) {
        writeRules(out.key("rules"), settings.rules);
    }
    Object rest = withConflicts(settings.unknown, settings.conflicts);
    if (!settings.conflictsFolder.empty()) {
        rest.set(conflictsFolderKey, storedFromPath(settings.conflictsFolder, file));
    } else if (Value* folder = rest.find(conflictsFolderKey)) { // Where the readers of 0.1 leave it.
        *folder = storedFromPath(pathFromUtf8(folder->text()), file);
    }
    out.listUnlessEmpty("walks", settings.walks, writeWalk).unknown(rest);
}

} // namespace zonesmith
