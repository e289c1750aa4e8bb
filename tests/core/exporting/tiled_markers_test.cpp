#include "command_line.h"
#include "marked_level.h"
#include "suites.h"
#include "zonesmith/maps/tiled_export.h"

namespace zonesmith::test {

class TiledMarkersTest : public QObject {
    Q_OBJECT

    static QString exported(const Level& level, const char* name) {
        const CommandLine folder;
        exportTiledMap(level, folder.path(name), false);
        return QString::fromStdString(folder.read(name)).simplified();
    }

    static void expectIn(const QString& text, const QStringList& parts) {
        for (const QString& part : parts) {
            QVERIFY2(text.contains(part), qPrintable(part + " is not in " + text));
        }
    }

private Q_SLOTS:
    void markersArePointsThatCanBeReferredTo() {
        const Value map = parseJson(exported(markedLevel(), "a.tmj").toStdString(), "a.tmj");
        QCOMPARE(map["nextobjectid"], Value(4));
        const Array& points = map["layers"].items().at(0)["objects"].items();
        QCOMPARE(points.size(), 2U);
        QCOMPARE(
            QString::fromStdString(toJson(points[0])),
            R"({"id": 2, "name": "Start", "type": "door", "rotation": 0, "visible": true, "x": 300, "y": 80, )"
            R"("width": 0, "height": 0, "point": true, "properties": [{"name": "to", "type": "object", "value": 3}, )"
            R"({"name": "speed", "type": "float", "value": 2}, {"name": "cost", "type": "int", "value": 1}, )"
            R"({"name": "tags", "type": "string", "value": "first"}, )"
            R"({"name": "sourceId", "type": "string", "value": "8"}]})");
        QCOMPARE(map["layers"].items().at(1)["objects"].items().at(0)["properties"].items().at(0)["value"], Value(2));
    }

    void propertiesKeepTheirKinds() {
        const Level level = afterEditing(markedLevel(), [](Edit& edit) {
            Zone& zone = edit.zones.modify(0);
            zone.terrain = TerrainKind::OneWay;
            zone.properties =
                parseJson(R"({"cost": "64", "tint": "", "art": "a.png", "hit": {"force": 7, "glow": "#102030"}})",
                          "test")
                    .members();
            zone.kinds =
                parseJson(
                    R"({"cost": "text", "tint": "color", "art": "file", "hit": {"force": "float", "glow": "color"}})",
                    "test")
                    .members();
        });
        expectIn(exported(level, "a.tmx"),
                 {R"(<property name="cost" value="64" />)", R"(<property name="tint" type="color" value="" />)",
                  R"(<property name="art" type="file" value="a.png" />)",
                  R"(<property name="force" type="float" value="7" />)",
                  R"(<property name="glow" type="color" value="#102030" />)",
                  R"(<property name="terrain" value="one-way" />)",
                  R"(<property name="speed" type="float" value="2" />)", R"(</properties> <point /> </object>)"});
    }

    void theMapAndItsLayersKeepTheirProperties() {
        expectIn(
            exported(markedLevelWithFacts(), "a.tmx"),
            {R"(class="cave"> <properties> <property name="music" value="drip" />)",
             R"(<property name="Hall" type="class"> <properties> <property name="dark" type="bool" value="true" />)",
             R"(name="Water"> <properties> <property name="depth" type="int" value="3" />)",
             R"(name="Points"> <properties> <property name="damage" type="int" value="4" />)",
             R"(<property name="floor" type="int" value="2" /> <property name="sourceId" value="9" />)"});
    }
};

ZONESMITH_SUITE(TiledMarkersTest)

} // namespace zonesmith::test

#include "tiled_markers_test.moc"
