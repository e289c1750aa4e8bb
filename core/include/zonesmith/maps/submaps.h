#pragma once

#include "zonesmith/maps/map.h"

namespace zonesmith {

/// An LDtk project's worlds and levels, without reading what they hold, so that one level can be chosen from a world
/// that is too large or has a damaged level. None for a Tiled map. Throws FileError.
[[nodiscard]] std::vector<Submap> readSubmaps(const std::filesystem::path& file);

/// While one of these lives, on any thread, an LDtk project is parsed once for all its levels.
class KeptLdtkProjects {
public:
    KeptLdtkProjects();
    KeptLdtkProjects(const KeptLdtkProjects&) = delete;
    KeptLdtkProjects& operator=(const KeptLdtkProjects&) = delete;
    ~KeptLdtkProjects();

    /// What `parse` gives, or gave for the file as it is now.
    [[nodiscard]] static std::shared_ptr<const Value> rootOf(const std::filesystem::path& file,
                                                             const std::function<Value()>& parse);
};

// For readers.

[[nodiscard]] std::vector<Submap> submapsOfLdtkProject(const std::filesystem::path& file, const Value& root);

} // namespace zonesmith
