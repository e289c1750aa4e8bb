#include "map_folder.h"
#include "suites.h"

using namespace zonesmith;
using namespace zonesmith::test;

class RefusalsTest : public QObject {
    Q_OBJECT

    static std::string repeated(const char* text, int times) { return QByteArray(text).repeated(times).toStdString(); }

private Q_SLOTS:
    void badMapsNameTheFileAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& text, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(text) << QString(cause);
        };
        row("template cycle", tmxOfObjects("<object id='3' template='a.tx'/>"), "object 3: its templates form a cycle");
        row("class cycle", tmxOfObjects("<object type='Loop' width='1' height='1'/>"), "a class holds itself");
        row("wide map", tmx("", "width='2000000000' height='2' tilewidth='16' tileheight='16'"), "width is 2000000000");
        row("no tile size", tmx("", "width='2' height='2' tilewidth='0' tileheight='16'"), "tilewidth is 0");
        row("huge layer", tmx("<layer width='900000' height='900000'><data encoding='csv'>1</data></layer>"),
            "past the limit");
        row("far object", tmxOfObjects("<object x='1e300'/>"), "past the limit");
        row("far vertex", tmxOfObjects("<object><polygon points='0,0 1e300,0 0,1'/></object>"), "past the limit");
        row("deep XML", tmx(repeated("<group>", 50'000) + repeated("</group>", 50'000)), "nested");
        row("deep JSON", tmj(repeated(R"({"type": "group", "layers": [)", 50'000) + repeated("]}", 50'000)), "nested");
        row("decimal comma", tmxOfObjects("<object x='1,5'/>"), "x is \"1,5\"");
        row("bad point", tmxOfObjects("<object><polygon points='0,0 1;2'/></object>"), "\"1;2\" is not a point");
        row("bad tile", tmx("<layer width='2' height='1'><data encoding='csv'>1,x</data></layer>"), "entry 2");
        row("cut short", "<map>\n<objectgroup>\n<object x=", "line 3");
        row("conflict", tmx("<<<<<<< ours"), "merge conflict");
        row("tileset", "<tileset/>", "a Tiled tileset, not a map");
        row("empty", "", "empty");
    }

    void badMapsNameTheFileAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const MapFolder folder;
        folder.write("maps/a.tx", "<template><object template='b.tj'/></template>");
        folder.write("maps/b.tj", R"({"object": {"template": "../maps/a.tx"}})");
        folder.write(
            "game.tiled-project",
            R"({"propertyTypes": [{"name": "Loop", "members": [{"name": "next", "type": "class", "propertyType": "Loop"}]}]})");
        const QString message = folder.refusalOf(text.toStdString());
        QVERIFY2(message.contains("level.tmx") && message.contains(cause), qPrintable(message));
    }
};

ZONESMITH_SUITE(RefusalsTest)
#include "refusals_test.moc"
