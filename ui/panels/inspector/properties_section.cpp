#include "properties_section.h"

#include "shared_value.h"
#include "text_field.h"
#include "value_editor.h"
#include "value_rows.h"
#include "zonesmith/authoring/edits/logic_edits.h"
#include "zonesmith/model/property_kinds.h"

#include <QMenu>

namespace zonesmith {
namespace {

std::optional<FieldKind> evidentKind(const Value& value) {
    for (const FieldKind kind : {FieldKind::Bool, FieldKind::Int, FieldKind::Float, FieldKind::Text}) {
        if (fits(value, {.kind = kind})) {
            return kind;
        }
    }
    return std::nullopt;
}

/// Nothing when the value would be lost.
std::optional<Value> convertedValue(const Value& value, std::optional<FieldKind> kind) {
    const QString text = valueText(value);
    if (!kind) {
        return valueFromText(text, kind).value_or(value);
    }
    if (text.isEmpty() && kind != FieldKind::Text && kind != FieldKind::File) {
        const Value blank = kind == FieldKind::Color ? Value("#ffffff") : Value(0);
        return kind == FieldKind::Bool ? Value(false) : blank;
    }
    return valueFromText(text, kind);
}

} // namespace

PropertiesSection::PropertiesSection(Document& document)
    : InspectorSection(document, tr("Properties")), grid_(makeValueGrid()) {
    grid_->setColumnStretch(1, 1);
    addRow(grid_->parentWidget());
    connect(addTitleButton("add", tr("Add Property")), &QToolButton::clicked, this, &PropertiesSection::create);
}

bool PropertiesSection::applies() const { return hasItems(); }

template <class Item> const Value* PropertiesSection::freeValue(const Item& item, const std::string& name) const {
    return findField(level().settings.findType(item.type), name) ? nullptr : item.properties.find(name);
}

template <class Item>
PropertiesSection::Property PropertiesSection::propertyOf(const Item& item, const Member& member) const {
    const std::optional<FieldKind> own = ownKindOf(item, member.name);
    if (own == FieldKind::Float || own == FieldKind::Color || own == FieldKind::File) {
        return {member.name, own};
    }
    // The level would say so if it were still one of those three.
    const auto chosen = chosenKinds_.find(member.name);
    if (chosen != chosenKinds_.end() &&
        (!chosen->second || (chosen->second == FieldKind::Int && fits(member.value, {.kind = FieldKind::Int})))) {
        return {member.name, chosen->second};
    }
    const std::optional<FieldKind> kind = evidentKind(member.value);
    return {member.name, kind, kind == FieldKind::Int};
}

template <class Modify>
void PropertiesSection::editHolders(const QString& action, const std::string& name, Modify change) {
    editItems(action, [&](auto& item) {
        if (freeValue(item, name)) {
            change(item);
        }
    });
}

bool PropertiesSection::isInUse(const std::string& name) const {
    bool isUsed = false;
    forEachSelected([&](const auto& item) { isUsed = isUsed || item.properties.find(name); });
    return isUsed;
}

void PropertiesSection::showValues() {
    constexpr std::size_t mostRows = 200;
    std::vector<Property> properties;
    forEachSelected([&](const auto& item) {
        for (const Member& member : item.properties) {
            if (properties.size() < mostRows && std::ranges::count(properties, member.name, &Property::name) == 0 &&
                freeValue(item, member.name)) {
                properties.push_back(propertyOf(item, member));
            }
        }
    });
    if (properties != properties_) {
        properties_ = std::move(properties);
        rows_.clear();
        clearValueGrid(*grid_);
        grid_->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(u'0') * 9);
        for (const Property& property : properties_) {
            addProperty(property);
        }
    }
    const std::vector<ItemRef> chosen = items();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const std::string& name = properties_[index].name;
        rows_[index].first->setValue(toQt(name));
        rows_[index].second->setValue(sharedValue(level(), chosen, [&](const auto& item) {
            const Value* value = item.properties.find(name);
            return value ? *value : Value();
        }));
    }
}

