#pragma once

#include "commands.h"

#include "zonesmith/authoring/points/point_units.h"
#include "zonesmith/model/settings.h"

#include <algorithm>
#include <span>
#include <string_view>

// The options that say which units a file is in.
namespace zonesmith::cli {

struct UnitsArguments {
    std::string target;
    std::string preset;
    std::string pixelsPerUnit; ///< As text: CLI11 reads through long double, which rounds twice.
    std::string origin;
    bool yUp = false;

    [[nodiscard]] bool isGiven() const {
        return !target.empty() || !preset.empty() || !pixelsPerUnit.empty() || !origin.empty() || yUp;
    }
};

/// `name` must be one of `names`, which are in the order of the enum.
template <class Enum> [[nodiscard]] Enum choiceNamed(std::span<const std::string_view> names, std::string_view name) {
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

/// The value of --pixels-per-unit. Throws std::invalid_argument.
[[nodiscard]] double pixelsPerUnitFrom(const std::string& text);

void defineUnitsOptions(CLI::App& command, UnitsArguments& arguments);

/// Throws std::invalid_argument, or FileError if the origin needs a map that can't be read.
[[nodiscard]] PointUnits unitsFrom(const UnitsArguments& arguments, const Settings& settings);

} // namespace zonesmith::cli
