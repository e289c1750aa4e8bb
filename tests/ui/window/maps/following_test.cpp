#include "editor_driver.h"
#include "map_change_bar.h"
#include "shown_text.h"
#include "suites.h"
#include "zonesmith/base/files.h"

#include <QCheckBox>
#include <QDialog>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>
#include <QUndoStack>

using namespace zonesmith;
using namespace zonesmith::test;

/// The editor, while someone works on its map.
class FollowingTest : public QObject {
    Q_OBJECT

    static void saveMap(EditorDriver& ui, const std::vector<std::string>& names) {
        std::string objects;
        for (const std::string& name : names) {
            const std::string number = std::to_string(name.size());
            objects.append("<object id='").append(number).append("' name='").append(name);
            objects.append("' x='").append(number).append("00' width='9' height='9'/>");
        }
        writeFileAtomically(pathFromQt(ui.file("cave.tmx")),
                            "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
                            "<objectgroup id='1' name='A'>" +
                                objects + "</objectgroup></map>");
    }

    static bool openAndImport(EditorDriver& ui, const QString& name = "cave.tmx") {
        ui.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Import")); });
        return ui.editor().files.open(ui.file(name));
    }

    static MapChangeBar& bannerOf(EditorDriver& ui) {
        return *ui.editor().workspace.current().findChild<MapChangeBar*>();
    }

private Q_SLOTS:
    void theBannerStaysUntilTheChangesAreTaken() {
        EditorDriver ui;
        saveMap(ui, {"pit", "gate"});
        QVERIFY(openAndImport(ui));
        ui.document().finishChecks();
        QVERIFY(!bannerOf(ui).isVisible());

        saveMap(ui, {"pit", "stair"});
        QTRY_VERIFY(bannerOf(ui).isVisible());
        QCOMPARE(ui.problemCodes(), QStringList{"out-of-date"});
        QStringList listed;
        ui.onDialog([&](QDialog& dialog) { listed << dialog.findChild<QListWidget*>()->item(0)->text(); });
        QVERIFY(clickButton(bannerOf(ui), "Import Again"));
        QCOMPARE(listed, QStringList{"\"gate\" at (405, 5)"});
        QCOMPARE(ui.undoSteps(), 1);
        QVERIFY(bannerOf(ui).isVisible());

        ui.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Import and Remove")); });
        QVERIFY(clickButton(bannerOf(ui), "Import Again"));
        QTRY_VERIFY(!bannerOf(ui).isVisible());
        ui.key("Ctrl+Z");
        QTRY_VERIFY(bannerOf(ui).isVisible());
    }

    void watchingSurvivesTheMapBeingAway() {
        EditorDriver ui;
        saveMap(ui, {"pit"});
        QVERIFY(openAndImport(ui));
        QVERIFY(QFile::remove(ui.file("cave.tmx")));
        QTRY_COMPARE(ui.problemCodes(), QStringList{"unreadable-map"});
        saveMap(ui, {"pit", "gate"});
        QTRY_COMPARE(ui.problemCodes(), QStringList{"out-of-date"});
    }

    void followingRemovesNothingAndLetsUndoBe() {
        EditorDriver ui;
        saveMap(ui, {"pit"});
        QVERIFY(openAndImport(ui));
        saveMap(ui, {"pit", "gate"});
        QTRY_VERIFY(bannerOf(ui).isVisible());
        bannerOf(ui).findChild<QCheckBox*>()->click();
        QTRY_COMPARE(ui.level().zones.size(), 2U);
        saveMap(ui, {"pit", "gate", "stair"});
        QTRY_COMPARE(ui.level().zones.size(), 3U);

        ui.key("Ctrl+Z");
        ui.document().finishChecks();
        QVERIFY(!QTest::qWaitFor([&] { return ui.level().zones.size() != 2; }, 600));
        saveMap(ui, {"pit"});
        QVERIFY(!QTest::qWaitFor([&] { return ui.level().zones.size() != 2; }, 1500));
        QVERIFY(bannerOf(ui).isVisible());
    }

    void aDeletedZoneComesBackOnRequest() {
        EditorDriver ui;
        saveMap(ui, {"pit", "gate"});
        QVERIFY(openAndImport(ui));
        ui.document().select({.zones = {0}});
        ui.key("Del");
        ui.key("Ctrl+R");
        QCOMPARE(ui.level().zones.size(), 1U);
        ui.onDialog(
            [](QDialog& dialog) { QVERIFY(clickButton(dialog, "Bring back") && clickButton(dialog, "Import")); });
        ui.run("mapLayers");
        QCOMPARE(ui.level().zones.size(), 2U);
    }

    void untickingALayerWhileALevelFileIsMissingIsRefusedInTheDialog() {
        EditorDriver ui;
        const auto write = [&](const char* name, std::string text) {
            std::ranges::replace(text, '\'', '"');
            writeFileAtomically(pathFromQt(ui.file(name)), text);
        };
        write("game.ldtk", "{'jsonVersion': '1.5.3', 'defs': {'entities': [{'uid': 3, 'resizableX': true}],"
                           "'layers': [{'uid': 1, 'identifier': 'Things', '__type': 'Entities'}]}, 'levels': ["
                           "{'iid': 'c', 'pxWid': 8, 'pxHei': 8, 'externalRelPath': 'cave.ldtkl'}]}");
        write("cave.ldtkl", "{'layerInstances': [{'__type': 'Entities', 'layerDefUid': 1, '__gridSize': 8,"
                            "'entityInstances': [{'iid': 'r', 'defUid': 3, 'width': 8, 'height': 8, 'px': [0, 0]}]}]}");
        QVERIFY(openAndImport(ui, "game.ldtk"));
        QVERIFY(QFile::remove(ui.file("cave.ldtkl")));
        QString said;
        ui.onDialog([&](QDialog& dialog) {
            dialog.findChild<QTreeWidget*>()->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
            said = shownText(dialog, "importSummary");
            QTest::keyClick(&dialog, Qt::Key_Enter);
        });
        ui.run("mapLayers");
        QVERIFY2(said.contains("cave.ldtkl"), qPrintable(said));
        QCOMPARE(ui.level().zones.size(), 1U);
    }
};

ZONESMITH_SUITE(FollowingTest)
#include "following_test.moc"
