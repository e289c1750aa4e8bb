#include "../check.h"
#include "zonesmith/base/files.h"
#include "zonesmith/maps/import.h"
#include "zonesmith/project/game.h"

namespace zonesmith::checks {

const ProblemKind kinds::outOfDate{.code = "out-of-date", .title = "Map that has changed since its import"};
const ProblemKind kinds::unreadableMap{.code = "unreadable-map", .title = "Map that can't be read"};

namespace {

/// Says nothing that an edit made here could change.
std::string whatTheMapDid(const ImportSummary& summary) {
    std::string counts;
    for (const auto& [count, word] : {std::pair{summary.added, " new"},
                                      {summary.updated, " changed"},
                                      {summary.removed + summary.strays.size(), " gone"}}) {
        if (count > 0) {
            counts += (counts.empty() ? "" : ", ") + std::to_string(count) + word;
        }
    }
    return (counts.empty() ? "." : " (objects: " + counts + ").") +
           (summary.hasMoved ? " It has moved, so import it before you draw on it." : "");
}

void compareWithMap(const Checking& checking) {
    const std::optional<MapSource>& source = checking.level.settings.map;
    if (!source) {
        return;
    }
    const auto reportUnreadable = [&](const std::string& cause) {
        checking.found.push_back(
            {.kind = &kinds::unreadableMap, .message = "The level can't be compared with its map: " + cause});
    };
    try {
        const Map& map = checking.map.mapOf(checking.level.settings);
        Edit trial(checking.level);
        if (const ImportSummary summary = importMapAgain(trial, *source, map);
            summary.takesAnything() || awaitsFirstImport(checking.level)) {
            checking.found.push_back(
                {.kind = &kinds::outOfDate,
                 .message = utf8FromPath(source->file.filename()) +
                            (awaitsFirstImport(checking.level)
                                 ? " has not been imported yet."
                                 : " has changed since it was imported" + whatTheMapDid(summary))});
        } else if (lacksObjects(map)) {
            std::string causes = "some of its objects need a file that is missing.";
            for (const MapWarning& warning :
                 std::span(map.warnings).first(std::min<std::size_t>(map.warnings.size(), 3))) {
                causes.append(" ").append(warning.message).append(".");
            }
            reportUnreadable(causes);
        }
    } catch (const std::runtime_error& error) {
        reportUnreadable(error.what());
    }
}

bool mayChangeComparison(const LevelIndex& index, const Change& change) {
    const auto changesOrigin = [](const auto& swap) {
        return swap.before && swap.after ? swap.before->origin != swap.after->origin
                                         : !(swap.before ? swap.before : swap.after)->origin.empty();
    };
    if (change.settings.after && change.settings.before->map != change.settings.after->map) {
        std::optional<MapSource> faded = change.settings.before->map;
        if (faded && change.settings.after->map) {
            faded->opacity = change.settings.after->map->opacity;
        }
        if (faded != change.settings.after->map) {
            return true;
        }
    }
    return index.level().settings.map &&
           (std::ranges::any_of(change.zones, changesOrigin) || std::ranges::any_of(change.probes, changesOrigin));
}

} // namespace

extern const Check outOfDateCheck{
    .topic = Topic::Maps, .rank = 1, .ofLevel = compareWithMap, .isAffected = mayChangeComparison, .readsFiles = true};

} // namespace zonesmith::checks
