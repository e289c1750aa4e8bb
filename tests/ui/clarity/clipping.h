#pragma once

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace zonesmith::test {

/// Whether its own text fits in it. Text that the product elides on purpose already ends in an ellipsis.
inline bool fitsItsText(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return label->text().isEmpty() || (label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                                             : label->sizeHint().width() <= label->width() &&
                                                                   label->sizeHint().height() <= label->height());
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        return button->text().isEmpty() || qobject_cast<const QLineEdit*>(button->parent()) ||
               button->sizeHint().width() <= button->width();
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget)) {
        return !field->text().isEmpty() ||
               field->fontMetrics().horizontalAdvance(field->placeholderText()) <= field->width() - 8;
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        return box->fontMetrics().horizontalAdvance(box->currentText()) <= box->width() - 24;
    }
    const auto* tabs = qobject_cast<const QTabBar*>(&widget);
    return !tabs || tabs->sizeHint().width() <= tabs->width();
}

/// Qt keeps such docks, and tab bars that it no longer needs, outside the window.
inline bool isBehindATab(const QWidget& widget) {
    if (qobject_cast<const QDockWidget*>(&widget) || qobject_cast<const QTabBar*>(&widget)) {
        return widget.visibleRegion().isEmpty();
    }
    return widget.parentWidget() && isBehindATab(*widget.parentWidget());
}

/// Every label and control of a window that is cut off, or has no size, by its name.
inline QStringList clippedIn(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || isBehindATab(*widget)) {
            continue;
        }
        const QString text = widget->property("text").toString();
        const bool isControl = qobject_cast<const QAbstractButton*>(widget) ||
                               (widget->focusPolicy() & Qt::TabFocus) != 0 || !text.isEmpty();
        const QRect place(widget->mapTo(&window, QPoint()), widget->size());
        const auto* area = qobject_cast<const QScrollArea*>(widget);
        const bool isOverflow = widget->objectName() == "qt_toolbar_ext_button";
        if (!fitsItsText(*widget) || isOverflow || (area && area->horizontalScrollBar()->maximum() > 0) ||
            (isControl && (place.isEmpty() || place.left() < 0 || place.right() >= window.width()))) {
            faults << QString("%1 %2 %3")
                          .arg(widget->metaObject()->className(), widget->accessibleName(), text)
                          .simplified();
        }
    }
    return faults;
}

} // namespace zonesmith::test
