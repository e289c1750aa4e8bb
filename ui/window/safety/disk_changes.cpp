#include "disk_changes.h"

#include "long_work.h"
#include "plain_text.h"
#include "saved_file.h"
#include "types_link.h"
#include "zonesmith/model/newer_file.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QUndoStack>

namespace zonesmith {
namespace {

/// It may come up in the middle of typing, so Enter and Esc both decline, and no letter is a shortcut.
bool confirmDiskChange(QWidget* parent, const QString& text, const QString& accept, const QString& decline) {
    QMessageBox box(QMessageBox::Warning, DiskWatch::tr("Changed on Disk"), text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* accepting = box.addButton(accept, QMessageBox::DestructiveRole);
    QPushButton* declining = box.addButton(decline, QMessageBox::RejectRole);
    box.setDefaultButton(declining);
    box.setEscapeButton(declining);
    box.exec();
    return box.clickedButton() == accepting;
}

} // namespace

DiskWatch::DiskWatch(Workspace& workspace) : QObject(&workspace), workspace_(&workspace) {
    constexpr int lookMilliseconds = 400;
    connect(&timer_, &QTimer::timeout, this, &DiskWatch::look);
    timer_.start(lookMilliseconds);
    connect(&workspace, &Workspace::added, this,
            [this](LevelView& view) { view.document().typesLink().join(typesFiles_); });
}

void DiskWatch::look() {
    // Dialogs, menus and drags hold slots of the level as it is.
    if (isLongWorkRunning() || QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        QApplication::mouseButtons() != Qt::NoButton) {
        return;
    }
    if (std::ranges::all_of(workspace_->views(),
                            [](LevelView* view) { return view->document().previewed().empty(); })) {
        typesFiles_->refreshChanged();
    }
    for (LevelView* view : workspace_->views()) {
        Document& document = view->document();
        auto& file = document.savedFile();
        const bool mustWait = !document.previewed().empty() || (file.hasEdits() && view != &workspace_->current());
        if (file.hasSettledChange() && !mustWait) {
            respond(document);
            return; // Tabs may have closed during a question.
        }
    }
}

void DiskWatch::respond(Document& document) {
    auto& file = document.savedFile();
    file.note();
    if (!QFileInfo::exists(document.path())) {
        file.markLost();
        Q_EMIT document.notice(tr("%1 is gone from disk. Save to put it back.").arg(document.displayName()));
    } else if (!file.hasEdits()) {
        reloadLevel(document, workspace_);
    } else if (file.isChanged()) {
        document.undoStack().resetClean();
        if (wantsReload(document)) {
            reloadLevel(document, workspace_);
        }
    }
}

bool DiskWatch::wantsReload(const Document& document) const {
    return confirmDiskChange(workspace_,
                             tr("%1 has changed on disk, and you have unsaved changes to it.\n\n"
                                "Reload shows the version on disk. Undo then brings yours back.")
                                 .arg(document.displayName()),
                             tr("Reload"), tr("Keep Mine"));
}

void reloadLevel(Document& document, QWidget* parent) {
    try {
        if (document.savedFile().reload()) {
            Q_EMIT document.notice(DiskWatch::tr("Reloaded %1").arg(document.displayName()));
        }
    } catch (const FileError& error) {
        showError(parent, DiskWatch::tr("The version on disk can't be read. The open level stays as it was."),
                  toQt(error.what()));
    }
}

bool maySaveOver(Document& document, const QString& path, QWidget* parent) {
    const bool isOwnFile = !document.path().isEmpty() && QFileInfo(path) == QFileInfo(document.path());
    if (isOwnFile && !document.savedFile().isChanged()) {
        return true;
    }
    refuseNewerFile(pathFromQt(path));
    // The file dialog has asked about any other file.
    return !isOwnFile || confirmDiskChange(parent,
                                           DiskWatch::tr("%1 has changed on disk since it was opened or saved here.\n\n"
                                                         "Saving replaces those changes. To keep both, use Save As.")
                                               .arg(document.displayName()),
                                           DiskWatch::tr("Overwrite"), DiskWatch::tr("Cancel"));
}

bool settleTypeClashes(Document& document, QWidget* parent) {
    SharedTypesFile* file = document.typesLink().fileToSave();
    QStringList lines;
    if (file) {
        std::ranges::transform(file->clashes(), std::back_inserter(lines), toQt);
    }
    if (lines.isEmpty()) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, DiskWatch::tr("Changed on Disk"),
                    DiskWatch::tr("%1 has changed on disk where you edited it:\n\n%2\n\n"
                                  "Every other change, yours and theirs, is kept either way.")
                        .arg(pathToQt(file->present().file.filename()), lines.join('\n')),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* mine = box.addButton(DiskWatch::tr("Keep Mine"), QMessageBox::DestructiveRole);
    const QPushButton* theirs = box.addButton(DiskWatch::tr("Take Theirs"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() != mine && box.clickedButton() != theirs) {
        return false;
    }
    file->settle(box.clickedButton() == mine ? TypesSide::Mine : TypesSide::Theirs);
    return true;
}

} // namespace zonesmith
