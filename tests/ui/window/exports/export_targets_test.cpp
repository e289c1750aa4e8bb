#include "rule_input.h"
#include "shown_text.h"
#include "zonesmith/model/game_file.h"
#include "zonesmith/model/level_file.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>

namespace zonesmith::test {

class ExportTargetsTest : public QObject {
    Q_OBJECT

    static Level town() {
        Level level;
        level.zones.append({.id = "door", .layer = "Doors", .shape = Shape::rect({{0, 0}, {64, 64}})});
        level.zones.append({.id = "well", .shape = Shape::circle({300, 96}, 50)});
        return level;
    }

    static void saveTown(EditorDriver& ui) {
        ui.chooseFile(ui.file("town"));
        ui.key("Ctrl+S");
    }

    static void pick(QDialog& dialog, const QString& box, const QString& item) {
        auto& choices = namedControl<QComboBox>(dialog, box);
        QTest::keyClick(&choices, Qt::Key_F4);
        choices.view()->setCurrentIndex(choices.model()->index(choices.findText(item), 0));
        QTest::keyClick(choices.view(), Qt::Key_Return);
    }

    static void tick(QDialog& dialog, const QString& text) {
        for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
            if (box->text().remove('&') == text) {
                QTest::keyClick(box, Qt::Key_Space);
            }
        }
    }

    static QString messageOf(QDialog& dialog) {
        return shownText(&namedControl<QLabel>(dialog, "What this target writes"));
    }

private Q_SLOTS:
    void aTypedPathStartsFromTheLevelsRealFolder() {
#ifndef Q_OS_UNIX
        QSKIP("Needs links");
#endif
        EditorDriver ui(town());
        QVERIFY(QDir().mkpath(ui.file("project/levels")));
        QVERIFY(QFile::link(ui.file("project/levels"), ui.file("link")));
        ui.document().saveAs(ui.file("link/town.zones"));
        ui.onDialog([](QDialog& dialog) { enterInto(namedControl(dialog, "File"), "../z.json"); });
        ui.run("exportAs");
        QVERIFY(QFile::exists(ui.file("project/z.json")));
        QVERIFY(!QFile::exists(ui.file("z.json")));
    }

    void setsUpSeveralTargetsInOneStepAndRunsThemAll() {
        EditorDriver ui(town());
        saveTown(ui);
        ui.onDialog([](QDialog& dialog) {
            pick(dialog, "Engine", "Box2D");
            typeOver(namedControl(dialog, "Pixels per unit"), "16");
            QVERIFY(clickButton(dialog, "Add Target"));
            pick(dialog, "Engine", "Godot");
            QCOMPARE(namedControl<QLineEdit>(dialog, "File").text(), "town-2-zones.tscn");
            QVERIFY(!namedControl(dialog, "Loader beside the file").isVisible());
            tick(dialog, "All layers");
            auto& layers = namedControl<QListWidget>(dialog, "Layers to export");
            layers.setCurrentRow(1);
            QTest::keyClick(&layers, Qt::Key_Space);
            QTest::keyClick(&namedControl(dialog, "Targets"), Qt::Key_Up);
            QCOMPARE(namedControl<QComboBox>(dialog, "Engine").currentIndex(), -1);
            QTest::keyClick(&namedControl(dialog, "File"), Qt::Key_Return);
        });
        ui.key("Ctrl+E");
        QCOMPARE(ui.undoSteps(), 1);
        QCOMPARE(readZonesFile(pathFromQt(ui.file("town.json"))).zones[1].shape.center.y, -6);
        const QString scene = toQt(readFile(pathFromQt(ui.file("town-2-zones.tscn"))));
        QVERIFY(scene.contains("door") && !scene.contains("well"));

        QVERIFY(QFile::remove(ui.file("town.json")) && QFile::remove(ui.file("town-2-zones.tscn")));
        ui.key("Ctrl+E");
        QVERIFY(QFile::exists(ui.file("town.json")) && QFile::exists(ui.file("town-2-zones.tscn")));

        ui.onDialog([](QDialog& dialog) {
            QVERIFY(clickButton(dialog, "Remove"));
            QCOMPARE(namedControl<QLineEdit>(dialog, "File").text(), "town-2-zones.tscn");
            QVERIFY(clickButton(dialog, "Remove"));
            QVERIFY(clickButton(dialog, "Keep"));
        });
        ui.key("Ctrl+Shift+E");
        QVERIFY(ui.level().settings.exports.empty());
        ui.key("Ctrl+Z");
        QCOMPARE(ui.level().settings.exports.size(), 2U);
    }

