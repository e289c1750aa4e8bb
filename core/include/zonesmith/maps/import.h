#pragma once

#include "zonesmith/maps/map.h"
#include "zonesmith/model/change.h"

namespace zonesmith {

struct ImportSummary {
    std::size_t added = 0;
    std::size_t updated = 0;
    std::size_t removed = 0;
    /// Sentences that count each kind of object in the map, and say what became of them.
    std::vector<std::string> lines;

    // Zones and probes, each by its label and place.
    std::vector<std::string> removals;
    std::vector<std::string> strays;    ///< Their object has gone, but they stay, for the designer's work on them.
    std::vector<std::string> overruled; ///< The map has changed what the designer changed.
    std::size_t deletedHere = 0;        ///< Objects that stay out, as their zone was deleted in the level.

    std::vector<std::string> changes; ///< Sentences on what else the level takes: renames, moves and fields.
    std::vector<std::string> notes;   ///< Sentences on what the designer should look at.
    bool hasMoved = false;            ///< The map, or a level of it.

    /// Whether the level lagged its map.
    [[nodiscard]] bool takesAnything() const {
        return added + updated + removed > 0 || !strays.empty() || !changes.empty();
    }
    /// Whether the designer should see it before it happens.
    [[nodiscard]] bool needsALook() const { return removed > 0 || !notes.empty(); }
    /// All that there is to say beyond `lines` and the three counts.
    [[nodiscard]] std::vector<std::string> remarks() const;
};

/// Among the notes when a project's level has moved, unless its importer sees to the other levels.
inline constexpr std::string_view movedAloneNote = "Doors that were drawn in other levels, to a point in this one, "
                                                   "move with the map only if you use Import All instead.";

enum class DeletedObjects : std::uint8_t { LeaveOut, Restore };

/// Whether a file is for `readMap`, not one of our own: by its suffix, or failing that by its text. Throws FileError.
[[nodiscard]] bool isMapFile(const std::filesystem::path& file);

[[nodiscard]] std::vector<std::string> defaultLayerKeys(const Map& map);

/// Makes `source` the level's map, and the objects of its chosen layers zones and probes.
///
/// Importing again takes from the map only what changed there since the last time, so what was added, edited or
/// deleted in the level stays so. What has left the map or the chosen layers is removed, unless it holds the designer's
/// work. Throws std::runtime_error rather than give up anything while an LDtk level file is missing.
ImportSummary importMap(Edit& edit, const MapSource& source, const Map& map,
                        DeletedObjects deleted = DeletedObjects::LeaveOut);
/// The same with the layers of `layerKeysToTakeAgain`, whatever `source.layers` says.
ImportSummary importMapAgain(Edit& edit, const MapSource& source, const Map& map,
                             DeletedObjects deleted = DeletedObjects::LeaveOut);

/// The present keys of the layers that the level took last time. A new layer is among them if known objects have moved
/// to it, or if no layer was left out.
[[nodiscard]] std::vector<std::string> layerKeysToTakeAgain(const Level& level, const MapSource& source,
                                                            const Map& map);

} // namespace zonesmith
