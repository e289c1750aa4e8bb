// The real window, editing a saved level and an untitled one until it is killed: test_busy_editor FOLDER.
//
// Edit N of a level adds the zone "eN". Each line printed is something that has been done:
// "edited TAB N", "kept TAB N" for a snapshot, "saving TAB N" and "saved TAB N".

#include "main_window.h"
#include "recovery.h"

#include <QApplication>
#include <QSettings>
#include <QTimer>
#include <QUndoStack>

#include <cstdio>

namespace zonesmith {
namespace {

void tell(const char* event, int tab, int edits) {
    std::printf("%s %d %d\n", event, tab, edits);
    std::fflush(stdout);
}

void work(Editor& editor, int step) {
    const int tab = step % 2;
    Document& document = editor.workspace.views()[static_cast<std::size_t>(tab)]->document();
    const int number = document.undoStack().index() + 1;
    document.edit("Add", [&](Edit& edit) {
        edit.zones.add(
            {.id = std::string("e").append(std::to_string(number)), .shape = Shape::circle({number * 30.0, -100}, 10)});
    });
    tell("edited", tab, number);
    if (tab == 0 && number % 4 == 0) {
        tell("saving", tab, number);
        if (editor.files.save(document)) {
            tell("saved", tab, number);
        }
    }
}

} // namespace
} // namespace zonesmith

int main(int argc, char** argv) {
    using namespace zonesmith;
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().at(1);
    QApplication::setOrganizationName("ZonesmithTests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder + "/settings");

    MainWindow window;
    Editor& editor = window.editor();
    const Recovery recovery(editor, folder + "/recovery", std::chrono::milliseconds(1));
    editor.files.open(folder + "/levels/town.zones");
    editor.workspace.add(std::make_unique<Document>());
    int tab = 0;
    for (LevelView* view : editor.workspace.views()) {
        QObject::connect(&recovery.autosaveOf(*view), &Autosave::written, view,
                         [tab](int edits) { tell("kept", tab, edits); });
        ++tab;
    }

    QTimer worker;
    QObject::connect(&worker, &QTimer::timeout, &window, [&editor, step = 0]() mutable { work(editor, step++); });
    worker.start(1);
    // In case the test dies first.
    QTimer::singleShot(std::chrono::minutes(2), &window, [] { QApplication::exit(1); });
    return QApplication::exec();
}
