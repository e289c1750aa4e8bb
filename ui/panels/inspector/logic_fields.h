#pragma once

#include "zonesmith/base/value.h"

#include <QWidget>

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace zonesmith {

class Document;

/// An editor for each key of logic, for a form to lay out.
class LogicFields : public QObject {
    Q_OBJECT

public:
    struct Row {
        std::string_view key;
        QString caption;
        QWidget* editor = nullptr;
    };

    /// `form` owns it and the editors.
    LogicFields(const Document& document, QWidget* form);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    /// `valueOf` gives null for a key that is not set, and nothing where several zones differ.
    void show(const std::function<std::optional<Value>(std::string_view key)>& valueOf);

Q_SIGNALS:
    void edited(std::string_view key, const zonesmith::Value& value);

private:
    void addFlags(const Document& document, std::string_view key, const QString& caption, const QString& tip);
    void addOnce();
    void addSeconds(std::string_view key, const QString& caption, const QString& tip);

    QWidget* form_;
    std::vector<Row> rows_;
    std::vector<std::function<void(const std::optional<Value>&)>> setters_; ///< One for each row.
};

/// Sets a key, or takes it away if `defaults` then say the same.
void setLogicKey(Object& logic, std::string_view key, const Value& value, const Object& defaults);

} // namespace zonesmith
