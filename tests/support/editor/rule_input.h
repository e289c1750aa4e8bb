#pragma once

#include "editor_driver.h"
#include "panel_input.h"

namespace zonesmith::test {

/// Throws when there is none.
template <class Widget = QWidget> Widget& namedControl(QWidget& within, const QString& accessibleName) {
    for (Widget* widget : within.findChildren<Widget*>()) {
        if (widget->accessibleName() == accessibleName) {
            return *widget;
        }
    }
    throw std::runtime_error("No control is named " + accessibleName.toStdString());
}

inline const Rules& rulesOf(EditorDriver& driver) { return driver.level().settings.rules; }

} // namespace zonesmith::test
