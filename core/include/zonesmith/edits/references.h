#pragma once

#include <zonesmith/level/change.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

// The one list of the places where a level names a zone, a probe or a layer.

namespace zonesmith::edits {

/// What holds a reference.
enum class Holder : std::uint8_t {
    Field,        ///< A zone's field, which names a zone or a probe.
    FieldDefault, ///< The same, in one of the level's own types.
    ProbeInside,
    ProbeOutside,
    WalkEvent,
    MustCover,
    MustCross,
    Dismissal,
    // These name layers.
    LayerRule,
    BlockedBy,
    ExportLayer,
    DismissalLayer,
};

[[nodiscard]] constexpr bool namesLayer(Holder holder) { return holder >= Holder::LayerRule; }

struct Reference {
    Holder holder = Holder::Field;
    std::string_view target; ///< An id, or a layer's name.
    std::size_t owner = 0;   ///< The slot of the zone or probe, or else a place in the settings' list.
    std::string_view field;  ///< For a field or its default.
};

/// Every reference, as the level stands with `edit`. A reference lasts until the next edit.
void listReferences(const Edit& edit, const std::function<void(const Reference&)>& visit);

/// New names by old name. All are changed at once, so two may swap.
using Renames = std::map<std::string, std::string>;

/// Zones or probes have new ids.
void followIds(Edit& edit, const Renames& ids);
/// Layers have new names: their zones, state and references follow. One that takes a name in use joins that layer.
void renameLayers(Edit& edit, const Renames& names);
/// Part of `layer` has become `offshoot`, so whatever names the first now names both.
void branchLayer(Edit& edit, const std::string& layer, const std::string& offshoot);

} // namespace zonesmith::edits
