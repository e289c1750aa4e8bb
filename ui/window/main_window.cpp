#include "main_window.h"

#include "canvas_menu.h"
#include "command_sets.h"
#include "commit_typing.h"
#include "icons.h"
#include "long_work.h"
#include "progress_dialog.h"
#include "project_files.h"
#include "status_bar.h"
#include "take_file.h"
#include "view_memory.h"
#include "world_cover.h"

#include <QCloseEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>
#include <QToolBar>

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
    connectProject(editor_);
    addAllCommands(editor_);
    addToolBar();
    connect(&editor_.workspace, &Workspace::stateChanged, this, &MainWindow::refresh);
    connect(&editor_.workspace, &Workspace::added, this, [this](LevelView& view) {
        rememberView(view);
        connect(&view.canvas(), &Canvas::menuRequested, this,
                [this](const ToolInput& input, QPoint at) { showCanvasMenu(editor_, input, at); });
    });
    editor_.workspace.add(std::make_unique<Document>());
    const QSize frameRoom(8, 40);
    resize(QSize(1600, 1000).boundedTo(screen()->availableSize() - frameRoom));
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/layout").toByteArray(), layoutVersion());
    editor_.docks.followProject();
    setAcceptDrops(true);
}

void MainWindow::addToolBar() {
    QToolBar* bar = QMainWindow::addToolBar(tr("Tool Bar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    QStringList tools;
    for (const ToolKind& kind : toolKinds()) {
        tools.append("tool." + kind.id);
    }
    const QList<QStringList> groups{{"new", "open", "save", "export"},
                                    {"undo", "redo"},
                                    tools,
                                    {"showGrid", "snapToGrid", "snapToVertices", "keepConvex"},
                                    {"zoomOut", "zoomIn", "zoomToFit"}};
    for (const QStringList& group : groups) {
        if (!bar->actions().isEmpty()) {
            bar->addSeparator();
        }
        for (const QString& id : group) {
            bar->addAction(&editor_.commands[id]);
        }
    }
}

void MainWindow::refresh() {
    const Document& document = editor_.document();
    QString title = document.displayName().replace("[*]", "[*][*]") + "[*]";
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
    QSettings().setValue("window/layout", saveState(layoutVersion()));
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
