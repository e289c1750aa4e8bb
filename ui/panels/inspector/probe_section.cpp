#include "probe_section.h"

#include "new_zones.h"
#include "number_field.h"
#include "shared_value.h"
#include "text_field.h"
#include "zonesmith/authoring/edits/door_places.h"

#include <QCheckBox>

namespace zonesmith {

ProbeSection::ProbeSection(Document& document)
    : InspectorSection(document, {}), name_(new TextField(tr("Probe name"))),
      marker_(new QCheckBox(tr("Marker: the game gets it too"))) {
    addRow(tr("Name"), name_);
    connect(name_, &TextField::edited, this, [this](const QString& name) {
        edit(tr("Rename Probe"), [&](Edit& draft) {
            for (const Slot probe : selection().probes) {
                draft.probes.modify(probe).name = name.toStdString();
            }
            edits::followNames(draft);
        });
    });
    position_ = addPair(tr("Position"), tr("Probe X"), tr("Probe Y"), [this](Axis axis, double value) {
        edit(hasOnlyMarkers() ? tr("Move Marker") : tr("Move Probe"), [&](Edit& draft) {
            for (const Slot probe : selection().probes) {
                draft.probes.modify(probe).at.*axis = rounded(value);
            }
        });
    });
    marker_->setAccessibleName(tr("Marker"));
    marker_->setToolTip(
        tr("A marker is exported, with its type, layer, properties and tags. A probe has none of these."));
    addRow(marker_);
    connect(marker_, &QCheckBox::clicked, this, [this] {
        hasOnlyMarkers() ? makeSelectionProbes(this->document()) : makeSelectionMarkers(this->document());
        refresh();
    });
}

bool ProbeSection::hasOnlyMarkers() const {
    return std::ranges::all_of(selection().probes, [&](Slot probe) { return level().probes[probe].isMarker; });
}

bool ProbeSection::applies() const { return !selection().probes.empty(); }

void ProbeSection::showValues() {
    const std::vector<Slot>& probes = selection().probes;
    const std::optional<bool> areMarkers = sharedValue(level().probes, probes, &Probe::isMarker);
    if (areMarkers == false) {
        setTitle(probes.size() == 1 ? tr("Probe") : tr("%L1 Probes").arg(probes.size()));
    } else {
        setTitle(probes.size() == 1 ? tr("Point") : tr("%L1 Points").arg(probes.size()));
    }
    const Qt::CheckState state = areMarkers == true ? Qt::Checked : Qt::Unchecked;
    marker_->setCheckState(areMarkers.has_value() ? state : Qt::PartiallyChecked);
    showRow(name_, areMarkers == false);
    const auto name = sharedValue(level().probes, probes, &Probe::name);
    name_->setValue(name ? std::optional(toQt(*name)) : std::nullopt);
    position_.x->setValue(sharedValue(level().probes, probes, [](const Probe& probe) { return probe.at.x; }));
    position_.y->setValue(sharedValue(level().probes, probes, [](const Probe& probe) { return probe.at.y; }));
}

} // namespace zonesmith
