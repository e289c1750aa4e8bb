#include "level_section.h"

#include "number_field.h"
#include "plain_text.h"

#include <QLabel>

namespace zonesmith {

LevelSection::LevelSection(Document& document)
    : InspectorSection(document, tr("Level")), contents_(plainLabel()), precision_(new NumberField(tr("Precision"))) {
    contents_->setWordWrap(true);
    addRow(tr("Contents"), contents_);

    precision_->setRange(1e-9, 1000);
    precision_->setStep(0.001);
    precision_->setToolTip(tr("New coordinates are rounded to a multiple of this, in level pixels"));
    addRow(tr("Precision"), precision_);
    connect(precision_, &NumberField::edited, this, [this](double precision) {
        edit(tr("Change Precision"), [&](Edit& draft) { draft.settings().precision = precision; });
    });
}

bool LevelSection::applies() const { return selection().empty(); }

void LevelSection::showValues() {
    const std::size_t zones = level().zones.size();
    const std::size_t markers = markerCount(level());
    const std::size_t probes = level().probes.size() - markers;
    QStringList counts{zones == 1 ? tr("1 zone") : tr("%L1 zones").arg(zones)};
    if (markers > 0) {
        counts << (markers == 1 ? tr("1 marker") : tr("%L1 markers").arg(markers));
    }
    counts << (probes == 1 ? tr("1 probe") : tr("%L1 probes").arg(probes));
    contents_->setText(counts.join(", "));
    precision_->setValue(level().settings.precision);
}

} // namespace zonesmith
