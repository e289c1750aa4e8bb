#pragma once

#include "zonesmith/maps/map.h"

namespace zonesmith {

/// An LDtk project's worlds and levels, without reading what they hold, so that one level can be chosen from a world
/// that is too large or has a damaged level. None for a Tiled map. Throws FileError.
[[nodiscard]] std::vector<Submap> readSubmaps(const std::filesystem::path& file);

/// While one of these lives, on any thread, what many maps share is found out once: an LDtk project's content, and the
/// Tiled project that a folder has.
class KeptMapFiles {
public:
    KeptMapFiles();
    KeptMapFiles(const KeptMapFiles&) = delete;
    KeptMapFiles& operator=(const KeptMapFiles&) = delete;
    ~KeptMapFiles();

    /// What `parse` gives, or gave for the file as it is now.
    [[nodiscard]] static std::shared_ptr<const Value> valueOf(const std::filesystem::path& file,
                                                              const std::function<Value()>& parse);
};

// For readers.

[[nodiscard]] std::vector<Submap> submapsOfLdtkProject(const std::filesystem::path& file, const Value& root);

} // namespace zonesmith
