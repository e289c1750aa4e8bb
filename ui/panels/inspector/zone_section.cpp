#include "zone_section.h"

#include "icons.h"
#include "level_terrain.h"
#include "number_field.h"
#include "plain_text.h"
#include "shared_value.h"
#include "text_field.h"
#include "zonesmith/authoring/edits/door_places.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/authoring/edits/zone_ids.h"
#include "zonesmith/model/map_facts.h"

#include <QComboBox>
#include <QMenu>
#include <QToolTip>

#include <set>

namespace zonesmith {
namespace {

constexpr auto readItemType = [](const auto& item) -> std::string_view { return item.type; };
constexpr auto readItemLayer = [](const auto& item) -> std::string_view { return item.layer; };

template <class Read> QStringList valuesInUse(const Level& level, Read read) {
    std::set<std::string_view> values;
    forEachItem(level, [&](Slot, const auto& item) { values.insert(read(item)); });
    values.erase("");
    QStringList list;
    for (const std::string_view value : values) {
        list.append(toQt(value));
    }
    return list;
}

QStringList typesOnOffer(const Level& level) {
    QStringList names = valuesInUse(level, readItemType);
    const auto& shared = level.settings.sharedTypes;
    for (const auto& types :
         {level.settings.types, shared ? shared->types : std::vector<ZoneType>(), readyMadeTypes()}) {
        for (const ZoneType& type : types) {
            names.append(toQt(type.name));
        }
    }
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

ZoneSection::ZoneSection(Document& document)
    : InspectorSection(document, {}), name_(new TextField(tr("Name"))), id_(new TextField(tr("Id"))),
      type_(new TextField(tr("Type"))), layer_(new TextField(tr("Layer"))), priority_(new NumberField(tr("Priority"))),
      terrain_(new QComboBox), sourceId_(new TextField(tr("Source id"))) {
    addRow(tr("Name"), name_);
    connect(name_, &TextField::edited, this, [this](const QString& text) {
        edit(selection().zones.empty() ? tr("Rename Marker") : tr("Rename Zone"), [&](Edit& draft) {
            modifyItems(draft, selection().zones, selection().probes,
                        [&](auto& item) { item.name = text.toStdString(); });
            edits::followNames(draft);
        });
    });

    id_->setToolTip(tr("What games, probes and references know it by"));
    addRow(tr("Id"), id_);
    connect(id_, &TextField::edited, this, &ZoneSection::changeId);

    addTypeRow();
    addRow(tr("Layer"), layer_);
    layer_->setSuggestions([this] { return valuesInUse(level(), readItemLayer); });
    connect(layer_, &TextField::edited, this, [this](const QString& layer) {
        edit(tr("Change Layer"), [&](Edit& draft) {
            edits::moveToLayer(draft, selection().zones, selection().probes, layer.toStdString());
        });
    });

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

    sourceId_->setReadOnly(true);
    sourceId_->setFrame(false);
    QPalette flat;
    flat.setColor(QPalette::Base, Qt::transparent);
    sourceId_->setPalette(flat);
    sourceId_->setToolTip(tr("Its object's id in the map, which games get as sourceId"));
    addRow(tr("Source id"), sourceId_);
}

bool ZoneSection::applies() const { return hasItems(); }

QString ZoneSection::titleFor(std::size_t count) const {
    if (selection().zones.empty()) {
        return count == 1 ? tr("Marker") : tr("%L1 Markers").arg(count);
    }
    if (selection().zones.size() < count) {
        return tr("%L1 Zones and Markers").arg(count);
    }
    return count == 1 ? tr("Zone") : tr("%L1 Zones").arg(count);
}

void ZoneSection::showValues() {
    const std::vector<ItemRef> chosen = items();
    const auto sharedText = [&](auto read) {
        const std::optional<std::string_view> text = sharedValue(level(), chosen, read);
        return text ? std::optional(toQt(*text)) : std::nullopt;
    };
    setTitle(titleFor(chosen.size()));
    name_->setValue(sharedText([](const auto& item) -> std::string_view { return item.name; }));
    id_->setValue(sharedText([](const auto& item) -> std::string_view { return item.id; }));
    showRow(id_, chosen.size() == 1);
    type_->setValue(sharedText(readItemType));
    layer_->setValue(sharedText(readItemLayer));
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

void ZoneSection::addTerrainRow() {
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

void ZoneSection::addTypeRow() {
    const auto setType = [this](const QString& type) {
        edit(tr("Change Type"), [&](Edit& draft) {
            edits::setItemType(draft, selection().zones, selection().probes, type.toStdString());
        });
    };
    addRow(tr("Type"), type_);
    connect(type_, &TextField::edited, this, setType);
    type_->setSuggestions([this] { return typesOnOffer(level()); });

    QAction* choose = type_->addAction(icon("chevron-down"), QLineEdit::TrailingPosition);
    choose->setText(tr("Choose a type"));
    choose->setShortcut(Qt::ALT | Qt::Key_Down);
    choose->setShortcutContext(Qt::WidgetShortcut);
    connect(choose, &QAction::triggered, this, [this, setType] {
        type_->revert();
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const QString& type : typesOnOffer(level())) {
            menu->addAction(plainMenuText(type), this, [setType, type] { setType(type); });
        }
        menu->popup(type_->mapToGlobal(type_->rect().bottomLeft()));
    });
}

void ZoneSection::changeId(const QString& id) {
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
