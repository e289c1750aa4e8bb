#pragma once

#include "commands.h"

#include "zonesmith/authoring/points/point_units.h"
#include "zonesmith/model/settings.h"

// The options that say which units a file is in.
namespace zonesmith::cli {

struct UnitsArguments {
    std::string target;
    std::string preset;
    std::string pixelsPerUnit; ///< As text: CLI11 reads through long double, which rounds twice.
    bool yUp = false;

    [[nodiscard]] bool isGiven() const { return !target.empty() || !preset.empty() || !pixelsPerUnit.empty() || yUp; }
};

/// The value of --pixels-per-unit. Throws std::invalid_argument.
[[nodiscard]] double pixelsPerUnitFrom(const std::string& text);

void defineUnitsOptions(CLI::App& command, UnitsArguments& arguments);

/// Throws std::invalid_argument.
[[nodiscard]] PointUnits unitsFrom(const UnitsArguments& arguments, const Settings& settings);

} // namespace zonesmith::cli
