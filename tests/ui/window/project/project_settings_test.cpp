#include "small_game.h"

#include "level_terrain.h"
#include "number_field.h"
#include "zonesmith/exporting/game_export.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

namespace zonesmith::test {

class ProjectSettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneLevelIsExportedWithItsDoorsAndTheIndex() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("shop");
        ui.key("Ctrl+E");
        const QDir folder(ui.file("game/game-export"));
        QCOMPARE(folder.entryList(QDir::Files), (QStringList{"shop.json", toQt(indexFileName)}));
        const auto shop =
            QJsonDocument::fromJson(QByteArray::fromStdString(readFile(pathFromQt(folder.filePath("shop.json")))));
        QCOMPARE(shop["zones"][0]["door"]["level"].toString(), "town");
    }

    void aProjectTargetNeedsTheLevelsNameAndExportsTabsAsTheyAre() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("cave");
        ui.addCircle();
        ui.onDialog([](QDialog& dialog) {
            typeOver(named<QLineEdit>(dialog, "File"), "out/all.json");
            QVERIFY(clickButton(dialog, "Export All"));
            QVERIFY(dialog.isVisible());
            typeOver(named<QLineEdit>(dialog, "File"), "out/{level}.json");
            QVERIFY(clickButton(dialog, "Export All"));
        });
        ui.onDialog([](QDialog& dialog) { dialog.accept(); });
        ui.run("exportTargetsOfProject");
        QCOMPARE(QDir(ui.file("game/out")).entryList(QDir::Files).size(), 4);
        QVERIFY(toQt(readFile(pathFromQt(ui.file("game/out/cave.json")))).contains("Well"));
        QCOMPARE(ui.level().settings.exports.at(0).path, pathFromQt(ui.file("game/out/cave.json")));
    }

    void aLevelTakesItsOwnTargetsAndGoesBack() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("cave");
        ui.onDialog([](QDialog& dialog) {
            const auto* owner = dialog.findChild<QLabel*>("targetsOwner");
            QVERIFY(owner->text().startsWith("These are the project's"));
            typeOver(named<QLineEdit>(dialog, "File"), "own.json");
            QVERIFY(owner->text().contains("of its own"));
            QVERIFY(clickButton(dialog, "Keep"));
        });
        ui.run("exportAs");
        ui.openLevel("shop");
        ui.addCircle();
        ui.key("Ctrl+Alt+S");
        QCOMPARE(ui.savedLevel("cave").settings.exports.at(0).path.filename(), "own.json");
        QCOMPARE(ui.savedLevel("shop").zones.size(), 2);

        ui.openLevel("cave");
        ui.onDialog(
            [](QDialog& dialog) { QVERIFY(clickButton(dialog, "Use the Project's") && clickButton(dialog, "Keep")); });
        ui.run("exportAs");
        QCOMPARE(ui.level().settings.exports.at(0).path.filename(), "cave.json");
    }

    void theProjectsRulesReachEveryLevel() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("cave");
        ui.onDialog([](QDialog& dialog) {
            dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
            typeOver(named<NumberField>(dialog, "Top speed"), "100000");
            QVERIFY(clickButton(dialog, "OK"));
        });
        ui.run("projectRules");
        QCOMPARE(ui.savedProject().rules.motion.topSpeed, 100000);
        QCOMPARE(ui.level().settings.rules.motion.topSpeed, 100000);
        QVERIFY(!ui.document().isModified());
        QTRY_VERIFY(ui.findings().contains("shop: too-thin"));
    }

    void aProjectsLayerRuleHoldsOnceALevelGetsTheLayer() {
        GameDriver ui;
        ui.openProject();
        ui.session().editProject(
            [](Project& project) { project.rules.layers = {{.layer = "Music", .mustNotOverlap = true}}; });
        ui.openLevel("cave");
        QTRY_COMPARE(ui.findings(), onlyTheBrokenDoor);
        ui.document().edit("Draw", [](Edit& edit) {
            edit.zones.add({.layer = "Music", .shape = Shape::circle({250, 90}, 9)});
            edit.zones.add({.layer = "Music", .shape = Shape::circle({255, 90}, 9)});
        });
        QCOMPARE(ui.problemCodes(), QStringList{"layer-overlap"});
    }

    void aDialogKeepsWhatWasPulledWhileItWasOpen() {
        GameDriver ui;
        ui.openProject();
        ui.onDialog([&](QDialog& dialog) {
            Project pulled = ui.savedProject();
            pulled.rules.seamWidth = 3;
            saveProject(pulled);
            dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
            typeOver(named<NumberField>(dialog, "Top speed"), "5");
            ui.answerMessage("OK");
            QVERIFY(clickButton(dialog, "OK"));
        });
        ui.run("projectRules");
        QVERIFY(ui.lastMessage().contains("changed on disk meanwhile"));
        QCOMPARE(ui.savedProject().rules.seamWidth, 3);
    }

    void aLevelInheritsFromTheCopyOfTheProjectThatIsOpen() {
        GameDriver ui;
        ui.makeProject();
        Project copy = ui.savedProject();
        copy.file.replace_filename("copy.zoneproject");
        copy.rules.seamWidth = 3;
        saveProject(copy);
        ui.window().takeFile(pathToQt(copy.file));
        ui.openLevel("cave");
        QCOMPARE(ui.session().project().file, copy.file);
        QCOMPARE(ui.level().settings.rules.seamWidth, 3);
    }

    void aNewDoorHasItsButtonsAfterAMapsDoorWasSelected() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("cave");
        ui.click({48, 272});
        QCoreApplication::processEvents();
        ui.addCircle();
        QCoreApplication::processEvents();
        named<QToolButton>(ui.window(), "Make this zone a door").click();
        QTRY_VERIFY(ui.findings().contains("cave: door-no-level"));
        const auto buttons = ui.window().findChildren<QPushButton*>();
        QTRY_VERIFY(std::ranges::any_of(buttons, [](const QPushButton* button) {
            return button->text() == "Pick…" && !button->visibleRegion().isEmpty();
        }));
    }

    void aSharedTerrainRuleIsRemovedFromOneLevelOrFromAll() {
        GameDriver ui;
        ui.openProject();
        const auto hasWall = [&](std::size_t level) {
            return ui.session().awaitReport() && !ui.session()
                                                      .report()
                                                      .levels[level]
                                                      ->terrain->on(0)
                                                      .piecesIn({{1, 1}, {9, 9}}, TerrainKind::Solid)
                                                      .areas.empty();
        };
        const auto removeRule = [&](const QString& reach) {
            QCoreApplication::processEvents();
            for (QToolButton* button : ui.window().findChild<QDockWidget*>("inspector")->findChildren<QToolButton*>()) {
                if (button->isVisible() &&
                    button->accessibleName().contains(QRegularExpression("^Remove.*Collisions"))) {
                    ui.answerMessage(reach);
                    QTest::mouseClick(button, Qt::LeftButton);
                    return true;
                }
            }
            return false;
        };
        ui.openLevel("cave");
        QVERIFY(hasWall(0) && removeRule("Only This Level"));
        ui.run("save");
        ui.run("close");
        QVERIFY(!hasWall(0) && hasWall(1));
        ui.openLevel("shop");
        QVERIFY(removeRule("The Whole Project"));
        QVERIFY(!hasWall(1) && !hasWall(2));
        QVERIFY(!ui.document().isModified());
    }

    void theProjectsTypesCannotBeUnlinked() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("cave");
        bool wasShown = false;
        ui.onDialog([&](QDialog& dialog) { wasShown = !clickButton(dialog, "Unlink") && clickButton(dialog, "OK"); });
        ui.window().takeFile(ui.file("game/game.zonetypes"));
        QVERIFY(wasShown);
        QVERIFY(!ui.document().isModified());
    }

    void aCopyOfALevelDoesNotExportOverTheOriginal() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("town");
        ui.addCircle();
        ui.chooseFile(ui.levelFile("copy"));
        ui.answerMessage("Use Its Own Files");
        ui.run("saveAs");
        QVERIFY(!ui.session().levelOf(ui.document()));
        QCOMPARE(ui.savedLevel("copy").settings.exports.at(0).path.filename(), "copy.json");
        QVERIFY(ui.problemCodes().contains("not-checked"));
        QVERIFY(ui.session().awaitReport());
        QCOMPARE(ui.session().game().levels[2].level->zones.size(), 3);
    }

    void aLevelsMapRulesAreSharedWithTheProject() {
        GameDriver ui;
        ui.openProject();
        ui.openLevel("cave");
        QVERIFY(!ui.editor().commands["shareMapRules"].isEnabled());
        editMapRules(ui.document(), "Mark", [](MapRules& rules) {
            rules.tiles.push_back({.match = {.layer = "Lava"}, .terrain = TerrainKind::Deadly});
        });
        ui.run("shareMapRules");
        const std::vector<TileRule> shared = ui.savedLevel("town").settings.map->rules->tiles;
        QVERIFY(shared.back().isShared && shared.back().terrain == TerrainKind::Deadly);
        QCOMPARE(ui.level().settings.map->rules->tiles, shared);
    }
};

ZONESMITH_SUITE(ProjectSettingsTest)

} // namespace zonesmith::test

#include "project_settings_test.moc"
