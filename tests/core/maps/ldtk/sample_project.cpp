#include "sample_project.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"

namespace zonesmith::test {
namespace {

constexpr const char* sampleDefinitions =
    "'jsonVersion': '1.5.3', 'defaultGridSize': 24, 'defs': {"
    "'layers': [{'uid': 1, 'identifier': 'Things', '__type': 'Entities'},"
    " {'uid': 2, 'identifier': 'Ground', '__type': 'IntGrid', 'intGridValues': ["
    "  {'value': 1, 'identifier': 'wall', 'color': '#102030'}, {'value': 2, 'identifier': 'water'}]}],"
    "'tilesets': [{'uid': 3, 'relPath': 'sheet.png', 'tileGridSize': 8}],"
    "'enums': [{'uid': 4, 'identifier': 'Mood', 'values': [{'id': 'Calm'}, {'id': 'Angry'}]}],"
    "'entities': [{'uid': 10, 'identifier': 'Room', 'resizableX': true, 'resizableY': true, 'width': 16, 'height': 8,"
    "  'pivotX': 1, 'pivotY': 0, 'color': '#aa5500', 'tags': ['indoor'], 'tileRenderMode': 'Repeat', 'fieldDefs': ["
    "  {'uid': 20, 'identifier': 'mood', '__type': 'LocalEnum.Mood'},"
    "  {'uid': 21, 'identifier': 'tint', '__type': 'Color', 'defaultOverride': {'params': [66051]}},"
    "  {'uid': 22, 'identifier': 'exit', '__type': 'EntityRef'},"
    "  {'uid': 23, 'identifier': 'volume', '__type': 'Float'}]},"
    " {'uid': 11, 'identifier': 'Pond', 'resizableX': true, 'resizableY': true, 'renderMode': 'Ellipse'},"
    " {'uid': 12, 'identifier': 'Guard', 'width': 16, 'height': 16, 'fieldDefs': ["
    "  {'uid': 30, 'identifier': 'beat', '__type': 'Array<Point>', 'editorDisplayMode': 'PointPathLoop'},"
    "  {'uid': 31, 'identifier': 'route', '__type': 'Array<Point>', 'editorDisplayMode': 'PointPath'},"
    "  {'uid': 32, 'identifier': 'sight', '__type': 'Float', 'editorDisplayMode': 'RadiusGrid'}]}]}";

} // namespace

std::string doubleQuoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

Value valueOf(const std::string& singleQuoted) { return parseJson(doubleQuoted(singleQuoted), "test"); }

std::string entity(const std::string& kind, const std::string& more) {
    const std::map<std::string, std::string> uids{{"Room", "10"}, {"Pond", "11"}, {"Guard", "12"}};
    return "{'__identifier': '" + kind + "', 'iid': '" + kind + "', 'defUid': " + uids.at(kind) + more + '}';
}

std::string things(const std::string& entities, const std::string& more) {
    return "{'__identifier': 'Things', '__type': 'Entities', 'layerDefUid': 1, '__gridSize': 16, 'entityInstances': [" +
           entities + ']' + more + '}';
}

std::string ground(int columns, int rows, const std::string& cells, const std::string& more) {
    return "{'__identifier': 'Ground', '__type': 'IntGrid', 'layerDefUid': 2, '__gridSize': 8, '__cWid': " +
           std::to_string(columns) + ", '__cHei': " + std::to_string(rows) + ", 'intGridCsv': [" + cells + ']' + more +
           '}';
}

std::string levelOf(const std::string& name, const std::string& layers, const std::string& more) {
    return "{'identifier': '" + name + "', 'iid': '" + name + "', 'pxWid': 320, 'pxHei': 160, 'layerInstances': [" +
           layers + ']' + more + '}';
}

MapSource SampleProject::write(const std::string& members) const {
    folder.write("game.ldtk", doubleQuoted('{' + std::string(sampleDefinitions) + ", " + members + '}'));
    return {.file = folder.path("game.ldtk")};
}

Map SampleProject::read(const std::string& layers, const std::string& levelMore) const {
    return readMap(write("'worldLayout': 'Free', 'levels': [" + levelOf("Cave", layers, levelMore) + ']'));
}

const MapLayer& layerNamed(const Map& map, const std::string& name) {
    return map.layers.at(
        static_cast<std::size_t>(std::ranges::find(map.layers, name, &MapLayer::name) - map.layers.begin()));
}

std::vector<Zone> zonesOf(const Level& level) {
    std::vector<Zone> zones;
    level.zones.forEach([&](Slot, const Zone& zone) { zones.push_back(zone); });
    return zones;
}

QString refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

} // namespace zonesmith::test
