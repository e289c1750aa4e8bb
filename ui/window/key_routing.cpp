#include "key_routing.h"

#include "commit_typing.h"
#include "editor.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QPointer>
#include <QTimer>

namespace zonesmith {
namespace {

/// What every text field does on every system. Others, such as Ctrl+E for the end of the line, give way to commands.
bool isEditingKey(const QKeyEvent& key) {
    using enum QKeySequence::StandardKey;
    return !key.modifiers().testFlag(Qt::ControlModifier) || key.modifiers().testFlag(Qt::AltModifier) ||
           std::ranges::any_of(std::array{Cut, Copy, Paste, SelectAll, Undo, Redo},
                               [&](auto standard) { return key.matches(standard); });
}

} // namespace

KeyRouting::KeyRouting(Editor& editor) : QObject(&editor.workspace), editor_(&editor) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyRouting::isForCommand(const QKeyEvent& key) const {
    return !isEditingKey(key) && std::ranges::any_of(editor_->commands.actions(), [&](const QAction* action) {
        return action->shortcuts().contains(QKeySequence(key.keyCombination()));
    });
}

void KeyRouting::leaveAfterEnter(QWidget& field) {
    // Once the field has had the key. It may pass the keyboard on by itself, as a property's name does to its value.
    QTimer::singleShot(0, this, [this, field = QPointer(&field)] {
        const QWidget* now = QApplication::focusWidget();
        const bool hasPassedItOn = now != field && editor_->docks.dock("inspector")->isAncestorOf(now);
        if (now && now->window() == &editor_->window && !hasPassedItOn && !QApplication::activeModalWidget()) {
            editor_->canvas().setFocus();
        }
    });
}

bool KeyRouting::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    QWidget* field = QApplication::focusWidget();
    if (!isTypingField(field) || field->window() != &editor_->window || !watched->isWidgetType()) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride && isForCommand(key)) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::KeyPress && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) &&
        (watched == field || watched == QApplication::activePopupWidget()) &&
        editor_->docks.dock("inspector")->isAncestorOf(field)) {
        leaveAfterEnter(*field);
    }
    return false;
}

} // namespace zonesmith
