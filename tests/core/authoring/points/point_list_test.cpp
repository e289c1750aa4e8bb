#include "suites.h"
#include "zonesmith/authoring/points/point_list.h"
#include "zonesmith/base/files.h"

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

    void readsLogsAndSpreadsheets() {
        for (const char* text : {
                 "sep=;\nx;y\n1,5;2\n-3;40",
                 "Playtest 3\n\ntime,pos_y,pos_x,vel_x,vel_y,\n0,2,1.5,9,9,\n1,40,-3,9,9,\nTotal,42,-1.5,,,",
                 "Position Y\tPosition X\n2\t1,5\n40\t\342\210\2223",
                 "x (px) y (px)\n1,5 2\n-3 40",
                 "(1.5, 2),\n(-3, 40)",
                 "[ 1.5 2 ]\n// note\n[ -3 40 ]",
                 "# t x y\n0 1.5 2\n1 -3 40",
                 "tag,PosX,posY\n#1,1.5,2\ntag,PosX,posY\n\"two\nlines\",-3,40",
                 "x,y\n\"1,5\",2\n-3,40 # last",
                 "door,1.5,2\ngate,-3,40",
                 "1.5,,2\n-3,,40",
                 "```csv\nx,y\n(px),(px)\n1.5,2\n-3,40\n```",
                 "Run 7\n1.5 2\n-3 40",
                 ",,\n,1.5,2\n,-3,40",
             }) {
            QVERIFY2(parsePointList(text, "p.csv") == (std::vector<Vec2>{{1.5, 2}, {-3, 40}}), text);
        }
        QCOMPARE(parsePointList("nan 1 0\n2 3 0", "p.csv").size(), 2U);
        QCOMPARE(parsePointList("1.234,5;1 000\n1,090;2", "p.csv"), (std::vector<Vec2>{{1234.5, 1000}, {1.09, 2}}));
        QCOMPARE(parsePointList("1,2,3\n4,-5,6\n7,8,-9", "p.csv"), (std::vector<Vec2>{{1, 2}, {4, -5}, {7, 8}}));
        QCOMPARE(parsePointTable("x,y,Name\n1,2,\"a \"\"b\"\"\"\n3,4", "p.csv").names,
                 (std::vector<std::string>{"a \"b\"", ""}));
    }

    void refusesToGuess() {
        for (const auto& [text, line] : {std::pair{"1,5,2,5", 1},
                                         {"1,2\n1,5,2", 2},
                                         {"(1,5,2,5)", 1},
                                         {"x,y\n1,5,2,5", 2},
                                         {"x;y\n1,5;2\n1.090;3", 3},
                                         {"x,y\n1.5,2\n\"1,090\",3", 3},
                                         {"id,name,x,y\n1,room 1,2,3,4", 2},
                                         {"start_x,start_y,end_x,end_y\n1,2,3,4", 1},
                                         {"(1.5, 2), (3, 4)", 1},
                                         {"x,y\n(5),2", 2},
                                         {"3px,4px\n1,2", 1},
                                         {"n,x,y\n\"a\nb\",1,2\nc,3,", 4},
                                         {"only words", 1}}) {
            try {
                (void)parsePointList(text, "p.csv");
                QFAIL(text);
            } catch (const FileError& error) {
                QVERIFY2(QString(error.what()).startsWith(QString("p.csv: line %1: ").arg(line)), error.what());
            }
        }
    }

    void reportsProgressAndStopsWhenAsked() {
        std::string text;
        for (int row = 0; row < 20'000; ++row) {
            text += "1,2\n";
        }
        double last = 0;
        const Progress untilHalf([&](double share) { return (last = share) < 0.5; });
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)parsePointTable(text, "p.csv", untilHalf));
        QVERIFY(last >= 0.5 && last < 0.75);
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
