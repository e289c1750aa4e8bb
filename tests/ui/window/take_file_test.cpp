#include "editor_driver.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/level_file.h"

#include <QBuffer>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QImageReader>
#include <QListWidget>
#include <QMimeData>
#include <QScopeGuard>
#include <QSettings>

namespace zonesmith::test {

class TakeFileTest : public QObject {
    Q_OBJECT

    static constexpr const char* tmx = R"(<?xml version="1.0" encoding="UTF-8"?>
        <map orientation="orthogonal" width="2" height="1" tilewidth="24" tileheight="24">
        <objectgroup id="1" name="Triggers"><object id="1" x="0" y="0" width="30" height="30"/></objectgroup></map>)";
    static constexpr const char* tmj = R"({"type": "map", "orientation": "orthogonal", "width": 2, "height": 1,
        "tilewidth": 24, "tileheight": 24, "layers": [{"type": "objectgroup", "id": 1, "name": "Triggers",
        "objects": [{"id": 1, "x": 0, "y": 0, "width": 30, "height": 30}]}]})";
    static constexpr const char* ldtk = R"({"jsonVersion": "1.5.3", "worldLayout": "Free", "defs": {}, "levels": [
        {"identifier": "Cave", "iid": "c", "pxWid": 320, "pxHei": 160, "layerInstances": []}]})";

    static void write(const QString& path, const std::string& bytes) {
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        writeFileAtomically(pathFromQt(path), bytes);
    }

    static void bringIn(EditorDriver& ui, const QString& way, const QString& path) {
        if (way == "argument") {
            const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
            QDir::setCurrent(ui.file(""));
            ui.window().takeFile(QFileInfo(path).fileName());
        } else if (way == "drop") {
            QMimeData files;
            files.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&ui.window(), &enter);
            QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&ui.window(), &drop);
            QCoreApplication::processEvents();
        } else if (way == "open") {
            ui.run("open");
        } else {
            QSettings().setValue("recentFiles", QStringList{path});
            auto* recent = ui.window().findChild<QMenu*>("recentFiles");
            Q_EMIT recent->aboutToShow();
            recent->actions().front()->trigger();
        }
    }

    /// What has become of `path` in the current level.
    static QString roleOf(EditorDriver& ui, const QString& path) {
        const Settings& settings = ui.level().settings;
        const auto is = [&](const std::filesystem::path& file) {
            return file.is_absolute() && QFileInfo(pathToQt(file)) == QFileInfo(path);
        };
        QStringList roles{is(pathFromQt(ui.document().path())) ? "level" : "",
                          settings.map && is(settings.map->file) ? "map" : "",
                          settings.backdrop && is(settings.backdrop->image) ? "backdrop" : "",
                          settings.sharedTypes && is(settings.sharedTypes->file) ? "types" : "",
                          ui.level().probes.empty() ? "" : "points"};
        return roles.join("");
    }

    static void writeLevelOver(EditorDriver& ui, const QString& name, const QString& map, int zones = 1) {
        Level level = levelOfShapes(std::vector(static_cast<std::size_t>(zones), Shape::circle({}, 1)));
        level.settings.map = MapSource{.file = pathFromQt(ui.file(map))};
        write(ui.file(name), formatLevel(level, pathFromQt(ui.file(name))));
    }

    static QStringList offered(EditorDriver& ui, const QString& map, const QString& button) {
        QStringList names;
        ui.onDialog([&](QDialog& dialog) {
            const auto* list = dialog.findChild<QListWidget*>();
            for (int row = 0; list && row < list->count(); ++row) {
                names << QDir::fromNativeSeparators(list->item(row)->text());
            }
            QVERIFY(clickButton(dialog, button));
        });
        if (button == "New Level") {
            ui.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Import")); });
        }
        ui.window().takeFile(ui.file(map));
        return names;
    }

