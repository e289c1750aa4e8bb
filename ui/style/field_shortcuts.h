#pragma once

#include <QKeyEvent>

namespace zonesmith {

/// Gives Esc to a field that is being typed in, and undo and redo to the window when it is not.
/// Returns whether `event` was such a shortcut and is now settled.
[[nodiscard]] inline bool routeFieldShortcut(QEvent& event, bool typing) {
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(event);
    const bool settled =
        typing ? key.key() == Qt::Key_Escape : key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    if (settled) {
        event.setAccepted(typing);
    }
    return settled;
}

} // namespace zonesmith
