#include "system_opener.h"

#include "main_window.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace zonesmith {

SystemOpener::SystemOpener() {
    QCoreApplication::instance()->installEventFilter(this);
    constexpr int pauseMilliseconds = 50;
    timer_.setInterval(pauseMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &SystemOpener::openNext);
}

void SystemOpener::openIn(MainWindow& window) { window_ = &window; }

bool SystemOpener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    if (const QString path = static_cast<QFileOpenEvent*>(event)->file(); !path.isEmpty()) {
        waiting_ << path;
        timer_.start();
    }
    return true;
}

void SystemOpener::openNext() {
    if (waiting_.isEmpty()) {
        timer_.stop();
    } else if (window_ && !QApplication::activeModalWidget()) {
        // Opening a file processes events, among them this timer's.
        MainWindow* window = std::exchange(window_, nullptr);
        window->takeFile(waiting_.takeFirst());
        window_ = window;
    }
}

} // namespace zonesmith
