#include "checked_level.h"

#include "console.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json_lines.h"
#include "zonesmith/checks/level_checker.h"
#include "zonesmith/checks/problem_kinds.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::cli {

namespace {

Object describeSpot(const Game& game, const Spot& spot) {
    Object described;
    described.append("level", game.nameOf(spot.level));
    if (spot.item) {
        described.append(spot.item->isMarker ? "probe" : "zone", readItem(*game.levels[spot.level].level, *spot.item,
                                                                          [](const auto& item) { return item.id; }));
    }
    if (spot.at) {
        described.append("at", Array{spot.at->x, spot.at->y});
    }
    return described;
}

/// Whatever is dismissed or switched off.
std::string_view verdictOf(const AnsweredRoute& answer) {
    const auto isOpen = [](const GameProblem& one) {
        return one.problem.is(kinds::undecided) || one.problem.is(kinds::notChecked);
    };
    return answer.problems.empty()                         ? "holds"
           : !std::ranges::all_of(answer.problems, isOpen) ? "fails"
           : answer.journey                                ? "undecided"
                                                           : "not checked";
}

Object describeRoute(const Game& game, const AnsweredRoute& answer) {
    Object described;
    described.append("id", answer.route.id);
    described.append("verdict", std::string(verdictOf(answer)));
    if (!answer.journey || answer.journey->startsInWall) {
        return described;
    }
    const play::Journey& journey = *answer.journey;
    Array progress;
    for (std::size_t round = 0; round <= journey.rounds.size(); ++round) {
        Array levels;
        for (const auto& [level, first] : journey.levels) {
            if (static_cast<std::size_t>(first) == round) {
                levels.emplace_back(game.nameOf(level));
            }
        }
        Object one;
        one.append("flags",
                   round == 0 ? Array() : Array(journey.rounds[round - 1].begin(), journey.rounds[round - 1].end()));
        one.append("levels", std::move(levels));
        progress.emplace_back(std::move(one));
    }
    described.append("progress", std::move(progress));
    if (const std::shared_ptr<const play::Way>& way = journey.claims.front().way) {
        described.append("inputs", play::describe(way->inputs));
    }
    return described;
}

} // namespace

CheckedLevel::CheckedLevel(std::string file, const RouteOptions& options,
                           const std::function<const GameReport&(const ProjectLink&)>& reportOn)
    : file_(std::move(file)) {
    const std::string text = readTextFile(pathFromUtf8(file_));
    level_ = std::make_shared<const Level>(readLevel(text, pathFromUtf8(file_)));
    bool needsGame = std::ranges::any_of(level_->settings.rules.routes, &Route::isPlayers);
    level_->zones.forEach([&](Slot, const Zone& zone) { needsGame = needsGame || zone.door; });
    if (const std::optional<ProjectLink>& link = level_->settings.project; link && !link->levelName.empty()) {
        const GameReport& report = reportOn(*link);
        const std::size_t number = report.game.project->findLevel(link->levelName).value();
        takeProblems(report.game, report.problemsOfLevelAlone(number));
        takeRoutes(report, number);
        name_ = link->levelName;
    } else if (link && link->error.empty()) {
        const auto [game, number] = gameAround(*level_);
        const GameReport report = checkPartOfGame(game, std::array{number}, options);
        std::vector<GameProblem> found = report.problemsOfLevelAlone(number);
        std::erase_if(found, [](const GameProblem& one) { return one.problem.is(kinds::levelUnreachable); });
        takeProblems(game, std::move(found));
        takeRoutes(report, number);
    } else if (needsGame) {
        const GameReport report =
            checkGame(gameOfOneLevel(level_, nameOfLoneLevel(*level_, pathFromUtf8(file_))), options);
        takeProblems(report.game, report.problemsOf(0));
        takeRoutes(report, 0);
    } else {
        problems_ = checkLevel(*level_);
    }
    findLines(text);
}

CheckedLevel::CheckedLevel(std::string file, const GameReport& report, std::optional<std::size_t> level)
    : file_(std::move(file)) {
    if (!level) {
        std::vector<GameProblem> own;
        std::ranges::copy_if(report.across, std::back_inserter(own), [](const GameProblem& one) { return !one.level; });
        takeProblems(report.game, std::move(own));
        return;
    }
    takeProblems(report.game, report.problemsOf(*level));
    takeRoutes(report, *level);
    name_ = report.game.nameOf(*level);
    if (const std::shared_ptr<const Level>& read = report.game.levels[*level].level) {
        level_ = read;
        findLines(problems_.empty() ? "" : readTextFile(report.game.project->levels[*level].file));
    }
}

void CheckedLevel::takeProblems(const Game& game, std::vector<GameProblem> found) {
    for (GameProblem& one : found) {
        problems_.push_back(std::move(one.problem));
        otherEnds_.push_back(one.otherEnd ? describeSpot(game, *one.otherEnd) : Object());
    }
}

