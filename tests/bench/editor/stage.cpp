#include "stage.h"

#include "workloads.h"

#include <QApplication>
#include <QMouseEvent>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>
#include <QUndoStack>

namespace zonesmith::bench {

void startApplication() {
    if (QCoreApplication::instance()) {
        return;
    }
    static const QTemporaryDir settings;
    static std::string name = "zonesmith-editor-bench";
    static char* arguments[] = {name.data(), nullptr};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QStandardPaths::setTestModeEnabled(true);
    new QApplication(count, arguments); // Like the windows, it lasts as long as the program.
}

void frame() {
    // The first round may only ask for the paint.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

Level uniformLevel(std::size_t count) {
    Level level;
    for (const ZonePtr& drawn : uniformZones(count).zones) {
        level.zones.append({.id = drawn->id, .name = "Zone " + drawn->id, .shape = drawn->shape});
    }
    return level;
}

Stage::Stage(Level level) {
    startApplication();
    window_ = std::make_unique<MainWindow>();
    window_->resize(windowSize);
    LevelView& blank = editor().workspace.current();
    editor().workspace.add(std::make_unique<Document>(std::move(level)));
    editor().workspace.remove(blank);
    window_->show();
    frame();
}

void Stage::reset(double zoom) {
    editor().workspace.takeTool("select");
    document().undoStack().setIndex(0);
    document().select({});
    canvas().zoomToFit();
    if (zoom != 0) {
        canvas().lookAt(canvas().camera().center, zoom);
    }
    settle();
}

void Stage::settle() {
    constexpr int longerThanAnyDelay = 300;
    document().finishChecks();
    frame();
    QThread::msleep(longerThanAnyDelay);
    frame();
}

void Stage::run(const QString& command) { editor().commands[command].trigger(); }

void Stage::press(QPointF at, Qt::MouseButton button) {
    move(at);
    held_ = button;
    send(QEvent::MouseButtonPress, button);
}

void Stage::move(QPointF to) {
    pointer_ = to;
    send(QEvent::MouseMove, Qt::NoButton);
}

void Stage::release() { send(QEvent::MouseButtonRelease, std::exchange(held_, Qt::NoButton)); }

void Stage::turnWheel(int notches) {
    QWheelEvent event(middle(), middle(), {}, {0, 120 * notches}, held_, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(canvas().viewport(), &event);
}

void Stage::send(QEvent::Type type, Qt::MouseButton button) {
    QWidget* viewport = canvas().viewport();
    QMouseEvent event(type, pointer_, viewport->mapToGlobal(pointer_), button, held_, {});
    QApplication::sendEvent(viewport, &event);
}

} // namespace zonesmith::bench
