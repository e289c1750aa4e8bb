#include "explain_controls.h"

#include "icons.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace zonesmith {

ExplainControls::ExplainControls(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), explanation_(&document.explanation()),
      toggle_(new QPushButton(icon("explain"), tr("Explain"), this)), method_(new QComboBox(this)),
      zone_(new QComboBox(this)) {
    toggle_->setCheckable(true);
    toggle_->setToolTip(tr("Show on the canvas why the selected probe is inside or outside a zone"));
    method_->setAccessibleName(tr("Method"));
    method_->addItems({tr("Half-plane test"), tr("Angle-sum test")});
    zone_->setAccessibleName(tr("Zone to explain"));
    zone_->setToolTip(tr("The zone to test the probe against"));
    for (QComboBox* box : {method_, zone_}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->setColumnStretch(1, 1);
    layout->addWidget(toggle_, 0, 0);
    layout->addWidget(method_, 0, 1);
    layout->addWidget(zone_, 1, 0, 1, 2);

    connect(toggle_, &QPushButton::toggled, explanation_, &Explanation::setOn);
    connect(method_, &QComboBox::activated, this, [this](int row) {
        explanation_->setMethod(static_cast<Explanation::Method>(row));
        explanation_->setOn(true);
    });
    connect(zone_, &QComboBox::activated, this, [this](int row) {
        explanation_->chooseZone(row == 0 ? std::nullopt : std::optional(zone_->itemData(row).value<Slot>()));
    });
    connect(explanation_, &Explanation::changed, this, &ExplainControls::refresh);
    connect(&document, &Document::changed, this, &ExplainControls::refresh);
    connect(&document, &Document::selectionChanged, this, &ExplainControls::refresh);
    refresh();
}

void ExplainControls::refresh() {
    toggle_->setChecked(explanation_->isOn());
    method_->setCurrentIndex(static_cast<int>(explanation_->method()));
    zone_->setVisible(explanation_->isOn());
    if (explanation_->isOn()) {
        listZones();
    }
}

void ExplainControls::listZones() {
    constexpr std::size_t mostListed = 20;
    const auto nameOfZone = [&](Slot zone) { return toQt(document_->level().zones[zone].title()); };
    std::vector<Slot> zones = explanation_->candidates(mostListed);
    zone_->clear();
    zone_->setEnabled(!zones.empty());
    if (zones.empty()) {
        zone_->addItem(explanation_->probe() ? tr("Draw a zone to test against") : tr("Select one probe to explain"));
        return;
    }
    zone_->addItem(tr("Automatic: %1").arg(nameOfZone(zones.front())));
    const std::optional<Slot> chosen = explanation_->chosenZone();
    if (chosen && std::ranges::find(zones, *chosen) == zones.end()) {
        zones.push_back(*chosen);
    }
    for (const Slot zone : zones) {
        zone_->addItem(nameOfZone(zone), zone);
    }
    zone_->setCurrentIndex(chosen ? zone_->findData(*chosen) : 0);
}

} // namespace zonesmith
