#pragma once

#include <string>

namespace zonesmith::checks {

[[nodiscard]] inline std::string inQuotes(const std::string& label) { return '"' + label + '"'; }

[[nodiscard]] inline std::string layerInWords(const std::string& layer) {
    return layer.empty() ? "the Default layer" : "layer " + inQuotes(layer);
}

} // namespace zonesmith::checks
