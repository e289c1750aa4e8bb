#include "export_runner.h"

#include "long_work.h"
#include "plain_text.h"
#include "present_game.h"
#include "project_session.h"
#include "zonesmith/exporting/game_export.h"

namespace zonesmith {

void ExportRunner::runAll(const std::function<void()>& showProblems) {
    run(WhichTargets::All);
    Q_EMIT document_->notice(summary());
    if (hasShapeErrors_) {
        showProblems();
        errors_ << tr("The Problems panel offers fixes.");
    }
    if (!errors_.isEmpty()) {
        const QString headline =
            written_.isEmpty() ? tr("Nothing was exported.") : tr("Exported only %1.").arg(written_.join(", "));
        showError(parent_, headline, errors_.join("\n\n"));
    }
}

void ExportRunner::runAfterSave() {
    run(WhichTargets::OnSave);
    if (!written_.isEmpty() || !errors_.isEmpty() || isCancelled_) {
        Q_EMIT document_->notice(tr("Saved %1. %2").arg(document_->displayName(), summary()));
    }
    const QStringList earlier = std::exchange(document_->exportMemory().errorsAtLastSave, errors_);
    if (!errors_.isEmpty() && errors_ != earlier) {
        showError(parent_, tr("The level was saved, but not every export was written."), errors_.join("\n\n"));
    }
}

void ExportRunner::run(WhichTargets which) {
    document_->cancelPreview();
    std::vector<ExportOutcome> outcomes;
    const Settings& settings = document_->level().settings;
    if (which == WhichTargets::OnSave && std::ranges::none_of(settings.exports, &ExportTarget::onSave)) {
        return;
    }
    if (settings.project) {
        outcomes = runWithProject(which);
    } else {
        isCancelled_ = !runLongWork(tr("Exporting"), [&] {
            outcomes = runExportTargets(document_->level(), pathFromQt(document_->path()), which);
        });
    }
    for (const ExportOutcome& outcome : outcomes) {
        if (outcome.isCancelled) {
            isCancelled_ = true;
        } else if (outcome.error.empty()) {
            written_ << pathToQt(outcome.file.filename());
        } else {
            errors_ << toQt(outcome.error);
        }
        if (!outcome.warning.empty()) {
            warnings_ << toQt(outcome.warning);
        }
        hasShapeErrors_ = hasShapeErrors_ || outcome.isRefused;
    }
}

std::vector<ExportOutcome> ExportRunner::runWithProject(WhichTargets which) {
    const ProjectSession* session = document_->project();
    const std::optional<std::size_t> level = session ? session->levelOf(*document_) : std::nullopt;
    const std::optional<PresentGame> present = level ? std::optional(PresentGame(*session)) : std::nullopt;
    const ProjectLink& link = *document_->level().settings.project;
    const std::filesystem::path file = pathFromQt(document_->path());
    std::vector<ExportOutcome> outcomes;
    GameExport shared;
    try {
        isCancelled_ = !runLongWork(tr("Exporting"), [&] {
            const Game game = present ? present->read() : readGame(readProjectFile(link.file));
            const Level whole = level ? withDoors(game, linksOf(game), *level) : withDoors(document_->level());
            outcomes = runExportTargets(whole, file, which, &game);
            const auto isWritten = [](const ExportOutcome& one) { return one.error.empty() && !one.isCancelled; };
            if (whole.settings.exports == link.exports && std::ranges::any_of(outcomes, isWritten)) {
                shared = exportSharedFiles(game);
            }
        });
    } catch (const FileError& error) {
        errors_ << toQt(error.what());
    }
    std::ranges::transform(shared.errors, std::back_inserter(errors_), toQt);
    std::ranges::transform(shared.warnings, std::back_inserter(warnings_), toQt);
    return outcomes;
}

QString ExportRunner::summary() const {
    if (!errors_.isEmpty()) {
        return tr("Not exported: %1").arg(errors_.front());
    }
    if (isCancelled_) {
        return written_.isEmpty() ? tr("Nothing was exported.") : tr("Exported only %1.").arg(written_.join(", "));
    }
    const QString exported = tr("Exported %1").arg(written_.join(", "));
    return warnings_.isEmpty() ? exported : tr("%1. Warning: %2").arg(exported, warnings_.front());
}

} // namespace zonesmith
