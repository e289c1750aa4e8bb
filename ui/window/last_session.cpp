#include "last_session.h"

#include "project_files.h"

#include <QPointer>
#include <QSettings>
#include <QTabBar>

namespace zonesmith {

void LastSession::restore() {
    const QVariantMap last = QSettings().value("session").toMap();
    // A file that ends the editor must not do so at every start.
    QSettings().remove("session");
    QSettings().sync();

    Workspace& workspace = editor_->workspace;
    QPointer<LevelView> front = workspace.document().isModified() ? &workspace.current() : nullptr;
    QStringList gone;
    const auto isThere = [&](const QString& path) {
        if (!path.isEmpty() && !QFileInfo::exists(path)) {
            gone.append(QFileInfo(path).fileName());
        }
        return QFileInfo::exists(path);
    };
    const QStringList recent = LevelFiles::recent();
    for (const QString& path : last["levels"].toStringList()) {
        if (isThere(path) && editor_->files.open(path) && !front && path == last["current"].toString()) {
            front = &workspace.current();
        }
    }
    // A level of another project may have brought its own.
    if (const QString project = last["project"].toString(); isThere(project) && project != editor_->project.path()) {
        tryOrTell(*editor_, tr("The project can't be opened."), [&] { editor_->project.open(project); });
    }
    QSettings().setValue("recentFiles", recent);
    if (front) {
        workspace.setCurrentWidget(front);
    }
    if (!gone.isEmpty()) {
        Q_EMIT workspace.document().notice(tr("Open last time, and no longer there: %1").arg(gone.join(", ")));
    }
}

void LastSession::record() {
    connect(&editor_->workspace, &Workspace::stateChanged, this, &LastSession::store);
    connect(editor_->workspace.tabBar(), &QTabBar::tabMoved, this, &LastSession::store, Qt::QueuedConnection);
    store();
}

void LastSession::store() {
    QStringList levels;
    for (const LevelView* view : editor_->workspace.views()) {
        levels.append(view->document().path());
    }
    levels.removeAll(QString());
    const QVariantMap present{
        {"project", editor_->project.path()}, {"levels", levels}, {"current", editor_->document().path()}};
    if (std::exchange(stored_, present) != present) {
        QSettings().setValue("session", present);
    }
}

} // namespace zonesmith
