#include "terrain_section.h"

#include "level_terrain.h"
#include "terrain_rule_dialog.h"
#include "value_rows.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"

#include <QCheckBox>
#include <QLabel>

namespace zonesmith {
namespace {

std::optional<TerrainKind> kindOfRule(const TileRule& rule) { return rule.terrain; }
std::optional<TerrainKind> kindOfRule(const ObjectRule& rule) { return terrainOf(rule.role); }

} // namespace

TerrainSection::TerrainSection(Document& document)
    : InspectorSection(document, tr("Terrain")),
      help_(plainLabel(tr("No walls yet. Point at one with Mark Terrain (Shift+T)."))), grid_(makeValueGrid()),
      edge_(new QCheckBox(tr("The map's edge is a wall"))) {
    connect(addTitleButton("add", tr("Add a Terrain Rule")), &QToolButton::clicked, this, [this, &document] {
        if (const auto added = askForTerrainRule(this, TileRule{.terrain = TerrainKind::Solid}, true)) {
            editMapRules(document, tr("Add Terrain Rule"),
                         [&](MapRules& rules) { std::visit([&](const auto& rule) { addRule(rules, rule); }, *added); });
        }
    });
    help_->setWordWrap(true);
    help_->setMinimumWidth(1);
    addRow(help_);
    grid_->setColumnStretch(0, 1);
    addRow(grid_->parentWidget());
    addRow(edge_);
    connect(edge_, &QCheckBox::clicked, this, [&document](bool isWall) {
        editMapRules(document, tr("Change the Map's Edge"), [&](MapRules& rules) { rules.isEdgeOpen = !isWall; });
    });
}

void TerrainSection::showValues() {
    const std::optional<MapRules>& rules = level().settings.map->rules;
    edge_->setChecked(rules && !rules->isEdgeOpen);
    if (rules.value_or(MapRules()) != shown_) {
        shown_ = rules.value_or(MapRules());
        rows_ = 0;
        clearValueGrid(*grid_);
        for (std::size_t number = 0; number < shown_.tiles.size(); ++number) {
            addRuleRow(&MapRules::tiles, number);
        }
        for (std::size_t number = 0; number < shown_.objects.size(); ++number) {
            if (terrainOf(shown_.objects[number].role)) {
                addRuleRow(&MapRules::objects, number);
            }
        }
    }
    showRow(help_, rows_ == 0);
}

template <class Rule> void TerrainSection::addRuleRow(std::vector<Rule> MapRules::* list, std::size_t number) {
    const Rule& rule = (shown_.*list)[number];
    const QString subject = toQt(subjectOf(rule));
    QLabel* text = plainLabel(tr("%1: %2").arg(subject, titleOf(kindOfRule(rule)).toLower()));
    text->setWordWrap(true);
    text->setMinimumWidth(1);
    // The level may have changed behind the dialog, so a rule is found again by its value.
    const auto replace = [this, list, rule](const QString& action, const Rule* other) {
        editMapRules(document(), action, [&](MapRules& rules) {
            if (const auto found = std::ranges::find(rules.*list, rule); found != (rules.*list).end()) {
                other ? static_cast<void>(*found = *other) : static_cast<void>((rules.*list).erase(found));
            }
        });
    };
    QToolButton* change = makeRowButton("vertices", tr("Change %1").arg(subject));
    connect(change, &QToolButton::clicked, this, [this, replace, rule] {
        if (const auto changed = askForTerrainRule(this, rule, false)) {
            replace(tr("Change Terrain Rule"), std::get_if<Rule>(&*changed));
        }
    });
    QToolButton* remove = makeRowButton("close", tr("Remove %1").arg(subject));
    connect(remove, &QToolButton::clicked, this, [replace] { replace(tr("Remove Terrain Rule"), nullptr); });
    int column = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{text, change, remove}) {
        grid_->addWidget(widget, rows_, column++);
        widget->show();
    }
    ++rows_;
}

} // namespace zonesmith
