#include "commands.h"
#include "console.h"

#include "zonesmith/checks/checks.h"
#include "zonesmith/format/files.h"
#include "zonesmith/format/json.h"
#include "zonesmith/format/json_lines.h"
#include "zonesmith/format/level_file.h"

#include <iostream>

namespace zonesmith::cli {
namespace {

struct CheckArguments {
    std::vector<std::string> levels;
    bool strict = false;
    bool json = false;
};

/// A level file and what is wrong with it.
class CheckedLevel {
public:
    /// Throws FileError.
    explicit CheckedLevel(std::string file) : file_(std::move(file)) {
        const std::string text = readTextFile(pathFromUtf8(file_));
        level_ = parseLevel(text, pathFromUtf8(file_));
        const LevelIndex index(level_);
        problems_ = Checker(index).problems();
        if (!problems_.empty()) {
            zoneLines_ = linesOfItems(text, "zones");
            probeLines_ = linesOfItems(text, "probes");
        }
    }

    [[nodiscard]] std::size_t count(Severity severity) const {
        return static_cast<std::size_t>(std::ranges::count(problems_, severity, &Problem::severity));
    }

    /// As compilers print theirs, so that editors and CI link each problem to its line.
    void printText() const {
        for (const Problem& problem : problems_) {
            const std::optional<std::size_t> line = lineOf(problem);
            std::cout << printable(file_) << (line ? ':' + std::to_string(*line) : "") << ": " << severityOf(problem)
                      << ": " << printable(problem.message) << " [" << problem.code << "]\n";
        }
        std::cout << printable(file_) << ": "
                  << (problems_.empty() ? "no problems"
                                        : counted(count(Severity::Error), "error") + " and " +
                                              counted(count(Severity::Warning), "warning"))
                  << " in " << counted(level_.zones.size(), "zone") << " and " << counted(level_.probes.size(), "probe")
                  << '\n';
    }

    void printJson() const {
        Array problems;
        for (const Problem& problem : problems_) {
            problems.emplace_back(describe(problem));
        }
        Object result;
        result.append("file", file_);
        result.append("problems", std::move(problems));
        std::cout << toJson(std::move(result)) << '\n';
    }

private:
    static const char* severityOf(const Problem& problem) {
        return problem.severity == Severity::Error ? "error" : "warning";
    }

    [[nodiscard]] std::optional<std::size_t> lineOf(const Problem& problem) const {
        if (!problem.probe && problem.zones.empty()) {
            return std::nullopt;
        }
        const std::vector<std::size_t>& lines = problem.probe ? probeLines_ : zoneLines_;
        const Slot slot = problem.probe ? *problem.probe : problem.zones.front();
        return slot < lines.size() ? std::optional(lines[slot]) : std::nullopt;
    }

    [[nodiscard]] Object describe(const Problem& problem) const {
        Array zones;
        for (const Slot zone : problem.zones) {
            zones.emplace_back(level_.zones[zone].id);
        }
        Array vertices;
        for (const std::uint64_t vertex : problem.vertices) {
            vertices.emplace_back(vertex);
        }
        Object described;
        described.append("code", problem.code);
        described.append("severity", severityOf(problem));
        described.append("zones", std::move(zones));
        described.append("vertices", std::move(vertices));
        described.append("message", problem.message);
        if (problem.probe) {
            described.append("probe", level_.probes[*problem.probe].id);
        }
        if (const std::optional<std::uint64_t> line = lineOf(problem)) {
            described.append("line", *line);
        }
        return described;
    }

    std::string file_;
    Level level_;
    std::vector<Problem> problems_;
    std::vector<std::size_t> zoneLines_;
    std::vector<std::size_t> probeLines_;
};

Status checkOne(const std::string& file, const CheckArguments& arguments) {
    try {
        const CheckedLevel checked(file);
        if (arguments.json) {
            checked.printJson();
        } else {
            checked.printText();
        }
        const bool fails =
            checked.count(Severity::Error) > 0 || (arguments.strict && checked.count(Severity::Warning) > 0);
        return fails ? Status::LevelHasErrors : Status::Fine;
    } catch (const FileError& error) {
        report(error.what());
        return Status::CannotRun;
    }
}

} // namespace

Runner defineCheck(CLI::App& command) {
    const auto arguments = std::make_shared<CheckArguments>();
    command.description("List the problems of levels: faulty shapes and broken expectations");
    command.add_option("LEVEL", arguments->levels, "Level files (*.zones)")->required()->type_name("");
    command.add_flag("--strict", arguments->strict, "Fail on warnings too");
    command.add_flag("--json", arguments->json, "Print one JSON object a level");
    return [arguments] {
        Status worst = Status::Fine;
        for (const std::string& file : arguments->levels) {
            worst = std::max(worst, checkOne(file, *arguments));
        }
        return worst;
    };
}

} // namespace zonesmith::cli
