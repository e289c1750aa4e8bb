#include "folders.h"
#include "suites.h"
#include "zonesmith/authoring/points/point_list.h"
#include "zonesmith/base/files.h"

using namespace zonesmith;

class PointColumnsTest : public QObject {
    Q_OBJECT

    /// The one point, or the message.
    static QString readingOf(const char* text) {
        try {
            const std::vector<Vec2> points = parsePointList(text, "p.csv");
            return points.size() == 1 ? QString("%1 %2").arg(points[0].x).arg(points[0].y) : "not one point";
        } catch (const FileError& error) {
            return error.what();
        }
    }

private Q_SLOTS:
    void aVectorUnderOneTitleIsThePoint() {
        QCOMPARE(loadPointList(test::sourceDir() / "tests/data/faults/vector-column.csv"),
                 (std::vector<Vec2>{{12.5, 30.5}, {14, 3.5}}));
    }

    void readsVectorsAsEnginesPrintThem() {
        for (const std::string vector : {"(1.5, 2)", "(1.5,2)", "(1.5, 2, 0)", "[1.5 2]", "Vector2(1.5, 2)",
                                         "sf::Vector2f(1.5, 2)", "<1.5, 2>", "{X:1.5 Y:2}", "(X=1.5,Y=2,Z=0)",
                                         "Vec2 { x: 1.5, y: 2 }", "{y = 2, x = 1.5}", "(1,5, 2,0)", "(1,5; 2)"}) {
            for (const std::string& cell : {vector, '"' + vector + '"'}) {
                for (const std::string& text :
                     {cell, "7," + cell, "time,position\n7," + cell, "time;where;hp\n7;" + cell + ";9",
                      "time pos\n7 " + cell, "pos\thp\n" + cell + "\t9", "time,x,y,hp\n7," + cell + ",9",
                      "aim,x,y\n" + cell + ",1.5,2", "velocity,position\n(8, 9)," + cell}) {
                    QVERIFY2(readingOf(text.c_str()) == "1.5 2",
                             (text + " gives " + readingOf(text.c_str()).toStdString()).c_str());
                }
            }
        }
    }

    void findsThePointAmongOtherColumns() {
        for (const char* text : {
                 "time,position\n7,\"1.5, 2\"",
                 "time,position (x, y)\n7,(1.5,2)",
                 "time,position,vel_x,vel_y\n7,(1.5, 2),8,9",
                 "camera_pos,global_position\n(8, 9),(1.5, 2)",
                 "vx,vy,x,y\n(8, 9),(1.5, 2)",
                 "vel,x,y,note\n(8, 9),1.5,2,",
                 "t,x,y\n[7, 1.5, 2]",
                 "# time,position\n7,(1.5, 2)",
                 "# t x y\n7 (1.5, 2)",
                 "Run 3\ntime,position\ns,px\n7,(1.5, 2)",
                 "[12:00:01] Player at (1.5, 2)",
                 "time,x,y,note\n7,1.5,2",
                 "x,y,z\n1.5,2",
                 "x,y,name\n1.5,2,a, b",
                 "x,z\n1.5,2",
                 "z,x\n2,1.5",
                 "vel_x,vel_y,pos_z,pos_x\n8,9,2,1.5",
             }) {
            QVERIFY2(readingOf(text) == "1.5 2", qPrintable(text + (" gives " + readingOf(text))));
        }
    }

    void saysWhenZStandsForY() {
        QCOMPARE(parsePointTable("z,x\n2,1", "p.csv").notes,
                 std::vector<std::string>{"line 1: \"z\" is read as y, as \"x\" has no y beside it"});
        QVERIFY(parsePointTable("z,x,y\n2,1,3", "p.csv").notes.empty());
    }

    void refusesWhatCouldBeShifted() {
        for (const auto& [text, message] : {
                 std::pair{"x,y\n0.5,1.5,2", "line 2: the row has 3 cells and the header 2"},
                 {"x,y,name\n7,1.5,2,a", "line 2: the row has 4 cells and the header 3"},
                 {"east,south\n0.5,1.5,2", "line 2: the row has 3 cells and the header 2"},
                 {"x,y\n(1, 2),(3, 4)", "line 2: the row has 3 cells and the header 2"},
                 {"id,time,x,y,z\n0.5,1,2,3", "line 2: the row has 4 cells and the header 5"},
                 {"time,x,y,hp\n0,1,2,3\n1,2,3", "line 3: the row has 3 cells and the header 4"},
                 {"vel,x,y,note\n(8, 9),1.5,2", "line 2: the row has 3 cells and the header 4"},
                 {"time,position\n0.5,1.5,2", "line 1: \"time\" would be read as x"},
                 {"y,z\n1,2", "line 1: \"y\" would be read as x"},
                 {"time,velocity\n7,(1, 2)", "line 1: no column is named as a position"},
                 {"start,end\n(1, 2),(3, 4)", "line 1: either \"start\" or \"end\" could be the point"},
                 {"1,0.5,(1.5, 2)", "line 1: the point could be the first two numbers or the vector"},
                 {"0.5,(1,5, 2)", "line 1: a bracket opens between x and y"},
                 {"time,position\n7,(1,5,2,5)", "line 2: the position is \"(1,5,2,5)\", which is not two or three"},
                 {"time,position\n0,\n1,(1, 2)", "line 2: the position is missing"},
                 {"name,position\nRoom (1, 2) west,(3, 4)", "line "},
             }) {
            QVERIFY2(readingOf(text).startsWith(QString("p.csv: ") + message),
                     qPrintable(text + (" gives " + readingOf(text))));
        }
    }
};

ZONESMITH_SUITE(PointColumnsTest)
#include "point_columns_test.moc"
