#include "probe_section.h"

#include "number_field.h"
#include "shared_value.h"
#include "text_field.h"

namespace zonesmith {

ProbeSection::ProbeSection(Document& document)
    : InspectorSection(document, {}), name_(new TextField(tr("Probe name"))) {
    addRow(tr("Name"), name_);
    connect(name_, &TextField::edited, this, [this](const QString& name) {
        edit(tr("Rename Probe"), [&](Edit& draft) {
            for (const Slot probe : selection().probes) {
                draft.probes.modify(probe).name = name.toStdString();
            }
        });
    });
    position_ = addPair(tr("Position"), tr("Probe X"), tr("Probe Y"), [this](Axis axis, double value) {
        edit(tr("Move Probe"), [&](Edit& draft) {
            for (const Slot probe : selection().probes) {
                draft.probes.modify(probe).at.*axis = rounded(value);
            }
        });
    });
}

bool ProbeSection::applies() const { return !selection().probes.empty(); }

void ProbeSection::showValues() {
    const std::vector<Slot>& probes = selection().probes;
    setTitle(probes.size() == 1 ? tr("Probe") : tr("%L1 Probes").arg(probes.size()));
    const auto name = sharedValue(level().probes, probes, &Probe::name);
    name_->setValue(name ? std::optional(toQt(*name)) : std::nullopt);
    position_.x->setValue(sharedValue(level().probes, probes, [](const Probe& probe) { return probe.at.x; }));
    position_.y->setValue(sharedValue(level().probes, probes, [](const Probe& probe) { return probe.at.y; }));
}

} // namespace zonesmith
