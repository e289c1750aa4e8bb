#include "recovery.h"

#include "long_work.h"
#include "saved_file.h"
#include "types_link.h"

#include <QDir>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUndoStack>

namespace zonesmith {
namespace {

enum class RecoveryChoice : std::uint8_t { Recover, Discard, Later };

QString describeSnapshot(const Snapshot& snapshot, const QDateTime& time) {
    const QString path = pathToQt(snapshot.file);
    const std::size_t zones = snapshot.level.zones.size();
    QString text = Recovery::tr("%1\n%2, %3")
                       .arg(path.isEmpty() ? Recovery::tr("Untitled") : QDir::toNativeSeparators(path),
                            zones == 1 ? Recovery::tr("1 zone") : Recovery::tr("%L1 zones").arg(zones),
                            QLocale().toString(time, QLocale::ShortFormat));
    if (const std::string present = stampOf(path); present != snapshot.fileStamp) {
        text += present.empty() ? Recovery::tr(". The file is gone.") : Recovery::tr(". The file has changed since.");
    }
    return text;
}

RecoveryChoice askAboutRecovery(const QStringList& levels, QWidget* parent) {
    constexpr int mostListed = 8;
    QStringList paragraphs = levels.mid(0, mostListed);
    if (levels.size() > mostListed) {
        paragraphs.append(Recovery::tr("And %1 more.").arg(levels.size() - mostListed));
    }
    paragraphs.prepend(Recovery::tr("Zonesmith stopped before these changes were saved:"));
    paragraphs.append(Recovery::tr("Recover opens them in tabs, and changes no file until you save. "
                                   "Later asks again at the next start."));
    QMessageBox box(QMessageBox::Question, Recovery::tr("Recover Unsaved Work"), paragraphs.join("\n\n"),
                    QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* recover = box.addButton(Recovery::tr("&Recover"), QMessageBox::AcceptRole);
    // With no mnemonic: in a message box, the bare letter would press it.
    const QPushButton* discard = box.addButton(Recovery::tr("Discard"), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(Recovery::tr("&Later"), QMessageBox::RejectRole));
    box.setDefaultButton(recover);
    box.exec();
    if (box.clickedButton() == recover) {
        return RecoveryChoice::Recover;
    }
    return box.clickedButton() == discard ? RecoveryChoice::Discard : RecoveryChoice::Later;
}

} // namespace

Recovery::Recovery(Editor& editor, QString folder, std::chrono::milliseconds delay)
    : editor_(&editor), folder_(std::move(folder)), delay_(delay) {
    for (LevelView* view : editor.workspace.views()) {
        protect(*view);
    }
    connect(&editor.workspace, &Workspace::added, this, &Recovery::protect);
}

Recovery::~Recovery() {
    if (!editor_->window.isVisible()) {
        for (const auto& [view, autosave] : autosaves_) {
            autosave->discard();
        }
    }
}

QString Recovery::userFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void Recovery::protect(LevelView& view) {
    autosaves_[&view] = std::make_unique<Autosave>(view.document(), std::make_shared<RecoveryFile>(folder_), delay_);
    connect(&view, &LevelView::closing, this, [this, &view] {
        autosaveOf(view).discard();
        autosaves_.erase(&view);
    });
}

void Recovery::offer() {
    const std::vector<std::shared_ptr<RecoveryFile>> files = RecoveryFile::claimAbandoned(folder_);
    if (files.empty()) {
        return;
    }
    std::vector<std::pair<Snapshot, std::shared_ptr<RecoveryFile>>> readable;
    QStringList levels;
    const bool isRead = runLongWork(tr("Reading Unsaved Work"), [&] {
        for (const auto& file : files) {
            try {
                readable.emplace_back(file->read(), file);
                levels.append(describeSnapshot(readable.back().first, file->time()));
            } catch (const FileError& error) {
                levels.append(tr("Can't be recovered: %1").arg(toQt(error.what())));
            }
        }
    });
    const RecoveryChoice choice = isRead ? askAboutRecovery(levels, &editor_->window) : RecoveryChoice::Later;
    if (choice == RecoveryChoice::Discard) {
        std::ranges::for_each(files, &RecoveryFile::remove);
    } else if (choice == RecoveryChoice::Recover) {
        for (auto& [snapshot, file] : readable) {
            restore(std::move(snapshot), file);
        }
    }
}

void Recovery::restore(Snapshot snapshot, std::shared_ptr<RecoveryFile> file) {
    auto document = std::make_unique<Document>(std::move(snapshot.level), pathToQt(snapshot.file));
    document->typesLink().markRecovered(std::move(snapshot.sharedTypesAsRead));
    document->savedFile().setStamp(std::move(snapshot.fileStamp));
    document->savedFile().note();
    document->undoStack().resetClean();
    editor_->files.show(std::move(document));
    autosaveOf(editor_->workspace.current()).adopt(std::move(file));
}

} // namespace zonesmith
