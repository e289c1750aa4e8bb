#include "routes.h"

#include "level_terrain.h"
#include "spotlight.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/play/setup.h"

#include <QRegularExpression>
#include <QStringList>

namespace zonesmith {
namespace {

std::vector<std::string> layersNamedLikeWalls(const Level& level) {
    static const QRegularExpression wall("wall|colli[ds]|solid|block|obstacle",
                                         QRegularExpression::CaseInsensitiveOption);
    std::vector<std::string> names = layerNames(level);
    std::erase_if(names, [](const std::string& name) { return !toQt(name).contains(wall); });
    return names;
}

} // namespace

void addRoute(Document& document, Vec2 start, Vec2 goal) {
    const Rules& rules = document.level().settings.rules;
    const Route* last = rules.routes.empty() ? nullptr : &rules.routes.back();
    std::vector<std::string> blockers = last ? last->blockedBy : std::vector<std::string>();
    // Where the map gives walls, a layer such as "Special Blocks" holds triggers.
    if (!last && !document.terrain().shown().has(TerrainKind::Solid)) {
        blockers = layersNamedLikeWalls(document.level());
    }
    Route route{.id = randomId(),
                .start = start,
                .goal = goal,
                .radius = last ? last->radius : rules.motion.bodyRadius,
                .blockedBy = blockers,
                .mustCross = selectedZoneIds(document),
                .floor = document.terrain().floor(),
                .isPlayers = rules.player && (!last || last->isPlayers)};
    route.mustFinish = route.isPlayers && route.mustCross.empty();
    route.start = startNear(document, route, start);
    for (int number = 1; route.name.empty() || std::ranges::count(rules.routes, route.name, &Route::name) > 0;
         ++number) {
        route.name = Document::tr("Route %1").arg(number).toStdString();
    }
    document.edit(Document::tr("Add Route"), [&](Edit& edit) { edit.settings().rules.routes.push_back(route); });
    document.spotlight().setRoute(route.id);
}

Vec2 startNear(Document& document, const Route& route, Vec2 at) {
    const Level& level = document.level();
    if (!route.isPlayers || !level.settings.rules.player) {
        return at;
    }
    try {
        return play::clearOfWalls(level, document.terrain().share()->on(route.floor), route, at);
    } catch (const std::runtime_error&) { // The check then says that it is in a wall.
        return at;
    }
}

void changeRoute(Edit& edit, const std::string& id, const std::function<void(Route&)>& change) {
    std::vector<Route>& routes = edit.settings().rules.routes;
    if (const auto route = std::ranges::find(routes, id, &Route::id); route != routes.end()) {
        change(*route);
    }
}

std::vector<std::string> selectedZoneIds(const Document& document) {
    std::vector<std::string> ids;
    ids.reserve(document.selection().zones.size());
    for (const Slot zone : document.selection().zones) {
        ids.push_back(document.level().zones[zone].id);
    }
    return ids;
}

QString zoneListText(const Level& level, const std::vector<std::string>& ids) {
    const std::size_t listed = std::min<std::size_t>(ids.size(), 5);
    QStringList labels;
    for (const std::string& id : std::span(ids).first(listed)) {
        const auto zone = level.zones.find(id);
        labels << (zone ? Document::tr("“%1”").arg(toQt(level.zones[*zone].title()))
                        : Document::tr("“%1” (gone)").arg(toQt(id)));
    }
    if (listed < ids.size()) {
        labels << Document::tr("%L1 more").arg(ids.size() - listed);
    }
    const QString last = labels.isEmpty() ? QString() : labels.takeLast();
    return labels.isEmpty() ? last : Document::tr("%1 and %2").arg(labels.join(", "), last);
}

bool isAboutRoute(const Problem& problem) { return problem.subjectKind == SubjectKind::Route; }

} // namespace zonesmith