    void anEngineSetsTheOriginAndGodotsVersion() {
        EditorDriver ui(town());
        saveTown(ui);
        ui.onDialog([](QDialog& dialog) {
            pick(dialog, "Engine", "Defold");
            pick(dialog, "Generated types", "Lua");
            QVERIFY(clickButton(dialog, "Add Target"));
            pick(dialog, "Engine", "Godot");
            typeOver(namedControl(dialog, "Collision mask bits"), "2");
            QVERIFY(clickButton(dialog, "Keep"));
        });
        ui.key("Ctrl+Shift+E");
        const std::vector<ExportTarget>& targets = ui.level().settings.exports;
        QCOMPARE(targets.size(), 2U);
        QVERIFY(targets[0].origin == ExportOrigin::BottomLeft && targets[0].types == TypesLanguage::Lua);
        QVERIFY(targets[1].scene == SceneOptions({.godotVersion = 4, .collisionMask = 2}));
    }

    void staysOpenOnATargetThatWouldOverwrite() {
        EditorDriver ui(town());
        saveTown(ui);
        writeFileAtomically(pathFromQt(ui.file("town.json")), "mine");
        ui.onDialog([](QDialog& dialog) {
            QVERIFY(messageOf(dialog).contains("replaces"));
            enterInto(namedControl(dialog, "File"), "town.zones");
            QVERIFY(dialog.isVisible() && messageOf(dialog).contains("the level itself"));
            typeOver(namedControl(dialog, "File"), "a.json");
            QVERIFY(clickButton(dialog, "Add Target"));
            enterInto(namedControl(dialog, "File"), "./a.json");
            QVERIFY(dialog.isVisible() && messageOf(dialog).contains("two exports"));
        });
        ui.key("Ctrl+E");
        QCOMPARE(ui.undoSteps(), 0);
    }

    void exportsOnSaveAndAFailureLeavesTheSaveAlone() {
        EditorDriver ui(town());
        saveTown(ui);
        ui.onDialog([](QDialog& dialog) {
            tick(dialog, "Export on every save");
            QVERIFY(clickButton(dialog, "Add Target"));
            QVERIFY(clickButton(dialog, "Keep"));
        });
        ui.key("Ctrl+Shift+E");
        QVERIFY(!QFile::exists(ui.file("town.json")));
        const QSignalSpy notices(&ui.document(), &Document::notice);
        ui.key("Ctrl+S");
        QCOMPARE(notices.last().at(0).toString(), "Saved town.zones. Exported town.json");
        QVERIFY(!QFile::exists(ui.file("town-2.json")));

        ui.document().edit("Add", [](Edit& edit) { edit.zones.modify(0).shape = Shape::triangle({}, {1, 1}, {2, 2}); });
        ui.answerMessage("OK");
        ui.key("Ctrl+S");
        QVERIFY2(ui.lastMessage().startsWith("The level was saved") && ui.lastMessage().contains("degenerate"),
                 qPrintable(ui.lastMessage()));
        QVERIFY(!ui.window().isWindowModified());
        QCOMPARE(readLevelFile(pathFromQt(ui.file("town.zones"))).zones[0], ui.level().zones[0]);
        QCOMPARE(readZonesFile(pathFromQt(ui.file("town.json"))).zones[0].shape, town().zones[0].shape);

        bool wasToldAgain = false;
        ui.onDialog([&](QDialog&) { wasToldAgain = true; });
        ui.key("Ctrl+S");
        QVERIFY(!wasToldAgain && notices.last().at(0).toString().startsWith("Saved town.zones. Not exported"));
    }
};

ZONESMITH_SUITE(ExportTargetsTest)

} // namespace zonesmith::test

#include "export_targets_test.moc"
