#include "settings_json.h"

#include "map_source_json.h"
#include "project_link.h"
#include "rules_json.h"
#include "target_json.h"
#include "types_json.h"
#include "walk_json.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/stored_path.h"
#include "zonesmith/model/conflict_records.h"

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

} // namespace

Settings readSettings(ObjectReader& root, const ListedLevel* listed) {
    Settings settings;
    root.read("precision", settings.precision, &JsonNode::between, 0, maxCoordinate);
    root.read("layers", settings.layers, readLayers);
    root.read("backdrop", settings.backdrop, readBackdrop);
    const std::shared_ptr<const Project> project = readProjectKey(root, settings, listed);
    const ProjectLink* link = settings.project ? &*settings.project : nullptr;
    if (link) {
        settings.exports = link->exports;
        settings.rules = link->rules;
    }
    root.read("map", settings.map, readMapSource, link);
    root.readList("exports", settings.exports, readExportTarget);
    root.read("rules", settings.rules, readRules, settings.rules);
    root.readList("walks", settings.walks, readWalk);
    readTypeKeys(root, settings, project && project->types ? &*project->types : nullptr);
    if (project) {
        takeSharedMapRules(settings, *project);
    }
    root.read(conflictsFolderKey, settings.conflictsFolder, &JsonNode::path);
    for (const Member& member : root.unknown()) {
        settings.unknown.append(member.name, member.value);
    }
    settings.conflicts = takeConflicts(settings.unknown, "level");
    return settings;
}

void writeSettings(JsonWriter& out, const Settings& settings, const std::filesystem::path& file) {
    const ProjectLink none;
    const ProjectLink& shared = settings.project ? *settings.project : none;
    if (settings.project) {
        out.key("project").text(storedFromPath(shared.file, file));
    }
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
        writeMapSource(out.key("map"), *settings.map, file, settings.project ? &shared : nullptr);
    }
    if (settings.exports != shared.exports) {
        out.key("exports").beginArray(Layout::Block);
        for (const ExportTarget& target : settings.exports) {
            writeExportTarget(out, target, file);
        }
        out.end();
    }
    writeTypeKeys(out, settings, file);
    if (settings.rules != shared.rules) {
        writeRules(out.key("rules"), settings.rules, shared.rules);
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
