#include "main_window.h"

#include "command_sets.h"
#include "icons.h"
#include "status_bar.h"

#include <QCloseEvent>
#include <QScreen>
#include <QToolBar>

namespace zonesmith {

MainWindow::MainWindow() : editor_(*this) {
    setWindowIcon(icon("app"));
    setCentralWidget(&editor_.workspace);
    setStatusBar(new StatusBar(editor_.workspace));
    addAllCommands(editor_);
    addToolBar();
    connect(&editor_.workspace, &Workspace::stateChanged, this, &MainWindow::refresh);
    editor_.workspace.add(std::make_unique<Document>());
    resize(QSize(1600, 1000).boundedTo(screen()->availableSize()));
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
    setWindowTitle(document.displayName().replace("[*]", "[*][*]") + "[*]");
    setWindowFilePath(document.path());
    setWindowModified(document.isModified());
    editor_.commands.refresh();
}

void MainWindow::closeEvent(QCloseEvent* event) { event->setAccepted(editor_.files.mayQuit()); }

} // namespace zonesmith
