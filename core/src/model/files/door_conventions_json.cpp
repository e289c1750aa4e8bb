#include "door_conventions_json.h"

#include "map_rules_json.h"

namespace zonesmith {
namespace {

constexpr std::array<std::pair<std::string_view, std::string DoorConvention::*>, 10> conventionTexts{{
    {"inLevel", &DoorConvention::inLevel},
    {"level", &DoorConvention::level},
    {"pattern", &DoorConvention::pattern},
    {"levelKey", &DoorConvention::levelKey},
    {"levelName", &DoorConvention::levelName},
    {"place", &DoorConvention::place},
    {"placeKey", &DoorConvention::placeKey},
    {"placeName", &DoorConvention::placeName},
    {"x", &DoorConvention::x},
    {"y", &DoorConvention::y},
}};

DoorConvention readDoorConvention(const JsonNode& node) {
    constexpr int mostNumber = 1'000'000;
    ObjectReader keys(node);
    DoorConvention convention{.match = readMatch(keys, "name")};
    for (const auto& [key, member] : conventionTexts) {
        keys.read(key, convention.*member, &JsonNode::text);
    }
    keys.read("levelBy", convention.levelBy, &JsonNode::choice<LevelBy>, std::span(levelByNames));
    keys.read("firstNumber", convention.firstNumber, &JsonNode::whole, -mostNumber, mostNumber);
    keys.read("units", convention.units, &JsonNode::choice<DoorUnits>, std::span(doorUnitNames));
    keys.read("yUp", convention.isYUp, &JsonNode::boolean);
    keys.read("loose", convention.isLoose, &JsonNode::boolean);
    keys.read("skipEmpty", convention.skipsEmpty, &JsonNode::boolean);
    convention.unknown = keys.unknown();
    return convention;
}

void writeDoorConvention(JsonWriter& out, const DoorConvention& convention) {
    writeMatch(out.beginObject(), convention.match, "name");
    if (convention.levelBy != LevelBy::Name) {
        out.key("levelBy").text(levelByNames[static_cast<std::size_t>(convention.levelBy)]);
    }
    for (const auto& [key, member] : conventionTexts) {
        out.textUnlessEmpty(key, convention.*member);
    }
    if (convention.firstNumber != 0) {
        out.key("firstNumber").number(convention.firstNumber);
    }
    if (convention.units != DoorUnits::Pixels) {
        out.key("units").text(doorUnitNames[static_cast<std::size_t>(convention.units)]);
    }
    out.flag("yUp", convention.isYUp).flag("loose", convention.isLoose).flag("skipEmpty", convention.skipsEmpty);
    out.unknown(convention.unknown).end();
}

} // namespace

DoorConventions readDoorConventions(const JsonNode& node) {
    ObjectReader keys(node);
    DoorConventions doors;
    keys.readList("conventions", doors.list, readDoorConvention);
    keys.read("scenes", doors.scenes, &JsonNode::texts);
    keys.read("neighbours", doors.linksNeighbours, &JsonNode::boolean);
    doors.unknown = keys.unknown();
    return doors;
}

void writeDoorConventions(JsonWriter& out, const DoorConventions& doors) {
    out.beginObject(Layout::Block).listUnlessEmpty("conventions", doors.list, writeDoorConvention);
    out.listUnlessEmpty("scenes", doors.scenes, [](JsonWriter& list, const std::string& scene) { list.text(scene); });
    out.flag("neighbours", doors.linksNeighbours).unknown(doors.unknown).end();
}

} // namespace zonesmith
