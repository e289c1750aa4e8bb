#include "dock_titles.h"

#include <QDockWidget>
#include <QGuiApplication>
#include <QMainWindow>
#include <QTimer>

#include <algorithm>

namespace zonesmith {
namespace {

void fitTitleToTabs(const QMainWindow& window, QDockWidget& dock) {
    const auto isDocked = [](const QDockWidget* other) { return !other->isHidden() && !other->isFloating(); };
    const bool hasTab = !dock.isFloating() && std::ranges::any_of(window.tabifiedDockWidgets(&dock), isDocked);
    QWidget* blank = dock.titleBarWidget();
    if (hasTab != (blank != nullptr)) {
        dock.setTitleBarWidget(hasTab ? new QWidget(&dock) : nullptr);
        delete blank;
    }
}

} // namespace

void hideTitlesUnderTabs(QMainWindow& window, const std::vector<QDockWidget*>& docks) {
    auto* settled = new QTimer(&window);
    settled->setSingleShot(true);
    QObject::connect(settled, &QTimer::timeout, &window, [&window, docks, settled] {
        // A new title bar would remake a floating dock's window, and so end its drag.
        if (QGuiApplication::mouseButtons() != Qt::NoButton) {
            settled->start(50);
            return;
        }
        for (QDockWidget* dock : docks) {
            fitTitleToTabs(window, *dock);
        }
    });
    const auto schedule = [settled] { settled->start(0); };
    for (const QDockWidget* dock : docks) {
        QObject::connect(dock, &QDockWidget::dockLocationChanged, settled, schedule);
        QObject::connect(dock, &QDockWidget::topLevelChanged, settled, schedule);
        QObject::connect(dock, &QDockWidget::visibilityChanged, settled, schedule);
    }
}

} // namespace zonesmith
