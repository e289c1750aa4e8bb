#include "number_field.h"

#include "field_shortcuts.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/vec2.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QStyleOptionSpinBox>
#include <QToolTip>

namespace zonesmith {
namespace {

QString shortestText(double value) { return QString::fromStdString(formatNumber(value)); }

std::optional<double> parseTyped(QString text) {
    bool read = false;
    const double value = text.replace(u',', u'.').toDouble(&read);
    return read && std::isfinite(value) ? std::optional(flushTiny(value)) : std::nullopt;
}

} // namespace

NumberField::NumberField(const QString& accessibleName, QWidget* parent)
    : QAbstractSpinBox(parent), minimum_(-maxCoordinate), maximum_(maxCoordinate) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setButtonSymbols(NoButtons);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    lineEdit()->setTextMargins(2, 0, 2, 0);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { typing_ = true; });
    showValue();
}

void NumberField::setRange(double minimum, double maximum) {
    minimum_ = minimum;
    maximum_ = maximum;
}

void NumberField::setStep(double step) { step_ = step; }

void NumberField::setWholeNumbers(bool whole) { whole_ = whole; }

void NumberField::setValue(std::optional<double> value) {
    value_ = value;
    if (!typing_) {
        showValue();
    }
}

std::optional<double> NumberField::value() const { return value_; }

void NumberField::commit() {
    if (!std::exchange(typing_, false)) {
        return;
    }
    if (const auto typed = parseTyped(text())) {
        enter(*typed);
        return;
    }
    if (!text().isEmpty()) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), tr("Type a number, such as 12 or -0.5."), this);
    }
    showValue();
}

void NumberField::revert() {
    typing_ = false;
    showValue();
}

void NumberField::stepBy(int steps) {
    const std::optional<double> from = typing_ ? parseTyped(text()) : value_;
    if (from) {
        typing_ = false;
        // Fifteen digits drop the noise of binary sums: 0.2 + 0.1 is 0.3.
        enter(QString::number(*from + steps * step_, 'g', 15).toDouble());
        selectAll();
    }
}

QSize NumberField::sizeHint() const { return minimumSizeHint() + QSize(fontMetrics().horizontalAdvance(u'0') * 4, 0); }

QSize NumberField::minimumSizeHint() const {
    QStyleOptionSpinBox option;
    initStyleOption(&option);
    const QSize contents(fontMetrics().horizontalAdvance(u'0') * 5, fontMetrics().height());
    return {contents.width() + 8, style()->sizeFromContents(QStyle::CT_LineEdit, &option, contents, this).height()};
}

QAbstractSpinBox::StepEnabled NumberField::stepEnabled() const {
    return isReadOnly() ? StepNone : StepUpEnabled | StepDownEnabled;
}

bool NumberField::event(QEvent* event) { return routeFieldShortcut(*event, typing_) || QAbstractSpinBox::event(event); }

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && typing_) {
        revert();
        selectAll();
        return;
    }
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        commit();
    }
    QAbstractSpinBox::keyPressEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        commit();
    }
    QAbstractSpinBox::focusOutEvent(event);
}

void NumberField::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QAbstractSpinBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

void NumberField::enter(double value) {
    const double entered = std::clamp(whole_ ? std::round(value) : value, minimum_, maximum_);
    const bool differs = std::exchange(value_, entered) != entered;
    showValue();
    if (differs) {
        Q_EMIT edited(entered);
    }
}

void NumberField::showValue() {
    const QString shown = value_ ? shortestText(*value_) : QString();
    lineEdit()->setPlaceholderText(value_ ? QString() : tr("Mixed"));
    if (shown != text()) {
        lineEdit()->setText(shown);
        lineEdit()->setCursorPosition(0);
    }
}

} // namespace zonesmith
