#include "inspector_section.h"

#include "icons.h"
#include "number_field.h"
#include "plain_text.h"
#include "text_field.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace zonesmith {

void InspectorSection::FieldPair::setValue(Vec2 value) const {
    x->setValue(value.x);
    y->setValue(value.y);
}

InspectorSection::InspectorSection(Document& document, const QString& title)
    : document_(&document), title_(plainLabel(title)), titleRow_(new QHBoxLayout), rows_(new QGridLayout) {
    QFont bold = title_->font();
    bold.setWeight(QFont::DemiBold);
    title_->setFont(bold);
    auto* divider = new QWidget;
    divider->setFixedHeight(1);
    divider->setBackgroundRole(QPalette::Mid);
    divider->setAutoFillBackground(true);
    titleRow_->setSpacing(2);
    titleRow_->addWidget(title_);
    titleRow_->addSpacing(6);
    titleRow_->addWidget(divider, 1);

    rows_->setColumnStretch(1, 1);
    rows_->setHorizontalSpacing(8);
    rows_->setVerticalSpacing(5);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(titleRow_);
    column->addLayout(rows_);
}

void InspectorSection::refresh() {
    const bool shown = applies();
    if (shown) {
        showValues();
    }
    setVisible(shown);
}

void InspectorSection::dropTyping() {
    for (NumberField* field : findChildren<NumberField*>()) {
        field->revert();
    }
    for (TextField* field : findChildren<TextField*>()) {
        field->revert();
    }
}

const Zone* InspectorSection::onlyZone() const {
    return selection().zones.size() == 1 ? &level().zones[selection().zones.front()] : nullptr;
}

void InspectorSection::edit(const QString& action, const Document::Editing& editing) {
    if (applies()) {
        document_->edit(action, editing);
        refresh();
    }
}

void InspectorSection::editShape(const QString& action, const std::function<void(Shape&)>& editing) {
    edit(action, [&](Edit& draft) { editing(draft.zones.modify(selection().zones.front()).shape); });
}

void InspectorSection::setTitle(const QString& title) { title_->setText(title); }

QToolButton* InspectorSection::addTitleButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setAccessibleName(name);
    button->setToolTip(name);
    titleRow_->addWidget(button);
    return button;
}

void InspectorSection::addRow(const QString& label, QWidget* field) {
    QLabel* caption = plainLabel(label);
    caption->setForegroundRole(QPalette::PlaceholderText);
    // One width for every section's captions lines their fields up.
    caption->setMinimumWidth(std::max(caption->sizeHint().width(), fontMetrics().horizontalAdvance(u'0') * 8));
    captions_[field] = caption;
    const int row = rows_->rowCount();
    rows_->addWidget(caption, row, 0);
    rows_->addWidget(field, row, 1);
}

void InspectorSection::addRow(QWidget* wide) { rows_->addWidget(wide, rows_->rowCount(), 0, 1, 2); }

void InspectorSection::showRow(QWidget* field, bool shown) {
    field->setVisible(shown);
    if (const auto caption = captions_.find(field); caption != captions_.end()) {
        caption->second->setVisible(shown);
    }
}

InspectorSection::FieldPair InspectorSection::addPair(const QString& label, const QString& xName, const QString& yName,
                                                      const std::function<void(Axis, double)>& edited) {
    auto* row = new QWidget;
    auto* fields = new QHBoxLayout(row);
    fields->setContentsMargins({});
    fields->setSpacing(5);
    const auto addField = [&](const QString& name, Axis axis) {
        auto* field = new NumberField(name);
        field->setToolTip(name);
        fields->addWidget(field);
        connect(field, &NumberField::edited, this, [edited, axis](double value) { edited(axis, value); });
        return field;
    };
    addRow(label, row);
    return {addField(xName, &Vec2::x), addField(yName, &Vec2::y)};
}

} // namespace zonesmith
