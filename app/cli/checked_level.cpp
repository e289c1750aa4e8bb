#include "checked_level.h"

#include "console.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json_lines.h"
#include "zonesmith/checks/level_checker.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::cli {

CheckedLevel::CheckedLevel(std::string file) : file_(std::move(file)) {
    const std::string text = readTextFile(pathFromUtf8(file_));
    level_ = readLevel(text, pathFromUtf8(file_));
    problems_ = checkLevel(level_);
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
        const std::vector<Walk>& walks = level_.settings.walks;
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

std::string CheckedLevel::summary() const {
    const std::string found = problems_.empty() ? "no problems"
                                                : counted(count(Severity::Error), "error") + " and " +
                                                      counted(count(Severity::Warning), "warning");
    const std::size_t markers = markerCount(level_);
    return printable(file_) + ": " + found + " in " + counted(level_.zones.size(), "zone") +
           (markers > 0 ? ", " + counted(markers, "marker") : "") + " and " +
           counted(level_.probes.size() - markers, "probe");
}

Object CheckedLevel::describe() const {
    Array problems;
    for (const Problem& problem : problems_) {
        problems.emplace_back(describe(problem));
    }
    Object result;
    result.append("file", file_);
    result.append("problems", std::move(problems));
    return result;
}

Object CheckedLevel::describe(const Problem& problem) const {
    Array zones;
    for (const Slot zone : problem.zones) {
        zones.emplace_back(level_.zones[zone].id);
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
        described.append("probe", level_.probes[*problem.probe].id);
    }
    if (!problem.subject.empty()) {
        described.append("subject", problem.subject);
    }
    if (const std::optional<std::uint64_t> line = lineOf(problem)) {
        described.append("line", *line);
    }
    return described;
}

} // namespace zonesmith::cli
