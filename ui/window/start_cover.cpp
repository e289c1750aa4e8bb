#include "start_cover.h"

#include "editor.h"
#include "start_page.h"
#include "take_file.h"

#include <QAction>
#include <QDir>
#include <QEvent>
#include <QFileInfo>

namespace zonesmith {

StartCover::StartCover(Editor& editor)
    : QObject(&editor.workspace), editor_(&editor), page_(new StartPage(&editor.workspace)) {
    page_->hide();
    page_->setFocusPolicy(Qt::ClickFocus);
    const auto offer = [&](const QString& command, const QString& icon, const QString& title, const QString& detail) {
        page_->addWayToBegin({title, detail, icon, [action = &editor.commands[command]] { action->trigger(); }});
    };
    offer("new", "triangle", tr("New Level"), tr("Draw on a blank sheet"));
    offer("openMap", "map", tr("Open a Map"), tr("From Tiled or LDtk"));
    offer("openFolder", "world", tr("Open a Game Folder"), tr("All its maps and doors"));
    offer("chooseBackdrop", "backdrop", tr("Draw over a Picture"), tr("A screenshot or a painting"));
    connect(&editor.workspace, &Workspace::stateChanged, this, &StartCover::follow);
    editor.workspace.installEventFilter(this);
}

void StartCover::follow() {
    Workspace& workspace = editor_->workspace;
    const bool isWanted = workspace.isEmpty() && !editor_->project.isOpen();
    if (isWanted != page_->isHidden()) {
        return;
    }
    page_->setVisible(isWanted);
    editor_->docks.setLevelCovered(isWanted);
    // The blank level beneath must take no keys.
    for (LevelView* view : workspace.views()) {
        view->setEnabled(!isWanted);
    }
    if (isWanted) {
        listFiles();
        page_->setGeometry(workspace.rect());
        page_->raise();
        page_->setFocus();
    } else {
        workspace.current().setFocus();
    }
    Q_EMIT workspace.current().canvas().statusChanged();
}

void StartCover::listFiles() {
    std::vector<StartPage::Entry> recent;
    for (const QString& path : LevelFiles::recent()) {
        const QFileInfo file(path);
        const QString suffix = file.suffix().toLower();
        recent.push_back({file.fileName(), QDir::toNativeSeparators(file.path()),
                          suffix == "zoneproject" ? "world"
                          : suffix == "zones"     ? "polygon"
                                                  : "map",
                          [this, path] { takeFile(*editor_, path); }});
    }
    std::vector<StartPage::Entry> examples;
    for (QAction* action : editor_->commands.actions()) {
        if (const QString id = action->objectName(); id.startsWith("example.")) {
            const bool isGame = action->data().toBool();
            const QString name = id.section('.', 1);
            examples.push_back({name.left(1).toUpper() + name.mid(1),
                                isGame ? tr("A game of several maps, with doors") : tr("One level"),
                                isGame ? "world" : "polygon", [action] { action->trigger(); }});
        }
    }
    page_->list(std::move(recent), std::move(examples));
}

bool StartCover::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        page_->setGeometry(editor_->workspace.rect());
    }
    return false;
}

} // namespace zonesmith
