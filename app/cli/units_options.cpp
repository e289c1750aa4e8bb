#include "units_options.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/exporting/known_units.h"
#include "zonesmith/exporting/origins.h"
#include "zonesmith/exporting/presets.h"

#include <cstdlib>

namespace zonesmith::cli {
namespace {

/// Whether `given` is the way to the file from here, or the end of its path.
bool namesFile(const std::filesystem::path& given, const std::filesystem::path& file) {
    return realPath(given) == realPath(file) || file.generic_u8string().ends_with(u8'/' + given.generic_u8string());
}

PointUnits unitsOfTarget(const std::string& name, const Settings& settings) {
    std::optional<PointUnits> found;
    std::string all;
    for (const ExportTarget& target : settings.exports) {
        all.append(all.empty() ? "" : ", ").append(utf8FromPath(target.path.filename()));
        if (!namesFile(pathFromUtf8(name), target.path)) {
            continue;
        }
        if (found && *found != unitsOf(target, settings)) {
            throw std::invalid_argument("--target: several export targets are called " + name + "; add its folder");
        }
        found = unitsOf(target, settings);
    }
    if (!found) {
        throw std::invalid_argument("--target: the level has no export target " + name + "; it has " +
                                    (all.empty() ? "none" : all));
    }
    return *found;
}

} // namespace

double pixelsPerUnitFrom(const std::string& text) {
    char* end = nullptr; // Unlike parseDecimal, this takes a plus sign and hexadecimal, as other options do.
    const double pixels = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !std::isfinite(pixels) || pixels <= 0) {
        throw std::invalid_argument("--pixels-per-unit: " + text + " is not a number above zero");
    }
    return pixels;
}

void defineUnitsOptions(CLI::App& command, UnitsArguments& arguments) {
    std::vector<std::string> presets(exportPresets.size());
    std::ranges::transform(exportPresets, presets.begin(), &ExportPreset::name);
    CLI::Option* target =
        command.add_option("--target", arguments.target, "POINTS are in the units of this export target of the level")
            ->type_name("FILE");
    command.add_option("--preset", arguments.preset, "POINTS are in this engine's usual units")
        ->check(CLI::IsMember(presets))
        ->excludes(target);
    command.add_option("--origin", arguments.origin, "Where on the map POINTS have their (0, 0)")
        ->check(CLI::IsMember(std::vector<std::string>(exportOriginNames.begin(), exportOriginNames.end())));
    command.add_flag("--y-up", arguments.yUp, "The y axis of POINTS points up");
    command.add_option("--pixels-per-unit", arguments.pixelsPerUnit, "One unit of POINTS is this many pixels (1)")
        ->type_name("N");
}

PointUnits unitsFrom(const UnitsArguments& arguments, const Settings& settings) {
    PointUnits units = arguments.target.empty() ? PointUnits() : unitsOfTarget(arguments.target, settings);
    if (const auto preset = std::ranges::find(exportPresets, arguments.preset, &ExportPreset::name);
        preset != exportPresets.end()) {
        units = unitsOf(preset->options);
    }
    if (!arguments.origin.empty()) {
        units.origin = originOf(settings, choiceNamed<ExportOrigin>(exportOriginNames, arguments.origin));
    }
    units.yUp = units.yUp || arguments.yUp;
    if (!arguments.pixelsPerUnit.empty()) {
        units.pixelsPerUnit = pixelsPerUnitFrom(arguments.pixelsPerUnit);
    }
    return units;
}

} // namespace zonesmith::cli
