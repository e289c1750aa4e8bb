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

    /// No value shows as "Mixed". Emits nothing, and leaves alone what the user is typing.
    void setValue(std::optional<double> value);
    [[nodiscard]] std::optional<double> value() const;

    /// Takes what has been typed, as Enter does.
    void commit();
    /// Drops what has been typed, as Esc does.
    void revert();

    void stepBy(int steps) override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// The user has entered or stepped to another value.
    void edited(double value);

protected:
    [[nodiscard]] StepEnabled stepEnabled() const override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void enter(double value);
    void showValue();

    std::optional<double> value_ = 0;
    double minimum_;
    double maximum_;
    double step_ = 1;
    bool whole_ = false;
    bool typing_ = false;
};

} // namespace zonesmith
