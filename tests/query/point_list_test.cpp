#include "suites.h"
#include "zonesmith/format/files.h"
#include "zonesmith/format/point_list.h"

using namespace zonesmith;

class PointListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsRowsAsPeopleWriteThem() {
        for (const char* text :
             {"1.5,2\n-3,40\n", "x,y\r\n1.5, 2\r\n\r\n-3, 4e1", "# points\r  1.5  +2\r-3\t40\r", "1,5;2\n-3;40\n;\n",
              "1.5\t2\n-3\t40", "name,Y,X\n\"a, b\",2,1.5\n,\"40\",-3\n", "east,south\n1.5,2,a\n-3,40,b"}) {
            QVERIFY2(parsePointList(text, "p.csv") == (std::vector<Vec2>{{1.5, 2}, {-3, 40}}), text);
        }
        QVERIFY(parsePointList("", "p.csv").empty());
    }

    void readsExtremeNumbers() {
        const std::vector<Vec2> points = parsePointList("1e-31,1e-999\nnan,0\n1e999,0", "p.csv");
        QCOMPARE(points.at(0), Vec2{});
        QVERIFY(!isFinite(points.at(1)) && !isFinite(points.at(2)));
    }

    void namesTheLineAndTheCause() {
        for (const auto& [text, message] :
             {std::pair{"1,2\r\n\r\n3", "p.csv: line 3: y is missing"},
              {"1,2\n3px,4", "p.csv: line 2: x is \"3px\", which is not a number"},
              {"1,2\n#REF!,4", "p.csv: line 2: x is \"#REF!\", which is not a number"},
              {"1,two\n3,4", "p.csv: line 1: y is \"two\", which is not a number"},
              {"id,a,b\n1,2,3", "p.csv: line 1: expected two numbers, or a header with columns named x and y"}}) {
            try {
                (void)parsePointList(text, "p.csv");
                QFAIL(text);
            } catch (const FileError& error) {
                QCOMPARE(error.what(), message);
            }
        }
    }
};

ZONESMITH_SUITE(PointListTest)
#include "point_list_test.moc"
