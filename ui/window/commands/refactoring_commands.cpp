#include "refactoring_commands.h"

#include "conversions.h"
#include "game_renaming.h"
#include "game_search_panel.h"
#include "levels_panel.h"
#include "rename_dialog.h"

#include <set>

namespace zonesmith {
namespace {

GameSearchPanel& revealSearch(Editor& editor) {
    editor.docks.reveal("search");
    return *editor.window.findChild<GameSearchPanel*>();
}

struct Choice {
    NamedThing thing;
    std::string name;
    QString kind;
};

Choice choiceOf(Rename which, const std::string& name, const QString& kind) {
    return {{std::move(which), Editor::tr("%1 “%2”").arg(kind, toQt(name))}, name, kind};
}

/// What is selected and the present level, and then all levels and types.
std::vector<Choice> choicesIn(Editor& editor, bool withFields) {
    const Game game = withOpenLevels(editor.project, editor.project.game());
    std::vector<Choice> choices;
    std::set<std::pair<Rename::Of, std::string>> listed;
    const auto addLevel = [&](const std::string& name) {
        if (listed.emplace(Rename::Of::Level, name).second) {
            choices.push_back(choiceOf({Rename::Of::Level, {}, name}, name, Editor::tr("level")));
        }
    };
    const auto addType = [&](const std::string& name) {
        if (name.empty() || !listed.emplace(Rename::Of::Type, name).second) {
            return;
        }
        choices.push_back(choiceOf({Rename::Of::Type, {}, name}, name, Editor::tr("type")));
        for (const std::string& field : withFields ? propertyNamesIn(game, name) : std::vector<std::string>()) {
            choices.push_back(
                choiceOf({Rename::Of::Field, name, field}, field, Editor::tr("field of %1").arg(toQt(name))));
            choices.back().thing.title = Editor::tr("field “%1” of type “%2”").arg(toQt(field), toQt(name));
        }
    };
    if (const std::optional<std::size_t> level = editor.project.levelOf(editor.document())) {
        const Selection& selection = editor.selection();
        const auto addItem = [&](const auto* item, const QString& kind) {
            if (item) {
                choices.push_back(choiceOf({Rename::Of::Place, game.nameOf(*level), item->id}, item->title(), kind));
                choices.back().name = item->name;
                addType(item->type);
            }
        };
        if (selection.zones.size() == 1) {
            addItem(&editor.document().level().zones[selection.zones.front()], Editor::tr("zone"));
        } else if (selection.probes.size() == 1) {
            addItem(asItem(&editor.document().level().probes[selection.probes.front()]), Editor::tr("marker"));
        }
        addLevel(game.nameOf(*level));
    }
    std::ranges::for_each(typeNamesIn(game), addType);
    std::ranges::for_each(game.project->levels, addLevel, &ProjectLevel::name);
    return choices;
}

void chooseAndThen(Editor& editor, const QString& title, const QString& prompt, bool withFields,
                   const std::function<void(const Choice&)>& use) {
    if (!editor.project.awaitReport()) {
        return;
    }
    std::vector<SearchRow> rows;
    for (const Choice& choice : choicesIn(editor, withFields)) {
        rows.push_back({choice.name.empty() ? toQt(choice.thing.which.from) : toQt(choice.name).simplified(),
                        choice.kind,
                        {},
                        [&use, choice] { use(choice); }});
    }
    SearchDialog(title, prompt, std::move(rows), {}, &editor.window).ask();
}

void askForNewName(Editor& editor, const Choice& choice) {
    Rename rename = choice.thing.which;
    rename.to = choice.name;
    if (RenameDialog(editor.project, Editor::tr("Rename the %1.").arg(choice.thing.title), {rename}, true,
                     &editor.window)
            .exec() == QDialog::Accepted) {
        Q_EMIT editor.project.notice(Editor::tr("Renamed the %1 in all levels.").arg(choice.thing.title));
    }
}

void offerLevelRefactorings(Editor& editor, QMenu& menu, std::size_t level) {
    const std::string& name = editor.project.game().nameOf(level);
    const Choice choice = choiceOf({Rename::Of::Level, {}, name}, name, Editor::tr("level"));
    menu.addAction(Editor::tr("Re&name…"), &editor.window, [&editor, choice] {
        if (editor.project.awaitReport()) {
            askForNewName(editor, choice);
        }
    });
    menu.addAction(Editor::tr("Find Re&ferences"), &editor.window,
                   [&editor, choice] { revealSearch(editor).showReferences(choice.thing); });
}

} // namespace

void addRefactoringCommands(Editor& editor) {
    QObject::connect(&editor.docks.levels(), &LevelsPanel::menuRequested, &editor.workspace,
                     [&editor](QMenu& ofLevel, std::size_t level) { offerLevelRefactorings(editor, ofLevel, level); });
    QMenu& menu = editor.commands.menu("project");
    const auto hasProject = [&editor] { return editor.project.isOpen(); };
    menu.addSeparator();
    editor.commands.add(menu,
                        {"searchAllLevels", Editor::tr("Search All &Levels"), "search", {"Ctrl+Shift+F"}, hasProject},
                        [&editor] { revealSearch(editor).search({}); });
    editor.commands.add(
        menu, {"findReferences", Editor::tr("Find Re&ferences…"), {}, {"Shift+F12"}, hasProject}, [&editor] {
            chooseAndThen(editor, Editor::tr("Find References"),
                          Editor::tr("Choose a level, a type, or what is selected"), false,
                          [&](const Choice& choice) { revealSearch(editor).showReferences(choice.thing); });
        });
    editor.commands.add(menu, {"renameInAllLevels", Editor::tr("Re&name in All Levels…"), {}, {"Shift+F2"}, hasProject},
                        [&editor] {
                            chooseAndThen(editor, Editor::tr("Rename in All Levels"),
                                          Editor::tr("Choose a level, a type, a field, or what is selected"), true,
                                          [&](const Choice& choice) { askForNewName(editor, choice); });
                        });
}

std::vector<SearchRow> rowsFromAllLevels(Editor& editor, const QString& query) {
    constexpr std::size_t mostRows = 50;
    const ZoneFilter filter(query.toStdString());
    if (!editor.project.isOpen() || filter.empty()) {
        return {};
    }
    const std::shared_ptr<const GameReport> report = editor.project.shareReport();
    const std::vector<Spot> found = searchGame(report->game, filter);
    std::vector<SearchRow> rows;
    for (const Spot& spot : found) {
        if (rows.size() < mostRows && spot.level != editor.project.levelOf(editor.document())) {
            rows.push_back({toQt(titleOf(*report->game.levels[spot.level].level, *spot.item)).simplified(),
                            Editor::tr("In level %1").arg(toQt(report->game.nameOf(spot.level))),
                            {},
                            [&editor, spot] { Q_EMIT editor.project.goToRequested(spot); }});
        }
    }
    if (!found.empty()) {
        rows.insert(rows.begin(), {Editor::tr("Search All Levels for “%1”").arg(query),
                                   Editor::tr("Matches: %L1").arg(found.size()),
                                   {},
                                   [&editor, query] { revealSearch(editor).search(query); }});
    }
    return rows;
}

} // namespace zonesmith
