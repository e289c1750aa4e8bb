#pragma once

#include <QApplication>
#include <QWidget>

namespace zonesmith {

/// A field takes what was typed in it when it loses the focus.
inline void commitTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace zonesmith
