#include "convention_form.h"

#include "conversions.h"
#include "plain_text.h"
#include "zonesmith/base/json.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/project/door_guess.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include <set>

namespace zonesmith {

ConventionForm::ConventionForm(const Game& game, QWidget* parent) : QWidget(parent) {
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(18);
    Choices properties;
    Choices values{{tr("(its name)"), std::string(sources::name)},
                   {tr("(its class)"), std::string(sources::type)},
                   {tr("(its object id)"), std::string(sources::id)}};
    for (const std::string& source : sourcesIn(game)) {
        if (!source.starts_with('@')) {
            properties.emplace_back(toQt(source), source);
        }
        if (!source.starts_with('@') || source.starts_with(sources::ofMap)) {
            values.emplace_back(toQt(source), source);
        }
    }
    addObjectRows(game, properties);
    addLevelRows(values);
    addArrivalRows(values);
}

void ConventionForm::addObjectRows(const Game& game, const Choices& properties) {
    std::set<std::string> types;
    std::set<std::string> names;
    std::set<std::string> layers;
    for (const GameLevel& level : game.levels) {
        if (level.level) {
            forEachItem(*level.level, [&](Slot, const auto& item) {
                constexpr std::size_t mostNames = 500;
                types.insert(item.type);
                layers.insert(item.layer);
                if (names.size() < mostNames) {
                    names.insert(item.name);
                }
            });
        }
    }
    beginColumn(tr("Which objects are doors"));
    const auto addFilter = [this](const QString& label, const std::set<std::string>& known,
                                  std::optional<std::string>& filter) {
        Choices choices{{tr("(none)"), "\n"}};
        for (const std::string& one : known) {
            if (!one.empty()) {
                choices.emplace_back(toQt(one), patternFor(one));
            }
        }
        // No field holds a line break, so that can stand for "must have none".
        addText(
            label, tr("* stands for any text"), tr("any"), choices,
            [&filter] { return filter == "" ? "\n" : filter.value_or(""); },
            [&filter](const std::string& text) {
                filter = text.empty() ? std::nullopt : std::optional(text == "\n" ? "" : text);
            },
            {});
    };
    Match& match = convention_.match;
    addFilter(tr("Class"), types, match.type);
    addFilter(tr("Name"), names, match.name);
    addFilter(tr("Layer"), layers, match.layer);
    addText(tr("Property"), tr("Only objects that have this property"), tr("any"), properties, match.property);
    addText(
        tr("Value"), tr("* stands for any text"), tr("not empty, 0 or false"), {},
        [&match] {
            return match.value.isNull() || match.value.as<std::string>() ? match.value.text() : toJson(match.value);
        },
        [&match](const std::string& text) { match.value = text.empty() ? Value() : Value(text); },
        [&match] { return !match.property.empty(); });
    Choices levels;
    for (const ProjectLevel& level : game.project->levels) {
        levels.emplace_back(toQt(level.name), level.name);
    }
    addText(tr("Only in"), tr("The levels that it applies in. * stands for any text."), tr("all levels"), levels,
            convention_.inLevel);
    addSwitch(tr("Skip empty destinations"), tr("An object with no destination is then no door, and not a broken one"),
              convention_.skipsEmpty);
}

void ConventionForm::addLevelRows(const Choices& values) {
    beginColumn(tr("Which level they lead to"));
    const auto isBy = [this](LevelBy by) { return convention_.levelBy == by; };
    addOptions(tr("Found by"),
               {tr("its name"), tr("a property of its map"), tr("its number"), tr("the place that it holds"),
                tr("being the next in order")},
               convention_.levelBy, {});
    const Condition isWritten = [this, isBy] {
        return !convention_.level.empty() || (!isBy(LevelBy::Next) && !isBy(LevelBy::Place));
    };
    addText(tr("Level in"), tr("Where a door says its level. In a property's name, * stands for any text."),
            tr("stays in its level"), values, convention_.level, isWritten);
    Choices mapProperties;
    for (const auto& [text, source] : values) {
        if (source.starts_with(sources::ofMap)) {
            const std::string name = source.substr(sources::ofMap.size());
            mapProperties.emplace_back(toQt(name), name);
        }
    }
    addText(tr("Map property"), tr("The property that a map is known by"), {}, mapProperties, convention_.levelKey,
            [isBy] { return isBy(LevelBy::Property); });
    auto* first = new QSpinBox;
    first->setRange(-1'000'000, 1'000'000);
    addRow(
        tr("Counted from"), first, tr("The number of the first level"), [isBy] { return isBy(LevelBy::Number); },
        [this, first] { first->setValue(convention_.firstNumber); });
    connect(first, &QSpinBox::valueChanged, this, [this](int number) {
        convention_.firstNumber = number;
        announce();
    });
    const Condition hasSource = [this] { return !convention_.level.empty(); };
    addText(tr("Pattern"),
            tr("Takes that text apart, as in: warp {level},{x},{y}. It may have {place}, and * for any text."),
            tr("the whole text"), {}, convention_.pattern, hasSource);
    addText(tr("Level is called"), tr("With {} for the value, as in: level_{}"), tr("just the value"), {},
            convention_.levelName, hasSource);
    addSwitch(tr("Match names loosely"), tr("Only letters and digits count, in any case"), convention_.isLoose);
}

void ConventionForm::addArrivalRows(const Choices& values) {
    beginColumn(tr("Where they arrive"));
    const auto inPattern = [this](const char* part) { return convention_.pattern.find(part) != std::string::npos; };
    Choices places{{tr("(the door that leads back)"), std::string(sources::wayBack)},
                   {tr("(the name of the level left)"), std::string(sources::origin)}};
    places.insert(places.end(), values.begin(), values.end());
    addText(tr("Place in"), tr("Where a door says which zone or marker it leads to"), tr("no place"), places,
            convention_.place);
    const Condition hasPlace = [this, inPattern] {
        return (!convention_.place.empty() && convention_.place != sources::wayBack) || inPattern("{place}");
    };
    addText(tr("Place known by"), tr("What that value is compared with, in the other level"), tr("its id or name"),
            values, convention_.placeKey, hasPlace);
    addText(tr("Place is called"), tr("With {} for the value, as in: from_{}"), tr("just the value"), {},
            convention_.placeName, hasPlace);
    addText(tr("X in"), tr("Where a door says the point that it leads to"), tr("no point"), values, convention_.x,
            [this, inPattern] { return !convention_.x.empty() || !inPattern("{x}"); });
    addText(tr("Y in"), tr("The same as X, if that holds both numbers"), tr("no point"), values, convention_.y,
            [this] { return !convention_.x.empty() || !convention_.y.empty(); });
    const Condition hasPoint = [this, inPattern] { return !convention_.x.empty() || inPattern("{x}"); };
    addOptions(tr("Units"), {tr("pixels"), tr("tiles")}, convention_.units, hasPoint);
    addSwitch(tr("Y counts from the bottom"), {}, convention_.isYUp, hasPoint);
}

void ConventionForm::setConvention(const DoorConvention& convention) {
    convention_ = convention;
    for (const auto* showers : {&valueShowers_, &rowShowers_}) {
        std::ranges::for_each(*showers, [](const auto& show) { show(); });
    }
}

void ConventionForm::beginColumn(const QString& title) {
    QLabel* heading = plainLabel(title);
    QFont bold = heading->font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
    column_ = new QFormLayout;
    column_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    column_->setVerticalSpacing(4);
    column_->addRow(heading);
    static_cast<QHBoxLayout*>(layout())->addLayout(column_, 1);
}

void ConventionForm::addRow(const QString& label, QWidget* field, const QString& tip, const Condition& applies,
                            const std::function<void()>& showValue) {
    field->setToolTip(tip);
    if (label.isEmpty()) {
        column_->addRow(field);
    } else {
        field->setAccessibleName(label);
        column_->addRow(label, field);
    }
    valueShowers_.emplace_back([field, showValue] {
        const QSignalBlocker quiet(field);
        showValue();
    });
    if (applies) {
        rowShowers_.emplace_back([column = column_, field, applies] { column->setRowVisible(field, applies()); });
    }
}

void ConventionForm::addText(const QString& label, const QString& tip, const QString& whenEmpty, const Choices& choices,
                             const std::function<std::string()>& get,
                             const std::function<void(const std::string&)>& set, const Condition& applies) {
    const auto take = [this, choices, set](const QString& text) {
        const auto choice = std::ranges::find(choices, text, &Choices::value_type::first);
        set(choice == choices.end() ? text.toStdString() : choice->second);
        announce();
    };
    const auto shown = [choices, get] {
        const std::string value = get();
        const auto choice = std::ranges::find(choices, value, &Choices::value_type::second);
        return choice == choices.end() ? toQt(value) : choice->first;
    };
    if (choices.empty()) {
        auto* line = new QLineEdit;
        line->setPlaceholderText(whenEmpty);
        addRow(label, line, tip, applies, [line, shown] {
            line->setText(shown());
            line->setCursorPosition(0);
        });
        connect(line, &QLineEdit::textChanged, this, take);
        return;
    }
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    // It would finish "dest" as "destination".
    box->setCompleter(nullptr);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->lineEdit()->setPlaceholderText(whenEmpty);
    box->addItem({});
    for (const auto& [text, value] : choices) {
        box->addItem(text);
    }
    addRow(label, box, tip, applies, [box, shown] {
        box->setCurrentIndex(box->findText(shown()));
        box->setEditText(shown());
        box->lineEdit()->setCursorPosition(0);
    });
    connect(box, &QComboBox::editTextChanged, this, take);
}

void ConventionForm::addText(const QString& label, const QString& tip, const QString& whenEmpty, const Choices& choices,
                             std::string& value, const Condition& applies) {
    addText(
        label, tip, whenEmpty, choices, [&value] { return value; }, [&value](const std::string& text) { value = text; },
        applies);
}

void ConventionForm::addSwitch(const QString& text, const QString& tip, bool& value, const Condition& applies) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    addRow({}, box, tip, applies, [box, &value] { box->setChecked(value); });
    connect(box, &QCheckBox::toggled, this, [this, &value](bool on) {
        value = on;
        announce();
    });
}

template <class Enum>
void ConventionForm::addOptions(const QString& label, const QStringList& texts, Enum& value, const Condition& applies) {
    auto* box = new QComboBox;
    box->addItems(texts);
    addRow(label, box, {}, applies, [box, &value] { box->setCurrentIndex(static_cast<int>(value)); });
    connect(box, &QComboBox::currentIndexChanged, this, [this, &value](int index) {
        value = static_cast<Enum>(index);
        announce();
    });
}

void ConventionForm::announce() {
    std::ranges::for_each(rowShowers_, [](const auto& show) { show(); });
    Q_EMIT edited();
}

} // namespace zonesmith
