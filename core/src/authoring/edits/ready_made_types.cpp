#include "zonesmith/authoring/edits/type_edits.h"

#include <initializer_list>

namespace zonesmith {
namespace {

Object logicWith(std::initializer_list<Member> keys) {
    Object logic;
    for (const Member& key : keys) {
        logic.append(key.name, key.value);
    }
    return logic;
}

} // namespace

const std::vector<ZoneType>& readyMadeTypes() {
    using enum FieldKind;
    static const std::vector<ZoneType> types{
        {"trigger", "#f2b134", {{"event", Text}, {"once", Bool, false}, {"target", ZoneReference}}},
        {"hazard", "#f48fd0", {{"damage", Int, 1}, {"intervalSeconds", Float, 1}}},
        {"camera", "#b388ff", {{"zoom", Float, 1}, {"blendSeconds", Float, 0.5}, {"blendDistance", Float, 0}}},
        {"audio",
         "#35c2e8",
         {{"track", File, {}, true}, {"volume", Float, 1}, {"loop", Bool, true}, {"blendDistance", Float, 0}}},
        {"checkpoint", "#5fd38d", {{"autosave", Bool, true}, {"respawnAt", ZoneReference}}},
        {"spawn",
         "#c6d94a",
         {{"entity", Text, "player"}, {"facing", Enum, "south", false, {"north", "east", "south", "west"}}}},
        {"key", "#f7d154", {{"flag", Text, "key"}}, {}, logicWith({{"sets", Array{"{flag}"}}, {"once", true}})},
        {"gate", "#ff9f43", {{"flag", Text, "key"}}, {}, logicWith({{"unless", Array{"{flag}"}}})},
        {"door", "#4fc3f7", {{"needs", Text}}, {}, logicWith({{"requires", Array{"{needs}"}}})},
    };
    return types;
}

} // namespace zonesmith
