#include "terrain_section.h"

#include "level_terrain.h"
#include "plain_text.h"
#include "project_session.h"
#include "terrain_rule_dialog.h"
#include "value_rows.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"

#include <QCheckBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace zonesmith {
namespace {

std::optional<TerrainKind> kindOfRule(const TileRule& rule) { return rule.terrain; }
std::optional<TerrainKind> kindOfRule(const ObjectRule& rule) { return terrainOf(rule.role); }

void makeNoTerrain(TileRule& rule) { rule.terrain.reset(); }
void makeNoTerrain(ObjectRule& rule) { rule.role = Role::Backdrop; }

bool undoesSharedTerrain(const MapRules& rules, const ObjectRule& own) {
    return !own.isShared && std::ranges::any_of(rules.objects, [&](const ObjectRule& rule) {
        return rule.isShared && terrainOf(rule.role) && rule.match == own.match;
    });
}

/// A rule is found again by its value, as the list may have changed behind a dialog.
template <class Rule> void replaceIn(std::vector<Rule>& rules, const Rule& rule, const std::optional<Rule>& other) {
    if (const auto found = std::ranges::find(rules, rule); found != rules.end()) {
        other ? static_cast<void>(*found = *other) : static_cast<void>(rules.erase(found));
    }
}

enum class RuleReach : std::uint8_t { Nowhere, Level, Project };

RuleReach askHowFar(QWidget* parent, bool mayBeLevel, bool mayBeProject) {
    QMessageBox box(QMessageBox::Question, TerrainSection::tr("Terrain Rule"),
                    mayBeProject ? TerrainSection::tr("This rule is the project's. A change to the project holds for "
                                                      "every level, is saved at once, and has no undo.")
                                 : TerrainSection::tr("This rule is the project's, which is not open."),
                    QMessageBox::Cancel, parent);
    QPushButton* level = box.addButton(TerrainSection::tr("Only This &Level"), QMessageBox::AcceptRole);
    QPushButton* project = box.addButton(TerrainSection::tr("The Whole &Project"), QMessageBox::AcceptRole);
    level->setEnabled(mayBeLevel);
    project->setEnabled(mayBeProject);
    box.exec();
    if (box.clickedButton() == level) {
        return RuleReach::Level;
    }
    return box.clickedButton() == project ? RuleReach::Project : RuleReach::Nowhere;
}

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
            if (terrainOf(shown_.objects[number].role) || undoesSharedTerrain(shown_, shown_.objects[number])) {
                addRuleRow(&MapRules::objects, number);
            }
        }
    }
    showRow(help_, rows_ == 0);
}

template <class Rule>
void TerrainSection::replaceRule(std::vector<Rule> MapRules::* list, Rule rule, std::optional<Rule> other) {
    const QString action = other ? tr("Change Terrain Rule") : tr("Remove Terrain Rule");
    if (!rule.isShared) {
        editMapRules(document(), action, [&](MapRules& rules) { replaceIn(rules.*list, rule, other); });
        return;
    }
    rule.isShared = false;
    if (other) {
        other->isShared = false;
    }
    ProjectSession* project = document().project();
    // A level can override a rule, but can't take back an exception.
    const RuleReach reach = askHowFar(this, other || kindOfRule(rule), project && project->levelOf(document()));
    if (reach == RuleReach::Level) {
        editMapRules(document(), action, [&](MapRules& rules) {
            if (kindOfRule(rule)) {
                makeNoTerrain(rule);
                addRule(rules, rule);
            }
            if (other) {
                addRule(rules, *other);
            }
        });
    } else if (reach == RuleReach::Project) {
        try {
            project->editProject([&](Project& edited) { replaceIn(edited.mapRules.*list, rule, other); });
        } catch (const FileError& error) {
            showError(this, tr("The project was not changed."), toQt(error.what()));
        }
    }
}

template <class Rule> void TerrainSection::addRuleRow(std::vector<Rule> MapRules::* list, std::size_t number) {
    const Rule& rule = (shown_.*list)[number];
    const QString subject = toQt(subjectOf(rule));
    QLabel* text = plainLabel(
        (rule.isShared ? tr("%1: %2 (project)") : tr("%1: %2")).arg(subject, titleOf(kindOfRule(rule)).toLower()));
    text->setWordWrap(true);
    text->setMinimumWidth(1);
    QToolButton* change = makeRowButton("vertices", tr("Change %1").arg(subject));
    connect(change, &QToolButton::clicked, this, [this, list, rule] {
        if (const auto changed = askForTerrainRule(this, rule, false)) {
            replaceRule<Rule>(list, rule, std::get<Rule>(*changed));
        }
    });
    QToolButton* remove = makeRowButton("close", tr("Remove %1").arg(subject));
    connect(remove, &QToolButton::clicked, this, [this, list, rule] { replaceRule<Rule>(list, rule, std::nullopt); });
    int column = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{text, change, remove}) {
        grid_->addWidget(widget, rows_, column++);
        widget->show();
    }
    ++rows_;
}

} // namespace zonesmith
