#include "zone_section.h"

#include "icons.h"
#include "number_field.h"
#include "plain_text.h"
#include "shared_value.h"
#include "text_field.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/authoring/edits/zone_ids.h"

#include <QMenu>
#include <QToolTip>

#include <set>

namespace zonesmith {
namespace {

QStringList valuesInUse(const Level& level, std::string Zone::* member) {
    std::set<std::string_view> values;
    level.zones.forEach([&](Slot, const Zone& zone) { values.insert(zone.*member); });
    values.erase("");
    QStringList list;
    for (const std::string_view value : values) {
        list.append(toQt(value));
    }
    return list;
}

QStringList typesOnOffer(const Level& level) {
    QStringList names = valuesInUse(level, &Zone::type);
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
    : InspectorSection(document, {}), name_(addText(tr("Name"), tr("Rename Zone"), &Zone::name)),
      id_(new TextField(tr("Id"))), priority_(new NumberField(tr("Priority"))) {
    id_->setToolTip(tr("What games and probes know the zone by"));
    addRow(tr("Id"), id_);
    connect(id_, &TextField::edited, this, &ZoneSection::changeId);

    addTypeRow();
    layer_ = addText(tr("Layer"), tr("Change Layer"), &Zone::layer);
    layer_->setSuggestions([this] { return valuesInUse(level(), &Zone::layer); });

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
}

bool ZoneSection::applies() const { return !selection().zones.empty(); }

void ZoneSection::showValues() {
    const std::vector<Slot>& zones = selection().zones;
    const auto sharedText = [&](std::string Zone::* member) {
        const auto text = sharedValue(level().zones, zones, member);
        return text ? std::optional(toQt(*text)) : std::nullopt;
    };
    setTitle(onlyZone() ? tr("Zone") : tr("%L1 Zones").arg(zones.size()));
    name_->setValue(sharedText(&Zone::name));
    id_->setValue(sharedText(&Zone::id));
    showRow(id_, onlyZone() != nullptr);
    type_->setValue(sharedText(&Zone::type));
    layer_->setValue(sharedText(&Zone::layer));
    priority_->setValue(sharedValue(level().zones, zones, &Zone::priority));
}

TextField* ZoneSection::addText(const QString& label, const QString& action, std::string Zone::* member) {
    auto* field = new TextField(label);
    addRow(label, field);
    connect(field, &TextField::edited, this, [this, action, member](const QString& text) {
        edit(action, [&, value = text.toStdString()](Edit& draft) {
            for (const Slot zone : selection().zones) {
                draft.zones.modify(zone).*member = value;
            }
        });
    });
    return field;
}

void ZoneSection::addTypeRow() {
    const auto setType = [this](const QString& type) {
        edit(tr("Change Type"), [&](Edit& draft) { edits::setZoneType(draft, selection().zones, type.toStdString()); });
    };
    type_ = new TextField(tr("Type"));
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
    edit(tr("Change Id"),
         [&](Edit& draft) { accepted = edits::changeZoneId(draft, selection().zones.front(), trimmed.toStdString()); });
    if (!accepted) {
        const QString why =
            trimmed.isEmpty() ? tr("A zone needs an id.") : tr("Another zone or a probe has the id “%1”.").arg(trimmed);
        QToolTip::showText(id_->mapToGlobal(id_->rect().bottomLeft()), plainToolTip(why), id_);
        Q_EMIT document().notice(why);
    }
}

} // namespace zonesmith