private Q_SLOTS:
    void everyKindByEveryWayIn_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("role");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char* name, const QByteArray& bytes, const char* role, const char* refusal = "") {
            QTest::newRow(name) << name << bytes << role << refusal;
        };
        const Level level = levelOfShapes({Shape::circle({}, 1)});
        const auto zones = QByteArray::fromStdString(formatLevel(level, "a.zones"));
        const QByteArray types = R"({"format": "zonesmith-types", "version": 1, "types": [{"name": "door"}]})";
        const QByteArray svg = R"(<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>)";
        QBuffer png;
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(&png, "png"));

        for (const char* name : {"a.zones", "A.ZONES", "level.json"}) {
            row(name, zones, "level");
        }
        for (const char* name : {"a.tmx", "A.TMX", "map.xml"}) {
            row(name, tmx, "map");
        }
        for (const char* name : {"a.tmj", "A.TMJ", "map.json"}) {
            row(name, tmj, "map");
        }
        for (const char* name : {"a.ldtk", "A.LDTK"}) {
            row(name, ldtk, "map");
        }
        for (const char* name : {"a.zonetypes", "A.ZONETYPES", "types.json"}) {
            row(name, types, "types");
        }
        for (const char* name : {"a.png", "A.PNG", "png"}) {
            row(name, png.data(), "backdrop");
        }
        if (QImageReader::supportedImageFormats().contains("svg")) {
            row("a.svg", svg, "backdrop");
            row("svg", svg, "backdrop");
            row("map.svg", tmx, "", "can't be used as a backdrop");
        }
        row("a.csv", "x,y\n1,2\n", "points");
        row("A.CSV", "x,y\n1,2\n", "points");
        row("a.ldtkl", R"({"layerInstances": []})", "", "one level of an LDtk project");
        row("A.LDTKL", R"({"layerInstances": []})", "", "one level of an LDtk project");
        row("a.tsx", R"(<?xml version="1.0"?><tileset name="t" tilewidth="8" tileheight="8"/>)", "", "a Tiled tileset");
        row("game.json", QByteArray::fromStdString(formatGameFile(level, {})), "", "an exported game file");
        row("other.xml", R"(<?xml version="1.0"?><html/>)", "", "root element");
        row("notes.doc", "Some words", "", "neither XML nor JSON");
        row("empty", "", "", "empty");
        row("broken.png", "Some words", "", "can't be used as a backdrop");
        row("broken.zonetypes", "{", "", "broken.zonetypes: line 1");
        row("BROKEN.ZONES", "{}", "", "not a Zonesmith file");
    }

    void everyKindByEveryWayIn() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, role);
        QFETCH(QString, refusal);
        EditorDriver ui;
        const QString path = ui.file(name);
        write(path, bytes.toStdString());
        const QMap<QString, QString> buttons{{"map", "Import"}, {"types", "OK"}, {"points", "As Probes"}, {"", "OK"}};
        for (const QString way : {"argument", "drop", "open", "recent"}) {
            if (way == "open") {
                ui.chooseFile(path);
            }
            QString said;
            if (buttons.contains(role)) {
                ui.onDialog([&](QDialog& dialog) {
                    said = dialog.property("text").toString();
                    QVERIFY(clickButton(dialog, buttons[role]));
                });
            }
            bringIn(ui, way, path);
            QCOMPARE(way + ": " + roleOf(ui, path), way + ": " + role);
            QVERIFY2(refusal.isEmpty() || (said.contains(refusal) && said.contains(name)), qPrintable(way + said));
            QVERIFY(refusal.isEmpty() || !ui.document().isModified());
            ui.editor().workspace.remove(ui.editor().workspace.current());
        }
    }

    void aMissingFileIsNamed() {
        EditorDriver ui;
        for (const QString name :
             {"gone.zones", "gone.tmx", "gone.png", "gone.csv", "gone.zonetypes", "gone.zoneproject"}) {
            ui.answerMessage("OK");
            ui.window().takeFile(ui.file(name));
            QVERIFY2(ui.lastMessage().contains(name), qPrintable(ui.lastMessage()));
            QVERIFY(!ui.document().isModified());
        }
    }

    void aMapOffersItsLevelsBesideAndNearIt() {
        EditorDriver ui;
        write(ui.file("game/art/maps/town.tmx"), tmx);
        QVERIFY(QDir().mkpath(ui.file("game/.git")));
        writeLevelOver(ui, "game/art/maps/b.zones", "game/art/maps/town.tmx", 2000);
        writeLevelOver(ui, "game/levels/a.zones", "game/art/maps/town.tmx");
        writeLevelOver(ui, "game/art/maps/town.zones", "game/art/maps/cave.tmx");
        write(ui.file("game/art/maps/broken.zones"), "{");
        write(ui.file("game/art/hand.ZONES"),
              R"({"zones": [], "map": {"file": "maps/town.tmx"}, "format": "zonesmith-level", "version": 1})");
        const QStringList all{"b.zones", "../hand.ZONES", "../../levels/a.zones"};
        QCOMPARE(offered(ui, "game/art/maps/town.tmx", "Cancel"), all);
        QCOMPARE(ui.document().path(), QString());
        QCOMPARE(offered(ui, "game/art/maps/town.tmx", "Open"), all);
        QCOMPARE(ui.document().path(), ui.file("game/art/maps/b.zones"));
        QCOMPARE(offered(ui, "game/art/maps/town.tmx", "New Level").value(0), "b.zones (open)");
        QCOMPARE(ui.editor().workspace.count(), 2);
        QCOMPARE(ui.level().zones.size(), 1U);
    }

    void aMapOffersAnUnsavedTabAndARecentLevel() {
        EditorDriver ui;
        write(ui.file("town.tmx"), tmx);
        QCOMPARE(offered(ui, "town.tmx", "Import"), QStringList());
        const Document* first = &ui.document();
        ui.key("Ctrl+N");
        writeLevelOver(ui, "far/far/far/far/a.zones", "town.tmx");
        QSettings().setValue("recentFiles", QStringList{ui.file("gone.zones"), ui.file("far/far/far/far/a.zones")});
        QCOMPARE(offered(ui, "town.tmx", "Open"), QStringList({"town (open)", "far/far/far/far/a.zones"}));
        QCOMPARE(&ui.document(), first);
    }
};

ZONESMITH_SUITE(TakeFileTest)

} // namespace zonesmith::test

#include "take_file_test.moc"
