#pragma once

#include "zonesmith/format/json.h"
#include "zonesmith/level/level.h"

#include <cmath>
#include <string>

namespace zonesmith::checks {

[[nodiscard]] inline std::string inQuotes(const std::string& label) { return '"' + label + '"'; }

/// To a thousandth, or to two digits when it is smaller.
[[nodiscard]] inline std::string inPixels(double length) {
    const double step = length > 0 && length < 0.01 ? 1 / std::pow(10.0, 1 - std::floor(std::log10(length))) : 0.001;
    return formatNumber(roundTo(step, length)) + " px";
}

[[nodiscard]] inline std::string layerInWords(const std::string& layer) {
    return layer.empty() ? "the Default layer" : "layer " + inQuotes(layer);
}

} // namespace zonesmith::checks
