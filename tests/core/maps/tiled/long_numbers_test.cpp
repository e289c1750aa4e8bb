#include "folders.h"
#include "map_folder.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

using namespace zonesmith;
using namespace zonesmith::test;

class LongNumbersTest : public QObject {
    Q_OBJECT

    // Defined below, because moc loses its way in their raw strings.
private Q_SLOTS:
    void aMapAndItsTilesetAreRead();
    void anLdtkProjectIsRead();
};

void LongNumbersTest::aMapAndItsTilesetAreRead() {
    const std::string properties =
        R"("properties": [{"name": "far", "type": "float", "value": 100000000000000000000}])";
    const MapFolder folder;
    folder.write("maps/a.tsj", R"({"tilewidth": 16, "tileheight": 16, "tiles": [], )" + properties + '}');
    const Map map = folder.read(
        tmj(R"({"type": "objectgroup", "objects": [{"id": 1, "width": 8, "height": 8, )" + properties + "}]}",
            R"(, "tilesets": [{"firstgid": 1, "source": "a.tsj"}])"));
    QVERIFY(map.warnings.empty());
    Level level;
    importInto(level, map);
    const std::filesystem::path file = folder.path("a.zones");
    QCOMPARE(Value(readLevel(formatLevel(level, file), file).zones[0].properties)["far"], Value(1e20));
}

void LongNumbersTest::anLdtkProjectIsRead() {
    std::string text = readFile(sourceDir() / "tests/data/faults/moved-level-before.ldtk");
    text.insert(text.find('{') + 1, R"("seed": -123456789012345678901234567890,)");
    QCOMPARE(MapFolder().refusalOf(text), "");
}

ZONESMITH_SUITE(LongNumbersTest)
#include "long_numbers_test.moc"
