#include "scatter_dialog.h"

#include "map_backdrop.h"
#include "read_image.h"
#include "samples.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace zonesmith {
namespace {

Box areaOfBackdrop(const std::optional<Backdrop>& backdrop) {
    const QSize size = backdrop ? sizeOfImage(pathToQt(backdrop->image)) : QSize();
    if (!backdrop || size.isEmpty()) {
        return {};
    }
    const QSizeF scaled = QSizeF(size) * backdrop->scale;
    return Box::spanning(backdrop->position, backdrop->position + Vec2{scaled.width(), scaled.height()});
}

} // namespace

ScatterDialog::ScatterDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(&document), count_(new QSpinBox(this)), seed_(new QSpinBox(this)),
      area_(new QComboBox(this)) {
    setWindowTitle(tr("Scatter Sample Points"));
    setMinimumWidth(300);
    count_->setAccessibleName(tr("Points"));
    count_->setRange(1, Samples::maxScattered);
    count_->setSingleStep(500);
    count_->setValue(2000);
    seed_->setAccessibleName(tr("Seed"));
    seed_->setToolTip(tr("The same seed gives the same points"));
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    area_->setAccessibleName(tr("Area"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Scatter"));
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Points"), count_);
    form->addRow(tr("&Seed"), seed_);
    form->addRow(tr("&Area"), area_);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] {
        document_->samples().scatter(areas_[static_cast<std::size_t>(area_->currentIndex())],
                                     static_cast<std::size_t>(count_->value()),
                                     static_cast<std::uint64_t>(seed_->value()));
    });
}

void ScatterDialog::ask() {
    area_->clear();
    areas_.clear();
    offerArea(tr("Selection"), document_->selectionBounds());
    offerArea(tr("Whole level"), document_->index().extent());
    offerArea(tr("Backdrop"), areaOfBackdrop(document_->level().settings.backdrop));
    offerArea(tr("Map"), document_->mapBackdrop().bounds());
    if (areas_.empty()) {
        Q_EMIT document_->notice(tr("There is no area to scatter over. Draw a zone or set a backdrop first."));
        return;
    }
    count_->setFocus();
    count_->selectAll();
    open();
}

void ScatterDialog::offerArea(const QString& name, const Box& area) {
    if (area.width() > 0 && area.height() > 0) {
        area_->addItem(tr("%1 (%L2 × %L3)").arg(name).arg(area.width(), 0, 'f', 0).arg(area.height(), 0, 'f', 0));
        areas_.push_back(area);
    }
}

} // namespace zonesmith
