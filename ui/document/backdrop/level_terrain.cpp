#include "level_terrain.h"

#include "long_work.h"
#include "map_backdrop.h"
#include "pen.h"
#include "shared_map_rules.h"
#include "zonesmith/maps/import.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/model/map_facts.h"

namespace zonesmith {

LevelTerrain::LevelTerrain(Document& document) : document_(&document) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.settings.after) {
            follow();
        }
    });
    connect(&document.mapBackdrop(), &MapBackdrop::changed, this, &LevelTerrain::follow);
    follow();
}

int LevelTerrain::floor() const {
    const Level& level = document_->level();
    const std::vector<Slot>& selected = document_->selection().zones;
    return floorOfLayer(level.settings,
                        selected.empty() ? document_->pen().layer : level.zones[selected.front()].layer);
}

shaping::OtherWalls LevelTerrain::walls() const {
    constexpr double mostCells = 250'000;
    const Terrain* terrain = &shown();
    return {terrain->bounds(), [kept = terrain_, terrain](const Box& area) {
                return terrain->costOf(area) > mostCells ? std::nullopt : std::optional(terrain->wallsIn(area));
            }};
}

void LevelTerrain::follow() {
    const std::optional<MapSource>& source = document_->level().settings.map;
    const std::optional<MapRules> rules = source ? source->rules : std::nullopt;
    const std::shared_ptr<const Map> map = rules ? document_->mapBackdrop().map() : nullptr;
    if (map == map_ && rules == rules_) {
        return;
    }
    map_ = map;
    rules_ = rules;
    deriving_.abandon();
    const auto take = [this](std::shared_ptr<const MapTerrain> terrain) {
        terrain_ = std::move(terrain);
        Q_EMIT changed();
    };
    if (!map) {
        take(std::make_shared<MapTerrain>());
        return;
    }
    // The checks report a failure.
    deriving_.start(
        [take, map, rules](const Progress&) -> JobRunner::Delivery {
            return [take, terrain = std::make_shared<const MapTerrain>(*map, rules)] { take(terrain); };
        },
        [take](const std::exception_ptr&) { take(std::make_shared<MapTerrain>()); });
}

void editMapRules(Document& document, const QString& action, const std::function<void(MapRules&)>& change) {
    if (!document.level().settings.map) {
        return;
    }
    const MapSource before = *document.level().settings.map;
    MapSource after = before;
    change(after.rules ? *after.rules : after.rules.emplace());
    keepSharedRules(*after.rules, before.rules.value_or(MapRules()));
    const std::shared_ptr<const Map> read = document.mapBackdrop().map();
    std::vector<std::string> notes;
    const auto editing = [&](Edit& edit) {
        edit.settings().map = after;
        Map map = *read;
        const auto importWith = [&](const MapSource& source, Edit& into) {
            sortThings(map, source.rules.value_or(MapRules()));
            return importMapAgain(into, source, map);
        };
        // Changes of the map itself are not taken unasked.
        if (Edit trial(document.level()); !lacksObjects(map) && !importWith(before, trial).takesAnything()) {
            notes = importWith(after, edit).notes;
        }
    };
    if (!read || before.rules.value_or(MapRules()).objects == after.rules->objects) {
        document.edit(action, [&](Edit& edit) { edit.settings().map = after; });
    } else if (editAsLongWork(document, action, editing) && !notes.empty()) {
        Q_EMIT document.notice(toQt(notes.front()));
    }
}

QString titleOf(Role role) {
    const std::array titles{Document::tr("Zone"),     Document::tr("Marker"), Document::tr("Path"),
                            Document::tr("Backdrop"), Document::tr("Solid"),  Document::tr("One-way"),
                            Document::tr("Ladder"),   Document::tr("Deadly")};
    return titles[static_cast<std::size_t>(role)];
}

QString titleOf(std::optional<TerrainKind> kind) { return kind ? titleOf(roleOf(kind)) : Document::tr("Not terrain"); }

} // namespace zonesmith
