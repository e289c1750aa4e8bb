#include "map_folder.h"
#include "suites.h"
#include "zonesmith/geometry/convexity.h"

#include <numbers>

using namespace zonesmith;
using namespace zonesmith::test;

class ObjectsTest : public QObject {
    Q_OBJECT

    MapFolder folder_;

    Shape shapeOf(const std::string& object) const { return folder_.zones(tmxOfObjects(object)).at(0).shape; }

    Shape shapeOnGrid(const std::string& object, const std::string& grid) const {
        return folder_.zones(tmx("<objectgroup>" + object + "</objectgroup>", grid)).at(0).shape;
    }

private Q_SLOTS:
    void aRectangleTurnsAboutItsCorner() {
        const Ring turned{{100, 50}, {100, 90}, {80, 90}, {80, 50}};
        QCOMPARE(shapeOf("<object x='100' y='50' width='40' height='20' rotation='90'/>").outline, turned);
        QCOMPARE(shapeOf("<object x='1e2' y='50' width='40' height='20' rotation='-630'/>").outline, turned);
        QCOMPARE(folder_.zones(tmjOfObjects(R"({"x": 100, "y": 50, "width": 40, "height": 20, "rotation": 90})"))
                     .at(0)
                     .shape.outline,
                 turned);
        QCOMPARE(shapeOf("<object x='100' y='50' width='-40' height='20'/>"), Shape::rect({{60, 50}, {100, 70}}));
    }

    void orientationsProject() {
        const std::string box = "<object x='64' y='32' width='64' height='32'/>";
        const std::string size = "width='10' height='6' tilewidth='64' tileheight='32' orientation=";
        QCOMPARE(shapeOnGrid(box, size + "'isometric'").outline, (Ring{{224, 48}, {288, 80}, {256, 96}, {192, 64}}));
        QCOMPARE(
            shapeOnGrid("<object x='64' y='32' width='64' height='32' rotation='90'/>", size + "'isometric'").outline,
            (Ring{{224, 48}, {192, 112}, {176, 80}, {208, 16}}));
        QCOMPARE(shapeOnGrid(box, size + "'oblique' skewx='8'").outline,
                 (Ring{{72, 32}, {136, 32}, {144, 64}, {80, 64}}));
        QCOMPARE(shapeOnGrid(box, size + "'staggered'"), Shape::rect({{64, 32}, {128, 64}}));
        QCOMPARE(shapeOnGrid(box, size + "'hexagonal' hexsidelength='8'"), Shape::rect({{64, 32}, {128, 64}}));
    }

