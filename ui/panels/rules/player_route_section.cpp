#include "player_route_section.h"

#include "door_findings.h"
#include "flag_names.h"
#include "item_search.h"
#include "plain_text.h"
#include "project_session.h"
#include "routes.h"
#include "rules_dialog.h"
#include "text_field.h"
#include "walk_player.h"
#include "zonesmith/play/setup.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace zonesmith {
namespace {

Vec2 placeOfGoal(const Game& game, std::size_t level, ItemRef item) {
    try {
        return play::goalAt(game, level, item);
    } catch (const std::runtime_error&) { // The route will say that its walls are unknown.
        return arrivalAt(*game.levels[level].level, item);
    }
}

QWidget* sideBySide(QPushButton* first, QPushButton* second) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(first);
    layout->addWidget(second);
    return row;
}

} // namespace

PlayerRouteSection::PlayerRouteSection(Document& document)
    : InspectorSection(document, tr("The player's route")), spotlight_(&document.spotlight()),
      finish_(new QCheckBox(tr("The player must never get stuck"))), order_(plainLabel()),
      clearOrder_(new QPushButton(tr("Clear"))), goalLevel_(new QComboBox), far_(plainLabel()),
      flags_(new TextField(tr("Flags at the route's start"))), effort_(new QComboBox),
      watch_(new QPushButton(tr("Watch a Way"))) {
    auto* player = new QPushButton(tr("Player…"));
    connect(player, &QPushButton::clicked, this, [this] { editPlayer(this->document(), window()); });
    connect(watch_, &QPushButton::clicked, this, &PlayerRouteSection::watchWay);
    addRow(sideBySide(watch_, player));
    addRow(finish_);
    connect(finish_, &QCheckBox::clicked, this, [this](bool checked) {
        editRoute(tr("Look for Softlocks"), [&](Route& route) { route.mustFinish = checked; });
    });
    for (QLabel* label : {order_, far_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    addOrderRows();
    addProjectRows();
    flags_->setEmptyText(tr("None"));
    flags_->setListSuggestions([this] { return knownFlags(this->document()); });
    addRow(tr("First flags"), flags_);
    connect(flags_, &TextField::edited, this, [this](const QString& text) {
        editRoute(tr("Set Route's Flags"), [&](Route& route) { route.flags = flagsFromText(text); });
    });
    effort_->addItems({tr("As usual"), tr("4 times as hard"), tr("16 times as hard"), tr("64 times as hard")});
    effort_->setAccessibleName(tr("How hard to search"));
    addRow(tr("Search"), effort_);
    connect(effort_, &QComboBox::activated, this,
            [this](int effort) { editRoute(tr("Set Effort"), [&](Route& route) { route.effort = effort; }); });
}

void PlayerRouteSection::addOrderRows() {
    addRow(tr("Fire in order"), order_);
    auto* next = new QPushButton(tr("Add…"));
    next->setAccessibleName(tr("Add the next zone to the order"));
    clearOrder_->setAccessibleName(tr("Clear the order"));
    addRow({}, sideBySide(next, clearOrder_));
    connect(next, &QPushButton::clicked, this, [this] {
        if (const auto zone = searchForItem(level(), Sought::Zones, tr("Next to Fire"), window())) {
            editRoute(tr("Set Order"), [id = level().zones[zone->slot].id](Route& route) {
                std::erase(route.order, id);
                route.order.push_back(id);
            });
        }
    });
    connect(clearOrder_, &QPushButton::clicked, this,
            [this] { editRoute(tr("Set Order"), [](Route& route) { route.order.clear(); }); });
}

void PlayerRouteSection::addProjectRows() {
    goalLevel_->setAccessibleName(tr("Level of the goal"));
    goalLevel_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addRow(tr("Goal is in"), goalLevel_);
    connect(goalLevel_, &QComboBox::activated, this, [this] {
        const std::string name = goalLevel_->currentData().toString().toStdString();
        const std::optional<std::size_t> number = game() ? game()->project->findLevel(name) : std::nullopt;
        // Its goal can't be dragged from here.
        const std::shared_ptr<const Level> there = number ? game()->levels[*number].level : nullptr;
        const std::optional<ItemRef> goal =
            there ? searchForItem(*there, Sought::ZonesAndMarkers, tr("Goal"), window()) : std::nullopt;
        if (there && !goal) {
            showValues();
            return;
        }
        const std::optional<Vec2> at =
            goal && game() ? std::optional(placeOfGoal(*game(), *number, *goal)) : std::nullopt;
        editRoute(tr("Move Goal"), [&](Route& route) {
            route.goalLevel = name;
            route.goal = at.value_or(route.goal);
        });
    });
    addRow(tr("In other levels"), far_);
    auto* add = new QPushButton(tr("Add…"));
    auto* clear = new QPushButton(tr("Clear"));
    add->setAccessibleName(tr("Add a zone of another level to cross"));
    clear->setAccessibleName(tr("Clear the zones of other levels"));
    clearFar_ = clear;
    farButtons_ = sideBySide(add, clear);
    addRow({}, farButtons_);
    connect(add, &QPushButton::clicked, this, &PlayerRouteSection::addFarZone);
    connect(clear, &QPushButton::clicked, this,
            [this] { editRoute(tr("Set Zones to Cross"), [](Route& route) { route.mustCrossElsewhere.clear(); }); });
}

const Game* PlayerRouteSection::game() const {
    const ProjectSession* project = document().project();
    return project && project->levelOf(document()) ? &project->game() : nullptr;
}

void PlayerRouteSection::addFarZone() {
    if (!game()) {
        return;
    }
    const Game all = *game();
    std::optional<FarZone> chosen;
    std::vector<SearchRow> rows;
    for (std::size_t number = 0; number < all.levels.size(); ++number) {
        const Level* there = all.levels[number].level.get();
        if (!there || number == document().project()->levelOf(document())) {
            continue;
        }
        for (SearchRow& row : rowsOfItems(*there, Sought::Zones, [&, number, there](ItemRef zone) {
                 chosen = {all.nameOf(number), there->zones[zone.slot].id};
             })) {
            row.place = toQt(all.nameOf(number));
            rows.push_back(std::move(row));
        }
    }
    SearchDialog(tr("Must Cross"), tr("A zone of another level"), std::move(rows), {}, window()).ask();
    editRoute(tr("Set Zones to Cross"), [&](Route& route) {
        if (chosen && std::ranges::count(route.mustCrossElsewhere, *chosen) == 0) {
            route.mustCrossElsewhere.push_back(*chosen);
        }
    });
}

void PlayerRouteSection::watchWay() {
    const play::Journey* journey = document().doorFindings().journeyThrough(spotlight_->route());
    if (journey && !journey->claims.empty() && journey->claims.front().way) {
        document().walkPlayer().showGhost(*journey->claims.front().way, document().doorFindings().number(),
                                          spotlight_->route()->flags);
    }
}

void PlayerRouteSection::editRoute(const QString& action, const std::function<void(Route&)>& change) {
    edit(action, [&](Edit& draft) { changeRoute(draft, shown_, change); });
}

void PlayerRouteSection::showGoalLevels(const Route& route) {
    goalLevel_->clear();
    goalLevel_->addItem(tr("This level"), QString());
    for (std::size_t number = 0; game() && number < game()->levels.size(); ++number) {
        if (number != document().project()->levelOf(document())) {
            goalLevel_->addItem(toQt(game()->nameOf(number)), toQt(game()->nameOf(number)));
        }
    }
    if (goalLevel_->findData(toQt(route.goalLevel)) < 0) {
        goalLevel_->addItem(toQt(route.goalLevel), toQt(route.goalLevel));
    }
    goalLevel_->setCurrentIndex(goalLevel_->findData(toQt(route.goalLevel)));
    showRow(goalLevel_, goalLevel_->count() > 1);
}

void PlayerRouteSection::showValues() {
    const Route& route = *spotlight_->route();
    if (std::exchange(shown_, route.id) != route.id) {
        dropTyping();
    }
    const play::Journey* journey = document().doorFindings().journeyThrough(&route);
    watch_->setEnabled(document().doorFindings().isCurrent() && journey && !journey->claims.empty() &&
                       journey->claims.front().way);
    if (!document().previewed().empty()) {
        return;
    }
    finish_->setChecked(route.mustFinish);
    QStringList order;
    for (const std::string& id : route.order) {
        order << zoneListText(level(), {id});
    }
    order_->setText(order.isEmpty() ? tr("No zones") : order.join(tr(", then ")));
    clearOrder_->setEnabled(!order.isEmpty());
    showGoalLevels(route);
    QStringList far;
    for (const FarZone& zone : route.mustCrossElsewhere) {
        const std::optional<std::size_t> number = game() ? game()->project->findLevel(zone.level) : std::nullopt;
        const Level* there = number ? game()->levels[*number].level.get() : nullptr;
        far << tr("%1 in %2").arg(there ? zoneListText(*there, {zone.zone}) : toQt(zone.zone), toQt(zone.level));
    }
    far_->setText(far.isEmpty() ? tr("No zone to cross") : tr("Must cross %1").arg(far.join(", ")));
    clearFar_->setEnabled(!far.isEmpty());
    showRow(far_, game() || !far.isEmpty());
    showRow(farButtons_, game() || !far.isEmpty());
    flags_->setValue(flagsText(route.flags));
    effort_->setCurrentIndex(route.effort);
    showRow(effort_, route.effort > 0 || (level().settings.rules.player &&
                                          level().settings.rules.player->movement == Movement::Platformer));
}

} // namespace zonesmith
