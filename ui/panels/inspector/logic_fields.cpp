#include "logic_fields.h"

#include "flag_names.h"
#include "number_field.h"
#include "text_field.h"

#include <QCheckBox>

#include <algorithm>

namespace zonesmith {

LogicFields::LogicFields(const Document& document, QWidget* form) : QObject(form), form_(form) {
    addFlags(document, "requires", tr("Requires"), tr("It is active only while all of these flags are set."));
    addFlags(document, "unless", tr("Unless"), tr("It is active only while none of these flags is set."));
    addFlags(document, "sets", tr("Sets"), tr("Firing sets these flags."));
    addFlags(document, "clears", tr("Clears"), tr("Firing clears these flags first."));
    addOnce();
    addSeconds("delay", tr("Delay"), tr("It fires this many seconds after it is triggered"));
    addSeconds("cooldown", tr("Cooldown"), tr("After firing, it ignores triggers for this many seconds"));
}

void LogicFields::show(const std::function<std::optional<Value>(std::string_view)>& valueOf) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        setters_[row](valueOf(rows_[row].key));
    }
}

void LogicFields::addFlags(const Document& document, std::string_view key, const QString& caption, const QString& tip) {
    auto* field = new TextField(caption, form_);
    field->setToolTip(tip + u'\n' + tr("Separate flags with commas. {name} stands for those in the property “name”."));
    field->setEmptyText(tr("No flags"));
    field->setListSuggestions([&document] { return knownFlags(document); });
    connect(field, &TextField::edited, this, [this, key](const QString& text) {
        const std::vector<std::string> flags = flagsFromText(text);
        Q_EMIT edited(key, Array(flags.begin(), flags.end()));
    });
    rows_.push_back({key, caption, field});
    setters_.emplace_back([field](const std::optional<Value>& value) {
        std::vector<std::string> flags;
        if (value) {
            std::ranges::transform(value->items(), std::back_inserter(flags), &Value::text);
        }
        field->setValue(value ? std::optional(flagsText(flags)) : std::nullopt);
    });
}

void LogicFields::addOnce() {
    auto* box = new QCheckBox(tr("Only once"), form_);
    box->setAccessibleName(tr("Fires only once"));
    connect(box, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT edited("once", on); });
    rows_.push_back({"once", tr("Fires"), box});
    setters_.emplace_back([box](const std::optional<Value>& value) {
        box->setCheckState(!value ? Qt::PartiallyChecked : value->boolean() ? Qt::Checked : Qt::Unchecked);
        box->setTristate(!value);
    });
}

void LogicFields::addSeconds(std::string_view key, const QString& caption, const QString& tip) {
    constexpr double mostSeconds = 1e9;
    auto* field = new NumberField(tr("%1 in seconds").arg(caption), form_);
    field->setRange(0, mostSeconds);
    field->setStep(0.1);
    field->setToolTip(tip);
    connect(field, &NumberField::edited, this, [this, key](double seconds) { Q_EMIT edited(key, seconds); });
    rows_.push_back({key, tr("%1 (s)").arg(caption), field});
    setters_.emplace_back([field](const std::optional<Value>& value) {
        field->setValue(value ? std::optional(value->number()) : std::nullopt);
    });
}

void setLogicKey(Object& logic, std::string_view key, const Value& value, const Object& defaults) {
    const bool asksNothing = value == Value(Array()) || value == Value(false) || value == Value(0);
    if (const Value* usual = defaults.find(key); usual ? *usual == value : asksNothing) {
        logic.erase(key);
    } else {
        logic.set(key, value);
    }
}

} // namespace zonesmith
