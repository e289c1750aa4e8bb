#include "sample_project.h"
#include "suites.h"
#include "zonesmith/maps/submaps.h"

using namespace zonesmith;
using namespace zonesmith::test;

class WorldsTest : public QObject {
    Q_OBJECT

    static std::string guarded(const std::string& name, const std::string& more = "") {
        return levelOf(name, things(entity("Guard", ", 'px': [1, 2]")), more);
    }

    static Ring guardsIn(const MapSource& source) {
        const Map map = readMap(source);
        Ring places;
        for (const Probe& probe : layerNamed(map, "Things").probes) {
            places.push_back(probe.at);
        }
        return places;
    }

    SampleProject project_;

private Q_SLOTS:
    void choosesAWorldOrALevel() {
        const std::string unplaced = ", 'worldX': -1, 'worldY': -1";
        const std::string row = "'levels': [" + guarded("A", unplaced) + ',' + guarded("B", unplaced) + "]}";
        MapSource source = project_.write(
            "'levels': [], 'worlds': [{'iid': 'u', 'identifier': 'Up', 'worldLayout': 'LinearVertical', " + row +
            ", {'iid': 'o', 'identifier': 'Out', 'worldLayout': 'GridVania', 'levels': [" +
            guarded("C", ", 'worldX': -640, 'worldY': 160") + "]}]");
        std::string names;
        for (const Submap& part : readSubmaps(source.file)) {
            names += part.name + (part.isWorld ? ':' : ' ');
        }
        QCOMPARE(names, "Up:Up/A Up/B Out:Out/C ");
        QCOMPARE(guardsIn(source), (Ring{{1, 2}, {1, 210}}));
        source.part = "B";
        QCOMPARE(guardsIn(source), (Ring{{1, 210}}));
        source.part = "o";
        QCOMPARE(guardsIn(source), (Ring{{-639, 162}}));
        source.part = "gone";
        QVERIFY(refusalOf([&] { guardsIn(source); }).contains("no level or world \"gone\""));
        QCOMPARE(guardsIn(project_.write("'worldLayout': 'LinearHorizontal', 'levels': [" + guarded("A", unplaced) +
                                         ',' + guarded("B", unplaced) + ']')),
                 (Ring{{1, 2}, {369, 2}}));
    }

    void readsRelocatesAndBlamesLevelFiles() {
        MapSource source = project_.write("'levels': [{'identifier': 'A', 'pxWid': 8, 'pxHei': 8, 'worldX': 50,"
                                          "'layerInstances': null, 'externalRelPath': 'a.ldtkl'}]");
        const std::filesystem::path named = project_.folder.path("a.ldtkl");
        QCOMPARE(readMap(source).warnings.at(0).missing, named);

        project_.folder.write("moved.ldtkl", doubleQuoted(guarded("A")));
        source.relocations[named] = project_.folder.path("moved.ldtkl");
        QCOMPARE(guardsIn(source), (Ring{{51, 2}}));
        QCOMPARE(readMap(source).files.back(), project_.folder.path("moved.ldtkl"));
        QVERIFY(refusalOf([&] { guardsIn({.file = source.relocations[named]}); }).contains("open the project"));

        project_.folder.write("moved.ldtkl", "{\n\"layerInstances\": [");
        QVERIFY(refusalOf([&] { guardsIn(source); }).contains("moved.ldtkl: line"));
        QCOMPARE(readSubmaps(source.file).size(), 2U);
    }

    void refusalsNameFilePlaceAndCause() {
        const std::vector<std::pair<std::string, const char*>> cases{
            {things(entity("Room", ", 'px': ['1', 2]")), "entity \"Room\": \"px\" must be two numbers"},
            {things(entity("Room", ", 'px': [0, 0], 'width': -4")), "\"width\" must be"},
            {things(entity("Room", ", 'px': [1e12, 0]")), "coordinate limit"},
            {ground(2, 2, "1,1,1"), "has 3 cells, but the layer is 2 by 2"},
            {ground(2, 1, "1,'1'"), "not a whole number"},
            {ground(1'000'000, 1'000'000, "1"), "more than 25,000,000 cells"},
            {"{'__identifier': 'Lost', 'layerDefUid': 99}", "no definition"}};
        for (const auto& fault : cases) {
            const QString message = refusalOf([&] { (void)project_.read(fault.first); });
            QVERIFY2(message.contains("game.ldtk: level \"Cave\", layer ") && message.contains(fault.second),
                     qPrintable(message + " lacks " + fault.second));
        }
        project_.folder.write("other.ldtk", "{}");
        QVERIFY(refusalOf([&] { guardsIn({.file = project_.folder.path("other.ldtk")}); }).contains("LDtk project"));
    }
};

ZONESMITH_SUITE(WorldsTest)
#include "worlds_test.moc"