void PropertiesSection::addProperty(const Property& property) {
    const std::string name = property.name;
    auto* title = new TextField(tr("Name of %1").arg(toQt(name)));
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(title, &TextField::edited, this,
            [this, name](const QString& to) { rename(name, to.trimmed().toStdString()); });
    auto* editor = new ValueEditor(document(), toQt(name), property.takesFractions ? FieldKind::Float : property.kind);
    connect(editor, &ValueEditor::edited, this, [this, name, kind = property.kind](const Value& value) {
        editItems(tr("Change Property"), [&](auto& item) {
            item.properties.set(name, value);
            setFreeKind(item, name, kind);
        });
    });

    QToolButton* kinds = makeRowButton("chevron-down", tr("Kind of %1").arg(toQt(name)));
    auto* menu = new QMenu(kinds);
    using enum FieldKind;
    for (const auto kind :
         std::initializer_list<std::optional<FieldKind>>{Bool, Int, Float, Text, Color, File, std::nullopt}) {
        QAction* action =
            menu->addAction(kind ? kindTitle(*kind) : tr("JSON"), this, [this, name, kind] { retype(name, kind); });
        action->setCheckable(kind == property.kind);
        action->setChecked(true);
    }
    connect(kinds, &QToolButton::clicked, menu, [=] { menu->popup(kinds->mapToGlobal(kinds->rect().bottomLeft())); });
    QToolButton* remove = makeRowButton("close", tr("Remove %1").arg(toQt(name)));
    connect(remove, &QToolButton::clicked, this, [this, name] {
        editHolders(tr("Remove Property"), name, [&](auto& item) { removeProperty(item, name); });
    });

    constexpr int fieldPadding = 20;
    addValueRow(*grid_, static_cast<int>(rows_.size()) * 2, title,
                fontMetrics().horizontalAdvance(toQt(name)) + fieldPadding, {editor, kinds, remove});
    rows_.emplace_back(title, editor);
}

void PropertiesSection::create() {
    std::string name = "property";
    for (int number = 2; isInUse(name); ++number) {
        name = "property" + std::to_string(number);
    }
    editItems(tr("Add Property"), [&](auto& item) {
        item.properties.set(name, "");
        item.kinds.erase(name);
    });
    if (const auto added = std::ranges::find(properties_, name, &Property::name); added != properties_.end()) {
        TextField* title = rows_[static_cast<std::size_t>(added - properties_.begin())].first;
        title->setFocus();
        title->selectAll();
    }
}

void PropertiesSection::rename(const std::string& from, const std::string& to) {
    if (to.empty() || isInUse(to)) {
        Q_EMIT document().notice(tr("A property needs a name of its own."));
        refresh();
        return;
    }
    editHolders(tr("Rename Property"), from, [&](auto& item) { edits::renamePropertiesOf(item, {{from, to}}); });
    if (const auto renamed = std::ranges::find(properties_, to, &Property::name); renamed != properties_.end()) {
        rows_[static_cast<std::size_t>(renamed - properties_.begin())].second->setFocus();
    }
}

void PropertiesSection::retype(const std::string& name, std::optional<FieldKind> kind) {
    const Value* stubborn = nullptr;
    forEachSelected([&](const auto& item) {
        if (const Value* value = freeValue(item, name); !stubborn && value && !convertedValue(*value, kind)) {
            stubborn = value;
        }
    });
    if (stubborn) {
        Q_EMIT document().notice(tr("“%1” can't be converted. Clear the value first.").arg(valueText(*stubborn)));
        return;
    }
    chosenKinds_[name] = kind;
    editHolders(tr("Change Property Kind"), name, [&](auto& item) {
        Value& value = *item.properties.find(name);
        value = convertedValue(value, kind).value_or(value);
        setFreeKind(item, name, kind);
    });
}

} // namespace zonesmith
