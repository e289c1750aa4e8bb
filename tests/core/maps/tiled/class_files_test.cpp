#include "folders.h"
#include "map_folder.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/fields.h"

using namespace zonesmith;
using namespace zonesmith::test;

class ClassFilesTest : public QObject {
    Q_OBJECT

    static std::string lavaTypes(int damage);
    static std::string projectListing(const std::string& folder, int damage);

    static Map lavaMap(const MapFolder& folder, const std::string& name = "game/maps/level.tmx") {
        folder.write(name, tmxOfObjects("<object type='Lava' width='1' height='1'/>"));
        return readMap({.file = folder.path(name)});
    }

    /// 0 when no definition is found.
    static double damageIn(const Map& map) {
        const Field* field = findField(&map.types.at(0), "damage");
        return field ? field->defaultValue.number() : 0;
    }

    // Defined below, because moc loses its way in their raw strings.
private Q_SLOTS:
    void exportedPropertyTypesGiveDefaults();
    void objectTypesMayBeJson();
    void aProjectsOwnClassesComeBeforeAnExport();
    void aBrokenExportWarns();
    void aProjectBesideCountsIfItListsTheFolder();
    void theSearchBesideIsBounded();
};

std::string ClassFilesTest::lavaTypes(int damage) {
    return R"([{"name": "Lava", "type": "class", "members": [{"name": "damage", "type": "int", "value": )" +
           std::to_string(damage) + "}]}]";
}

std::string ClassFilesTest::projectListing(const std::string& folder, int damage) {
    return R"({"folders": [".", )" + toJson(folder) + R"(], "propertyTypes": )" + lavaTypes(damage) + '}';
}

void ClassFilesTest::exportedPropertyTypesGiveDefaults() {
    const std::filesystem::path folder = sourceDir() / "tests/data/faults/property-types";
    const Map map = readMap({.file = folder / "m.tmx"});
    QCOMPARE(findField(&map.types.at(0), "delay")->defaultValue, Value(0.5));
    QCOMPARE(Value(map.layers.at(0).zones.at(0).properties)["hit"]["amount"], Value(7));
    QCOMPARE(map.files.back().filename(), "propertytypes.json");
}

void ClassFilesTest::objectTypesMayBeJson() {
    const std::string types = R"([{"name": "Lava", "color": "#ffcc3300", "properties": [
        {"name": "damage", "type": "int", "value": 5}, {"name": "sound", "type": "file", "value": "hiss.ogg"}]}])";
    const MapFolder loose;
    loose.write("game/objecttypes.json", types);
    QCOMPARE(damageIn(lavaMap(loose)), 5);
    QCOMPARE(lavaMap(loose).types.at(0).color, "#cc3300");

    const MapFolder named;
    named.write("game/data/kinds.json", types);
    named.write("game/a.tiled-project", R"({"objectTypesFile": "data/kinds.json"})");
    const Map map = lavaMap(named);
    QCOMPARE(damageIn(map), 5);
    QCOMPARE(findField(&map.types.at(0), "sound")->defaultValue, Value("../data/hiss.ogg"));
}

void ClassFilesTest::aProjectsOwnClassesComeBeforeAnExport() {
    const MapFolder folder;
    folder.write("game/maps/propertytypes.json", lavaTypes(1));
    folder.write("game/a.tiled-project", R"({"folders": ["."], "propertyTypes": []})");
    QCOMPARE(damageIn(lavaMap(folder)), 1);
    folder.write("game/a.tiled-project", projectListing(".", 2));
    QCOMPARE(damageIn(lavaMap(folder)), 2);
}

void ClassFilesTest::aBrokenExportWarns() {
    const MapFolder folder;
    folder.write("game/propertytypes.json", "[\n{");
    QVERIFY(QString::fromStdString(lavaMap(folder).warnings.at(0).message).contains("propertytypes.json: line 2"));
}

void ClassFilesTest::aProjectBesideCountsIfItListsTheFolder() {
    const MapFolder folder;
    folder.write("game/art/broken.tiled-project", "{");
    folder.write("game/maps2/other.tiled-project", projectListing("../maps2", 1));
    QCOMPARE(damageIn(lavaMap(folder)), 0);
    QVERIFY(lavaMap(folder).warnings.empty());
    for (const char* listed : {"../maps", "../maps/", "..\\maps", ".."}) {
        folder.write("game/tiled/a.tiled-project", projectListing(listed, 2));
        QCOMPARE(damageIn(lavaMap(folder)), 2);
        QCOMPARE(damageIn(lavaMap(folder, "game/maps/caves/deep/level.tmx")), 2);
    }
    folder.write("game/a.tiled-project", projectListing(".", 3));
    QCOMPARE(damageIn(lavaMap(folder)), 3);
}

void ClassFilesTest::theSearchBesideIsBounded() {
    const MapFolder folder;
    folder.write("tiled/a.tiled-project", projectListing("../game", 2));
    QCOMPARE(damageIn(lavaMap(folder)), 2);
    QCOMPARE(damageIn(lavaMap(folder, "game/a/b/c/level.tmx")), 0);
    folder.write("game/.git", "");
    QCOMPARE(damageIn(lavaMap(folder)), 0);
    std::filesystem::remove(folder.path("game/.git"));
    for (int i = 0; i < 99; ++i) {
        std::filesystem::create_directory(folder.path(std::to_string(i)));
    }
    QCOMPARE(damageIn(lavaMap(folder)), 0);
}

ZONESMITH_SUITE(ClassFilesTest)
#include "class_files_test.moc"
