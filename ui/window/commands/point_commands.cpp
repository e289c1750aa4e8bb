#include "point_commands.h"

#include "command_sets.h"
#include "file_dialogs.h"
#include "plain_text.h"
#include "point_units_dialog.h"
#include "progress_dialog.h"
#include "samples.h"
#include "zonesmith/authoring/points/point_list.h"
#include "zonesmith/exporting/results_csv.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace zonesmith {
namespace {

/// Up to this many, probes are the suggestion.
constexpr std::size_t fewPoints = 200;
/// Past this many, probes are not offered: each is saved with the level and listed.
constexpr std::size_t mostImportedProbes = 10'000;

/// Which of two buttons the user chose, or nothing for Cancel.
std::optional<int> askEither(Editor& editor, const QString& title, const QString& question, const QStringList& choices,
                             int suggested) {
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Cancel, &editor.window);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& choice : choices) {
        buttons.append(box.addButton(choice, QMessageBox::AcceptRole));
    }
    box.setDefaultButton(buttons[suggested]);
    box.exec();
    const auto chosen = static_cast<int>(buttons.indexOf(qobject_cast<QPushButton*>(box.clickedButton())));
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

/// Logs hold the odd nan, or a player who fell out of the world. Returns how many were dropped.
std::size_t dropUnplaceable(PointTable& table) {
    const auto isUnplaceable = [](Vec2 point) { return !isPlaceable(point); };
    std::vector<std::string> names;
    for (std::size_t row = 0; row < table.names.size(); ++row) {
        if (!isUnplaceable(table.points[row])) {
            names.push_back(std::move(table.names[row]));
        }
    }
    table.names = std::move(names);
    return std::erase_if(table.points, isUnplaceable);
}

/// Returns how many then lie out of range, and were dropped.
std::size_t convertToPixels(PointTable& table, const PointUnits& units, double precision) {
    for (Vec2& point : table.points) {
        const Vec2 at = units.toPixels(point);
        // Rounded like all that the editor makes, unless that would pull a point back into range.
        point = isPlaceable(at) ? roundTo(precision, at) : at;
    }
    return dropUnplaceable(table);
}

void addImportedProbes(Document& document, const PointTable& table) {
    document.edit(Editor::tr("Import Points"), [&](Edit& edit) {
        for (std::size_t row = 0; row < table.points.size(); ++row) {
            Probe probe;
            probe.name = table.names.empty() ? "" : table.names[row];
            probe.at = table.points[row];
            edit.probes.add(std::move(probe));
        }
    });
}

void chooseAndImportPoints(Editor& editor) {
    const QString path =
        QFileDialog::getOpenFileName(&editor.window, Editor::tr("Import Points"), editor.files.folder(),
                                     Editor::tr("Point files (*.csv *.tsv *.txt *.log);;All files (*)"));
    if (!path.isEmpty()) {
        importPoints(editor, path);
    }
}

void exportResults(Editor& editor) {
    Document& document = editor.document();
    const Samples& samples = document.samples();
    const QString title = Editor::tr("Export Results as CSV");
    bool wantsHits = !samples.points().empty();
    if (wantsHits && !document.level().probes.empty()) {
        const std::optional<int> choice = askEither(editor, title, Editor::tr("Which results do you want?"),
                                                    {Editor::tr("&Probes' Answers"), Editor::tr("&Hits per Zone")}, 1);
        if (!choice) {
            return;
        }
        wantsHits = choice == 1;
    } else if (!wantsHits && document.level().probes.empty()) {
        showError(&editor.window, Editor::tr("There are no results yet."),
                  Editor::tr("Place probes, or import or scatter points."));
        return;
    }
    const QString start = editor.files.folder() + "/" + QFileInfo(document.displayName()).completeBaseName() +
                          (wantsHits ? "-hits.csv" : "-probes.csv");
    const QString path = askWhereToSave(&editor.window, title, start, Editor::tr("CSV files (*.csv)"), "csv");
    if (path.isEmpty()) {
        return;
    }
    try {
        if (!document.path().isEmpty() && QFileInfo(path) == QFileInfo(document.path())) {
            throw FileError(pathFromQt(path), "", "this is the level itself");
        }
        writeFileAtomically(pathFromQt(path),
                            wantsHits ? zoneHitsCsv(document.index(), samples.hits(), samples.points().size())
                                      : probeResultsCsv(document.index()));
        Q_EMIT document.notice(Editor::tr("Exported %1").arg(QFileInfo(path).fileName()));
    } catch (const FileError& error) {
        showError(&editor.window, Editor::tr("The results were not exported."), toQt(error.what()));
    }
}

} // namespace

bool isPointFile(const QString& path) {
    return QStringList{"csv", "tsv", "txt", "log"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void importPoints(Editor& editor, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    PointTable table;
    std::size_t dropped = 0;
    try {
        const bool isLoaded =
            runWithProgress(&editor.window, Editor::tr("Reading %1").arg(name), [&](const Progress& progress) {
                table = loadPointTable(pathFromQt(path), progress);
                dropped = dropUnplaceable(table);
                progress.report(1, 1);
            });
        if (!isLoaded) {
            return;
        }
        const std::optional<PointUnits> units =
            table.points.empty() ? PointUnits() : askForUnits(editor.document(), table.points, name, &editor.window);
        const double precision = editor.document().level().settings.precision;
        const auto convert = [&](const Progress&) { dropped += convertToPixels(table, *units, precision); };
        if (!units ||
            (*units != PointUnits() && !runWithProgress(&editor.window, Editor::tr("Placing %1").arg(name), convert))) {
            return;
        }
        if (table.points.empty()) {
            throw FileError(pathFromQt(path), "", "the file has no points that can be placed");
        }
    } catch (const FileError& error) {
        showError(&editor.window, Editor::tr("The points can't be imported."), toQt(error.what()));
        return;
    }

    const std::size_t count = table.points.size();
    QString summary = Editor::tr("Points in %2: %L1.").arg(count).arg(name);
    if (dropped > 0) {
        summary += ' ' + Editor::tr("Left out, as not finite or out of range: %L1.").arg(dropped);
    }
    for (const std::string& note : table.notes) {
        summary += ' ' + Editor::tr("At %1.").arg(toQt(note));
    }
    std::optional<int> choice = 1;
    if (count <= mostImportedProbes) {
        const QString question =
            Editor::tr("Probes are saved with the level, and each can expect an answer. A heat map "
                       "shows where the points gather and counts them for each zone.");
        choice = askEither(editor, Editor::tr("Import Points"), summary + "\n\n" + question,
                           {Editor::tr("As &Probes"), Editor::tr("As &Heat Map")}, count <= fewPoints ? 0 : 1);
    }
    if (!choice) {
        return;
    }
    Document& document = editor.document();
    const Box bounds = boundsOf(table.points);
    if (choice == 0) {
        addImportedProbes(document, table);
    } else {
        document.samples().setPoints(std::move(table.points), name);
    }
    editor.docks.reveal(choice == 0 ? "probes" : "hits");
    if (!bounds.intersects(editor.canvas().camera().visible())) {
        Q_EMIT document.revealRequested(bounds);
    }
    Q_EMIT document.notice(summary);
}

void addPointCommands(Editor& editor) {
    QMenu& menu = editor.commands.menu("test");
    menu.addSeparator();
    editor.commands.add(menu, {"importPoints", Editor::tr("&Import Points…"), "open"},
                        [&editor] { chooseAndImportPoints(editor); });
    editor.commands.add(menu, {"exportResults", Editor::tr("Export &Results as CSV…"), "export"},
                        [&editor] { exportResults(editor); });
}

} // namespace zonesmith
