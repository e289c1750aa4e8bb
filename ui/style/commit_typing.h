#pragma once

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QWidget>

namespace zonesmith {

[[nodiscard]] inline bool isTypingField(const QWidget* widget) {
    return qobject_cast<const QLineEdit*>(widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(widget) != nullptr;
}

/// A field takes what was typed in it when it loses the focus.
inline void commitTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        // A list's editor closes as it commits.
        if (focused->isVisible()) {
            focused->setFocus();
        }
    }
}

} // namespace zonesmith
