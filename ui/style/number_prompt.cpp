#include "number_prompt.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace zonesmith {

NumberPrompt::NumberPrompt(const QString& title, QWidget* parent) : QDialog(parent), form_(new QFormLayout) {
    setWindowTitle(title);
    setMinimumWidth(300);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form_);
    layout->addWidget(buttons);
}

NumberField& NumberPrompt::addNumber(const QString& label, double value, double minimum, double maximum) {
    auto* field = new NumberField(label);
    field->setRange(minimum, maximum);
    field->setValue(value);
    form_->addRow(label, field);
    if (form_->rowCount() == 1) {
        field->setFocus();
        field->selectAll();
    }
    return *field;
}

} // namespace zonesmith
