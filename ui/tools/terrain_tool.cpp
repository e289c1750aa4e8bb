#include "terrain_tool.h"

#include "level_terrain.h"
#include "map_backdrop.h"
#include "picking.h"
#include "plain_text.h"
#include "zonesmith/maps/likenesses.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"

#include <QApplication>
#include <QMenu>

namespace zonesmith {
namespace {

using TerrainChoice = std::function<void(std::optional<TerrainKind>)>;

void offerKinds(QMenu& menu, const QString& subject, std::optional<TerrainKind> present, const TerrainChoice& choose) {
    QMenu* kinds = menu.addMenu(plainMenuText(menu.fontMetrics().elidedText(subject, Qt::ElideMiddle, 480)));
    for (const std::optional<TerrainKind> kind : terrainChoices) {
        QAction* action = kinds->addAction(titleOf(kind), kinds, [choose, kind] { choose(kind); });
        action->setCheckable(kind == present);
        action->setChecked(true);
    }
}

void offerZone(QMenu& menu, Document& document, Slot slot) {
    const Zone& zone = document.level().zones[slot];
    offerKinds(menu, Tool::tr("The zone “%1”").arg(toQt(zone.title())), zone.terrain, [&document, slot](auto kind) {
        document.edit(Tool::tr("Change Terrain"), [&](Edit& edit) {
            if (edit.zones.has(slot)) {
                edit.zones.modify(slot).terrain = kind;
            }
        });
    });
}

void offerLikenesses(QMenu& menu, Document& document, const Likenesses& found) {
    const auto mark = [&document](const auto& rule, std::optional<TerrainKind> kind) {
        Q_EMIT document.notice(Tool::tr("%1: %2.").arg(toQt(subjectOf(rule)), titleOf(kind).toLower()));
        editMapRules(document, Tool::tr("Mark Terrain"), [&](MapRules& rules) { addRule(rules, rule); });
    };
    for (const ObjectRule& offered : found.objects) {
        offerKinds(menu, toQt(subjectOf(offered)), terrainOf(offered.role), [mark, rule = offered](auto kind) {
            // What is a zone or a marker stays one.
            if (ObjectRule chosen = rule; kind || terrainOf(rule.role)) {
                chosen.role = roleOf(kind);
                mark(chosen, kind);
            }
        });
    }
    menu.addSeparator();
    for (const TileRule& offered : found.tiles) {
        offerKinds(menu, toQt(subjectOf(offered)), offered.terrain, [mark, rule = offered](auto kind) {
            TileRule chosen = rule;
            chosen.terrain = kind;
            mark(chosen, kind);
        });
    }
}

} // namespace

QString TerrainTool::hint() const {
    if (!level().settings.map) {
        return tr("Click a zone to make it a wall, a one-way platform, a ladder or deadly.");
    }
    const QString help = tr("Click a tile or an object to say what those like it are.");
    return hovered_ ? tr("%1 here. %2").arg(titleOf(hovered_), help) : help;
}

void TerrainTool::hover(const ToolInput& input) {
    const Terrain& terrain = document().terrain().shown();
    const auto kind =
        std::ranges::find_if(terrainKinds, [&](TerrainKind one) { return terrain.isAt(input.world, one); });
    hovered_ = kind == terrainKinds.end() ? std::nullopt : std::optional(*kind);
}

void TerrainTool::click(const ToolInput& input) {
    auto* menu = new QMenu(QApplication::activeWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&document(), &QObject::destroyed, menu, &QMenu::close);
    if (const std::shared_ptr<const Map>& map = document().mapBackdrop().map(); map && level().settings.map) {
        const MapRules rules = level().settings.map->rules.value_or(MapRules());
        offerLikenesses(*menu, document(),
                        likenessesAt(*map, rules, input.world, input.pickRadius, document().terrain().floor()));
        menu->addSeparator();
    }
    if (const std::vector<Slot> zones = zonesAt(document(), input); !zones.empty()) {
        offerZone(*menu, document(), zones.front());
    }
    if (std::ranges::all_of(menu->actions(), &QAction::isSeparator)) {
        menu->deleteLater();
        Q_EMIT document().notice(tr("There is no tile, object or zone here."));
        return;
    }
    menu->popup(QCursor::pos());
}

} // namespace zonesmith
