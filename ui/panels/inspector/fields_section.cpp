#include "fields_section.h"

#include "shared_value.h"
#include "theme.h"
#include "value_editor.h"
#include "value_rows.h"
#include "zonesmith/model/property_kinds.h"

#include <QLabel>

namespace zonesmith {

FieldsSection::FieldsSection(Document& document) : InspectorSection(document, tr("Fields")), grid_(makeValueGrid()) {
    grid_->setColumnStretch(1, 1);
    grid_->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(u'0') * 8 + 3);
    addRow(grid_->parentWidget());
}

bool FieldsSection::applies() const { return !commonFields().empty(); }

std::vector<Field> FieldsSection::commonFields() const {
    std::vector<Field> fields;
    const ZoneType* last = nullptr;
    for (const ItemRef item : items()) {
        const ZoneType* type = level().settings.findType(typeOf(level(), item));
        if (!type) {
            return {};
        }
        if (!last) {
            fields = type->fields;
        } else if (type != last) {
            std::erase_if(fields, [&](const Field& field) {
                const Field* other = findField(type, field.name);
                return !other || other->kind != field.kind || other->choices != field.choices;
            });
        }
        last = type;
    }
    return fields;
}

FieldKind FieldsSection::shownKind(const Field& field) const {
    const FieldKind kind = sharedValue(level(), items(), [&](const auto& item) {
                               return ownKindOf(item, field.name).value_or(field.kind);
                           }).value_or(field.kind);
    // Only a field has choices.
    return kind == FieldKind::Enum && field.kind != kind ? FieldKind::Text : kind;
}

void FieldsSection::showValues() {
    std::vector<Field> fields = commonFields();
    for (Field& field : fields) {
        field.kind = shownKind(field);
    }
    if (fields != fields_) {
        fields_ = std::move(fields);
        rows_.clear();
        clearValueGrid(*grid_);
        for (const Field& field : fields_) {
            addField(field);
        }
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        showField(index);
    }
}

void FieldsSection::addField(const Field& field) {
    const QString name = toQt(field.name);
    const Row row{plainLabel(name + (field.required ? " *" : "")),
                  new ValueEditor(document(), name, field.kind, field.choices),
                  makeRowButton("undo", tr("Reset %1").arg(name)), plainLabel()};
    row.caption->setToolTip(plainToolTip(tr("%1: %2").arg(name, kindTitle(field.kind))));
    const int line = static_cast<int>(rows_.size()) * 3;
    addValueRow(*grid_, line, row.caption, row.caption->sizeHint().width(), {row.editor, row.reset});
    grid_->addWidget(row.complaint, line + 2, 1, 1, 2);
    connect(row.editor, &ValueEditor::edited, this, [this, field](const Value& value) { setField(field, value); });
    connect(row.reset, &QToolButton::clicked, this, [this, field] { setField(field, {}); });
    rows_.push_back(row);
}

QString FieldsSection::complaintAbout(const Value& value, const Field& field, bool isOverridden) const {
    if (value.isNull() || value == Value("")) {
        return field.required ? tr("Required") : QString();
    }
    if (isOverridden) {
        return {};
    }
    if (!fits(value, field)) {
        return tr("Not a valid %1").arg(kindTitle(field.kind));
    }
    const bool isLost = field.kind == FieldKind::ZoneReference && !level().zones.find(value.text()) &&
                        !level().probes.find(value.text());
    return isLost ? tr("No such zone") : QString();
}

void FieldsSection::showField(std::size_t index) {
    const Row& row = rows_[index];
    const auto fieldOf = [&](const auto& item) -> const Field& {
        return *findField(level().settings.findType(item.type), fields_[index].name);
    };
    row.editor->setValue(sharedValue(level(), items(), [&](const auto& item) { return valueOf(item, fieldOf(item)); }));
    bool overridden = false;
    QString complaint;
    forEachSelected([&](const auto& item) {
        const Field& field = fieldOf(item);
        overridden = overridden || item.properties.find(field.name);
        if (complaint.isEmpty()) {
            complaint = complaintAbout(valueOf(item, field), field, overridesKind(item, field));
        }
    });
    row.caption->setForegroundRole(overridden ? QPalette::WindowText : QPalette::PlaceholderText);
    row.reset->setEnabled(overridden);
    QPalette colors;
    colors.setColor(QPalette::WindowText, themeColors().error);
    row.complaint->setPalette(colors);
    row.complaint->setText(complaint);
    row.complaint->setVisible(!complaint.isEmpty());
}

void FieldsSection::setField(const Field& shown, const Value& value) {
    editItems(value.isNull() ? tr("Reset Field") : tr("Change Field"), [&](auto& item) {
        if (value.isNull()) {
            removeProperty(item, shown.name);
            return;
        }
        // An override lasts while the value is entered as one of its kind.
        const std::optional<FieldKind> own = ownKindOf(item, shown.name);
        if (own != shown.kind && !(own == FieldKind::Enum && shown.kind == FieldKind::Text)) {
            item.kinds.erase(shown.name);
        }
        item.properties.set(shown.name, value);
    });
}

} // namespace zonesmith
