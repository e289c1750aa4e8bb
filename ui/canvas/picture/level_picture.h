#pragma once

#include "zonesmith/model/level.h"

#include <QString>

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace zonesmith {

struct PictureOptions {
    QString title;
    bool showsArt = true;
    bool showsTerrain = true;
    bool showsNames = true;
    std::set<std::string> hiddenMapLayers = {};
    bool warnsOfUnknownLayers = false;
};

/// Saves the whole level with a legend, as PNG or SVG by the file's suffix. Hidden layers are left out. Any thread may
/// call it. Returns what is missing from the picture, a line each. Throws FileError or Cancelled.
std::vector<std::string> savePicture(const Level& level, const std::filesystem::path& file,
                                     const PictureOptions& options);

} // namespace zonesmith
