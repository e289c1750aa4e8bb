#include "zonesmith/maps/import.h"

#include "import_summary.h"
#include "syncing/importer.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/maps/tiled_export.h"

namespace zonesmith {
namespace {

/// Updating without a level file would remove its zones, and the edits made to them.
void requireLevelFiles(const Map& map) {
    for (const MapWarning& warning : map.warnings) {
        if (lowerCaseSuffix(warning.missing) == ".ldtkl") {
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
    if (summary.hasMoved && edit.level().settings.project) {
        summary.notes.emplace_back(movedAloneNote);
    }
    summary.lines = describeImport(*edit.settings().map, map);
    return summary;
}

} // namespace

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
