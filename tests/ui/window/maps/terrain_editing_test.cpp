#include "editor_driver.h"
#include "level_terrain.h"
#include "shown_text.h"
#include "suites.h"
#include "tile_maps.h"
#include "walk_player.h"
#include "zonesmith/base/files.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace zonesmith::test {

class TerrainEditingTest : public QObject {
    Q_OBJECT

    static void importRooms(EditorDriver& ui, const std::string& map,
                            const std::function<void(QDialog&)>& choose = {}) {
        writeFileAtomically(pathFromQt(ui.file("rooms.tmx")), map);
        ui.chooseFile(ui.file("rooms.tmx"));
        ui.onDialog([&](QDialog& dialog) {
            if (choose) {
                choose(dialog);
            }
            QVERIFY(clickButton(dialog, "Import"));
        });
        ui.run("importMap");
    }

    static double tilesOf(EditorDriver& ui, TerrainKind kind) {
        ui.document().terrain().finish();
        return ui.document().terrain().shown().areaOf(kind) / 256;
    }

    template <class Widget> static Widget& named(QWidget& within, const QString& name) {
        for (Widget* widget : within.findChildren<Widget*>()) {
            if (widget->accessibleName() == name && widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("nothing is called " + name.toStdString());
    }

    static void pointAndChoose(EditorDriver& ui, Vec2 at, const QString& subject, const QString& kind) {
        ui.key("Shift+T");
        ui.click(at);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (const QString& text : {subject, kind}) {
            const QList<QAction*> actions = menu->actions();
            const auto action = std::ranges::find(actions, text, &QAction::text);
            QVERIFY2(action != actions.end(), qPrintable(text));
            QMenu* inner = (*action)->menu();
            menu->setActiveAction(*action);
            QTest::keyClick(menu, Qt::Key_Return);
            menu = inner;
        }
    }

private Q_SLOTS:
    void theDialogProposesAndTheDesignerOverrules() {
        EditorDriver ui;
        QString summary;
        importRooms(ui,
                    twoRooms('3', "<object id='1' type='chest' gid='1' x='16' y='32'/><object id='2' type='door' "
                                  "gid='1' x='96' y='32'/>"),
                    [&](QDialog& dialog) {
                        auto& chests = named<QComboBox>(dialog, "Sprites of class \"chest\" becomes");
                        QCOMPARE(chests.currentText(), "Marker");
                        QTest::keyClick(&chests, Qt::Key_Up);
                        summary = shownText(dialog, "importSummary");
                    });
        QVERIFY2(summary.contains("They make 2 zones and 0 markers"), qPrintable(summary));
        QCOMPARE(ui.level().zones.size(), 2U);
        QCOMPARE(tilesOf(ui, TerrainKind::Solid), 26);
        QCOMPARE(tilesOf(ui, TerrainKind::Ladder), 1);
        QCOMPARE(ui.problemCodes(), QStringList());
        ui.key("Ctrl+Z");
        QCOMPARE(tilesOf(ui, TerrainKind::Solid), 0);
    }

    void aTriggerIsProvedWithNoTracing() {
        EditorDriver ui;
        importRooms(ui, twoRooms('3'));
        QCOMPARE(tilesOf(ui, TerrainKind::Solid), 26);
        ui.key("R");
        ui.drag({64.4, 32.5}, {79.5, 47.6});
        QCOMPARE(ui.shape(0), Shape::rect({{64, 32}, {80, 48}}));
        ui.key("U");
        ui.click({30, 30});
        ui.click({125, 19}); // Near a corner, which it must not snap to.
        QCOMPARE(ui.level().settings.rules.routes.at(0).mustCross.size(), 1U);
        QCOMPARE(ui.problemCodes(), QStringList());
        ui.key("G");
        ui.click({40, 50});
        QCOMPARE(ui.shape(1), Shape::rect({{16, 16}, {64, 64}}));

        pointAndChoose(ui, {72, 40}, "Tiles of class \"Ladder\"", "Solid");
        QCOMPARE(tilesOf(ui, TerrainKind::Solid), 27);
        QCOMPARE(ui.problemCodes(), QStringList{"no-route"});
        QVERIFY(!QApplication::activePopupWidget());
        ui.run("undo");
        QCOMPARE(ui.problemCodes(), QStringList());

        writeFileAtomically(pathFromQt(ui.file("rooms.tmx")), twoRooms('1') + '\n');
        QTRY_COMPARE(tilesOf(ui, TerrainKind::Solid), 27);
        QTRY_COMPARE(ui.problemCodes(), QStringList{"no-route"});
    }

    void zonesThatBecomeTerrainGoInTheSameStep() {
        EditorDriver ui;
        importRooms(ui, twoRooms('.', "<object id='1' type='table' x='32' y='32' width='16' height='16'/>"));
        pointAndChoose(ui, {40, 40}, "Areas of class \"table\" on \"Things\"", "Solid");
        QCOMPARE(ui.level().zones.size(), 0U);
        QCOMPARE(tilesOf(ui, TerrainKind::Solid), 27);
        QCOMPARE(ui.problemCodes(), QStringList());
        ui.run("undo");
        QCOMPARE(ui.level().zones.size(), 1U);
        QCOMPARE(ui.problemCodes(), QStringList());
    }

    void rulesAreChangedInTheInspector() {
        EditorDriver ui;
        importRooms(ui, twoRooms('4'));
        ui.onDialog([&](QDialog& dialog) {
            QTest::keyClicks(&named<QLineEdit>(dialog, "Layer"), "coll*");
            QTest::keyClicks(&named<QLineEdit>(dialog, "Ids"), "2-5");
            dialog.findChildren<QComboBox*>().back()->setCurrentText("Deadly");
            QVERIFY(clickButton(dialog, "OK"));
        });
        QTest::mouseClick(&named<QToolButton>(ui.window(), "Add a Terrain Rule"), Qt::LeftButton);
        QCOMPARE(tilesOf(ui, TerrainKind::Deadly), 1);
        QTest::mouseClick(&named<QToolButton>(ui.window(), "Remove Tiles on \"Collision\""), Qt::LeftButton);
        QCOMPARE(tilesOf(ui, TerrainKind::Solid), 0);
    }

    void aSteeredBodyStopsAtAWall() {
        EditorDriver ui;
        importRooms(ui, twoRooms('.'));
        QCOMPARE(tilesOf(ui, TerrainKind::Solid), 26);
        ui.key("Shift+W");
        ui.click({24, 40});
        QTest::keyPress(&ui.canvas(), Qt::Key_Left);
        const auto x = [&] { return ui.document().walkPlayer().path().positions().back().x; };
        QTRY_VERIFY(x() < 17);
        QTest::qWait(100);
        QTest::keyRelease(&ui.canvas(), Qt::Key_Left);
        QVERIFY(x() >= 15.99);
    }
};

ZONESMITH_SUITE(TerrainEditingTest)

} // namespace zonesmith::test

#include "terrain_editing_test.moc"
