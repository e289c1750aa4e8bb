#include "import_choices.h"

#include "level_terrain.h"
#include "plain_text.h"
#include "zonesmith/maps/matching.h"

#include <QComboBox>
#include <QHeaderView>

namespace zonesmith {
namespace {

enum ImportColumn : std::uint8_t { WhatColumn, CountColumn, RoleColumn };

QTreeWidgetItem* importRow(const QString& what, const QString& count = {}) {
    auto* row = new QTreeWidgetItem({what, count});
    row->setToolTip(WhatColumn, plainToolTip(what));
    row->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
    return row;
}

QString titleOfGroup(ObjectRule rule) {
    rule.match.layer.reset();
    return toQt(subjectOf(rule));
}

std::vector<Role> rolesForAny(std::span<const MapThing* const> things) {
    std::vector<Role> roles;
    for (std::size_t number = 0; number < roleNames.size(); ++number) {
        const auto role = static_cast<Role>(number);
        if (std::ranges::any_of(things, [&](const MapThing* thing) { return canBe(thing->form, role); })) {
            roles.push_back(role);
        }
    }
    return roles;
}

} // namespace

ImportChoices::ImportChoices() {
    setAccessibleName(tr("Layers of the map"));
    setHeaderLabels({tr("In the map"), tr("Count"), tr("Becomes")});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(WhatColumn, QHeaderView::Stretch);
    header()->resizeSection(CountColumn, fontMetrics().horizontalAdvance("000,000") + 12);
    header()->resizeSection(RoleColumn, fontMetrics().horizontalAdvance(tr("Backdrop")) + 56);
    connect(this, &QTreeWidget::itemChanged, this, &ImportChoices::takeTicks);
}

void ImportChoices::forgetMap() {
    const QSignalBlocker quiet(this);
    refreshers_.clear();
    thingsOf_.clear();
    clear();
}

void ImportChoices::showMap(const Map& map, MapSource& source) {
    forgetMap();
    const QSignalBlocker quiet(this);
    map_ = &map;
    source_ = &source;
    groups_.assign(map.layers.size(), {});
    for (std::size_t number = 0; number < map.layers.size(); ++number) {
        if (map.layers[number].byDefault) {
            addObjectLayer(number);
        }
    }
    addTileLayers();
    for (std::size_t number = 0; number < map.layers.size(); ++number) {
        if (!map.layers[number].byDefault) {
            addObjectLayer(number);
        }
    }
}

void ImportChoices::addObjectLayer(std::size_t number) {
    constexpr std::size_t mostGroups = 100;
    const MapLayer& layer = map_->layers[number];
    QString name = layer.visible ? toQt(layer.name) : tr("%1 (hidden)").arg(toQt(layer.name));
    name = layer.byDefault ? name : tr("%1, as zones").arg(name);
    QTreeWidgetItem* row =
        importRow(name, QString("%L1").arg(layer.things.empty() ? layer.zones.size() : layer.things.size()));
    row->setData(WhatColumn, Qt::UserRole, toQt(layer.key));
    row->setCheckState(WhatColumn, std::ranges::count(source_->layers, layer.key) > 0 ? Qt::Checked : Qt::Unchecked);
    addTopLevelItem(row);
    const auto rolesOf = [this, &layer](const QTreeWidgetItem* of) {
        QSet<int> roles;
        const MapRules rules = source_->rules.value_or(MapRules());
        for (const MapThing* thing : thingsOf_[of]) {
            roles.insert(static_cast<int>(outcomeOf(rules, layer, *thing)));
        }
        return roles;
    };
    const std::vector<ThingGroup>& groups = groups_[number] = groupsOf(layer);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::vector<const MapThing*>& things = groups[group].things;
        thingsOf_[row].insert(thingsOf_[row].end(), things.begin(), things.end());
        if (group < mostGroups) {
            QTreeWidgetItem* child = importRow(titleOfGroup(groups[group].rule), QString("%L1").arg(things.size()));
            row->addChild(child);
            thingsOf_[child] = things;
            addChoice(child, rolesForAny(things), std::bind_front(rolesOf, child),
                      [&layer, &groups, group](MapRules& rules, Role role) {
                          chooseRole(rules, layer, groups, group, role);
                      });
        }
    }
    if (!groups.empty()) {
        addChoice(
            row, rolesForAny(thingsOf_[row]), std::bind_front(rolesOf, row), [&layer](MapRules& rules, Role role) {
                const Match whole{.layer = patternFor(layer.name)};
                std::erase_if(rules.objects, [&](const ObjectRule& rule) { return rule.match.layer == whole.layer; });
                addRule(rules, ObjectRule{.match = whole, .role = role});
            });
        row->setExpanded(true);
    }
}

