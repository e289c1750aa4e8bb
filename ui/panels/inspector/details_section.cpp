#include "details_section.h"

#include "level_terrain.h"
#include "number_field.h"
#include "plain_text.h"
#include "shared_value.h"
#include "text_field.h"
#include "zonesmith/authoring/edits/door_places.h"
#include "zonesmith/authoring/edits/zone_ids.h"
#include "zonesmith/model/map_facts.h"

#include <QComboBox>
#include <QToolTip>

namespace zonesmith {

DetailsSection::DetailsSection(Document& document)
    : InspectorSection(document, tr("Details")), id_(new TextField(tr("Id"))),
      priority_(new NumberField(tr("Priority"))), terrain_(new QComboBox), sourceId_(new TextField(tr("Source id"))) {
    priority_->setWholeNumbers(true);
    priority_->setButtonSymbols(QAbstractSpinBox::UpDownArrows);
    priority_->setToolTip(tr("Where zones overlap, the higher priority is listed first"));
    addRow(tr("Priority"), priority_);
    connect(priority_, &NumberField::edited, this, [this](double priority) {
        edit(tr("Change Priority"), [&](Edit& draft) {
            for (const Slot zone : selection().zones) {
                draft.zones.modify(zone).priority = static_cast<int>(priority);
            }
        });
    });
    addTerrainRow();

    id_->setToolTip(tr("What games, probes and references know it by"));
    addRow(tr("Id"), id_);
    connect(id_, &TextField::edited, this, &DetailsSection::changeId);

    sourceId_->setReadOnly(true);
    sourceId_->setFrame(false);
    QPalette flat;
    flat.setColor(QPalette::Base, Qt::transparent);
    sourceId_->setPalette(flat);
    sourceId_->setToolTip(tr("Its object's id in the map, which games get as sourceId"));
    addRow(tr("Source id"), sourceId_);
}

void DetailsSection::showValues() {
    const std::vector<ItemRef> chosen = items();
    const auto sharedText = [&](auto read) {
        const std::optional<std::string_view> text = sharedValue(level(), chosen, read);
        return text ? std::optional(toQt(*text)) : std::nullopt;
    };
    id_->setValue(sharedText([](const auto& item) -> std::string_view { return item.id; }));
    showRow(id_, chosen.size() == 1);
    const std::optional<QString> source = sharedText([](const auto& item) { return sourceIdOf(item.origin); });
    sourceId_->setValue(source);
    showRow(sourceId_, source && !source->isEmpty());

    const std::vector<Slot>& zones = selection().zones;
    showRow(priority_, !zones.empty());
    showRow(terrain_, !zones.empty());
    if (!zones.empty()) {
        priority_->setValue(sharedValue(level().zones, zones, &Zone::priority));
        const auto rowOf = [](const Zone& zone) { return zone.terrain ? static_cast<int>(*zone.terrain) + 1 : 0; };
        terrain_->setCurrentIndex(sharedValue(level().zones, zones, rowOf).value_or(-1));
    }
}

void DetailsSection::addTerrainRow() {
    terrain_->setAccessibleName(tr("Terrain"));
    terrain_->setToolTip(tr("What the zone is to a body that moves through the level"));
    terrain_->setPlaceholderText(tr("Mixed"));
    for (const std::optional<TerrainKind> kind : terrainChoices) {
        terrain_->addItem(kind ? titleOf(kind) : tr("None"));
    }
    addRow(tr("Terrain"), terrain_);
    connect(terrain_, &QComboBox::activated, this, [this](int row) {
        edit(tr("Change Terrain"), [&](Edit& draft) {
            for (const Slot zone : selection().zones) {
                draft.zones.modify(zone).terrain = terrainChoices.at(static_cast<std::size_t>(row));
            }
        });
    });
}

void DetailsSection::changeId(const QString& id) {
    const QString trimmed = id.trimmed();
    bool accepted = true;
    edit(tr("Change Id"), [&](Edit& draft) {
        const ItemRef item = items().front();
        accepted =
            (item.isMarker ? edits::changeProbeId : edits::changeZoneId)(draft, item.slot, trimmed.toStdString());
    });
    if (!accepted) {
        const QString needed = selection().zones.empty() ? tr("A marker needs an id.") : tr("A zone needs an id.");
        const QString why = trimmed.isEmpty() ? needed : tr("Another zone or a probe has the id “%1”.").arg(trimmed);
        QToolTip::showText(id_->mapToGlobal(id_->rect().bottomLeft()), plainToolTip(why), id_);
        Q_EMIT document().notice(why);
    }
}

} // namespace zonesmith
