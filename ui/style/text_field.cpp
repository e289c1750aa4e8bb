#include "text_field.h"

#include "field_shortcuts.h"

#include <QCompleter>
#include <QStringListModel>

namespace zonesmith {

TextField::TextField(const QString& accessibleName, QWidget* parent) : QLineEdit(parent) {
    setAccessibleName(accessibleName);
    connect(this, &QLineEdit::textEdited, this, &TextField::beginTyping);
    connect(this, &QLineEdit::editingFinished, this, &TextField::commit);
}

void TextField::setValue(std::optional<QString> value) {
    value_ = std::move(value);
    if (!typing_) {
        showValue();
    }
}

void TextField::setSuggestions(std::function<QStringList()> suggest) {
    suggest_ = std::move(suggest);
    auto* completions = new QCompleter(QStringList(), this);
    completions->setCaseSensitivity(Qt::CaseInsensitive);
    setCompleter(completions);
    connect(completions, qOverload<const QString&>(&QCompleter::activated), this, &TextField::commit);
}

void TextField::commit() {
    if (std::exchange(typing_, false) && value_ != text()) {
        value_ = text();
        Q_EMIT edited(text());
    }
}

void TextField::revert() {
    typing_ = false;
    showValue();
}

bool TextField::event(QEvent* event) { return routeFieldShortcut(*event, typing_) || QLineEdit::event(event); }

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && typing_) {
        revert();
        selectAll();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void TextField::beginTyping() {
    if (!std::exchange(typing_, true) && suggest_) {
        static_cast<QStringListModel*>(completer()->model())->setStringList(suggest_());
    }
}

void TextField::showValue() {
    setPlaceholderText(value_ ? emptyText_ : tr("Mixed"));
    if (const QString shown = value_.value_or(QString()); shown != text()) {
        setText(shown);
        setCursorPosition(0);
    }
}

} // namespace zonesmith
