#include "game_exports.h"

#include "commit_typing.h"
#include "conversions.h"
#include "export_dialog.h"
#include "long_work.h"
#include "present_game.h"
#include "project_files.h"
#include "report_dialog.h"
#include "zonesmith/exporting/game_export.h"
#include <QDir>

namespace zonesmith {
namespace {

void tellOfGameExport(Editor& editor, const Game& game, const GameExport& done) {
    QStringList errors;
    QStringList warnings;
    std::ranges::transform(done.errors, std::back_inserter(errors), toQt);
    std::ranges::transform(done.warnings, std::back_inserter(warnings), toQt);
    std::size_t whole = 0;
    for (std::size_t level = 0; level < done.levels.size(); ++level) {
        const QString name = toQt(game.nameOf(level));
        bool isWhole = !done.levels[level].empty();
        for (const ExportOutcome& outcome : done.levels[level]) {
            isWhole = isWhole && outcome.error.empty() && !outcome.isCancelled;
            if (!outcome.error.empty()) {
                errors << Editor::tr("%1: %2").arg(name, toQt(outcome.error));
            }
            if (!outcome.warning.empty()) {
                warnings << Editor::tr("%1: %2").arg(name, toQt(outcome.warning));
            }
        }
        whole += isWhole ? 1 : 0;
    }
    QString headline = Editor::tr("Exported %L1 of %L2 levels.").arg(whole).arg(game.levels.size());
    if (!done.shared.empty()) {
        headline += Editor::tr(" See %1").arg(QDir::toNativeSeparators(pathToQt(done.shared.front().parent_path())));
    }
    Q_EMIT editor.project.notice(headline);
    for (const QString& warning : std::as_const(warnings)) {
        errors << Editor::tr("Warning: %1").arg(warning);
    }
    if (!errors.isEmpty()) {
        ReportDialog(&editor.window, Editor::tr("Export All"), headline, errors).exec();
    }
}

void runGameExport(Editor& editor) {
    commitTyping();
    editor.document().cancelPreview();
    const PresentGame present(editor.project);
    Game game;
    GameExport done;
    if (runLongWork(Editor::tr("Exporting All Levels"), [&] {
            game = present.read();
            done = exportGame(game);
        })) {
        tellOfGameExport(editor, game, done);
    } else {
        Q_EMIT editor.project.notice(Editor::tr("The export was stopped. Some levels may have been written."));
    }
}

} // namespace

void exportAll(Editor& editor) {
    const auto mayHaveTargets = [](const GameLevel& held) {
        return held.level ? !held.level->settings.exports.empty() : held.error.empty();
    };
    if (editor.project.project().exports.empty() &&
        std::ranges::none_of(editor.project.game().levels, mayHaveTargets)) {
        editProjectTargets(editor);
    } else {
        runGameExport(editor);
    }
}

void editProjectTargets(Editor& editor) {
    ExportDialog dialog(editor.project.game(), &editor.window);
    if (dialog.exec() == QDialog::Accepted &&
        tryOrTell(editor, Editor::tr("The project was not changed."),
                  [&] { editor.project.replaceInProject(&Project::exports, dialog.targets()); }) &&
        dialog.wantsExport()) {
        runGameExport(editor);
    }
}

} // namespace zonesmith
