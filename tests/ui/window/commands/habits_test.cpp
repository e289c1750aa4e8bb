#include "editor_driver.h"
#include "grid.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QTreeWidget>
#include <QUndoView>
#include <QtTest/qtest_widgets.h>

namespace zonesmith::test {
namespace {

Level nestedRooms() { return levelOfShapes({Shape::rect({{0, 0}, {300, 300}}), Shape::rect({{50, 50}, {150, 150}})}); }

void typeInPalette(EditorDriver& driver, const QString& text) {
    driver.onDialog([text](QDialog& dialog) {
        QTest::keyClicks(dialog.focusWidget(), text);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
    driver.key("Ctrl+Shift+P");
}

bool chooseFromCanvasMenu(EditorDriver& driver, Vec2 at, const QString& text) {
    driver.press(at, {}, Qt::RightButton);
    driver.release(at);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->text().contains(text)) {
            clickInMenu(*menu, *action);
            return true;
        }
    }
    return false;
}

void dropFile(EditorDriver& driver, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = driver.window().rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(driver.window().windowHandle(), &enter);
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(driver.window().windowHandle(), &drop);
    QApplication::processEvents();
}

void findClashes(const QWidget& menu, std::map<QKeySequence, QString>& shortcuts, QStringList& clashes) {
    std::map<QKeySequence, QString> mnemonics;
    for (const QAction* action : menu.actions()) {
        const auto claim = [&](std::map<QKeySequence, QString>& owners, const QKeySequence& key) {
            if (!key.isEmpty() && !owners.emplace(key, action->text()).second) {
                clashes.append(owners[key] + " / " + action->text());
            }
        };
        claim(qobject_cast<const QMenuBar*>(&menu) ? shortcuts : mnemonics, QKeySequence::mnemonic(action->text()));
        for (const QKeySequence& key : action->shortcuts()) {
            claim(shortcuts, key);
        }
        if (action->menu()) {
            findClashes(*action->menu(), shortcuts, clashes);
        }
    }
}

} // namespace

class HabitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paletteRunsCommandsAndFindsZones() {
        EditorDriver driver(nestedRooms());
        typeInPalette(driver, "all slct");
        QCOMPARE(driver.document().selection().zones.size(), 2U);
        typeInPalette(driver, "z1");
        QCOMPARE(driver.document().selection().zones, std::vector<Slot>{1});
        QCOMPARE(driver.canvas().camera().center, (Vec2{100, 100}));
    }

    void sheetFindsAKey() {
        EditorDriver driver;
        QString found;
        driver.onDialog([&](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "ctrl+s");
            found = dialog.findChild<QTreeWidget*>()->currentItem()->text(0);
        });
        driver.key("F1");
        QCOMPARE(found, "Save");
    }

    void menuReachesStackedZonesAndFixes() {
        EditorDriver driver(nestedRooms());
        QVERIFY(chooseFromCanvasMenu(driver, {100, 100}, "z0"));
        QCOMPARE(driver.document().selection().zones, std::vector<Slot>{0});
        driver.drawPolygon({{400, 0}, {600, 0}, {500, 60}, {600, 200}, {400, 200}});
        driver.key("S");
        driver.document().select({});
        QVERIFY(driver.problemCodes().contains("concave"));
        QVERIFY(chooseFromCanvasMenu(driver, {430, 100}, "Hull"));
        QVERIFY(!driver.problemCodes().contains("concave"));
        QCOMPARE(driver.undoSteps(), 2);
    }

    void historyGoesBack() {
        EditorDriver driver;
        driver.drawPolygon({{0, 0}, {100, 0}, {0, 100}});
        driver.run("panel.history");
        auto* history = driver.window().findChild<QUndoView*>();
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualRect(history->model()->index(0, 0)).center());
        QCOMPARE(driver.level().zones.size(), 0U);
    }

    void droppedFilesOpenWithTheirLastView() {
        EditorDriver driver(nestedRooms());
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QVERIFY(image.save(driver.file("art.png")));
        dropFile(driver, driver.file("art.png"));
        QVERIFY(driver.level().settings.backdrop);
        driver.document().saveAs(driver.file("a.zones"));
        driver.canvas().lookAt({12, 34}, 3);
        driver.document().grid().setCell({24, 12});
        driver.key("Ctrl+W");
        dropFile(driver, driver.file("a.zones"));
        QCOMPARE(driver.level().zones.size(), 2U);
        QCOMPARE(driver.canvas().camera().center, (Vec2{12, 34}));
        QCOMPARE(driver.canvas().camera().zoom, 3.0);
        QCOMPARE(driver.document().grid().cell(), (Vec2{24, 12}));
    }

    void keysSwitchTabs() {
        EditorDriver driver;
        driver.key("Ctrl+N");
        driver.key("Ctrl+N");
        driver.key("Ctrl+Tab");
        QCOMPARE(driver.editor().workspace.currentIndex(), 0);
        driver.key("Ctrl+PgUp");
        QCOMPARE(driver.editor().workspace.currentIndex(), 2);
    }

    void layoutIsRemembered() {
        EditorDriver driver;
        driver.key("I");
        driver.run("panel.history");
        driver.window().findChild<QDockWidget*>("zones")->close();
        driver.key("Ctrl+Q");
        MainWindow next;
        next.show();
        next.editor().commands["new"].trigger();
        QVERIFY(next.findChild<QDockWidget*>("zones")->isHidden());
        QVERIFY(next.findChild<QDockWidget*>("probes")->isHidden());
        QVERIFY(next.findChild<QDockWidget*>("history")->isVisible());
        QVERIFY(next.findChild<QDockWidget*>("inspector")->isVisible());
    }

    void everyControlHasAName() {
        EditorDriver driver(nestedRooms());
        QStringList nameless;
        for (const Selection& selection : {Selection{}, Selection{.zones = {0}}}) {
            driver.document().select(selection);
            for (QWidget* widget : driver.window().findChildren<QWidget*>()) {
                const bool isButton = qobject_cast<QAbstractButton*>(widget) != nullptr;
                const bool takesFocus = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
                // Qt's own parts of a combo box speak through the box.
                const bool counts =
                    (isButton || takesFocus) && !widget->isHidden() && widget->window() == &driver.window() &&
                    !qobject_cast<QComboBox*>(widget->parent()) && !widget->inherits("QTableCornerButton");
                if (counts && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                    nameless.append(
                        QString("%1 in %2")
                            .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className()));
                }
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join("; ")));
    }

    void noKeyIsBoundTwice() {
        EditorDriver driver;
        std::map<QKeySequence, QString> shortcuts;
        QStringList clashes;
        findClashes(*driver.window().menuBar(), shortcuts, clashes);
        QVERIFY(shortcuts.size() > 20);
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join("; ")));
    }
};

ZONESMITH_SUITE(HabitsTest)

} // namespace zonesmith::test

#include "habits_test.moc"