void ImportChoices::addTileLayers() {
    using Tiles = std::vector<std::pair<const TileLayer*, const Tile*>>;
    const auto tilesFor = [&](const TileRule& rule) {
        Tiles tiles;
        for (const TileLayer& layer : map_->tileLayers) {
            for (const auto& entry : layer.tiles) {
                if (matches(rule, layer, entry.second)) {
                    tiles.emplace_back(&layer, &entry.second);
                }
            }
        }
        return tiles;
    };
    QSet<QString> listed;
    const auto add = [&](QTreeWidgetItem* parent, const TileRule& rule, const QString& title) -> QTreeWidgetItem* {
        const QString subject = toQt(subjectOf(rule));
        const Tiles tiles = listed.contains(subject) ? Tiles() : tilesFor(rule);
        if (tiles.empty()) {
            return nullptr;
        }
        listed.insert(subject);
        QTreeWidgetItem* row = importRow(title.isEmpty() ? subject : title);
        parent->addChild(row);
        addTileRow(row, rule, tiles);
        row->setExpanded(true);
        return row;
    };
    for (const TileRule& rule : source_->rules ? source_->rules->tiles : std::vector<TileRule>()) {
        if (!rule.match.layer || rule.byShapes) {
            add(invisibleRootItem(), rule, {});
        }
    }
    add(invisibleRootItem(), {.byShapes = true}, {});
    for (const TileLayer& layer : map_->tileLayers) {
        const TileRule whole{.match = {.layer = patternFor(layer.name)}};
        QTreeWidgetItem* row = add(invisibleRootItem(), whole, {});
        for (const auto& [owner, tile] : row&& layer.isIntGrid ? tilesFor(whole) : Tiles()) {
            TileRule value = whole;
            if (tile->type.empty()) {
                value.ids = std::pair(tile->id, tile->id);
            } else {
                value.match.type = patternFor(tile->type);
            }
            add(row, value, tile->type.empty() ? tr("Value %1").arg(tile->id) : toQt(tile->type));
        }
    }
}

void ImportChoices::addTileRow(QTreeWidgetItem* row, const TileRule& rule,
                               const std::vector<std::pair<const TileLayer*, const Tile*>>& tiles) {
    const auto present = [this, tiles] {
        QSet<int> roles;
        for (const auto& [layer, tile] : tiles) {
            const TileRule* decisive = source_->rules ? ruleFor(*source_->rules, *layer, *tile) : nullptr;
            roles.insert(static_cast<int>(roleOf(decisive ? decisive->terrain : std::nullopt)));
        }
        return roles;
    };
    addChoice(row, {Role::Backdrop, Role::Solid, Role::OneWay, Role::Ladder, Role::Deadly}, present,
              [rule](MapRules& rules, Role role) {
                  TileRule chosen = rule;
                  chosen.terrain = terrainOf(role);
                  addRule(rules, std::move(chosen));
              });
}

void ImportChoices::addChoice(QTreeWidgetItem* row, const std::vector<Role>& roles,
                              const std::function<QSet<int>()>& present,
                              const std::function<void(MapRules&, Role)>& choose) {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("%1 becomes").arg(row->text(WhatColumn)));
    box->setPlaceholderText(tr("Mixed"));
    for (const Role role : roles) {
        box->addItem(titleOf(role), static_cast<int>(role));
    }
    setItemWidget(row, RoleColumn, box);
    refreshers_.emplace_back([box, present] {
        const QSet<int> now = present();
        box->setCurrentIndex(now.size() == 1 ? box->findData(*now.begin()) : -1);
    })();
    connect(box, &QComboBox::activated, this, [this, box, row, choose] {
        choose(source_->rules ? *source_->rules : source_->rules.emplace(),
               static_cast<Role>(box->currentData().toInt()));
        for (const std::function<void()>& refresh : refreshers_) {
            refresh();
        }
        setCurrentItem(row);
        Q_EMIT chosen();
    });
}

void ImportChoices::takeTicks() {
    source_->layers.clear();
    for (int number = 0; number < topLevelItemCount(); ++number) {
        if (const QTreeWidgetItem* row = topLevelItem(number); row->checkState(WhatColumn) == Qt::Checked) {
            source_->layers.push_back(row->data(WhatColumn, Qt::UserRole).toString().toStdString());
        }
    }
    Q_EMIT chosen();
}

} // namespace zonesmith
