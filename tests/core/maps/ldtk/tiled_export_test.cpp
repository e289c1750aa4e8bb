#include "sample_project.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/maps/tiled_export.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/level_file.h"

#include <QProcess>
#include <QStandardPaths>

using namespace zonesmith;
using namespace zonesmith::test;

class TiledExportTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Level levelWith(const std::string& zones) const {
        return readLevel(
            doubleQuoted("{'format': 'zonesmith-level', 'version': 1, 'types': [{'name': 'door', 'fields': ["
                         "{'name': 'to', 'kind': 'zone'}, {'name': 'tint', 'kind': 'color'}]}], 'zones': [" +
                         zones + "]}"),
            folder_.path("level.zones"));
    }

    [[nodiscard]] Level sample() const {
        return levelWith(
            "{'id': 'a', 'name': ' \\'A\\' <b> &amp;\\n\\tZo\\u00eb\\u0027s ', 'type': 'door', "
            "'layer': 'L \\'1\\'\\n', 'shape': 'rect', 'min': [-8.5, 0.25], 'max': [1234.5, 4], 'properties': "
            "{'count': -3, 'note': 'one\\n \\'two\\'', 'on': true, 'speed': 0.1, 'to': 'b'}},"
            "{'id': 'b', 'name': 'B', 'layer': 'L \\'1\\'\\n', 'shape': 'circle', 'center': [5, 6], 'radius': 2.5},"
            "{'id': 'c', 'name': 'C', 'layer': 'L \\'1\\'\\n', 'shape': 'polygon', 'split': true,"
            " 'points': [[0.1, 0.7], [90.3, 0], [90, 90], [50, 20], [0, 90]],"
            " 'properties': {'loot': {'gold': 2, 'kind': 'gem'}}}");
    }

    [[nodiscard]] std::filesystem::path written(const Level& level, bool inParts = false) const {
        std::filesystem::path file = folder_.path(std::string("zones.") + QTest::currentDataTag());
        exportTiledMap(level, file, inParts);
        return file;
    }

    void compareWithSample(const std::filesystem::path& file, double tolerance) const {
        const std::vector<Zone> before = zonesOf(sample());
        const std::vector<Zone> after = zonesOf(importedWhole({.file = file}));
        QCOMPARE(after.size(), before.size());
        for (std::size_t i = 0; i < before.size(); ++i) {
            QCOMPARE(after[i].name, before[i].name);
            QCOMPARE(after[i].type, before[i].type);
            QCOMPARE(after[i].layer, before[i].layer);
            Shape shape = after[i].shape;
            QCOMPARE(shape.outline.size(), before[i].shape.outline.size());
            for (std::size_t v = 0; v < shape.outline.size(); ++v) {
                const Vec2 error = shape.outline[v] - before[i].shape.outline[v];
                QVERIFY(std::hypot(error.x, error.y) <= tolerance);
            }
            shape.outline = before[i].shape.outline;
            QCOMPARE(shape, before[i].shape);
            Object properties = before[i].properties;
            if (properties.find("to")) {
                properties.set("to", after[1].id);
            }
            QCOMPARE(QString::fromStdString(toJson(after[i].properties)), QString::fromStdString(toJson(properties)));
        }
    }

    static void bothFormats() {
        QTest::addColumn<int>("unused");
        QTest::newRow("tmx");
        QTest::newRow("tmj");
    }

    CommandLine folder_;

private Q_SLOTS:
    void importsBackExactly_data() { bothFormats(); }
    void importsBackExactly() { compareWithSample(written(sample()), 0); }

    void survivesBeingSavedByTiled_data() { bothFormats(); }
    void survivesBeingSavedByTiled() {
        const QString program = QStandardPaths::findExecutable("tiled");
        if (program.isEmpty()) {
            QSKIP("Tiled is not installed.");
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            environment.insert(name, argumentFor(folder_.path("")));
        }
        const std::filesystem::path saved = folder_.path(std::string(QTest::currentDataTag()) + "-saved.json");
        QProcess tiled;
        tiled.setProcessEnvironment(environment);
        tiled.start(program, {"--export-map", "json", argumentFor(written(sample())), argumentFor(saved)});
        QVERIFY(tiled.waitForFinished(300'000));
        QVERIFY2(tiled.exitStatus() == QProcess::NormalExit && tiled.exitCode() == 0, tiled.readAllStandardError());
        compareWithSample(saved, 1e-9);
    }

    void holesAndRequestsGiveConvexParts_data() { bothFormats(); }
    void holesAndRequestsGiveConvexParts() {
        const std::string start =
            "{'id': 'a', 'name': 'A', 'priority': 2, 'tags': ['x', 'y'], 'shape': 'polygon', 'split': true, ";
        const Level holed =
            levelWith(start + "'points': [[0,0],[9,0],[9,9],[0,9]], 'holes': [[[3,3],[6,3],[6,6],[3,6]]]}");
        const Level dented = levelWith(start + "'points': [[0,0],[9,0],[9,9],[5,7],[0,9]]}");
        for (const Level* level : {&holed, &dented}) {
            double area = 0;
            for (const Zone& part : zonesOf(importedWhole({.file = written(*level, level == &dented)}))) {
                QVERIFY(!part.shape.split);
                QCOMPARE(part.name, "A");
                QCOMPARE(part.layer, "Zones");
                QCOMPARE(Value(part.properties), valueOf("{'priority': 2, 'tags': 'x,y'}"));
                area += areaOf(part.shape);
            }
            QCOMPARE(area, 72.0);
        }
    }

    void anEmptyLevelIsAnEmptyMap_data() { bothFormats(); }
    void anEmptyLevelIsAnEmptyMap() { QCOMPARE(importedWhole({.file = written({})}).zones.size(), 0U); }

    void aRefusalLeavesTheFile() {
        folder_.write("kept.tmx", "old");
        const auto write = [&](const std::string& zone) {
            exportTiledMap(levelWith(zone), folder_.path("kept.tmx"), false);
        };
        QVERIFY_THROWS_EXCEPTION(ExportRefused,
                                 write("{'id': 'a', 'shape': 'polygon', 'points': [[0,0],[4,4],[4,0],[0,4]]}"));
        for (const std::string name : {"\\u0007", "\\uffff"}) {
            const std::string zone =
                "{'id': 'a', 'name': '" + name + "', 'shape': 'circle', 'center': [0,0], 'radius': 1}";
            QVERIFY(refusalOf([&] { write(zone); }).contains("control character"));
        }
        QCOMPARE(folder_.read("kept.tmx"), "old");
    }
};

ZONESMITH_SUITE(TiledExportTest)
#include "tiled_export_test.moc"
