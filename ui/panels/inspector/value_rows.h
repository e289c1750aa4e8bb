#pragma once

#include "icons.h"
#include "plain_text.h"

#include <QGridLayout>
#include <QToolButton>

// For rows that come and go with the values that they show.

namespace zonesmith {

[[nodiscard]] inline QGridLayout* makeValueGrid() {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    return grid;
}

/// The widgets are deleted later, since one of them may be what asked for this.
inline void clearValueGrid(QGridLayout& grid) {
    while (QLayoutItem* item = grid.takeAt(0)) {
        for (QObject* child : item->widget()->findChildren<QWidget*>()) {
            child->blockSignals(true);
        }
        item->widget()->blockSignals(true);
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
}

[[nodiscard]] inline QToolButton* makeRowButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setAccessibleName(name);
    button->setToolTip(plainToolTip(name));
    return button;
}

} // namespace zonesmith
