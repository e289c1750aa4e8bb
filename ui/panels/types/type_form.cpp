#include "type_form.h"

#include "logic_fields.h"
#include "value_editor.h"
#include "value_rows.h"
#include "zonesmith/model/fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace zonesmith {
namespace {

int lineOfField(std::size_t index) { return static_cast<int>(index) * 2 + 1; }

} // namespace

TypeForm::TypeForm(Document& document, TypeDraft& draft, bool canShare)
    : document_(&document), draft_(&draft), grid_(makeValueGrid()) {
    auto* name = new QLineEdit(toQt(draft.type.name));
    name->setAccessibleName(tr("Type name"));
    setFocusProxy(name);
    connect(name, &QLineEdit::textEdited, this, [this](const QString& text) {
        draft_->type.name = text.trimmed().toStdString();
        Q_EMIT titleChanged();
    });
    auto* color = new ValueEditor(document, tr("Colour"), FieldKind::Color);
    color->setValue(draft.type.color);
    connect(color, &ValueEditor::edited, this, [this](const Value& value) {
        draft_->type.color = value.text();
        Q_EMIT titleChanged();
    });
    auto* shared = new QCheckBox(tr("Keep in the shared file"));
    shared->setChecked(draft.shared);
    shared->setEnabled(canShare);
    connect(shared, &QCheckBox::toggled, this, [this](bool on) {
        draft_->shared = on;
        Q_EMIT titleChanged();
    });
    auto* add = new QPushButton(icon("add"), tr("Add &Field"));
    add->setAutoDefault(false);
    add->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(add, &QPushButton::clicked, this, [this] {
        draft_->type.fields.emplace_back();
        draft_->oldFieldNames.emplace_back();
        showFields();
        grid_->itemAtPosition(lineOfField(draft_->type.fields.size() - 1), 0)->widget()->setFocus();
    });

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name);
    form->addRow(tr("Co&lour"), color);
    form->addRow(QString(), shared);
    form->addRow(grid_->parentWidget());
    form->addRow(add);
    grid_->setColumnStretch(0, 1);
    grid_->setColumnStretch(2, 1);
    showFields();
    addLogicRows(*form);
}

void TypeForm::addLogicRows(QFormLayout& form) {
    QLabel* heading = plainLabel(tr("Logic, where a zone has none of its own. {name} is the value of a field."));
    heading->setWordWrap(true);
    heading->setContentsMargins(0, 8, 0, 0);
    form.addRow(heading);
    auto* fields = new LogicFields(*document_, this);
    for (const LogicFields::Row& row : fields->rows()) {
        form.addRow(row.caption, row.editor);
    }
    fields->show([logic = Value(draft_->type.logic)](std::string_view key) { return logic[key]; });
    connect(fields, &LogicFields::edited, this,
            [this](std::string_view key, const Value& value) { setLogicKey(draft_->type.logic, key, value, {}); });
}

void TypeForm::showFields() {
    clearValueGrid(*grid_);
    int column = 0;
    for (const QString& heading : {tr("Field"), tr("Kind"), tr("Default")}) {
        grid_->addWidget(plainLabel(heading), 0, column++);
    }
    for (std::size_t index = 0; index < draft_->type.fields.size(); ++index) {
        addFieldRow(index);
    }
}

void TypeForm::addFieldRow(std::size_t index) {
    const auto field = [this, index]() -> Field& { return draft_->type.fields[index]; };
    const int line = lineOfField(index);
    auto* name = new QLineEdit(toQt(field().name));
    name->setAccessibleName(tr("Name of field %1").arg(index + 1));
    connect(name, &QLineEdit::textEdited, this,
            [field](const QString& text) { field().name = text.trimmed().toStdString(); });

    QStringList listed;
    std::ranges::transform(field().choices, std::back_inserter(listed), toQt);
    auto* choices = new QLineEdit(listed.join(", "));
    choices->setAccessibleName(tr("Choices of field %1").arg(index + 1));
    choices->setPlaceholderText(tr("Choices, separated by commas"));
    connect(choices, &QLineEdit::textEdited, this, [this, field, index](const QString& text) {
        field().choices.clear();
        for (const QString& choice : text.split(u',')) {
            if (!choice.trimmed().isEmpty()) {
                field().choices.push_back(choice.trimmed().toStdString());
            }
        }
        showDefault(index);
    });

    auto* kind = new QComboBox;
    kind->setAccessibleName(tr("Kind of field %1").arg(index + 1));
    for (std::size_t number = 0; number < fieldKindNames.size(); ++number) {
        kind->addItem(kindTitle(static_cast<FieldKind>(number)));
    }
    kind->setCurrentIndex(static_cast<int>(field().kind));
    connect(kind, &QComboBox::currentIndexChanged, this, [this, field, index, choices](int number) {
        field().kind = static_cast<FieldKind>(number);
        if (Value& held = field().defaultValue; !held.isNull()) {
            held = valueFromText(valueText(held), field().kind).value_or(held);
        }
        choices->setVisible(field().kind == FieldKind::Enum);
        showDefault(index);
    });

    QToolButton* clear = makeRowButton("undo", tr("No default for field %1").arg(index + 1));
    connect(clear, &QToolButton::clicked, this, [this, field, index] {
        field().defaultValue = {};
        showDefault(index);
    });
    auto* required = new QCheckBox(tr("Required"));
    required->setChecked(field().required);
    connect(required, &QCheckBox::toggled, this, [field](bool on) { field().required = on; });
    QToolButton* remove = makeRowButton("delete", tr("Delete field %1").arg(index + 1));
    connect(remove, &QToolButton::clicked, this, [this, place = static_cast<std::ptrdiff_t>(index)] {
        draft_->type.fields.erase(draft_->type.fields.begin() + place);
        draft_->oldFieldNames.erase(draft_->oldFieldNames.begin() + place);
        showFields();
    });

    grid_->addWidget(name, line, 0);
    grid_->addWidget(kind, line, 1);
    showDefault(index);
    grid_->addWidget(clear, line, 3);
    grid_->addWidget(required, line, 4);
    grid_->addWidget(remove, line, 5);
    grid_->addWidget(choices, line + 1, 1, 1, 4);
    name->show();
    choices->setVisible(field().kind == FieldKind::Enum);
}

void TypeForm::showDefault(std::size_t index) {
    const int line = lineOfField(index);
    if (QLayoutItem* old = grid_->itemAtPosition(line, 2)) {
        delete old->widget();
    }
    const Field& field = draft_->type.fields[index];
    auto* editor = new ValueEditor(*document_, tr("Default of field %1").arg(index + 1), field.kind, field.choices);
    editor->setValue(field.defaultValue);
    connect(editor, &ValueEditor::edited, this,
            [this, index](const Value& value) { draft_->type.fields[index].defaultValue = value; });
    grid_->addWidget(editor, line, 2);
    setTabOrder(grid_->itemAtPosition(line, 1)->widget(), editor);
}

} // namespace zonesmith
