#pragma once

#include "zonesmith/model/change.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The one list of the places where a level names a zone, a probe or a layer.

namespace zonesmith {

/// New names by old name. All are changed at once, so two may swap.
using Renames = std::map<std::string, std::string>;

[[nodiscard]] inline std::string nameAfter(const Renames& names, const std::string& name) {
    const auto renamed = names.find(name);
    return renamed == names.end() ? name : renamed->second;
}

} // namespace zonesmith

namespace zonesmith::edits {

using zonesmith::Renames;

/// What holds a reference.
enum class Holder : std::uint8_t {
    Field,        ///< A zone's field, which names a zone or a probe.
    MarkerField,  ///< The same, of a marker.
    FieldDefault, ///< The same, in one of the level's own types.
    DoorPlace,    ///< A drawn door that stays in the level. The target is an id, even where the door goes by name.
    ProbeInside,
    ProbeOutside,
    WalkEvent,
    MustCover,
    MustCross,
    Dismissal,
    DismissalProbe,
    // Only a dismissal names these.
    DismissalRoute,
    DismissalWalk,
    DismissalField,
    // These name layers.
    LayerRule,
    BlockedBy,
    ExportLayer,
    DismissalLayer,
};

[[nodiscard]] constexpr bool namesZoneOrProbe(Holder holder) { return holder <= Holder::DismissalProbe; }
[[nodiscard]] constexpr bool namesLayer(Holder holder) { return holder >= Holder::LayerRule; }
[[nodiscard]] constexpr bool isDismissal(Holder holder) {
    return (holder >= Holder::Dismissal && holder <= Holder::DismissalField) || holder == Holder::DismissalLayer;
}

struct Reference {
    Holder holder = Holder::Field;
    std::string_view target; ///< An id, or a layer's name.
    std::size_t owner = 0;   ///< The slot of the zone or probe, or else a place in the settings' list.
    std::string_view field;  ///< For a field or its default. For a door, its place as it is written.
};

/// Every reference, as the level stands with `edit`. A reference lasts until the next edit.
void listReferences(const Edit& edit, const std::function<void(const Reference&)>& visit);
/// Only those that the settings hold, which costs nothing for each zone.
void listReferences(const Settings& settings, const std::function<void(const Reference&)>& visit);

/// What a reference becomes. None removes it, with the rule or dismissal that it is the subject of. A holder with
/// room for one takes the first.
using Targets = std::vector<std::string>;
/// No value leaves the reference alone. It may be asked twice about one, and must not read what is being rewritten.
using Rewriting = std::function<std::optional<Targets>(const Reference&)>;

/// Copies only the holders that change. No list of names gains a repeat, and two rules for one layer are combined.
void rewriteReferences(Edit& edit, const Rewriting& rewriting);

/// Zones or probes have new ids. The caller gives them those; this makes the references follow.
void followIds(Edit& edit, const Renames& ids);
/// Layers have new names: their zones, markers, state and references follow. One that takes a name in use joins that
/// layer.
void renameLayers(Edit& edit, const Renames& names);
/// Part of `layer` has become `offshoot`, so whatever names the first now names both. Only what `layer` must cover,
/// and dismissals, stay with it alone.
void branchLayer(Edit& edit, const std::string& layer, const std::string& offshoot);

} // namespace zonesmith::edits
