#include "zone_section.h"

#include "icons.h"
#include "layer_actions.h"
#include "plain_text.h"
#include "shared_value.h"
#include "text_field.h"
#include "zonesmith/authoring/edits/door_places.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/authoring/edits/zone_ids.h"

#include <QMenu>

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
    : InspectorSection(document, {}), name_(new TextField(tr("Name"))), type_(new TextField(tr("Type"))),
      layer_(new TextField(tr("Layer"))) {
    addRow(tr("Name"), name_);
    connect(name_, &TextField::edited, this, [this](const QString& text) {
        edit(selection().zones.empty() ? tr("Rename Marker") : tr("Rename Zone"), [&](Edit& draft) {
            modifyItems(draft, selection().zones, selection().probes,
                        [&](auto& item) { item.name = text.toStdString(); });
            edits::followNames(draft);
        });
    });

    addTypeRow();
    addRow(tr("Layer"), layer_);
    layer_->setEmptyText(LayerActions::title({}));
    layer_->setSuggestions([this] { return valuesInUse(level(), readItemLayer); });
    connect(layer_, &TextField::edited, this, [this](const QString& layer) {
        edit(tr("Change Layer"), [&](Edit& draft) {
            edits::moveToLayer(draft, selection().zones, selection().probes, layer.toStdString());
        });
    });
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
    name_->setEmptyText(chosen.size() == 1 ? toQt(titleOf(level(), chosen.front())) : QString());
    name_->setValue(sharedText([](const auto& item) -> std::string_view { return item.name; }));
    type_->setValue(sharedText(readItemType));
    layer_->setValue(sharedText(readItemLayer));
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

} // namespace zonesmith
