#include "map_folder.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"

namespace zonesmith::test {

std::string tmx(const std::string& content, const std::string& attributes) {
    return "<map " + attributes + ">\n" + content + "\n</map>";
}

std::string tmxOfObjects(const std::string& objects) {
    return tmx("<objectgroup id='1' name='Areas'>" + objects + "</objectgroup>");
}

std::string tmj(const std::string& layers, const std::string& moreKeys) {
    return R"({"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [)" + layers + ']' + moreKeys +
           '}';
}

std::string tmjOfObjects(const std::string& objects) {
    return tmj(R"({"type": "objectgroup", "id": 1, "name": "Areas", "objects": [)" + objects + "]}");
}

Value jsonOf(std::string_view text) { return parseJson(text, "expected"); }

ImportSummary importInto(Level& level, const Map& map) {
    Edit edit(level);
    ImportSummary summary = importMap(edit, {.file = map.files.front(), .layers = defaultLayerKeys(map)}, map);
    edit.finish().applyTo(level);
    return summary;
}

std::vector<Cutout> cutoutsOf(const Map& map, const Box& area) {
    std::vector<Cutout> cutouts;
    for (const PictureLayer& layer : map.picture.layers) {
        if (layer.cutouts) {
            layer.cutouts->forEachIn(area, [&](const Cutout& cutout) { cutouts.push_back(cutout); });
        }
    }
    return cutouts;
}

std::filesystem::path MapFolder::path(std::string_view name) const {
    return pathFromUtf8(folder_.path().toStdString()) / pathFromUtf8(name);
}

void MapFolder::write(std::string_view name, std::string_view text) const {
    std::filesystem::create_directories(path(name).parent_path());
    writeFileAtomically(path(name), text);
}

Map MapFolder::read(std::string_view text) const {
    write("maps/level.tmx", text);
    return readMap({.file = path("maps/level.tmx")});
}

QString MapFolder::refusalOf(std::string_view text) const {
    try {
        (void)read(text);
    } catch (const FileError& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace zonesmith::test
