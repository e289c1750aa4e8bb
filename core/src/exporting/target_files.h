#pragma once

#include "zonesmith/model/settings.h"

// What the export of a level and that of a game both do. Failures throw FileError.
namespace zonesmith {

void checkNameSuitsFormat(const ExportTarget& target);

/// An unchanged loader is left alone, or the engine would compile it again at every export.
void writeLoaderFile(const std::filesystem::path& file);

/// Makes the folder for a target that a level has from its project, and refuses to replace a foreign file.
void prepareSharedTarget(const ExportTarget& target);

} // namespace zonesmith
