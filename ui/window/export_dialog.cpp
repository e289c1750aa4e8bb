#include "export_dialog.h"

#include "conversions.h"
#include "file_dialogs.h"
#include "number_field.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace zonesmith {

ExportDialog::ExportDialog(ExportTarget start, QWidget* parent)
    : QDialog(parent), start_(std::move(start)), path_(new QLineEdit(QDir::toNativeSeparators(pathToQt(start_.path)))),
      yAxis_(new QComboBox), pixelsPerUnit_(new NumberField(tr("Pixels per unit"))),
      maxVertices_(new NumberField(tr("Most vertices in a part"))) {
    setWindowTitle(tr("Export"));
    path_->setAccessibleName(tr("Game file"));
    path_->setMinimumWidth(380);
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString path = askWhereToSave(this, tr("Export To"), path_->text(), tr("Game files (*.json)"), "json");
        if (!path.isEmpty()) {
            path_->setText(QDir::toNativeSeparators(path));
        }
    });
    yAxis_->addItems({tr("Down, as in the editor"), tr("Up")});
    yAxis_->setCurrentIndex(start_.options.yUp ? 1 : 0);
    pixelsPerUnit_->setRange(1e-6, 1e6);
    pixelsPerUnit_->setValue(start_.options.pixelsPerUnit);
    maxVertices_->setWholeNumbers(true);
    maxVertices_->setRange(3, 1e6);
    maxVertices_->setValue(static_cast<double>(start_.options.maxVertices));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    connect(path_, &QLineEdit::textChanged, accept,
            [accept](const QString& text) { accept->setEnabled(!text.isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* file = new QHBoxLayout;
    file->addWidget(path_);
    file->addWidget(browse);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Game file"), file);
    form->addRow(tr("&Y axis"), yAxis_);
    form->addRow(tr("&Pixels per unit"), pixelsPerUnit_);
    form->addRow(tr("Most &vertices in a part"), maxVertices_);
    form->addRow(buttons);
    // Only once the button is in the dialog, or Enter would mean Cancel.
    accept->setDefault(true);
    path_->setFocus();
}

ExportTarget ExportDialog::target() const {
    ExportTarget target = start_;
    target.path = (start_.path.parent_path() / pathFromQt(path_->text())).lexically_normal();
    target.options.yUp = yAxis_->currentIndex() == 1;
    target.options.pixelsPerUnit = pixelsPerUnit_->value().value_or(1);
    target.options.maxVertices = static_cast<std::size_t>(maxVertices_->value().value_or(defaultMaxVertices));
    return target;
}

} // namespace zonesmith
