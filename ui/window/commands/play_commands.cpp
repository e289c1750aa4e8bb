#include "command_sets.h"
#include "play_mode.h"
#include "rules_dialog.h"
#include "world_cover.h"

namespace zonesmith {
namespace {

/// The tab under the world view may belong to no game.
void leaveWorldForTheGame(Editor& editor) {
    if (!shownWorld(editor.workspace) || editor.project.levelOf(editor.document())) {
        return;
    }
    const Project& project = editor.project.project();
    const std::size_t start = project.starts.empty() ? 0 : project.findLevel(project.starts.front()).value_or(0);
    if (start < project.levels.size()) {
        Q_EMIT editor.project.goToRequested({.level = start});
    }
}

} // namespace

void addPlayCommands(Editor& editor) {
    auto* mode = new PlayMode(editor);
    const auto hasPlayer = [&editor] { return editor.document().level().settings.rules.player.has_value(); };
    const auto askForPlayer = [&editor, hasPlayer] {
        leaveWorldForTheGame(editor);
        if (!hasPlayer()) {
            editPlayer(editor.document(), &editor.window);
        }
        return hasPlayer();
    };
    QMenu& menu = editor.commands.menu("test");
    menu.addSeparator();
    editor.commands.add(menu, {"editPlayer", Editor::tr("Pla&yer…")}, [&editor] {
        if (editor.project.isOpen() && (shownWorld(editor.workspace) || editor.workspace.isEmpty())) {
            RulesDialog dialog(editor.project, &editor.window);
            dialog.showPlayer();
            dialog.exec();
        } else {
            editPlayer(editor.document(), &editor.window);
        }
    });
    editor.commands.add(
        menu, {"play", Editor::tr("Play the &Game"), "play", {"F5"}, {}, [mode] { return mode->game() != nullptr; }},
        [mode, askForPlayer] {
            if (mode->game()) {
                mode->stop();
            } else if (askForPlayer()) {
                mode->start();
            }
        });
    editor.commands.add(menu, {"playHere", Editor::tr("Play from the Pointer"), {}, {"Shift+F5"}},
                        [&editor, mode, askForPlayer] {
                            const std::optional<ToolInput> pointer = editor.canvas().pointer();
                            if (askForPlayer()) {
                                mode->start(pointer ? pointer->world : editor.canvas().camera().center);
                            }
                        });
}

} // namespace zonesmith
