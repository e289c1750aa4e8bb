#pragma once

#include "zonesmith/maps/import.h"

#include <QTemporaryDir>

namespace zonesmith::test {

/// A map of 3 x 2 tiles of 16 pixels, unless `attributes` say otherwise.
[[nodiscard]] std::string tmx(const std::string& content,
                              const std::string& attributes = "width='3' height='2' tilewidth='16' tileheight='16'");
/// Such a map with one object layer, "Areas".
[[nodiscard]] std::string tmxOfObjects(const std::string& objects);
[[nodiscard]] std::string tmj(const std::string& layers, const std::string& moreKeys = "");
[[nodiscard]] std::string tmjOfObjects(const std::string& objects);

[[nodiscard]] Value jsonOf(std::string_view text);
/// Imports the layers that are chosen by default.
ImportSummary importInto(Level& level, const Map& map);
/// In painting order.
[[nodiscard]] std::vector<Cutout> cutoutsOf(const Map& map, const Box& area = Box::around({}, 1e4));

/// A temporary folder for a map and the files that it names.
class MapFolder {
public:
    [[nodiscard]] std::filesystem::path path(std::string_view name) const;
    void write(std::string_view name, std::string_view text) const;
    /// Saves `text` as maps/level.tmx, and reads it. Readers go by content, so it may be JSON.
    [[nodiscard]] Map read(std::string_view text) const;
    /// Those of the top layer.
    [[nodiscard]] std::vector<Zone> zones(std::string_view text) const { return read(text).layers.at(0).zones; }
    /// Empty if the map is read.
    [[nodiscard]] QString refusalOf(std::string_view text) const;

private:
    QTemporaryDir folder_;
};

} // namespace zonesmith::test
