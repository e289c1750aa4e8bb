#include "main_window.h"

#include "canvas_menu.h"
#include "command_sets.h"
#include "commit_typing.h"
#include "icons.h"
#include "key_routing.h"
#include "long_work.h"
#include "problem_badge.h"
#include "progress_dialog.h"
#include "project_files.h"
#include "start_cover.h"
#include "status_bar.h"
#include "take_file.h"
#include "tool_bar.h"
#include "view_memory.h"
#include "world_cover.h"

#include <QCloseEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace zonesmith {
namespace {

bool runBehindProgressBar(const QString& title, const std::function<void()>& work) {
    QWidget* const dialog = QApplication::activeModalWidget();
    // Or the field would edit the level under the work, as the bar takes its focus.
    if (!dialog && qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
        commitTyping();
    }
    return runWithProgress(dialog ? dialog : QApplication::activeWindow(), title, [&](const Progress&) { work(); });
}

} // namespace

MainWindow::MainWindow() : editor_(*this) {
    setLongWorkRunner(runBehindProgressBar);
    setWindowIcon(icon("app"));
    setCentralWidget(&editor_.workspace);
    setStatusBar(new StatusBar(editor_.workspace));
    statusBar()->insertPermanentWidget(0, new ProblemBadge(editor_));
    connectProject(editor_);
    addAllCommands(editor_);
    addToolBar(new ToolBar(editor_));
    new KeyRouting(editor_);
    new StartCover(editor_);
    connect(&editor_.workspace, &Workspace::stateChanged, this, &MainWindow::refresh);
    connect(&editor_.workspace, &Workspace::added, this, [this](LevelView& view) {
        rememberView(view);
        connect(&view.canvas(), &Canvas::menuRequested, this,
                [this](const ToolInput& input, QPoint at) { showCanvasMenu(editor_, input, at); });
    });
    const QSize frameRoom(8, 40);
    resize(QSize(1600, 1000).boundedTo(screen()->availableSize() - frameRoom));
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    editor_.docks.restoreLayout();
    editor_.workspace.addStandIn();
    setAcceptDrops(true);
}

void MainWindow::refresh() {
    const Document& document = editor_.document();
    QString title =
        (editor_.workspace.isEmpty() ? tr("Start") : titleOfLevel(document)).replace("[*]", "[*][*]") + "[*]";
    if (editor_.project.isOpen()) {
        const QString game = QFileInfo(editor_.project.path()).completeBaseName().replace("[*]", "[*][*]");
        title = shownWorld(editor_.workspace) ? game + "[*]" : tr("%1 – %2").arg(title, game);
    }
    setWindowTitle(title);
    setWindowFilePath(document.path());
    setWindowModified(document.isModified());
    editor_.commands.menu("project").menuAction()->setVisible(editor_.project.isOpen());
    editor_.commands.refresh();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(editor_.files.mayQuit());
    QSettings().setValue("window/geometry", saveGeometry());
    if (event->isAccepted()) {
        editor_.docks.storeLayout();
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // No panel had a use for it.
    if (event->key() == Qt::Key_Escape && !shownWorld(editor_.workspace)) {
        editor_.canvas().setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Always as a copy: after a move, the source would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            // Later, so that an error message does not hold up the program that the file came from.
            QTimer::singleShot(0, this, [this, url] { takeFile(url.toLocalFile()); });
        }
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::takeFile(const QString& path) { zonesmith::takeFile(editor_, path); }

} // namespace zonesmith
