#pragma once

#include "zonesmith/base/json.h"
#include "zonesmith/model/level.h"
#include "zonesmith/model/names_in_words.h"

#include <cmath>
#include <string>

namespace zonesmith::checks {

using words::inQuotes;
using words::layerInWords;

/// To a thousandth, or to two digits when it is smaller.
[[nodiscard]] inline std::string inPixels(double length) {
    const double step = length > 0 && length < 0.01 ? 1 / std::pow(10.0, 1 - std::floor(std::log10(length))) : 0.001;
    return formatNumber(roundTo(step, length)) + " px";
}

} // namespace zonesmith::checks
