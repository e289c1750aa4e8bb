#pragma once

#include "document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace zonesmith {

class TextField;

[[nodiscard]] QString kindTitle(FieldKind kind);
/// Text as it is, and anything else as JSON.
[[nodiscard]] QString valueText(const Value& value);
/// What `text` means as a value of this kind. With no kind, it is JSON.
[[nodiscard]] std::optional<Value> valueFromText(const QString& text, std::optional<FieldKind> kind);

/// The control that suits one kind of value. With no kind, it edits JSON.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    ValueEditor(Document& document, const QString& name, std::optional<FieldKind> kind,
                const std::vector<std::string>& choices = {});

    /// Nothing shows as mixed, and null as empty.
    void setValue(const std::optional<Value>& value);

Q_SIGNALS:
    void edited(const zonesmith::Value& value);

private:
    QWidget* makeTextField(const QString& name);
    QAction* addButton(const QString& iconName, const QString& name, void (ValueEditor::*run)());
    void enter(const QString& text);
    void refuse(const QString& why);
    void chooseColor();
    void chooseFile();
    void offerZoneChoices();
    void goToZone();

    Document* document_;
    std::optional<FieldKind> kind_;
    std::optional<Value> value_;
    QCheckBox* check_ = nullptr;
    QComboBox* combo_ = nullptr;
    TextField* text_ = nullptr;
    QAction* button_ = nullptr;
};

} // namespace zonesmith
