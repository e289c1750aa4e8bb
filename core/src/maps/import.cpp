#include "zonesmith/maps/import.h"

#include "syncing/importer.h"
#include "zonesmith/base/files.h"
#include "zonesmith/maps/tiled_export.h"

namespace zonesmith {
namespace {

bool isChosen(const MapSource& source, const MapLayer& layer) {
    return std::ranges::find(source.layers, layer.key) != source.layers.end();
}

std::string countOf(std::size_t count, const std::string& kind) {
    if (count == 1) {
        return "1 " + kind;
    }
    return std::to_string(count) + ' ' + (kind.ends_with('y') ? kind.substr(0, kind.size() - 1) + "ies" : kind + 's');
}

std::vector<std::string> describeImport(const MapSource& source, const Map& map) {
    std::map<std::string, std::size_t> taken;
    std::map<std::string, std::size_t> left;
    std::size_t zones = 0;
    std::size_t probes = 0;
    std::size_t objects = 0;
    for (const MapLayer& layer : map.layers) {
        const bool chosen = isChosen(source, layer);
        for (const auto& [kind, count] : layer.counts) {
            (chosen ? taken : left)[kind] += count;
            objects += chosen ? count : 0;
        }
        zones += chosen ? layer.zones.size() : 0;
        probes += chosen ? layer.probes.size() : 0;
    }
    std::vector<std::string> lines;
    const auto list = [&](std::string line, const std::map<std::string, std::size_t>& counts) {
        for (const auto& [kind, count] : counts) {
            line += (line.back() == ':' ? " " : ", ") + countOf(count, kind);
        }
        if (!counts.empty()) {
            lines.push_back(line + '.');
        }
    };
    list("In the chosen layers:", taken);
    lines.push_back("They make " + countOf(zones, "zone") + " and " + countOf(probes, "probe") + '.');
    if (objects > zones + probes) {
        lines.push_back("Left in the backdrop, being no area or point: " + countOf(objects - zones - probes, "object") +
                        '.');
    }
    list("In layers that were not chosen:", left);
    return lines;
}

/// Updating without a level file would remove its zones, and the edits made to them.
void requireLevelFiles(const Map& map) {
    for (const MapWarning& warning : map.warnings) {
        if (warning.missing.extension() == ".ldtkl") {
            throw std::runtime_error(warning.message + "; restore it before importing again");
        }
    }
}

ImportSummary runImporter(Edit& edit, const MapSource& source, const Map& map, DeletedObjects deleted,
                          const std::vector<std::string>* keys) {
    syncing::Importer importer(edit, source, map);
    ImportSummary summary = importer.run(keys ? *keys : importer.keysToTakeAgain(), deleted);
    if (summary.removed > 0 || !summary.strays.empty()) {
        requireLevelFiles(map);
    }
    summary.lines = describeImport(*edit.settings().map, map);
    return summary;
}

std::string firstFewOf(const std::vector<std::string>& labels) {
    constexpr std::size_t mostListed = 5;
    std::string text;
    for (std::size_t i = 0; i < std::min(labels.size(), mostListed); ++i) {
        text += (i == 0 ? "" : ", ") + labels[i];
    }
    return labels.size() <= mostListed ? text : text + " and " + std::to_string(labels.size() - mostListed) + " more";
}

} // namespace

std::vector<std::string> ImportSummary::remarks() const {
    std::vector<std::string> all = changes;
    for (const auto& [labels, start] :
         {std::pair{&removals, "Removed, as they have left the map or its chosen layers: "},
          {&strays, "No longer in the map, but kept for your edits or references: "},
          {&overruled, "Changed both here and in the map, with your version set aside: "}}) {
        if (!labels->empty()) {
            all.push_back(start + firstFewOf(*labels) + '.');
        }
    }
    if (deletedHere > 0) {
        all.push_back("Deleted in the level, and so left out: " + countOf(deletedHere, "object") + '.');
    }
    all.insert(all.end(), notes.begin(), notes.end());
    return all;
}

bool isMapFile(const std::filesystem::path& file) {
    const std::string suffix = lowerCaseSuffix(file);
    if (suffix == ".zones") {
        return false;
    }
    return suffix == ".tmx" || suffix == ".tmj" || suffix == ".ldtk" ||
           readTextFile(file).find("\"zonesmith-") == std::string::npos;
}

std::vector<std::string> defaultLayerKeys(const Map& map) {
    std::vector<std::string> keys;
    for (const MapLayer& layer : map.layers) {
        if (layer.byDefault) {
            keys.push_back(layer.key);
        }
    }
    return keys;
}

ImportSummary importMap(Edit& edit, const MapSource& source, const Map& map, DeletedObjects deleted) {
    return runImporter(edit, source, map, deleted, &source.layers);
}

ImportSummary importMapAgain(Edit& edit, const MapSource& source, const Map& map, DeletedObjects deleted) {
    return runImporter(edit, source, map, deleted, nullptr);
}

std::vector<std::string> layerKeysToTakeAgain(const Level& level, const MapSource& source, const Map& map) {
    return syncing::LayerLinks(level, map, syncing::Pairing(level, source, map)).keysToTakeAgain();
}

} // namespace zonesmith
