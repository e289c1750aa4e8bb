#include "editor_driver.h"
#include "folders.h"
#include "grid.h"
#include "map_backdrop.h"
#include "zonesmith/model/level_file.h"

#include <QDialog>
#include <QDirIterator>

namespace zonesmith::test {

class ImportTest : public QObject {
    Q_OBJECT

    static void writeMap(EditorDriver& ui, const std::string& objects, const std::string& tiles = "1,0") {
        writeFileAtomically(pathFromQt(ui.file("cave.tmx")),
                            R"(<map orientation="orthogonal" width="2" height="1" tilewidth="24" tileheight="24">
            <tileset firstgid="1" name="t" tilewidth="24" tileheight="24" tilecount="1" columns="1">
            <image source="tile.png" width="24" height="24"/></tileset>
            <layer id="1" name="Ground" width="2" height="1"><data encoding="csv">)" +
                                tiles + R"(</data></layer>
            <objectgroup id="2" name="Triggers" visible="0">)" +
                                objects + "</objectgroup></map>");
    }

    static void writeTile(const QString& path) {
        QImage tile(24, 24, QImage::Format_RGB32);
        tile.fill(Qt::red);
        QVERIFY(tile.save(path));
    }

    static bool openMap(EditorDriver& ui, const QString& path, bool noLayers = false) {
        ui.onDialog([noLayers](QDialog& dialog) {
            QVERIFY((!noLayers || clickButton(dialog, "None")) && clickButton(dialog, "Import"));
        });
        return ui.editor().files.open(path);
    }

    static bool showsRedAt(EditorDriver& ui, Vec2 point) {
        return ui.canvas().grab().toImage().pixelColor(ui.canvas().camera().toScreen(point).toPoint()) == Qt::red;
    }

private Q_SLOTS:
    void importingAgainKeepsWhatWasDoneHere() {
        EditorDriver ui;
        const std::string bent =
            R"(<object id="1" name="Pit" x="0" y="0"><polygon points="0,0 90,0 20,20 0,90"/></object>)";
        writeMap(
            ui,
            bent +
                R"(<object id="2" x="100" y="0" width="30" height="30"/><object id="3" x="5" y="5"><point/></object>)");
        QVERIFY(openMap(ui, ui.file("cave.tmx")));
        QVERIFY(ui.shape(0).split);
        QCOMPARE(ui.level().probes.size(), 1U);
        QCOMPARE(ui.document().grid().cell(), (Vec2{24, 24}));
        ui.document().edit("Rename", [](Edit& edit) {
            edit.zones.modify(0).shape.outline[2] = {30, 30};
            edit.zones.modify(1).name = "Mine";
            edit.zones.modify(1).properties.set("damage", 3);
            edit.zones.add({.shape = Shape::circle({300, 300}, 9)});
        });
        ui.document().saveAs(ui.file("cave.zones"));
        ui.key("Ctrl+W");
        QVERIFY(ui.editor().files.open(ui.file("cave.zones")));

        writeMap(ui, bent + R"(<object id="2" x="140" y="0" width="30" height="30"/>)");
        ui.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Import and Remove")); });
        ui.key("Ctrl+R");
        QCOMPARE(ui.undoSteps(), 1);
        QCOMPARE(ui.level().zones.size(), 3U);
        QCOMPARE(ui.shape(0).vertex(2), (Vec2{30, 30}));
        QCOMPARE(ui.shape(1), Shape::rect({{140, 0}, {170, 30}}));
        QCOMPARE(ui.level().zones[1].name, "Mine");
        QVERIFY(ui.level().zones[1].properties.find("damage"));
        QVERIFY(ui.level().probes.empty());
    }

    void aMissingImageIsRelocatedAndTheMapReloads() {
        EditorDriver ui;
        writeMap(ui, R"(<object id="2" x="100" y="0" width="30" height="30"/>)");
        writeTile(ui.file("moved.png"));
        QVERIFY(openMap(ui, ui.file("cave.tmx"), true));
        QVERIFY(ui.level().zones.empty());
        QCOMPARE(ui.document().mapBackdrop().warnings().size(), 1U);
        QCoreApplication::processEvents();
        ui.chooseFile(ui.file("moved.png"));
        QVERIFY(clickButton(ui.window(), "Locate"));
        QVERIFY(ui.document().mapBackdrop().warnings().empty());
        QTRY_VERIFY(showsRedAt(ui, {5, 3}));
        QVERIFY(!showsRedAt(ui, {41, 3}));

        writeMap(ui, "", "0,1");
        QTRY_VERIFY(showsRedAt(ui, {41, 3}));
        ui.document().saveAs(ui.file("cave.zones"));
        QCOMPARE(readLevelFile(pathFromQt(ui.file("cave.zones"))).settings.map, ui.level().settings.map);
    }

    void everySharedMapOpens() {
        const QString levels = pathToQt(sharedDir()) + "/levels";
        if (!QFileInfo::exists(levels)) {
            QSKIP("The shared levels are absent.");
        }
        QStringList maps;
        const Value expected = parseJson(readFile(pathFromQt(levels + "/expected.json")), {});
        for (const Value& row : expected.items()) {
            maps.append(levels + "/" + toQt(row["map"].text()));
        }
        for (QDirIterator found(levels, {"*.tmx", "*.tmj", "*.ldtk"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();) {
            maps.append(found.next());
        }
        maps.removeDuplicates();
        EditorDriver ui;
        for (const QString& map : maps) {
            QVERIFY2(openMap(ui, map), qPrintable(map));
            QVERIFY2(ui.document().mapBackdrop().painter(), qPrintable(map));
            ui.canvas().grab();
            ui.editor().workspace.remove(ui.editor().workspace.current());
        }
        QVERIFY(maps.size() >= 41);
    }
};

ZONESMITH_SUITE(ImportTest)

} // namespace zonesmith::test

#include "import_test.moc"
