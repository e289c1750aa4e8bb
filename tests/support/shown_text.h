#pragma once

#include <QCoreApplication>
#include <QLabel>

namespace zonesmith::test {

/// Why a user could not see all of the widget, else nothing.
[[nodiscard]] inline QString whyNotInView(const QWidget& widget) {
    // Each pass lays out one more level of parents.
    for (const QWidget* level = &widget; level; level = level->parentWidget()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    if (!widget.isVisible()) {
        return "hidden";
    }
    const QSize seen = widget.visibleRegion().boundingRect().size();
    const auto* label = qobject_cast<const QLabel*>(&widget);
    const bool wraps = label && label->wordWrap();
    const QSize needed = wraps ? QSize(widget.minimumSizeHint().width(), widget.heightForWidth(widget.width()))
                               : widget.minimumSizeHint();
    if (seen.isEmpty() || seen.width() < needed.width() || seen.height() < needed.height()) {
        return QString("%1x%2 pixels show of %3x%4")
            .arg(seen.width())
            .arg(seen.height())
            .arg(needed.width())
            .arg(needed.height());
    }
    return {};
}

/// The label's text if a user can read it all. Otherwise why not, which fails a comparison with the cause in sight.
[[nodiscard]] inline QString shownText(const QLabel* label) {
    const QString fault = label ? whyNotInView(*label) : "no such label";
    return fault.isEmpty() ? label->text() : "[" + fault + "]";
}

[[nodiscard]] inline QString shownText(const QWidget& within, const QString& objectName) {
    return shownText(within.findChild<QLabel*>(objectName));
}

} // namespace zonesmith::test