    void offsetsAddUpAndHiddenLayersCount() {
        const Map map =
            folder_.read(tmx(R"(<group offsetx='10' offsety='20' visible='0'><group offsetx='2' offsety='-7'>
            <objectgroup x='9' y='9' offsetx='3' offsety='4'><object x='100' y='50' width='4' height='4' visible='0'/>
            </objectgroup></group></group>)"));
        QVERIFY(!map.layers.at(0).visible && map.layers.at(0).byDefault);
        QCOMPARE(boundsOf(map.layers.at(0).zones.at(0).shape).min, (Vec2{115, 67}));
    }

    void curvesAreConvexAndKeepTheirArea() {
        QCOMPARE(shapeOf("<object x='10' y='20' width='8' height='8' rotation='90'><ellipse/></object>"),
                 Shape::circle({6, 24}, 4));
        for (const int width : {1, 29, 31, 300, 20'000}) {
            for (const int degrees : {0, 17, 45, 90, 211}) {
                const std::string start = "<object x='1234.5' y='-77.1' height='30' width='" + std::to_string(width) +
                                          "' rotation='" + std::to_string(degrees) + "'>";
                const double radius = std::min(width, 30) / 2.0;
                const Shape ellipse = shapeOf(start + "<ellipse/></object>");
                const Shape capsule = shapeOf(start + "<capsule/></object>");
                QVERIFY(std::abs(areaOf(ellipse) / (std::numbers::pi * width * 7.5) - 1) < 0.005);
                QVERIFY(std::abs(areaOf(capsule) / (width * 30.0 - (4 - std::numbers::pi) * radius * radius) - 1) <
                        0.005);
                QCOMPARE(judgeShape(ellipse).verdict, Verdict::Convex);
                QCOMPARE(judgeShape(capsule).verdict, Verdict::Convex);
            }
        }
    }

    void concaveIsSplitAndCrossedIsKept() {
        Level level;
        importInto(level, folder_.read(tmxOfObjects(R"(<object><polygon points='0,0 9,0 9,9 5,2 0,9'/></object>
            <object><polygon points='0,0 9,9 9,0 0,9'/></object>
            <object x='1'><polyline points='0,0 9,0 9,0 9,9 0,0'/></object>)")));
        QVERIFY(level.zones[0].shape.split);
        QCOMPARE(level.zones[1].shape, Shape::polygon({{0, 0}, {9, 9}, {9, 0}, {0, 9}}));
        QCOMPARE(level.zones[2].shape, Shape::polygon({{1, 0}, {10, 0}, {10, 9}}));
    }

    void theSummaryCountsEveryKind() {
        const Map map = folder_.read(tmxOfObjects(R"(<object width='2' height='1'/><object width='3' height='1'/>
            <object width='2' height='2'><ellipse/></object><object width='2' height='1'><ellipse/></object>
            <object name='start' x='3' y='4'><point/></object><object type='spawn' x='5'/><object width='5'/>
            <object><polyline points='0,0 9,0 9,9'/></object><object gid='1'/><object><text>Hello</text></object>)"));
        Level level;
        QCOMPARE(importInto(level, map).lines,
                 (std::vector<std::string>{
                     "In the chosen layers: 1 circle, 1 ellipse, 1 flat shape, 1 open polyline, "
                     "2 points, 2 rectangles, 1 text object, 1 tile object.",
                     "They make 4 zones and 2 markers.",
                     "Left in the backdrop: 1 flat shape, 1 open polyline, 1 text object, 1 tile object."}));
        QCOMPARE(level.probes[0].at, (Vec2{3, 4}));
        QCOMPARE(level.probes[1].name, "spawn");
        QCOMPARE(map.picture.layers.at(0).lines.size(), 2U);
        QCOMPARE(map.picture.layers.at(0).texts.at(0).text, "Hello");
    }

    void instancesOverrideTheirTemplateAsInTiled() {
        folder_.write("parts/pit.tx",
                      "<template><object name='pit' type='trap' width='40' height='20' rotation='90'/></template>");
        folder_.write("parts/pool.tj", R"({"type": "template", "object": {"width": 8, "height": 8, "ellipse": true}})");
        const auto zones = folder_.zones(tmxOfObjects(R"(<object template='../parts/pit.tx' x='100' y='50' name=''/>
            <object template='../parts/pit.tx' name='own' class='hole' rotation='0' width='5'/>
            <object template='../parts/pool.tj' width='4' height='4'/>
            <object template='..\parts\pool.tj'><polygon points='0,0 1,0 0,1'/></object>)"));
        QCOMPARE(zones.at(0).name + ' ' + zones.at(0).type, "pit trap");
        QCOMPARE(zones.at(0).shape.outline, (Ring{{100, 50}, {100, 90}, {80, 90}, {80, 50}}));
        QCOMPARE(zones.at(1).name + ' ' + zones.at(1).type, "own hole");
        QCOMPARE(zones.at(1).shape, Shape::rect({{0, 0}, {40, 20}}));
        QCOMPARE(zones.at(2).shape, Shape::circle({2, 2}, 2));
        QCOMPARE(zones.at(3).shape, Shape::polygon({{0, 0}, {1, 0}, {0, 1}}));
    }

    void missingFilesWarnOnceAndCanBeRelocated() {
        const Map map = folder_.read(tmx(R"(<tileset firstgid='1' source='gone.tsx'/><objectgroup><object gid='1'/>
            <object template='gone.tx'/><object template='gone.tx'/></objectgroup>)"));
        QCOMPARE(map.warnings.size(), 2U);
        QCOMPARE(map.warnings[0].missing, folder_.path("maps/gone.tsx"));
        QVERIFY(map.warnings[1].message.ends_with("gone.tx is missing"));
        QVERIFY(map.layers.at(0).zones.empty() && map.layers.at(0).probes.empty());
        QCOMPARE(cutoutsOf(map).size(), 3U);
        QVERIFY(map.picture.images.at(cutoutsOf(map)[0].image).file.empty());

        folder_.write("found.tx", "<template><object width='4' height='2'/></template>");
        MapSource source{.file = map.files.front()};
        source.relocations[map.warnings[1].missing] = folder_.path("found.tx");
        QCOMPARE(readMap(source).layers.at(0).zones.size(), 2U);
    }

    void repeatedIdsStayApart() {
        const auto zones =
            folder_.zones(tmxOfObjects("<object id='4' width='1' height='1'/><object id='4' width='1' height='1'/>"));
        QVERIFY(zones.at(0).id != zones.at(1).id);
    }
};

ZONESMITH_SUITE(ObjectsTest)
#include "objects_test.moc"
