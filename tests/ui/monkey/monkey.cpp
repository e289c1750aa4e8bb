#include "monkey.h"

#include <QApplication>
#include <QDockWidget>

namespace zonesmith::test {

Monkey::Monkey(EditorDriver& ui, unsigned seed) : ui_(&ui), random_(seed) {
    QObject::connect(&watch_, &QTimer::timeout, &watch_, [this] {
        // Not from this timer's own signal, which would not fire again while a nested dialog runs.
        QTimer::singleShot(0, &watch_, [this] {
            answerPopup();
            answerDialog();
        });
    });
    watch_.start(1);
    // Painting after every event would take most of the time.
    ui.window().setUpdatesEnabled(false);
}

void Monkey::act() {
    const int roll = below(100);
    if (roll < 8) {
        takeTool();
    } else if (roll < 10) {
        placeMarker();
    } else if (roll < 30) {
        drag();
    } else if (roll < 40) {
        clickAround();
    } else if (roll < 50) {
        pressKey();
    } else if (roll < 58) {
        selectSome();
    } else if (roll < 76) {
        runCommand();
    } else if (roll < 79) {
        openMenu(*ui_->canvas().viewport(), ui_->canvas().camera().toScreen(place()).toPoint());
    } else {
        const QString dock = oneOf(ui_->editor().docks.all())->objectName();
        const QString id = oneIn(2) ? dock : oneOf(QStringList{"zones", "inspector", "problems"});
        ui_->editor().docks.reveal(id);
        for (int pokes = 1 + below(3); pokes > 0; --pokes) {
            pokeWithin(*ui_->window().findChild<QDockWidget*>(id)->widget());
            answerPopup();
        }
    }
    answerPopup();
    keepLevelHandy();
    // With the findings up to date, a seed takes the same course on a slow machine.
    ui_->document().finishChecks();
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (oneIn(20)) {
        paint();
    }
}

void Monkey::rest() {
    key("Esc");
    ui_->run("tool.select");
    QApplication::processEvents();
}

Vec2 Monkey::place() {
    if (const std::vector<Slot> probes = ui_->level().probes.usedSlots(); !probes.empty() && oneIn(6)) {
        return ui_->level().probes[oneOf(probes)].at;
    }
    const std::vector<Slot> zones = oneIn(2) ? ui_->document().selection().zones : ui_->level().zones.usedSlots();
    if (zones.empty() || oneIn(3)) {
        return {below(1600) / 2.0, below(1200) / 2.0};
    }
    const Shape& shape = ui_->shape(oneOf(zones));
    if (shape.outline.empty() || oneIn(3)) {
        return boundsOf(shape).center();
    }
    return oneIn(3) ? midpoint(shape.outline.front(), shape.outline.back()) : oneOf(shape.outline);
}

Qt::KeyboardModifiers Monkey::modifiers() {
    return oneIn(4) ? oneOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}) : Qt::NoModifier;
}

void Monkey::key(const QString& keys) {
    // A menu or a dialog that has just closed may still hold the keyboard.
    for (int tries = 0; tries < 3 && !ui_->window().isActiveWindow(); ++tries) {
        answerPopup();
        answerDialog();
        ui_->window().activateWindow();
        QApplication::processEvents();
    }
    ui_->key(keys);
}

void Monkey::paint() {
    ui_->window().setUpdatesEnabled(true);
    QApplication::processEvents();
    ui_->window().setUpdatesEnabled(false);
}

void Monkey::takeTool() {
    const QString command = "tool." + (oneIn(4) ? oneOf(QStringList{"select", "vertices"}) : oneOf(toolKinds()).id);
    commandsRun_.insert(command);
    ui_->run(command);
}

void Monkey::placeMarker() {
    ui_->run("tool.marker");
    ui_->click(place());
    ui_->editor().docks.reveal("inspector");
    pokeWithin(*ui_->window().findChild<QDockWidget*>("inspector")->widget());
    answerPopup();
    takeTool();
}

void Monkey::drag() {
    const Qt::KeyboardModifiers held = modifiers();
    Vec2 at = place();
    ui_->press(at, held, oneIn(20) ? Qt::MiddleButton : Qt::LeftButton);
    for (int moves = 1 + below(3); moves > 0; --moves) {
        at = oneIn(2) ? place() : at + Vec2{below(81) - 40.0, below(81) - 40.0};
        ui_->hover(at, held);
        switch (below(24)) {
        case 0: key("Esc"); break;
        case 1: key("Ctrl+Z"); break;
        case 2: pressKey(); break;
        case 3: runCommand(); break;
        case 4: paint(); break;
        default: break;
        }
    }
    ui_->release(at, held);
}

void Monkey::clickAround() {
    for (int clicks = 1 + below(5); clicks > 0; --clicks) {
        const Qt::KeyboardModifiers held = modifiers();
        ui_->click(place(), held);
    }
    if (oneIn(3)) {
        ui_->doubleClick(place());
    } else if (!oneIn(3)) {
        key("Return");
    }
}

void Monkey::pressKey() {
    key(oneOf(QStringList{"Left", "Right", "Up", "Shift+Down", "Shift+Left", "Esc", "Return", "Backspace", "Del", "Tab",
                          "Space", "Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V", "Ctrl+D", "[", "]"}));
}

void Monkey::runCommand() {
    const QMenu& fileMenu = ui_->editor().commands.menu("file");
    QList<QAction*> ofFiles = fileMenu.actions();
    for (const QMenu* inner : fileMenu.findChildren<QMenu*>()) {
        ofFiles += inner->actions();
    }
    std::vector<QAction*> actions = ui_->editor().commands.actions();
    std::erase_if(actions, [&](QAction* action) {
        const QString id = action->objectName();
        return !action->isEnabled() || ofFiles.contains(action) || id.startsWith("export") || id == "importPoints" ||
               id.contains("example", Qt::CaseInsensitive) || id == "walkFromPoints" ||
               (id.endsWith("Theme") && commandsRun_.contains(id));
    });
    const QString command = oneOf(actions)->objectName();
    commandsRun_.insert(command);
    ui_->run(command);
}

void Monkey::selectSome() {
    ui_->run("tool.select");
    for (int clicks = 0, count = 1 + below(3); clicks < count; ++clicks) {
        ui_->click(place(), clicks == 0 ? Qt::NoModifier : Qt::ShiftModifier);
    }
}

void Monkey::keepLevelHandy() {
    // A platformer with random numbers may take its whole budget after each action.
    if (const Rules& rules = ui_->level().settings.rules; rules.player &&
                                                          rules.player->movement == Movement::Platformer &&
                                                          std::ranges::any_of(rules.routes, &Route::isPlayers)) {
        ui_->document().edit("Go Top-down",
                             [](Edit& edit) { edit.settings().rules.player->movement = Movement::TopDown; });
    }
    constexpr std::size_t mostItems = 60;
    if (ui_->level().zones.size() + ui_->level().probes.size() > mostItems) {
        ui_->document().edit("Thin Out", [this](Edit& edit) {
            const auto thinOut = [this](auto& draft, const std::vector<Slot>& used) {
                for (const Slot slot : used) {
                    if (oneIn(2)) {
                        draft.remove(slot);
                    }
                }
            };
            thinOut(edit.zones, edit.level().zones.usedSlots());
            thinOut(edit.probes, edit.level().probes.usedSlots());
        });
    }
    if (oneIn(30)) {
        ui_->canvas().lookAt({400, 300}, 1);
    }
}

} // namespace zonesmith::test
