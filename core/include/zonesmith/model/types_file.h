#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/settings.h"

#include <filesystem>

// The file of zone types that a game's levels share.

namespace zonesmith {

/// A file that is missing or broken gives no types and an `error`, and throws nothing.
[[nodiscard]] ZONESMITH_API SharedTypes loadSharedTypes(const std::filesystem::path& file);

[[nodiscard]] std::string formatSharedTypes(const SharedTypes& shared);

/// Merges what differs from `original`, the types as they were read, into the file as it is now. Where the two clash,
/// `shared` wins. Throws FileError, and never replaces a file that can't be read.
ZONESMITH_API void saveSharedTypes(const SharedTypes& shared, const std::vector<ZoneType>& original);

/// What to tell the user when the level's shared types could not be read, else nothing.
[[nodiscard]] ZONESMITH_API std::string sharedTypesWarning(const Settings& settings);

} // namespace zonesmith
