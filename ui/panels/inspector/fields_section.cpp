#include "fields_section.h"

#include "shared_value.h"
#include "theme.h"
#include "value_editor.h"
#include "value_rows.h"
#include "zonesmith/model/fields.h"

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
    for (const Slot slot : selection().zones) {
        const ZoneType* type = level().settings.findType(level().zones[slot].type);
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

void FieldsSection::showValues() {
    if (std::vector<Field> fields = commonFields(); fields != fields_) {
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
    const Row row{plainLabel(fontMetrics().elidedText(name, Qt::ElideRight, 110) + (field.required ? " *" : "")),
                  new ValueEditor(document(), name, field.kind, field.choices),
                  makeRowButton("undo", tr("Reset %1").arg(name)), plainLabel()};
    row.caption->setToolTip(plainToolTip(tr("%1: %2").arg(name, kindTitle(field.kind))));
    const int line = static_cast<int>(rows_.size()) * 2;
    grid_->addWidget(row.caption, line, 0);
    grid_->addWidget(row.editor, line, 1);
    grid_->addWidget(row.reset, line, 2);
    grid_->addWidget(row.complaint, line + 1, 1, 1, 2);
    connect(row.editor, &ValueEditor::edited, this,
            [this, key = field.name](const Value& value) { setField(key, value); });
    connect(row.reset, &QToolButton::clicked, this, [this, key = field.name] { setField(key, {}); });
    rows_.push_back(row);
}

void FieldsSection::showField(std::size_t index) {
    const Row& row = rows_[index];
    const auto fieldOf = [&](const Zone& zone) -> const Field& {
        return *findField(level().settings.findType(zone.type), fields_[index].name);
    };
    row.editor->setValue(
        sharedValue(level().zones, selection().zones, [&](const Zone& zone) { return valueOf(zone, fieldOf(zone)); }));
    bool overridden = false;
    QString complaint;
    for (const Slot slot : selection().zones) {
        const Zone& zone = level().zones[slot];
        const Field& field = fieldOf(zone);
        const Value& value = valueOf(zone, field);
        overridden = overridden || zone.properties.find(field.name);
        if (value.isNull() || value == Value("")) {
            complaint = field.required ? tr("Required") : complaint;
        } else if (!fits(value, field)) {
            complaint = tr("Not a valid %1").arg(kindTitle(field.kind));
        } else if (field.kind == FieldKind::ZoneReference && !level().zones.find(value.text())) {
            complaint = tr("No such zone");
        }
    }
    row.caption->setForegroundRole(overridden ? QPalette::WindowText : QPalette::PlaceholderText);
    row.reset->setEnabled(overridden);
    QPalette colors;
    colors.setColor(QPalette::WindowText, themeColors().error);
    row.complaint->setPalette(colors);
    row.complaint->setText(complaint);
    row.complaint->setVisible(!complaint.isEmpty());
}

void FieldsSection::setField(const std::string& name, const Value& value) {
    edit(value.isNull() ? tr("Reset Field") : tr("Change Field"), [&](Edit& draft) {
        for (const Slot zone : selection().zones) {
            if (value.isNull()) {
                draft.zones.modify(zone).properties.erase(name);
            } else {
                draft.zones.modify(zone).properties.set(name, value);
            }
        }
    });
}

} // namespace zonesmith
