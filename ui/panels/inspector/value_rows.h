#pragma once

#include "icons.h"
#include "plain_text.h"

#include <QGridLayout>
#include <QToolButton>

#include <algorithm>

// For rows that come and go with the values that they show.

namespace zonesmith {

[[nodiscard]] inline QGridLayout* makeValueGrid() {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    return grid;
}

/// Adds a name, its value and buttons. A name is never cut: a long one gets a line of its own.
inline void addValueRow(QGridLayout& grid, int line, QWidget* name, int nameWidth,
                        std::initializer_list<QWidget*> rest) {
    const bool isLong = nameWidth > 17 * name->fontMetrics().horizontalAdvance(u'0');
    name->setMinimumWidth(isLong ? 1 : nameWidth);
    // A grid gives a widget that ignores its size hint no more than the column's own width.
    if (!isLong && name->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored) {
        grid.setColumnMinimumWidth(0, std::max(grid.columnMinimumWidth(0), nameWidth));
    }
    grid.addWidget(name, line, 0, 1, isLong ? static_cast<int>(rest.size()) + 1 : 1);
    name->show();
    for (int column = 1; QWidget * widget : rest) {
        grid.addWidget(widget, line + (isLong ? 1 : 0), column++);
        widget->show();
    }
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