void CheckedLevel::takeRoutes(const GameReport& report, std::size_t level) {
    for (const auto& answer : report.routes) {
        if (answer->level != level) {
            continue;
        }
        routes_.emplace_back(describeRoute(report.game, *answer));
        const std::string start = printable(file_) + ": route \"" + printable(answer->route.label()) + "\": ";
        routeNotes_.push_back(start + printable(std::string(verdictOf(*answer)) +
                                                (answer->proved.empty()     ? "."
                                                 : answer->problems.empty() ? ". "
                                                                            : ". This much holds: ") +
                                                answer->proved));
        const std::vector<std::string> lines =
            answer->journey ? progressInWords(report.game, *answer->journey) : std::vector<std::string>();
        for (std::size_t round = 0; round < lines.size() && (lines.size() > 1 || answer->journey->levels.size() > 1);
             ++round) {
            routeNotes_.push_back("  " + std::to_string(round + 1) + ". " + printable(lines[round]));
        }
    }
}

void CheckedLevel::findLines(std::string_view text) {
    if (!problems_.empty()) {
        zoneLines_ = linesOfItems(text, "zones");
        probeLines_ = linesOfItems(text, "probes");
        walkLines_ = linesOfItems(text, "walks");
    }
}

std::size_t CheckedLevel::count(Severity severity) const {
    return static_cast<std::size_t>(std::ranges::count(problems_, severity, &Problem::severity));
}

std::optional<std::size_t> CheckedLevel::lineOf(const Problem& problem) const {
    const auto lineAt = [](const std::vector<std::size_t>& lines, std::size_t item) {
        return item < lines.size() ? std::optional(lines[item]) : std::nullopt;
    };
    if (problem.subjectKind == SubjectKind::Walk) {
        const std::vector<Walk>& walks = level_->settings.walks;
        return lineAt(walkLines_,
                      static_cast<std::size_t>(std::ranges::find(walks, problem.subject, &Walk::id) - walks.begin()));
    }
    if (problem.probe) {
        return lineAt(probeLines_, *problem.probe);
    }
    return problem.zones.empty() ? std::nullopt : lineAt(zoneLines_, problem.zones.front());
}

std::string CheckedLevel::textOf(const Problem& problem) const {
    return printable(file_) + ':' + std::to_string(lineOf(problem).value_or(1)) + ": " +
           std::string(nameOf(problem.severity)) + ": " + printable(problem.message) + " [" + problem.code() + ']';
}

std::string problemsInWords(std::size_t errors, std::size_t warnings) {
    return errors + warnings == 0 ? "no problems" : counted(errors, "error") + " and " + counted(warnings, "warning");
}

std::string CheckedLevel::summary() const {
    const std::string found = problemsInWords(count(Severity::Error), count(Severity::Warning));
    const std::size_t markers = markerCount(*level_);
    return printable(file_) + ": " + found + " in " + counted(level_->zones.size(), "zone") +
           (markers > 0 ? ", " + counted(markers, "marker") : "") + " and " +
           counted(level_->probes.size() - markers, "probe");
}

Object CheckedLevel::describe() const {
    Array problems;
    for (std::size_t i = 0; i < problems_.size(); ++i) {
        Object described = describe(problems_[i]);
        if (!otherEnds_.empty() && !otherEnds_[i].empty()) {
            described.append("otherEnd", otherEnds_[i]);
        }
        problems.emplace_back(std::move(described));
    }
    Object result;
    result.append("file", file_);
    if (!name_.empty()) {
        result.append("level", name_);
    }
    result.append("problems", std::move(problems));
    if (!routes_.empty()) {
        result.append("routes", routes_);
    }
    return result;
}

Object CheckedLevel::describe(const Problem& problem) const {
    Array zones;
    for (const Slot zone : problem.zones) {
        zones.emplace_back(level_->zones[zone].id);
    }
    Array vertices;
    for (const std::uint64_t vertex : problem.vertices) {
        vertices.emplace_back(vertex);
    }
    Object described;
    described.append("code", problem.code());
    described.append("severity", std::string(nameOf(problem.severity)));
    described.append("zones", std::move(zones));
    described.append("vertices", std::move(vertices));
    described.append("message", problem.message);
    if (problem.probe) {
        described.append("probe", level_->probes[*problem.probe].id);
    }
    if (!problem.subject.empty()) {
        described.append("subject", problem.subject);
    }
    if (const std::optional<std::uint64_t> line = lineOf(problem)) {
        described.append("line", *line);
    }
    if (problem.way) {
        described.append("inputs", play::describe(problem.way->inputs));
    }
    return described;
}

} // namespace zonesmith::cli
