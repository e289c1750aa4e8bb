#include "editor_driver.h"
#include "folders.h"
#include "panel_input.h"
#include "rule_input.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QDockWidget>
#include <QLineEdit>

namespace zonesmith::test {

/// Notes which command a key reached, in place of running it. A key that reaches none does nothing.
class ShortcutCatcher : public QObject {
public:
    QString caught;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Shortcut) {
            caught = static_cast<QShortcutEvent*>(event)->isAmbiguous() ? "ambiguous" : watched->objectName();
        }
        return event->type() == QEvent::Shortcut || event->type() == QEvent::KeyPress;
    }
};

class KeysTest : public QObject {
    Q_OBJECT

    static void type(EditorDriver& ui, const QString& keys) {
        const QKeyCombination key = QKeySequence(keys)[0];
        QTest::keyClick(ui.window().windowHandle(), key.key(), key.keyboardModifiers());
        QCoreApplication::processEvents();
    }

    static bool belongsToField(const QKeySequence& keys) {
        const QKeyCombination key = keys[0];
        const bool isFunctionKey = key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F12;
        return (!key.keyboardModifiers().testFlag(Qt::ControlModifier) && !isFunctionKey) ||
               QStringList{"Ctrl+X", "Ctrl+C", "Ctrl+V", "Ctrl+A", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Y"}.contains(
                   keys.toString());
    }

private Q_SLOTS:
    void everyKeyReachesItsCommandFromEveryFocus() {
        EditorDriver ui(readLevelFile(sourceDir() / "resources/examples/crypt.zones"));
        ui.document().finishChecks();
        ui.document().select({.zones = {ui.level().zones.find("web").value()}});
        ShortcutCatcher catcher;
        for (QAction* action : ui.editor().commands.actions()) {
            action->installEventFilter(&catcher);
        }
        QStringList lost;
        int focuses = 0;
        for (QDockWidget* dock : ui.editor().docks.all()) {
            if (!ui.editor().docks.isAvailable(dock->objectName())) {
                continue;
            }
            ui.editor().docks.bringUp(dock->objectName());
            QCoreApplication::processEvents();
            for (QWidget* control : dock->findChildren<QWidget*>()) {
                if (!control->isVisible() || !control->isEnabled() || (control->focusPolicy() & Qt::TabFocus) == 0) {
                    continue;
                }
                ++focuses;
                control->installEventFilter(&catcher);
                const bool isField = qobject_cast<QLineEdit*>(control) || qobject_cast<QAbstractSpinBox*>(control);
                for (QAction* action : ui.editor().commands.actions()) {
                    for (const QKeySequence& keys : action->shortcuts()) {
                        if (isField && belongsToField(keys)) {
                            continue;
                        }
                        control->setFocus();
                        action->setEnabled(true);
                        ui.editor().commands.menu("project").menuAction()->setVisible(true);
                        catcher.caught.clear();
                        QTest::keyClick(ui.window().windowHandle(), keys[0].key(), keys[0].keyboardModifiers());
                        if (catcher.caught != action->objectName()) {
                            lost << keys.toString() + " in " + control->accessibleName();
                        }
                    }
                }
            }
        }
        QVERIFY(focuses > 30);
        QVERIFY2(lost.isEmpty(), qPrintable(lost.join(", ")));
    }

    void aToolsKeyWorksAfterNamingALayerOrAZone() {
        EditorDriver ui;
        QVERIFY(clickButton(ui.window(), "Layer"));
        QTest::keyClicks(QApplication::focusWidget(), "Music");
        type(ui, "Return");
        type(ui, "R");
        QCOMPARE(ui.editor().workspace.toolId(), "rectangle");

        ui.drag({10, 10}, {90, 90});
        QCOMPARE(ui.level().zones[0].layer, "Music");
        QCoreApplication::processEvents();
        typeOver(namedControl(*ui.editor().docks.dock("inspector"), "Name"), "Theme");
        type(ui, "Return");
        QTRY_VERIFY(ui.canvas().hasFocus());
        type(ui, "C");
        QCOMPARE(ui.editor().workspace.toolId(), "circle");
        QCOMPARE(ui.level().zones[0].name, "Theme");
    }

    void aToolsKeyWorksAfterAFix() {
        EditorDriver ui;
        ui.drawPolygon({{300, 20}, {400, 20}, {340, 60}, {400, 200}, {300, 200}});
        QVERIFY(chooseFix(ui.window(), "Split"));
        type(ui, "O");
        QCOMPARE(ui.editor().workspace.toolId(), "vertices");
    }

    void aCommandTakesWhatIsStillBeingTyped() {
        Level level = levelOfShapes({Shape::circle({50, 50}, 20)});
        QTemporaryDir folder;
        const std::filesystem::path exported = folder.filePath("out.json").toStdString();
        level.settings.exports = {{.path = exported}};
        EditorDriver ui(std::move(level));
        ui.click({50, 50});
        QCoreApplication::processEvents();
        typeOver(namedControl(*ui.editor().docks.dock("inspector"), "Name"), "Half typed");
        type(ui, "Ctrl+E");
        QVERIFY(readTextFile(exported).find("Half typed") != std::string::npos);
        type(ui, "Esc");
        QVERIFY(ui.canvas().hasFocus());
    }
};

ZONESMITH_SUITE(KeysTest)

} // namespace zonesmith::test

#include "keys_test.moc"
