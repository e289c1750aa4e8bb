#include "zonesmith/exporting/known_units.h"

#include "zonesmith/base/files.h"
#include "zonesmith/exporting/origins.h"
#include "zonesmith/exporting/presets.h"

#include <algorithm>

namespace zonesmith {

PointUnits unitsOf(const ExportOptions& options) {
    return {.yUp = options.yUp, .pixelsPerUnit = options.pixelsPerUnit};
}

PointUnits unitsOf(const ExportTarget& target, const Settings& settings) {
    PointUnits units = unitsOf(target.options);
    units.origin = target.format == ExportFormat::Tiled ? Vec2{} : originOf(settings, target.origin);
    return units;
}

std::vector<NamedUnits> knownUnits(const Settings& settings) {
    std::vector<NamedUnits> known;
    const auto add = [&](NamedUnits named) {
        if (named.units != PointUnits{} && std::ranges::find(known, named.units, &NamedUnits::units) == known.end()) {
            known.push_back(std::move(named));
        }
    };
    for (const ExportTarget& target : settings.exports) {
        const auto isNamesake = [&](const ExportTarget& other) {
            return other.path.filename() == target.path.filename();
        };
        const bool isClear = std::ranges::count_if(settings.exports, isNamesake) == 1;
        const std::string name = utf8FromPath(isClear ? target.path.filename() : target.path);
        try {
            add({name, name, unitsOf(target, settings), true});
        } catch (const FileError&) {
            continue; // Its export says why.
        }
    }
    for (const ExportPreset& preset : exportPresets) {
        add({std::string(preset.name), std::string(preset.title), unitsOf(preset.options), false});
    }
    return known;
}

} // namespace zonesmith
