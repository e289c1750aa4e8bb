#include "level_files.h"

#include "commit_typing.h"
#include "copied_targets.h"
#include "disk_changes.h"
#include "export_runner.h"
#include "file_dialogs.h"
#include "import_dialog.h"
#include "long_work.h"
#include "map_levels_dialog.h"
#include "plain_text.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/types_file.h"

#include <QDir>
#include <QMessageBox>
#include <QSettings>
#include <QUndoStack>

namespace zonesmith {

LevelFiles::LevelFiles(Workspace& workspace) : workspace_(&workspace) {
    new DiskWatch(workspace);
    connect(&workspace, &QTabWidget::tabCloseRequested, this,
            [this](int tab) { close(*workspace_->views()[static_cast<std::size_t>(tab)]); });
}

bool LevelFiles::open(const QString& path) {
    const QFileInfo file(path);
    for (LevelView* view : workspace_->views()) {
        if (file.exists() && QFileInfo(view->document().path()) == file) {
            workspace_->setCurrentWidget(view);
            view->setFocus();
            return true;
        }
    }
    const QString absolute = file.absoluteFilePath();
    const bool isLevel = absolute.endsWith(".zones", Qt::CaseInsensitive);
    try {
        if (!isLevel && isMapFile(pathFromQt(absolute))) {
            return openMap(absolute);
        }
        std::unique_ptr<Document> document = openDocument(absolute);
        if (!document) {
            return false;
        }
        show(std::move(document));
    } catch (const Cancelled&) {
        return false;
    } catch (const std::runtime_error& error) {
        showError(workspace_, isLevel ? tr("The level can't be opened.") : tr("The file can't be opened."),
                  toQt(error.what()));
        return false;
    }
    remember(absolute);
    const Settings& settings = workspace_->document().level().settings;
    if (const std::string warning = sharedTypesWarning(settings);
        !warning.empty() && settings.sharedTypes->types.empty()) {
        showError(workspace_, tr("The level is open, but without its shared types."), toQt(warning));
    }
    return true;
}

bool LevelFiles::openCopy(const QString& path) {
    try {
        Level level = readLevelFile(pathFromQt(path));
        level.settings.exports.clear();
        show(std::make_unique<Document>(std::move(level)));
    } catch (const FileError& error) {
        showError(workspace_, tr("The level can't be opened."), toQt(error.what()));
        return false;
    }
    return true;
}

bool LevelFiles::openMap(const QString& path) {
    std::vector<NearbyLevel> levels = levelsAround(path, *workspace_);
    std::erase_if(levels, [&](const NearbyLevel& level) { return !nameOneFile(level.links.map, pathFromQt(path)); });
    if (!levels.empty()) {
        MapLevelsDialog offer(path, std::move(levels), workspace_);
        if (offer.exec() != QDialog::Accepted) {
            return false;
        }
        const NearbyLevel* level = offer.chosen();
        if (level && level->view) {
            workspace_->setCurrentWidget(level->view);
            return true;
        }
        if (level) {
            return open(level->path);
        }
    }
    auto document = std::make_unique<Document>();
    ImportDialog dialog(document->level(), pathFromQt(path), workspace_);
    if (dialog.exec() != QDialog::Accepted || !dialog.applyTo(*document)) {
        return false;
    }
    show(std::move(document));
    remember(path);
    return true;
}

void LevelFiles::show(std::unique_ptr<Document> document) {
    LevelView& previous = workspace_->current();
    Document& old = previous.document();
    workspace_->add(std::move(document));
    if (old.path().isEmpty() && !old.isModified() && old.undoStack().count() == 0) {
        workspace_->remove(previous);
    }
}

bool LevelFiles::save(Document& document) {
    commitTyping();
    return document.path().isEmpty() ? saveAs(document) : write(document, document.path());
}

bool LevelFiles::saveAs(Document& document, const QString& newFolder) {
    const QString start = document.path().isEmpty()
                              ? (newFolder.isEmpty() ? folder() : newFolder) + "/" + document.displayName() + ".zones"
                              : document.path();
    const QString path = askWhereToSave(workspace_, tr("Save As"), start, tr("Zonesmith levels (*.zones)"), "zones");
    return !path.isEmpty() && write(document, path);
}

bool LevelFiles::saveAll() {
    commitTyping();
    int saved = 0;
    for (LevelView* view : workspace_->views()) {
        if (!view->document().isModified()) {
            continue;
        }
        if (view->document().path().isEmpty()) {
            workspace_->setCurrentWidget(view);
        }
        if (!save(view->document())) {
            workspace_->setCurrentWidget(view);
            return false;
        }
        ++saved;
    }
    if (saved != 1) {
        Q_EMIT workspace_->document().notice(saved == 0 ? tr("Every level is saved.")
                                                        : tr("Saved %L1 levels").arg(saved));
    }
    return true;
}

bool LevelFiles::write(Document& document, const QString& path) {
    try {
        if (!maySaveOver(document, path, workspace_)) {
            return false;
        }
        const Document::Adapting retargeting = askAboutTargets(document, path, workspace_);
        if (!retargeting && std::ranges::any_of(document.level().settings.exports, &ExportTarget::onSave)) {
            settleCopiedTargets(document, *workspace_);
        }
        if (!settleTypeClashes(document, workspace_)) {
            return false;
        }
        document.saveAs(path, retargeting);
    } catch (const Cancelled&) {
        Q_EMIT document.notice(tr("%1 was not saved.").arg(document.displayName()));
        return false;
    } catch (const FileError& error) {
        showError(workspace_, tr("The level was not saved. It is still open, with all its changes."),
                  toQt(error.what()));
        return false;
    }
    remember(document.path());
    Q_EMIT document.notice(tr("Saved %1").arg(document.displayName()));
    ExportRunner(document, workspace_).runAfterSave();
    return true;
}

bool LevelFiles::close(LevelView& view) {
    if (TypesLink::Edits discarded; !mayDiscard(view, discarded)) {
        return false;
    }
    workspace_->remove(view);
    return true;
}

bool LevelFiles::closeAll(const std::vector<LevelView*>& views) {
    if (!mayDiscardAll(views)) {
        return false;
    }
    for (LevelView* view : views) {
        workspace_->remove(*view);
    }
    return true;
}

bool LevelFiles::mayQuit() { return mayDiscardAll(workspace_->views()); }

bool LevelFiles::mayDiscardAll(std::vector<LevelView*> views) {
    // These come first, or another level's save would write types that are about to be discarded.
    std::ranges::stable_partition(views,
                                  [](LevelView* view) { return view->document().typesLink().hasUnsavedEdits(); });
    std::vector<TypesLink::Edits> discarded(views.size());
    for (std::size_t asked = 0; asked < views.size(); ++asked) {
        if (!mayDiscard(*views[asked], discarded[asked])) {
            while (asked-- > 0) {
                views[asked]->document().typesLink().undo(discarded[asked]);
            }
            return false;
        }
    }
    return true;
}

bool LevelFiles::mayDiscard(LevelView& view, TypesLink::Edits& discarded) {
    commitTyping();
    Document& document = view.document();
    if (!document.isModified()) {
        return true;
    }
    workspace_->setCurrentWidget(&view);
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Changes"),
                         tr("Save the changes to %1?").arg(document.displayName()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, workspace_);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Discard) {
        discarded = document.typesLink().discard();
    }
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

QStringList LevelFiles::recent() { return QSettings().value("recentFiles").toStringList(); }

QString LevelFiles::folder() const {
    const Document& document = workspace_->document();
    const std::optional<MapSource>& map = document.level().settings.map;
    const QString path = document.path().isEmpty() && map ? pathToQt(map->file) : document.path();
    const QString last = path.isEmpty() ? recent().value(0) : path;
    return last.isEmpty() ? QDir::currentPath() : QFileInfo(last).absolutePath();
}

void LevelFiles::remember(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList paths = recent();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recentFiles", paths.mid(0, mostRecent));
}

} // namespace zonesmith
