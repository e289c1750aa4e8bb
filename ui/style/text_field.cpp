#include "text_field.h"

#include "field_shortcuts.h"

#include <QCompleter>
#include <QStringListModel>

namespace zonesmith {
namespace {

class LastItemCompleter : public QCompleter {
public:
    explicit LastItemCompleter(QLineEdit* field) : QCompleter(QStringList(), field), field_(field) {}

    [[nodiscard]] QStringList splitPath(const QString& path) const override {
        return {path.section(u',', -1).trimmed()};
    }

    [[nodiscard]] QString pathFromIndex(const QModelIndex& index) const override {
        const QString earlier = field_->text().left(field_->text().lastIndexOf(u',') + 1);
        return (earlier.isEmpty() ? earlier : earlier + u' ') + QCompleter::pathFromIndex(index);
    }

private:
    const QLineEdit* field_;
};

} // namespace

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
    useCompleter(new QCompleter(QStringList(), this), std::move(suggest));
}

void TextField::setListSuggestions(std::function<QStringList()> suggest) {
    useCompleter(new LastItemCompleter(this), std::move(suggest));
}

void TextField::useCompleter(QCompleter* completions, std::function<QStringList()> suggest) {
    suggest_ = std::move(suggest);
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
