#include "zonesmith/authoring/edits/type_edits.h"

namespace zonesmith {

const std::vector<ZoneType>& readyMadeTypes() {
    using enum FieldKind;
    static const std::vector<ZoneType> types{
        {"trigger", "#f2b134", {{"event", Text}, {"once", Bool, false}, {"target", ZoneReference}}},
        {"hazard", "#f48fd0", {{"damage", Int, 1}, {"intervalSeconds", Float, 1}}},
        {"camera", "#b388ff", {{"zoom", Float, 1}, {"blendSeconds", Float, 0.5}}},
        {"audio", "#35c2e8", {{"track", File, {}, true}, {"volume", Float, 1}, {"loop", Bool, true}}},
        {"checkpoint", "#5fd38d", {{"autosave", Bool, true}, {"respawnAt", ZoneReference}}},
        {"spawn",
         "#c6d94a",
         {{"entity", Text, "player"}, {"facing", Enum, "south", false, {"north", "east", "south", "west"}}}},
    };
    return types;
}

} // namespace zonesmith
