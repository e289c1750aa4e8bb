#include "export_runner.h"

#include "long_work.h"
#include "plain_text.h"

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
    isCancelled_ = !runLongWork(tr("Exporting"), [&] {
        outcomes = runExportTargets(document_->level(), pathFromQt(document_->path()), which);
    });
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
