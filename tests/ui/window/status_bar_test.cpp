#include "editor_driver.h"
#include "shown_text.h"

#include <QStatusBar>

namespace zonesmith::test {

class StatusBarTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsEveryPartAtAnyWidth() {
        EditorDriver ui(levelOfShapes({Shape::circle({100, 100}, 50)}));
        for (const int width : {1600, 1024}) {
            ui.window().resize(width, 700);
            QTRY_COMPARE(ui.window().statusBar()->width(), width);
            ui.canvas().lookAt({100, 100}, 1);
            ui.hover({110, 90});
            QCOMPARE(shownText(ui.window(), "position"), "110, 90");
            QCOMPARE(shownText(ui.window(), "zoom"), "100%");
            QCOMPARE(shownText(ui.window(), "zonesUnderPointer"), "In z0");
            QCOMPARE(shownText(ui.window(), "hint").left(20), ui.canvas().input()->hint().left(20));
        }
        ui.canvas().lookAt({100, 100}, 2.5);
        QCOMPARE(shownText(ui.window(), "zoom"), "250%");
    }

    void aLongNoticeIsElidedAgainInANarrowerWindow() {
        EditorDriver ui;
        Q_EMIT ui.document().notice(QString("word ").repeated(200));
        ui.window().resize(1024, 700);
        QTRY_COMPARE(ui.window().statusBar()->width(), 1024);
        QCOMPARE(shownText(ui.window(), "hint").left(9), "word word");
        QCOMPARE(shownText(ui.window(), "zoom"), "100%");
    }

    void aLabelWithNoRoomDoesNotPassForShown() {
        QWidget window;
        QLabel label("Some words", &window);
        QCOMPARE(shownText(&label), "[hidden]");
        window.resize(300, 100);
        window.show();
        QCOMPARE(shownText(&label), "Some words");
        label.move(290, 0);
        QVERIFY(shownText(&label).startsWith("[10x"));
        label.setGeometry(0, 0, 20, 40);
        QVERIFY(shownText(&label).startsWith("[20x40"));
    }
};

ZONESMITH_SUITE(StatusBarTest)

} // namespace zonesmith::test

#include "status_bar_test.moc"
