#include "view_memory.h"

#include "grid.h"

#include <QFileInfo>
#include <QSettings>

namespace zonesmith {
namespace {

QString viewKeyOf(const LevelView& view) { return QFileInfo(view.document().path()).canonicalFilePath(); }

void restoreView(LevelView& view) {
    const QString key = viewKeyOf(view);
    for (const QVariant& entry : QSettings().value("views").toList()) {
        const QVariantMap saved = entry.toMap();
        if (key.isEmpty() || saved["file"].toString() != key) {
            continue;
        }
        const QPointF center = saved["center"].toPointF();
        const QPointF cell = saved["grid"].toPointF();
        const double zoom = saved["zoom"].toDouble();
        if (std::isfinite(center.x() + center.y() + cell.x() + cell.y()) && zoom > 0 && cell.x() > 0 && cell.y() > 0) {
            view.canvas().lookAt({center.x(), center.y()}, zoom);
            view.document().grid().setCell({cell.x(), cell.y()});
        }
    }
}

void storeView(LevelView& view) {
    constexpr int mostViews = 100;
    const QString key = viewKeyOf(view);
    const Camera& camera = view.canvas().camera();
    if (key.isEmpty() || camera.size.isEmpty()) {
        return;
    }
    const Vec2 cell = view.document().grid().cell();
    QVariantList views = QSettings().value("views").toList();
    views.removeIf([&](const QVariant& entry) { return entry.toMap().value("file").toString() == key; });
    views.prepend(QVariantMap{{"file", key},
                              {"center", QPointF(camera.center.x, camera.center.y)},
                              {"zoom", camera.zoom},
                              {"grid", QPointF(cell.x, cell.y)}});
    QSettings().setValue("views", views.mid(0, mostViews));
}

} // namespace

void rememberView(LevelView& view) {
    restoreView(view);
    QObject::connect(&view, &LevelView::closing, &view, [&view] { storeView(view); });
}

} // namespace zonesmith
