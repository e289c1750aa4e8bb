#include "map_folder.h"
#include "suites.h"
#include "zonesmith/base/json.h"

using namespace zonesmith;
using namespace zonesmith::test;

class PropertiesTest : public QObject {
    Q_OBJECT

    static std::string boxWith(const std::string& attributes, const std::string& properties) {
        return "<object width='1' height='1' " + attributes + "><properties>" + properties + "</properties></object>";
    }

    // Defined below, because moc loses its way in their raw strings.
private Q_SLOTS:
    void classComesBeforeType();
    void valuesKeepTheirTypesInEveryForm();
    void referencesNameTheirZone();
    void templatesMergeByNameAndKeepTheirPaths();
    void aProjectDefinesTypes();
    void olderDefinitionsAreReadAndBrokenOnesWarn();
};

void PropertiesTest::classComesBeforeType() {
    const auto zones = MapFolder().zones(
        tmxOfObjects(boxWith("type='a'", "") + boxWith("class='b' type='a'", "") + boxWith("class='' type='c'", "")));
    QCOMPARE(zones.at(0).type + zones.at(1).type + zones.at(2).type, "abc");
}

void PropertiesTest::valuesKeepTheirTypesInEveryForm() {
    const Value expected = jsonOf(R"({"n": 9007199254740993, "f": 0.5, "b": true, "s": "1\n2", "c": "#80ff0000",
                                          "deep": {"in": {"n": 2}}, "list": [1, ["a"]]})");
    const std::string xml = tmxOfObjects(boxWith("", R"(<property name='n' type='int' value='9007199254740993'/>
            <property name='f' type='float' value='0.5'/><property name='b' type='bool' value='true'/>
            <property name='s'>1&#10;2</property><property name='c' type='color' value='#80ff0000'/>
            <property name='deep' type='class'><properties><property name='in' type='class'><properties>
            <property name='n' type='int' value='2'/></properties></property></properties></property>
            <property name='list' type='list'><item type='int' value='1'/><item type='list'><item value='a'/></item></property>)"));
    const std::string json = tmjOfObjects(R"({"width": 1, "height": 1, "properties": [
            {"name": "n", "type": "int", "value": 9007199254740993}, {"name": "f", "type": "float", "value": 0.5},
            {"name": "b", "type": "bool", "value": true}, {"name": "s", "type": "string", "value": "1\n2"},
            {"name": "c", "type": "color", "value": "#80ff0000"}, {"name": "deep", "type": "class", "value": {"in": {"n": 2}}},
            {"name": "list", "type": "list", "value": [{"type": "int", "value": 1},
                {"type": "list", "value": [{"type": "string", "value": "a"}]}]}]})");
    const std::string oldJson = tmjOfObjects(
        R"({"width": 1, "height": 1, "propertytypes": {"n": "int"}, "properties": )" + toJson(expected) + '}');
    for (const std::string& text : {xml, json, oldJson}) {
        QCOMPARE(toJson(MapFolder().zones(text).at(0).properties), toJson(expected));
    }
}

void PropertiesTest::referencesNameTheirZone() {
    const Map map = MapFolder().read(tmxOfObjects(boxWith("id='1' type='switch'", R"(
            <property name='opens' type='object' value='7'/><property name='none' type='object' value='0'/>
            <property name='deep' type='class'><properties><property name='to' type='object' value='7'/></properties></property>)") +
                                                  boxWith("id='7'", "")));
    const auto& zones = map.layers.at(0).zones;
    const Value properties = zones.at(0).properties;
    QCOMPARE(properties["opens"].text(), zones.at(1).id);
    QCOMPARE(properties["deep"]["to"].text(), zones.at(1).id);
    QVERIFY(properties["none"].isNull());
    QCOMPARE(map.types.at(0).fields.at(0).kind, FieldKind::ZoneReference);
}

void PropertiesTest::templatesMergeByNameAndKeepTheirPaths() {
    const MapFolder folder;
    folder.write("parts/a.tx", "<template>" + boxWith("", R"(<property name='a' value='template'/>
            <property name='sound' type='file' value='hum.ogg'/>)") +
                                   "</template>");
    const auto zones =
        folder.zones(tmxOfObjects(boxWith("template='../parts/a.tx'", "<property name='a' value='own'/>")));
    QCOMPARE(Value(zones.at(0).properties), jsonOf(R"({"a": "own", "sound": "../parts/hum.ogg"})"));
}

void PropertiesTest::aProjectDefinesTypes() {
    const MapFolder folder;
    folder.write("game.tiled-project", R"({"propertyTypes": [
            {"name": "Heat", "type": "enum", "storageType": "string", "values": ["warm", "hot"]},
            {"name": "Push", "type": "class", "members": [{"name": "x", "type": "int", "value": 1}, {"name": "y", "type": "int", "value": 2}]},
            {"name": "Lava", "type": "class", "color": "#ffcc3300", "members": [{"name": "damage", "type": "int", "value": 5},
                {"name": "heat", "type": "string", "propertyType": "Heat", "value": "hot"},
                {"name": "push", "type": "class", "propertyType": "Push", "value": {"y": 9}}]}]})");
    Level level;
    importInto(level, folder.read(tmxOfObjects(boxWith("type='Lava'", ""))));
    const ZoneType& type = level.settings.types.at(0);
    QCOMPARE(type.name + type.color, "Lava#cc3300");
    QCOMPARE(type.fields.at(0).defaultValue, Value(5));
    QCOMPARE(type.fields.at(1).choices, (std::vector<std::string>{"warm", "hot"}));
    QCOMPARE(Value(level.zones[0].properties), jsonOf(R"({"push": {"x": 1, "y": 9}})"));
}

void PropertiesTest::olderDefinitionsAreReadAndBrokenOnesWarn() {
    const MapFolder folder;
    const std::string text = tmxOfObjects(boxWith("type='Lava'", ""));
    folder.write("maps/objecttypes.xml", R"(<objecttypes><objecttype name='Lava' color='#cc3300'>
            <property name='damage' type='int' default='5'/></objecttype></objecttypes>)");
    QCOMPARE(folder.read(text).types.at(0).fields.at(0).defaultValue, Value(5));
    folder.write("maps/game.tiled-project", "{\"propertyTypes\": [");
    QCOMPARE(folder.read(text).warnings.size(), 1U);
}

ZONESMITH_SUITE(PropertiesTest)
#include "properties_test.moc"
