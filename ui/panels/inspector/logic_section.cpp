#include "logic_section.h"

#include "flag_names.h"
#include "logic_fields.h"
#include "shared_value.h"
#include "value_rows.h"
#include "zonesmith/model/flags.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace zonesmith {

LogicSection::LogicSection(Document& document)
    : InspectorSection(document, tr("Logic")), unfold_(addTitleButton("add", tr("Add logic: flags, once or a delay"))),
      fields_(new LogicFields(document, this)), note_(plainLabel()) {
    for (const LogicFields::Row& row : fields_->rows()) {
        QToolButton* reset = makeRowButton("undo", tr("%1: as the type says").arg(row.caption));
        connect(reset, &QToolButton::clicked, this, [this, key = row.key] {
            editLogic(tr("Reset Logic"), [key](Object& own, const Object&) { own.erase(key); });
        });
        resets_.push_back(reset);
        auto* line = new QHBoxLayout(new QWidget);
        line->setContentsMargins({});
        line->setSpacing(2);
        line->addWidget(row.editor, 1);
        line->addWidget(reset);
        addRow(row.caption, line->parentWidget());
    }
    note_->setObjectName("logicNote");
    note_->setForegroundRole(QPalette::PlaceholderText);
    note_->setWordWrap(true);
    note_->setMinimumWidth(1);
    addRow(note_);
    connect(fields_, &LogicFields::edited, this, [this](std::string_view key, const Value& value) {
        editLogic(tr("Change Logic"),
                  [&](Object& own, const Object& defaults) { setLogicKey(own, key, value, defaults); });
    });
    connect(unfold_, &QToolButton::clicked, this, [this] {
        unfoldedFor_ = selection().zones;
        refresh();
        fields_->rows().front().editor->setFocus();
    });
}

bool LogicSection::applies() const { return !selection().zones.empty() && selection().probes.empty(); }

const Object& LogicSection::defaultsOf(const Zone& zone) const {
    static const Object none;
    const ZoneType* type = level().settings.findType(zone.type);
    return type ? type->logic : none;
}

void LogicSection::editLogic(const QString& action, const std::function<void(Object&, const Object&)>& change) {
    unfoldedFor_ = selection().zones;
    edit(action, [&](Edit& draft) {
        for (const Slot slot : selection().zones) {
            Zone& zone = draft.zones.modify(slot);
            change(zone.logic, defaultsOf(zone));
        }
    });
}

void LogicSection::showValues() {
    const std::vector<Slot>& zones = selection().zones;
    const auto anyZone = [&](const auto& test) {
        return std::ranges::any_of(zones, [&](Slot slot) { return test(level().zones[slot]); });
    };
    if (unfoldedFor_ != zones) {
        unfoldedFor_.clear();
    }
    const bool isOpen =
        !unfoldedFor_.empty() || anyZone([&](const Zone& zone) { return hasLogic(level().settings, zone); });
    unfold_->setVisible(!isOpen);
    for (std::size_t number = 0; const LogicFields::Row& row : fields_->rows()) {
        showRow(row.editor->parentWidget(), isOpen);
        resets_[number++]->setVisible(isOpen && anyZone([&](const Zone& zone) {
                                          return zone.logic.find(row.key) && defaultsOf(zone).find(row.key);
                                      }));
    }
    note_->setText(isOpen ? note() : QString());
    showRow(note_, !note_->text().isEmpty());
    if (!isOpen) {
        return;
    }
    fields_->show([&](std::string_view key) {
        return sharedValue(level().zones, zones, [&](const Zone& zone) {
            const Value* own = zone.logic.find(key);
            const Value* value = own ? own : defaultsOf(zone).find(key);
            return value ? *value : Value();
        });
    });
}

QString LogicSection::note() const {
    const Zone* zone = onlyZone();
    if (!zone) {
        return {};
    }
    QStringList inherited;
    QStringList sentences;
    const Value resolved = resolvedLogic(level().settings, *zone);
    for (const LogicFields::Row& row : fields_->rows()) {
        const Value* own = zone->logic.find(row.key);
        const Value* given = own ? own : defaultsOf(*zone).find(row.key);
        if (given && !own) {
            inherited << toQt(std::string(row.key));
        }
        if (given && given->items() != resolved[row.key].items()) {
            std::vector<std::string> flags;
            std::ranges::transform(resolved[row.key].items(), std::back_inserter(flags), &Value::text);
            sentences << tr("%1: %2.").arg(row.caption, flags.empty() ? tr("no flags") : flagsText(flags));
        }
    }
    if (!inherited.isEmpty()) {
        sentences << tr("From the type “%1”: %2.").arg(toQt(zone->type), inherited.join(", "));
    }
    return sentences.join(u' ');
}

} // namespace zonesmith
