#include "properties_section.h"

#include "shared_value.h"
#include "text_field.h"
#include "value_editor.h"
#include "value_rows.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/model/fields.h"

#include <QMenu>

namespace zonesmith {
namespace {

std::optional<FieldKind> evidentKind(const Value& value) {
    for (const FieldKind kind : {FieldKind::Bool, FieldKind::Float, FieldKind::Text}) {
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
    if (text.isEmpty() && kind != FieldKind::Text) {
        const Value blank = kind == FieldKind::Color ? Value("#ffffff") : Value(0);
        return kind == FieldKind::Bool ? Value(false) : blank;
    }
    return valueFromText(text, kind);
}

} // namespace

PropertiesSection::PropertiesSection(Document& document)
    : InspectorSection(document, tr("Properties")), grid_(makeValueGrid()) {
    grid_->setColumnStretch(0, 2);
    grid_->setColumnStretch(1, 3);
    addRow(grid_->parentWidget());
    connect(addTitleButton("add", tr("Add Property")), &QToolButton::clicked, this, &PropertiesSection::create);
}

bool PropertiesSection::applies() const { return !selection().zones.empty(); }

const Value* PropertiesSection::freeValue(const Zone& zone, const std::string& name) const {
    return findField(level().settings.findType(zone.type), name) ? nullptr : zone.properties.find(name);
}

bool PropertiesSection::isInUse(const std::string& name) const {
    return std::ranges::any_of(selection().zones,
                               [&](Slot slot) { return level().zones[slot].properties.find(name) != nullptr; });
}

void PropertiesSection::showValues() {
    constexpr std::size_t mostRows = 200;
    std::vector<Property> properties;
    for (const Slot slot : selection().zones) {
        const Zone& zone = level().zones[slot];
        for (const auto& [name, value] : zone.properties) {
            if (properties.size() < mostRows && std::ranges::count(properties, name, &Property::first) == 0 &&
                freeValue(zone, name)) {
                const auto chosen = chosenKinds_.find(name);
                const bool holds =
                    chosen != chosenKinds_.end() && (!chosen->second || fits(value, {.kind = *chosen->second}));
                properties.emplace_back(name, holds ? chosen->second : evidentKind(value));
            }
        }
    }
    if (properties != properties_) {
        properties_ = std::move(properties);
        rows_.clear();
        clearValueGrid(*grid_);
        for (const Property& property : properties_) {
            addProperty(property);
        }
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const std::string& name = properties_[index].first;
        rows_[index].first->setValue(toQt(name));
        rows_[index].second->setValue(sharedValue(level().zones, selection().zones, [&](const Zone& zone) {
            const Value* value = zone.properties.find(name);
            return value ? *value : Value();
        }));
    }
}

void PropertiesSection::addProperty(const Property& property) {
    const std::string name = property.first;
    auto* title = new TextField(tr("Name of %1").arg(toQt(name)));
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(title, &TextField::edited, this,
            [this, name](const QString& to) { rename(name, to.trimmed().toStdString()); });
    auto* editor = new ValueEditor(document(), toQt(name), property.second);
    connect(editor, &ValueEditor::edited, this, [this, name](const Value& value) {
        edit(tr("Change Property"), [&](Edit& draft) {
            for (const Slot zone : selection().zones) {
                draft.zones.modify(zone).properties.set(name, value);
            }
        });
    });

    QToolButton* kinds = makeRowButton("chevron-down", tr("Kind of %1").arg(toQt(name)));
    auto* menu = new QMenu(kinds);
    using enum FieldKind;
    for (const auto kind :
         std::initializer_list<std::optional<FieldKind>>{Bool, Int, Float, Text, Color, std::nullopt}) {
        QAction* action =
            menu->addAction(kind ? kindTitle(*kind) : tr("JSON"), this, [this, name, kind] { retype(name, kind); });
        action->setCheckable(kind == property.second);
        action->setChecked(true);
    }
    connect(kinds, &QToolButton::clicked, menu, [=] { menu->popup(kinds->mapToGlobal(kinds->rect().bottomLeft())); });
    QToolButton* remove = makeRowButton("close", tr("Remove %1").arg(toQt(name)));
    connect(remove, &QToolButton::clicked, this, [this, name] {
        editHolders(tr("Remove Property"), name, [&](Object& properties) { properties.erase(name); });
    });

    int column = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{title, editor, kinds, remove}) {
        grid_->addWidget(widget, static_cast<int>(rows_.size()), column++);
        widget->show();
    }
    rows_.emplace_back(title, editor);
}

void PropertiesSection::create() {
    std::string name = "property";
    for (int number = 2; isInUse(name); ++number) {
        name = "property" + std::to_string(number);
    }
    edit(tr("Add Property"), [&](Edit& draft) {
        for (const Slot zone : selection().zones) {
            draft.zones.modify(zone).properties.set(name, "");
        }
    });
    if (const auto added = std::ranges::find(properties_, name, &Property::first); added != properties_.end()) {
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
    editHolders(tr("Rename Property"), from,
                [&](Object& properties) { edits::renameProperties(properties, {{from, to}}); });
    if (const auto renamed = std::ranges::find(properties_, to, &Property::first); renamed != properties_.end()) {
        rows_[static_cast<std::size_t>(renamed - properties_.begin())].second->setFocus();
    }
}

void PropertiesSection::retype(const std::string& name, std::optional<FieldKind> kind) {
    for (const Slot slot : selection().zones) {
        if (const Value* value = freeValue(level().zones[slot], name); value && !convertedValue(*value, kind)) {
            Q_EMIT document().notice(tr("“%1” can't be converted. Clear the value first.").arg(valueText(*value)));
            return;
        }
    }
    chosenKinds_[name] = kind;
    editHolders(tr("Change Property Kind"), name, [&](Object& properties) {
        Value& value = *properties.find(name);
        value = convertedValue(value, kind).value_or(value);
    });
}

void PropertiesSection::editHolders(const QString& action, const std::string& name,
                                    const std::function<void(Object&)>& editing) {
    edit(action, [&](Edit& draft) {
        for (const Slot zone : selection().zones) {
            if (freeValue(level().zones[zone], name)) {
                editing(draft.zones.modify(zone).properties);
            }
        }
    });
}

} // namespace zonesmith
