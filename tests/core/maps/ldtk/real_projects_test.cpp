#include "folders.h"
#include "sample_project.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/export.h"

using namespace zonesmith;
using namespace zonesmith::test;

class RealProjectsTest : public QObject {
    Q_OBJECT

    static Vec2 pairIn(const Value& list) { return {list.items().at(0).number(), list.items().at(1).number()}; }

    /// Crosses off the layer's entities and cells, so that whatever is left over is stray.
    static void crossOff(const Value& layer, Vec2 corner, std::map<std::string, Box>& places, double& cellArea) {
        const double side = layer["__gridSize"].number();
        for (const Value& cell : layer["intGridCsv"].items()) {
            cellArea -= cell.number() == 0 ? 0 : side * side;
        }
        const Vec2 origin = corner + Vec2{layer["__pxTotalOffsetX"].number(), layer["__pxTotalOffsetY"].number()};
        for (const Value& instance : layer["entityInstances"].items()) {
            const auto found = places.find(idForMapObject(instance["iid"].text()));
            QVERIFY2(found != places.end(), instance["iid"].text().c_str());
            QVERIFY2(found->second.contains(origin + pairIn(instance["px"])), instance["iid"].text().c_str());
            places.erase(found);
        }
    }

private Q_SLOTS:
    void everyEntityAndCellArrivesAndNothingElse_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("level files") << "app/extraFiles/samples/SeparateLevelFiles.ldtk";
        QTest::newRow("all features") << "app/extraFiles/samples/Test_file_for_API_showing_all_features.ldtk";
        QTest::newRow("worlds") << "tests/multiWorldsTest.ldtk";
    }

    void everyEntityAndCellArrivesAndNothingElse() {
        QFETCH(QString, name);
        const std::filesystem::path file = sharedDir() / "levels/ldtk" / name.toStdString();
        if (!std::filesystem::exists(file)) {
            QSKIP("The shared levels are absent.");
        }
        const Value root = parseJson(readTextFile(file), file);
        Array levels = root["levels"].items();
        for (const Value& world : root["worlds"].items()) {
            levels.insert(levels.end(), world["levels"].items().begin(), world["levels"].items().end());
        }
        QVERIFY(levels.size() > 1);
        for (const Value& listed : levels) {
            const MapSource source{.file = file, .part = listed["iid"].text()};
            const Level level = importedWhole(source);
            QVERIFY(!formatGameFile(level, {}).empty());
            std::map<std::string, Box> places;
            double cellArea = 0;
            level.probes.forEach([&](Slot, const Probe& probe) { places[probe.id] = {probe.at, probe.at}; });
            for (const Zone& zone : zonesOf(level)) {
                if (zone.layer.find('/') == std::string::npos) {
                    places[zone.id] = boundsOf(zone.shape);
                } else {
                    cellArea += areaOf(zone.shape);
                }
            }
            const std::string& external = listed["externalRelPath"].text();
            const Value json = external.empty() ? listed : parseJson(readTextFile(file.parent_path() / external), file);
            const Vec2 corner = readMap(source).picture.bounds.min;
            for (const Value& layer : json["layerInstances"].items()) {
                crossOff(layer, corner, places, cellArea);
            }
            QCOMPARE(places.size(), 0U);
            QCOMPARE(cellArea, 0.0);
        }
    }
};

ZONESMITH_SUITE(RealProjectsTest)
#include "real_projects_test.moc"
