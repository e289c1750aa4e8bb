#pragma once

#include <QAbstractSpinBox>

#include <optional>

namespace zonesmith {

/// Shows a double in its shortest exact form and accepts a dot or a comma. Unlike QDoubleSpinBox it rounds nothing.
class NumberField : public QAbstractSpinBox {
    Q_OBJECT

public:
    explicit NumberField(const QString& accessibleName, QWidget* parent = nullptr);

    /// The coordinate limits by default.
    void setRange(double minimum, double maximum);
    void setStep(double step);
    void setWholeNumbers(bool whole);

    /// No value shows as "Mixed". Emits nothing.
    void setValue(std::optional<double> value);
    [[nodiscard]] std::optional<double> value() const;

Q_SIGNALS:
    /// The user has entered or stepped to another value.
    void edited(double value);
};

} // namespace zonesmith
