#pragma once

#include <QLineEdit>

#include <functional>
#include <optional>

namespace zonesmith {

/// NumberField's counterpart for text: Enter or leaving commits, and Esc reverts.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(const QString& accessibleName, QWidget* parent = nullptr);

    /// No value shows as "Mixed". Emits nothing, and leaves alone what the user is typing.
    void setValue(std::optional<QString> value);
    /// Shows, greyed, while the value is empty.
    void setEmptyText(const QString& text) { emptyText_ = text; }
    /// Completions, asked for once each time that typing begins.
    void setSuggestions(std::function<QStringList()> suggest);

    /// The same for a list with commas between: they complete its last item.
    void setListSuggestions(std::function<QStringList()> suggest);

    void commit();
    void revert();

Q_SIGNALS:
    /// The user has entered another value.
    void edited(const QString& value);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void useCompleter(QCompleter* completions, std::function<QStringList()> suggest);
    void beginTyping();
    void showValue();

    std::optional<QString> value_ = QString();
    std::function<QStringList()> suggest_;
    QString emptyText_;
    bool typing_ = false;
};

} // namespace zonesmith
