#include "game_index.h"

#include "level_origins.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/world_shape.h"
#include "zonesmith/project/borders.h"

namespace zonesmith {
namespace {

void writeIndexLink(JsonWriter& out, const Game& game, const Link& link, const ExportOptions& options,
                    LevelOrigins& origins) {
    const Door door = doorOf(game, link);
    const std::string& id = readItem(*game.levels[link.level].level, link.door,
                                     [](const auto& item) -> const std::string& { return item.id; });
    out.beginObject().key(link.door.isMarker ? "marker" : "zone").text(id);
    out.key("level").text(link.to ? game.nameOf(link.to->level) : door.level).textUnlessEmpty("place", door.place);
    if (link.to && link.to->at) {
        out.key("at").point(inWorldUnits(tidySum(*link.to->at, Vec2{} - origins.of(link.to->level)), options));
    }
    out.flag("scene", link.state == LinkState::Scene).flag("broken", link.isBroken()).end();
}

/// Of a level that has targets of its own, the first of the same format. Empty if it has none.
std::filesystem::path fileInIndex(const Game& game, std::size_t level, const ExportTarget& target) {
    std::filesystem::path usual = targetForLevel(target, game.nameOf(level)).path;
    const Level* read = game.levels[level].level.get();
    if (!read || std::ranges::count(read->settings.exports, usual, &ExportTarget::path) > 0) {
        return usual;
    }
    const auto own = std::ranges::find(read->settings.exports, target.format, &ExportTarget::format);
    return own == read->settings.exports.end() ? std::filesystem::path() : own->path;
}

} // namespace

std::string formatGameIndex(const Game& game, std::span<const Link> links, const ExportTarget& target,
                            const std::filesystem::path& folder) {
    const ExportOptions& options = target.options;
    LevelOrigins origins(game, target.format == ExportFormat::Tiled ? ExportOrigin::TopLeft : target.origin);
    std::vector<std::vector<std::string>> neighbours(game.levels.size());
    for (const Border& border : game.project->doors.linksNeighbours ? bordersOf(game) : std::vector<Border>()) {
        neighbours[border.first].push_back(game.nameOf(border.second));
        neighbours[border.second].push_back(game.nameOf(border.first));
    }
    return formatJsonFile([&](JsonWriter& out) {
        out.beginObject(Layout::Block).key("format").text("zonesmith-index").key("version").number(1);
        out.key("yAxis").text(options.yUp ? "up" : "down").key("pixelsPerUnit").number(options.pixelsPerUnit);
        out.key("starts").texts(game.project->starts).key("levels").beginArray(Layout::Block);
        for (std::size_t level = 0; level < game.levels.size(); ++level) {
            out.beginObject(Layout::Block).key("name").text(game.nameOf(level));
            if (const std::filesystem::path file = fileInIndex(game, level, target); !file.empty()) {
                out.key("file").text(utf8FromPath(file.lexically_proximate(folder)));
            }
            if (const std::optional<WorldPlace>& place = game.levels[level].place) {
                out.key("world").beginObject().key("name").text(place->world);
                // A level that can't be read is reported by itself, and must not cost the others their index.
                const Vec2 at = tidySum(place->at, game.isKnown(level) ? origins.of(level) : Vec2{});
                out.key("at").point(inWorldUnits(at, options)).key("floor").number(place->floor).end();
            }
            if (!neighbours[level].empty()) {
                out.key("neighbours").texts(neighbours[level]);
            }
            out.key("links").beginArray(Layout::Block);
            for (const Link& link : linksFrom(links, level)) {
                writeIndexLink(out, game, link, options, origins);
            }
            out.end().end();
        }
        out.end().end();
    });
}

} // namespace zonesmith
