#include "editor_driver.h"
#include "system_opener.h"
#include "zonesmith/model/level_file.h"

#include <QApplication>
#include <QDialog>
#include <QFileOpenEvent>

using namespace zonesmith;
using namespace zonesmith::test;

class SystemOpenerTest : public QObject {
    Q_OBJECT

    static QString handOver(EditorDriver& ui, const QString& name) {
        QString path = ui.file(name);
        saveLevel(levelOfShapes({Shape::circle({}, 5)}), pathFromQt(path));
        QFileOpenEvent event(path);
        QApplication::sendEvent(QApplication::instance(), &event);
        return path;
    }

private Q_SLOTS:
    void filesThatComeBeforeTheWindowAreOpenedInOrder() {
        SystemOpener opener;
        EditorDriver ui;
        handOver(ui, "first.zones");
        const QString last = handOver(ui, "é last.zones");
        QTest::qWait(150);
        opener.openIn(ui.window());
        QTRY_COMPARE(ui.document().path(), last);
        QCOMPARE(ui.editor().workspace.views().size(), 2);
    }

    void aFileWaitsForAnOpenDialog() {
        SystemOpener opener;
        EditorDriver ui;
        opener.openIn(ui.window());
        QDialog dialog(&ui.window());
        dialog.open();
        const QString path = handOver(ui, "late.zones");
        QTest::qWait(150);
        QVERIFY(ui.document().path().isEmpty());
        dialog.reject();
        QTRY_COMPARE(ui.document().path(), path);
    }
};

ZONESMITH_SUITE(SystemOpenerTest)
#include "system_opener_test.moc"
