#include "sample_project.h"
#include "suites.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/model/fields.h"

#include <numbers>

using namespace zonesmith;
using namespace zonesmith::test;

class EntitiesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] MapLayer read(const std::string& entities) const {
        return layerNamed(project_.read(things(entities)), "Things");
    }

    static std::string field(const std::string& name, int uid, const std::string& value) {
        return "{'__identifier': '" + name + "', 'defUid': " + std::to_string(uid) + ", '__value': " + value + '}';
    }

    [[nodiscard]] MapLayer readGuard(const std::string& fields) const {
        return read(entity("Guard", ", 'px': [20, 36], '__pivot': [0, 0], 'fieldInstances': [" + fields + ']'));
    }

    SampleProject project_;

private Q_SLOTS:
    void addsLevelOffsetAndPivot() {
        const std::string room = entity("Room", ", 'px': [40, 64], '__pivot': [0.5, 1], 'width': 32, 'height': 48,"
                                                " '__worldX': 296, '__worldY': 576");
        const Map map = project_.read(things(room, ", '__pxTotalOffsetX': 4, '__pxTotalOffsetY': -8, 'pxOffsetX': 1"),
                                      ", 'worldX': 256, 'worldY': 512");
        QCOMPARE(layerNamed(map, "Things").zones.at(0).shape, Shape::rect({{284, 520}, {316, 568}}));
        QCOMPARE(map.tileSize, (Vec2{24, 24}));
    }

    void oldFilesTakeSizeAndPivotFromTheDefinition() {
        QCOMPARE(read(entity("Room", ", 'px': [40, 64]")).zones.at(0).shape, Shape::rect({{24, 64}, {40, 72}}));
    }

    void ellipsesBecomeCirclesOrPolygons() {
        QCOMPARE(read(entity("Pond", ", 'px': [8, 8], 'width': 20, 'height': 20")).zones.at(0).shape,
                 Shape::circle({18, 18}, 10));
        const Shape oval = read(entity("Pond", ", 'px': [8, 8], 'width': 60, 'height': 20")).zones.at(0).shape;
        QCOMPARE(boundsOf(oval), (Box{{8, 8}, {68, 28}}));
        QVERIFY(std::abs(areaOf(oval) / (std::numbers::pi * 300) - 1) < 0.005);
    }

    void anEntityWithNoAreaIsAProbe() {
        const MapLayer layer = readGuard(field("Name", 0, "'Bob'") + ',' + field("sight", 32, "null"));
        QVERIFY(layer.zones.empty());
        QCOMPARE(layer.probes.at(0).at, (Vec2{20, 36}));
        QCOMPARE(layer.probes.at(0).name, "Bob");
    }

    void aLoopStartsAtTheEntityAndARadiusIsACircle() {
        const MapLayer layer =
            readGuard(field("beat", 30, "[{'cx': 5, 'cy': 2}, null, {'cx': 5, 'cy': 6}, {'cx': 1, 'cy': 2}]") + ',' +
                      field("sight", 32, "2.5"));
        QCOMPARE(layer.zones.size(), 2U);
        QCOMPARE(layer.zones[0].shape, Shape::polygon({{24, 40}, {88, 40}, {88, 104}}));
        QCOMPARE(layer.zones[1].shape, Shape::circle({20, 36}, 40));
        QVERIFY(layer.zones[0].id != layer.zones[1].id);
        QVERIFY(layer.probes.empty());
        QVERIFY(outcomeOf({}, layer, layer.things.at(0)) == Role::Backdrop);

        Map map{.layers = {layer}};
        sortThings(map, {.objects = {{.form = ObjectForm::Loop, .role = Role::Path}}});
        QCOMPARE(map.layers[0].probes.at(0).id, layer.zones[0].id);
        QCOMPARE(map.layers[0].zones.at(0).id, layer.zones[1].id);
    }

    void openPathsAndShortLoopsAreNoZones() {
        const MapLayer layer = readGuard(field("route", 31, "[{'cx': 5, 'cy': 2}, {'cx': 5, 'cy': 6}]") + ',' +
                                         field("beat", 30, "[{'cx': 0, 'cy': 0}]"));
        QVERIFY(layer.zones.empty());
        QCOMPARE(layer.paths.at(0).points, (Ring{{24, 40}, {88, 40}, {88, 104}}));
        QCOMPARE(layer.counts.at("open path"), 2U);
    }

    void fieldsBecomePropertiesOfAType() {
        const std::string fields = field("mood", 20, "'Angry'") + ',' + field("tint", 21, "null") + ',' +
                                   field("spots", 0, "[{'cx': 2, 'cy': 1}, null]") + ',' + field("volume", 23, "0.5") +
                                   ',' + field("exit", 22, "{'entityIid': 'Pond'}");
        const Map map = project_.read(things(entity("Room", ", 'px': [0, 0], 'fieldInstances': [" + fields + ']') +
                                             ',' + entity("Pond", ", 'px': [0, 0], 'width': 4, 'height': 4")));
        const std::vector<Zone>& zones = layerNamed(map, "Things").zones;
        QCOMPARE(Value(zones.at(0).properties),
                 valueOf("{'mood': 'Angry', 'spots': [{'x': 40, 'y': 24}, null], 'volume': 0.5, 'exit': '" +
                         zones.at(1).id + "', 'tint': null}"));
        QCOMPARE(zones[0].tags, std::vector<std::string>{"indoor"});
        const ZoneType& room = map.types.at(0);
        QCOMPARE(room.name, zones[0].type);
        QCOMPARE(room.color, "#aa5500");
        QCOMPARE(room.fields.at(0).choices, (std::vector<std::string>{"Calm", "Angry"}));
        QCOMPARE(room.fields.at(1).defaultValue, Value("#010203"));
        QCOMPARE(room.fields.at(2).kind, FieldKind::ZoneReference);
    }

    void aHiddenLayerStillGivesZones() {
        const Map map = project_.read(things(entity("Room", ", 'px': [0, 0]"), ", 'visible': false"));
        QVERIFY(!layerNamed(map, "Things").visible);
        QCOMPARE(layerNamed(map, "Things").zones.size(), 1U);
    }
};

ZONESMITH_SUITE(EntitiesTest)
#include "entities_test.moc"
