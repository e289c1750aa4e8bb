#include "route_section.h"

#include "icons.h"
#include "item_search.h"
#include "layer_actions.h"
#include "level_terrain.h"
#include "number_field.h"
#include "plain_text.h"
#include "routes.h"
#include "rules_dialog.h"
#include "text_field.h"
#include "theme.h"
#include "verdicts.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/removal.h"
#include "zonesmith/routes/routes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace zonesmith {

RouteSection::RouteSection(Document& document)
    : InspectorSection(document, tr("Route")), spotlight_(&document.spotlight()), chooser_(new QComboBox),
      sign_(new QLabel), answer_(plainLabel()), name_(new TextField(tr("Route name"))), body_(new QComboBox),
      radius_(new NumberField(tr("Route's body radius"))), terrain_(new QCheckBox(tr("Solid terrain"))),
      blockers_(new QListWidget), crossed_(plainLabel()), crossSelection_(new QPushButton(tr("Use Selected Zones"))),
      reachAll_(new QCheckBox(tr("List zones that can't be reached"))) {
    connect(addTitleButton("delete", tr("Delete route")), &QToolButton::clicked, this,
            [this] { edit(tr("Delete Route"), [this](Edit& draft) { edits::removeRoute(draft, shown_); }); });
    chooser_->setAccessibleName(tr("Route"));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addRow(chooser_);
    connect(chooser_, &QComboBox::activated, this,
            [this] { spotlight_->setRoute(chooser_->currentData().toString().toStdString()); });

    answer_->setObjectName("routeAnswer");
    for (QLabel* label : {answer_, crossed_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    // Room for most answers, so that the fields stay put while it checks.
    answer_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* answerRow = new QWidget;
    auto* answerLayout = new QHBoxLayout(answerRow);
    answerLayout->setContentsMargins({});
    answerLayout->addWidget(sign_);
    answerLayout->addWidget(answer_, 1);
    addRow(answerRow);

    addPlaceRows();
    addQuestionRows();
}

void RouteSection::addPlaceRows() {
    addRow(tr("Name"), name_);
    connect(name_, &TextField::edited, this, [this](const QString& name) {
        editRoute(tr("Rename Route"), [&](Route& route) { route.name = name.toStdString(); });
    });
    start_ = addPair(tr("Start"), tr("Start X"), tr("Start Y"), [this](Axis axis, double value) {
        editRoute(tr("Move Start"), [&](Route& route) { route.start.*axis = rounded(value); });
    });
    goal_ = addPair(tr("Goal"), tr("Goal X"), tr("Goal Y"), [this](Axis axis, double value) {
        editRoute(tr("Move Goal"), [&](Route& route) { route.goal.*axis = rounded(value); });
    });
    body_->addItems({tr("A disc that flies"), tr("The player")});
    body_->setAccessibleName(tr("Route's body"));
    addRow(tr("Body"), body_);
    connect(body_, &QComboBox::activated, this, [this](int item) {
        if (item == 1 && !level().settings.rules.player) {
            editPlayer(document(), window());
        }
        editRoute(tr("Set Route's Body"), [&](Route& route) {
            route.isPlayers = item == 1;
            route.start = startNear(document(), route, route.start);
        });
    });
    radius_->setRange(0, maxCoordinate);
    addRow(tr("Body radius"), radius_);
    connect(radius_, &NumberField::edited, this,
            [this](double radius) { editRoute(tr("Set Body Radius"), [&](Route& route) { route.radius = radius; }); });
}

void RouteSection::addQuestionRows() {
    blockers_->setAccessibleName(tr("Layers that block"));
    blockers_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addRow(tr("Blocked by"), terrain_);
    connect(terrain_, &QCheckBox::clicked, this, [this](bool blocks) {
        editRoute(tr("Set Blocking Terrain"), [&](Route& route) { route.ignoresTerrain = !blocks; });
    });
    addRow(tr("And layers"), blockers_);
    connect(blockers_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const std::string layer = layers_[static_cast<std::size_t>(blockers_->row(item))];
        editRoute(tr("Set Blocking Layers"), [&](Route& route) { toggle(route.blockedBy, layer); });
    });
    addRow(tr("Must cross"), crossed_);
    addRow({}, crossSelection_);
    connect(crossSelection_, &QPushButton::clicked, this, [this] {
        editRoute(tr("Set Zones to Cross"), [this](Route& route) { route.mustCross = selectedZoneIds(document()); });
    });
    auto* search = new QPushButton(tr("Add by Search…"));
    addRow({}, search);
    connect(search, &QPushButton::clicked, this, [this] {
        if (const auto zone = searchForItem(level(), Sought::Zones, tr("Must Cross"), window())) {
            editRoute(tr("Set Zones to Cross"), [id = level().zones[zone->slot].id](Route& route) {
                if (std::ranges::count(route.mustCross, id) == 0) {
                    route.mustCross.push_back(id);
                }
            });
        }
    });
    addRow(reachAll_);
    connect(reachAll_, &QCheckBox::clicked, this, [this](bool checked) {
        editRoute(tr("List Unreachable Zones"), [&](Route& route) { route.mustReachAll = checked; });
    });
}

void RouteSection::editRoute(const QString& action, const std::function<void(Route&)>& change) {
    edit(action, [&](Edit& draft) { changeRoute(draft, shown_, change); });
}

void RouteSection::showValues() {
    const Route& route = *spotlight_->route();
    if (std::exchange(shown_, route.id) != route.id) {
        dropTyping();
    }
    showAnswer(route);
    start_.setValue(route.start);
    goal_.setValue(route.goal);
    // Listing the layers reads every zone, which is too slow for a drag.
    if (!document().previewed().empty()) {
        return;
    }
    showChoices(route);
    showLayers(route);
    name_->setValue(toQt(route.name));
    body_->setCurrentIndex(route.isPlayers ? 1 : 0);
    radius_->setValue(route.radius);
    showRow(radius_, !route.isPlayers);
    terrain_->setEnabled(!route.isPlayers);
    crossed_->setText(route.mustCross.empty() ? tr("No zone") : zoneListText(level(), route.mustCross));
    const bool clears = selection().zones.empty() && !route.mustCross.empty();
    crossSelection_->setText(clears ? tr("Clear") : tr("Use Selected Zones"));
    crossSelection_->setEnabled(selectedZoneIds(document()) != route.mustCross);
    terrain_->setChecked(!route.ignoresTerrain || route.isPlayers);
    reachAll_->setChecked(route.mustReachAll);
}

void RouteSection::showChoices(const Route& current) {
    const std::vector<Route>& routes = level().settings.rules.routes;
    chooser_->clear();
    for (const Route& route : routes) {
        chooser_->addItem(toQt(route.label()), toQt(route.id));
    }
    chooser_->setCurrentIndex(static_cast<int>(&current - routes.data()));
    showRow(chooser_, routes.size() > 1);
}

void RouteSection::showLayers(const Route& route) {
    std::vector<std::string> names = layerNames(level());
    for (const std::string& name : route.blockedBy) {
        if (std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    const QSignalBlocker quiet(blockers_);
    layers_ = std::move(names);
    // Items are reused, since this also runs from within a click on one.
    int row = 0;
    for (const std::string& name : layers_) {
        QListWidgetItem* item = row < blockers_->count() ? blockers_->item(row) : new QListWidgetItem(blockers_);
        item->setText(LayerActions::title(name));
        item->setCheckState(std::ranges::count(route.blockedBy, name) > 0 ? Qt::Checked : Qt::Unchecked);
        item->setHidden(false);
        ++row;
    }
    constexpr int mostRows = 14;
    blockers_->setFixedHeight(std::clamp(row, 1, mostRows) *
                                  std::max(blockers_->sizeHintForRow(0), fontMetrics().height()) +
                              2 * blockers_->frameWidth() + 2);
    for (; row < blockers_->count(); ++row) {
        blockers_->item(row)->setHidden(true);
    }
}

void RouteSection::showAnswer(const Route& route) {
    const CheckStatus answer = statusOf(document(), route);
    const bool fails = answer.state == CheckStatus::State::Fails;
    bool hasWalls = route.isPlayers || !route.blockedBy.empty() ||
                    (!route.ignoresTerrain && document().terrain().shown().has(TerrainKind::Solid));
    if (fails && !hasWalls) {
        level().zones.forEach([&](Slot, const Zone& zone) { hasWalls = hasWalls || isBlockedBy(route, zone); });
    }
    answer_->setText(fails && !hasWalls ? tr("%1 No layer blocks yet.").arg(answer.text) : answer.text);
    const bool isError = fails || answer.state == CheckStatus::State::NotChecked;
    QIcon sign = isError ? icon("error", themeColors().error) : icon("route", themeColors().mutedText);
    if (answer.state == CheckStatus::State::Undecided) {
        sign = icon("warning", themeColors().warning);
    } else if (answer.state == CheckStatus::State::Holds) {
        sign = icon("check", themeColors().success);
    }
    sign_->setPixmap(sign.pixmap(QSize(20, 20), devicePixelRatio()));
}

} // namespace zonesmith
