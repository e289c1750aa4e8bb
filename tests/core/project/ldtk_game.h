#pragma once

#include "zonesmith/base/json.h"

namespace zonesmith::test {

/// 8 x 4 cells of 16 pixels.
struct LdtkRoom {
    std::string name;
    Vec2 at;
    std::string entities;
    std::string sides = "11"; ///< Whether the left and the right are walls.
    int floor = 0;
    std::string iid = name;
};

/// `field` is the JSON of its one field's `__type` and `__value`.
inline std::string ldtkEntity(const std::string& type, const std::string& iid, const std::string& name = "",
                              const std::string& field = "") {
    return R"({"__identifier": ")" + type + R"(", "iid": ")" + iid +
           R"(", "defUid": 9, "px": [32, 16], "__pivot": [0, 0], "width": 16, "height": 16, "fieldInstances": [)" +
           (name.empty() ? "" : R"({"__identifier": ")" + name + "\", " + field + '}') + "]}";
}

inline std::string ldtkProject(const std::vector<LdtkRoom>& rooms, const std::string& layout = "Free") {
    std::string levels;
    for (const LdtkRoom& room : rooms) {
        const std::string row = std::string{room.sides[0]} + ",0,0,0,0,0,0," + room.sides[1];
        levels += R"({"identifier": ")" + room.name + R"(", "iid": "iid-)" + room.iid +
                  R"(", "pxWid": 128, "pxHei": 64, "worldX": )" + formatNumber(room.at.x);
        levels += R"(, "worldY": )" + formatNumber(room.at.y) + R"(, "worldDepth": )" + std::to_string(room.floor);
        levels +=
            R"(, "layerInstances": [{"__identifier": "Entities", "__type": "Entities", "layerDefUid": 1, "__gridSize": 16, "entityInstances": [)" +
            room.entities;
        levels +=
            R"(]}, {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 2, "__gridSize": 16, "__cWid": 8, "__cHei": 4, "intGridCsv": [1,1,1,1,1,1,1,1,)";
        levels.append(row).append(",").append(row).append(",1,1,1,1,1,1,1,1]}]},");
    }
    levels.pop_back();
    return R"({"jsonVersion": "1.5.3", "defaultGridSize": 16, "worldLayout": ")" + layout + R"(", "defs": {"layers": [
        {"uid": 1, "identifier": "Entities", "__type": "Entities"},
        {"uid": 2, "identifier": "Collisions", "__type": "IntGrid", "intGridValues": [{"value": 1, "identifier": "walls"}]}],
        "entities": [{"uid": 9, "identifier": "Door", "width": 16, "height": 16, "fieldDefs": []}]}, "levels": [)" +
           levels + "]}";
}

} // namespace zonesmith::test
