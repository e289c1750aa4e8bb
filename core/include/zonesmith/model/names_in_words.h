#pragma once

#include <string>

// How messages name the things in a level.

namespace zonesmith::words {

[[nodiscard]] inline std::string inQuotes(const std::string& label) { return '"' + label + '"'; }

[[nodiscard]] inline std::string layerInWords(const std::string& layer) {
    return layer.empty() ? "the Default layer" : "layer " + inQuotes(layer);
}

} // namespace zonesmith::words
