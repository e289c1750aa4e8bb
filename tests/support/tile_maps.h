#pragma once

#include <string>
#include <vector>

namespace zonesmith::test {

/// A tile layer from rows of digits, each a gid, with dots for empty cells.
[[nodiscard]] inline std::string tileLayer(const std::string& name, const std::vector<std::string>& rows,
                                           const std::string& attributes = "") {
    std::string cells;
    for (const std::string& row : rows) {
        for (const char cell : row) {
            cells += {cell == '.' ? '0' : cell, ','};
        }
    }
    cells.pop_back();
    return "<layer name='" + name + "' width='" + std::to_string(rows[0].size()) + "' height='" +
           std::to_string(rows.size()) + "' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
}

/// Of 16-pixel tiles. Gid 2 is a slope that rises to the right, 3 a ladder, and 4 has the property `collides`.
[[nodiscard]] inline std::string tiledMap(int columns, int rows, const std::string& layers,
                                          const std::string& attributes = "tilewidth='16' tileheight='16'") {
    return "<map width='" + std::to_string(columns) + "' height='" + std::to_string(rows) + "' " + attributes +
           ">"
           "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16'>"
           "<tile id='1'><objectgroup><object><polygon points='0,16 16,0 16,16'/></object></objectgroup></tile>"
           "<tile id='2' type='Ladder'/>"
           "<tile id='3'><properties><property name='collides' type='bool' value='true'/></properties></tile>"
           "</tileset>" +
           layers + "</map>";
}

/// Two rooms of 3 x 3 tiles, from (16, 16) and (80, 16). `doorway` is the gid between them, at (64, 32).
[[nodiscard]] inline std::string twoRooms(char doorway, const std::string& objects = "") {
    return tiledMap(9, 5,
                    tileLayer("Collision", {"111111111", "1...1...1", std::string("1...") + doorway + "...1",
                                            "1...1...1", "111111111"}) +
                        "<objectgroup id='2' name='Things'>" + objects + "</objectgroup>");
}

} // namespace zonesmith::test
