#include "backdrop_section.h"

#include "choose_backdrop.h"
#include "gesture_slider.h"
#include "icons.h"
#include "number_field.h"
#include "plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace zonesmith {

BackdropSection::BackdropSection(Document& document)
    : InspectorSection(document, tr("Backdrop")), image_(new QPushButton),
      scale_(new NumberField(tr("Backdrop scale"))), opacity_(new GestureSlider(tr("Backdrop opacity"))),
      percent_(plainLabel()) {
    remove_ = addTitleButton(QStringLiteral("delete"), tr("Remove the backdrop"));
    connect(remove_, &QToolButton::clicked, this,
            [this] { edit(tr("Remove Backdrop"), [](Edit& draft) { draft.settings().backdrop.reset(); }); });

    image_->setAccessibleName(tr("Choose a backdrop image"));
    image_->setIcon(icon(QStringLiteral("backdrop")));
    image_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addRow(image_);
    connect(image_, &QPushButton::clicked, this, [this, &document] { chooseBackdrop(document, this); });

    position_ = addPair(tr("Position"), tr("Backdrop X"), tr("Backdrop Y"), [this](Axis axis, double value) {
        editBackdrop(tr("Move Backdrop"), [&](Backdrop& backdrop) { backdrop.position.*axis = value; });
    });

    scale_->setRange(1e-6, 1e6);
    scale_->setStep(0.1);
    scale_->setToolTip(tr("Level pixels for each pixel of the image"));
    addRow(tr("Scale"), scale_);
    connect(scale_, &NumberField::edited, this, [this](double scale) {
        editBackdrop(tr("Scale Backdrop"), [&](Backdrop& backdrop) { backdrop.scale = scale; });
    });

    opacity_->setRange(0, 100);
    percent_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    percent_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1%").arg(100)));
    auto* row = new QWidget;
    row->setMinimumHeight(scale_->sizeHint().height());
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(opacity_, 1);
    line->addWidget(percent_);
    addRow(tr("Opacity"), row);
    connect(opacity_, &GestureSlider::previewed, this, &BackdropSection::previewOpacity);
    connect(opacity_, &GestureSlider::finished, this,
            [&document] { document.commitPreview(tr("Change Backdrop Opacity")); });
}

bool BackdropSection::applies() const { return selection().empty(); }

void BackdropSection::showValues() {
    const std::optional<Backdrop>& backdrop = level().settings.backdrop;
    remove_->setVisible(backdrop.has_value());
    for (QWidget* field : {position_.x->parentWidget(), static_cast<QWidget*>(scale_), opacity_->parentWidget()}) {
        showRow(field, backdrop.has_value());
    }
    if (!backdrop) {
        image_->setText(tr("Choose Image…"));
        image_->setToolTip(tr("Show the level's art behind its zones"));
        return;
    }
    constexpr int nameWidth = 180;
    image_->setText(
        plainMenuText(fontMetrics().elidedText(pathToQt(backdrop->image.filename()), Qt::ElideMiddle, nameWidth)));
    image_->setToolTip(plainToolTip(tr("%1\nClick to choose another image.").arg(pathToQt(backdrop->image))));
    position_.setValue(backdrop->position);
    scale_->setValue(backdrop->scale);
    opacity_->setValue(qRound(backdrop->opacity * 100));
    percent_->setText(tr("%1%").arg(opacity_->value()));
}

void BackdropSection::editBackdrop(const QString& action, const std::function<void(Backdrop&)>& editing) {
    edit(action, [&](Edit& draft) {
        if (auto& backdrop = draft.settings().backdrop) {
            editing(*backdrop);
        }
    });
}

void BackdropSection::previewOpacity(int percent) {
    document().preview([percent](Edit& draft) {
        if (auto& backdrop = draft.settings().backdrop) {
            backdrop->opacity = percent / 100.0;
        }
    });
}

} // namespace zonesmith
