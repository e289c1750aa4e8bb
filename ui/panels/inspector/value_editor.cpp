#include "value_editor.h"

#include "icons.h"
#include "item_search.h"
#include "plain_text.h"
#include "text_field.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/model/fields.h"

#include <QAction>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenu>
#include <QPointer>
#include <QToolTip>

#include <cmath>

namespace zonesmith {
namespace {

QString referenceText(const Level& level, ItemRef item) { return toQt(distinctTitleOf(level, item)); }

/// By id, by what completion offers, or by a name that only one zone or marker has.
std::optional<ItemRef> itemCalled(const Level& level, const QString& text) {
    const std::string typed = text.toStdString();
    std::vector<ItemRef> found;
    forEachItem(level, [&](Slot slot, const auto& item) {
        if (item.name == typed || referenceText(level, refTo(slot, item)) == text ||
            typed.ends_with(" (" + item.id + ")")) {
            found.push_back(refTo(slot, item));
        }
    });
    return found.size() == 1 ? found.front() : findItem(level, typed);
}

QStringList referenceSuggestions(const Level& level) {
    QStringList names;
    QHash<QString, int> counts;
    forEachItem(level, [&](Slot slot, const auto& item) {
        ++counts[names.emplace_back(referenceText(level, refTo(slot, item)))];
    });
    // The pieces of one map object share even their number.
    auto name = names.begin();
    forEachItem(level, [&](Slot, const auto& item) {
        *name += counts[*name] > 1 ? " (" + toQt(item.id) + ")" : QString();
        ++name;
    });
    return names;
}

QIcon swatchIcon(const QColor& color) {
    QPixmap swatch(14, 14);
    swatch.fill(color);
    return swatch;
}

} // namespace

QString kindTitle(FieldKind kind) {
    const QStringList titles{ValueEditor::tr("Bool"), ValueEditor::tr("Int"),  ValueEditor::tr("Float"),
                             ValueEditor::tr("Text"), ValueEditor::tr("Enum"), ValueEditor::tr("Colour"),
                             ValueEditor::tr("File"), ValueEditor::tr("Zone")};
    return titles[static_cast<int>(kind)];
}

QString valueText(const Value& value) {
    return value.isNull() ? QString() : toQt(value.as<std::string>() ? value.text() : toJson(value));
}

std::optional<Value> valueFromText(const QString& text, std::optional<FieldKind> kind) {
    if (!kind) {
        try {
            return parseJson(text.toStdString(), {});
        } catch (const FileError&) {
            return std::nullopt;
        }
    }
    Value value = text.toStdString();
    bool read = false;
    if (kind == FieldKind::Bool && (text == "true" || text == "false")) {
        value = text == "true";
    } else if (kind == FieldKind::Int || kind == FieldKind::Float) {
        if (const std::int64_t whole = text.toLongLong(&read); read) {
            value = whole;
        } else if (const double number = QString(text).replace(u',', u'.').toDouble(&read);
                   read && std::isfinite(number)) {
            value = number;
        }
    }
    return kind == FieldKind::Enum || fits(value, {.kind = *kind}) ? std::optional(value) : std::nullopt;
}

ValueEditor::ValueEditor(Document& document, const QString& name, std::optional<FieldKind> kind,
                         const std::vector<std::string>& choices)
    : document_(&document), kind_(kind) {
    QWidget* control = nullptr;
    if (kind == FieldKind::Bool) {
        control = check_ = new QCheckBox;
        connect(check_, &QCheckBox::clicked, this, [this] {
            setValue(!value_.value_or(Value()).boolean());
            Q_EMIT edited(check_->isChecked());
        });
    } else if (kind == FieldKind::Enum) {
        control = combo_ = new QComboBox;
        for (const std::string& choice : choices) {
            combo_->addItem(toQt(choice));
        }
        connect(combo_, &QComboBox::textActivated, this, &ValueEditor::enter);
    } else {
        control = makeTextField(name);
    }
    control->setAccessibleName(name);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    control->setMinimumWidth(50);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(control);
    setFocusProxy(control);
}

QWidget* ValueEditor::makeTextField(const QString& name) {
    text_ = new TextField(name);
    connect(text_, &TextField::edited, this, &ValueEditor::enter);
    if (kind_ == FieldKind::Color) {
        button_ = addButton("search", tr("Choose a colour"), &ValueEditor::chooseColor);
    } else if (kind_ == FieldKind::File) {
        button_ = addButton("open", tr("Choose a file"), &ValueEditor::chooseFile);
    } else if (kind_ == FieldKind::ZoneReference) {
        button_ = addButton("chevron-down", tr("Choose a zone or marker"), &ValueEditor::offerZoneChoices);
        text_->setSuggestions([this] { return referenceSuggestions(document_->level()); });
        text_->completer()->setFilterMode(Qt::MatchContains);
    }
    return text_;
}

QAction* ValueEditor::addButton(const QString& iconName, const QString& name, void (ValueEditor::*run)()) {
    QAction* action = text_->addAction(icon(iconName), QLineEdit::TrailingPosition);
    action->setText(name);
    action->setShortcut(Qt::ALT | Qt::Key_Down);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void ValueEditor::setValue(const std::optional<Value>& value) {
    value_ = value;
    const Value held = value.value_or(Value());
    QString shown = kind_ ? valueText(held) : toQt(toJson(held));
    if (check_) {
        const Qt::CheckState state = held.boolean() ? Qt::Checked : Qt::Unchecked;
        check_->setCheckState(held.as<bool>() ? state : Qt::PartiallyChecked);
        const QString other = held.isNull() ? tr("Not set") : plainMenuText(shown);
        check_->setText(value ? (held.as<bool>() ? QString() : other) : tr("Mixed"));
        return;
    }
    if (combo_) {
        combo_->setPlaceholderText(value ? shown : tr("Mixed"));
        combo_->setCurrentIndex(combo_->findText(shown));
        return;
    }
    if (kind_ == FieldKind::ZoneReference) {
        const std::optional<ItemRef> target = findItem(document_->level(), held.text());
        shown = target ? referenceText(document_->level(), *target) : shown;
    } else if (kind_ == FieldKind::Color) {
        button_->setIcon(isColorText(held.text()) ? swatchIcon(QColor(shown)) : icon("search"));
    }
    text_->setValue(value ? std::optional(shown) : std::nullopt);
}

void ValueEditor::enter(const QString& text) {
    std::optional<Value> value = valueFromText(text, kind_);
    if (text.isEmpty() && !value) {
        value = Value();
    } else if (kind_ == FieldKind::ZoneReference && !text.isEmpty()) {
        const std::optional<ItemRef> target = itemCalled(document_->level(), text);
        if (!target) {
            refuse(tr("“%1” does not name exactly one zone or marker.").arg(text));
            return;
        }
        value = readItem(document_->level(), *target, [](const auto& item) { return item.id; });
    }
    if (!value) {
        refuse(tr("“%1” is not a valid %2 value.").arg(text, kind_ ? kindTitle(*kind_) : tr("JSON")));
        return;
    }
    setValue(value);
    Q_EMIT edited(*value);
}

void ValueEditor::refuse(const QString& why) {
    setValue(value_);
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(why), this);
    Q_EMIT document_->notice(why);
}

void ValueEditor::chooseColor() {
    if (const QColor color = QColorDialog::getColor(QColor(text_->text()), this); color.isValid()) {
        enter(color.name());
    }
}

void ValueEditor::chooseFile() {
    const std::filesystem::path folder = realFolderOf(pathFromQt(document_->path()));
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a File"),
                                                      pathToQt(normalPath(folder / pathFromQt(text_->text()))));
    if (!path.isEmpty()) {
        enter(document_->path().isEmpty() ? path : pathToQt(relativePath(pathFromQt(path), folder)));
    }
}

void ValueEditor::offerZoneChoices() {
    text_->revert();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // By the time of the click, the inspector may show another zone.
    const auto refer = [editor = QPointer(this), owners = document_->selection()](ItemRef item) {
        if (editor && editor->document_->selection() == owners) {
            const Value id = readItem(editor->document_->level(), item, [](const auto& one) { return one.id; });
            editor->setValue(id);
            Q_EMIT editor->edited(id);
        }
    };
    menu->addAction(tr("&Pick on the Canvas"), this, [this, refer] {
        Q_EMIT document_->pickRequested(tr("Click the zone or marker for “%1”.").arg(text_->accessibleName()), refer);
    });
    menu->addAction(tr("&Search…"), this, [this, refer] {
        if (const auto item =
                searchForItem(document_->level(), Sought::ZonesAndMarkers, text_->accessibleName(), window())) {
            refer(*item);
        }
    });
    menu->addAction(tr("&Go to It"), this, &ValueEditor::goToZone)
        ->setEnabled(findItem(document_->level(), value_.value_or(Value()).text()).has_value());
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void ValueEditor::goToZone() {
    if (const auto target = findItem(document_->level(), value_.value_or(Value()).text())) {
        document_->goTo(*target);
    }
}

} // namespace zonesmith
