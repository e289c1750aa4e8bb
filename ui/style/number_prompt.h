#pragma once

#include "number_field.h"

#include <QDialog>

class QFormLayout;

namespace zonesmith {

/// A small dialog that asks for a few numbers.
class NumberPrompt : public QDialog {
public:
    NumberPrompt(const QString& title, QWidget* parent);

    NumberField& addNumber(const QString& label, double value, double minimum, double maximum);
    [[nodiscard]] QFormLayout& form() const { return *form_; }

private:
    QFormLayout* form_;
};

} // namespace zonesmith
