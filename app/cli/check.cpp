#include "commands.h"
#include "console.h"
#include "junit_report.h"
#include "zonesmith/maps/submaps.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/paths.h"

#include <iostream>
#include <new>
#include <set>

namespace zonesmith::cli {
namespace {

struct CheckArguments {
    std::vector<std::string> levels;
    std::string junit;
    bool strict = false;
    bool json = false;
    bool routes = false;
    RouteOptions options;
};

/// The levels in a folder and its subfolders, linked ones too but not hidden ones, by name. Anything else stands for
/// itself.
std::vector<std::string> levelsIn(const std::string& argument) {
    const std::filesystem::path folder = pathFromUtf8(argument);
    if (std::error_code ignored; !is_directory(folder, ignored)) {
        return {argument};
    }
    std::vector<std::string> levels;
    std::set<std::filesystem::path> visited{realPath(folder)};
    constexpr auto throughLinks = std::filesystem::directory_options::follow_directory_symlink;
    for (std::filesystem::recursive_directory_iterator entry(folder, throughLinks), end; entry != end; ++entry) {
        std::error_code brokenLink;
        const bool isFolder = entry->is_directory(brokenLink);
        if (utf8FromPath(entry->path().filename()).starts_with('.') ||
            (isFolder && !visited.insert(realPath(entry->path())).second)) {
            entry.disable_recursion_pending();
        } else if (lowerCaseSuffix(entry->path()) == ".zones" && !isFolder) {
            levels.push_back(utf8FromPath(entry->path()));
        }
    }
    if (levels.empty()) {
        throw FileError(folder, "", "holds no level (*.zones)");
    }
    std::ranges::sort(levels);
    return levels;
}

class CheckRun {
public:
    CheckRun(const CheckArguments& arguments, bool isOfOneFile)
        : arguments_(&arguments), isOfOneFile_(isOfOneFile), junit_(arguments.strict) {}

    void check(const std::string& file) {
        try {
            if (isProjectFile(pathFromUtf8(file))) {
                checkProject(file);
            } else {
                const CheckedLevel checked(
                    file, arguments_->options,
                    [&](const ProjectLink& link) -> const GameReport& { return reportOn(link); });
                print(checked);
                std::cout << (arguments_->json ? "" : checked.summary() + '\n');
            }
        } catch (const FileError& error) {
            fail(file, error.what());
        } catch (const std::bad_alloc&) {
            fail(file, file + ": there is not enough memory to check it");
        }
    }

    Status finish() {
        if (!arguments_->junit.empty()) {
            junit_.save(pathFromUtf8(arguments_->junit));
        }
        return worst_;
    }

private:
    /// With no level's name, all of the game is checked.
    const GameReport& reportOn(const ProjectLink& link) {
        if (!latest_ || latestFile_ != link.file) {
            const KeptMapFiles parsedOnce;
            Game game = readGame(readProjectFile(link.file));
            const std::optional<std::size_t> only =
                isOfOneFile_ ? game.project->findLevel(link.levelName) : std::nullopt;
            latest_ = only ? checkPartOfGame(std::move(game), std::array{*only}, arguments_->options)
                           : checkGame(std::move(game), arguments_->options);
            latestFile_ = link.file;
        }
        return *latest_;
    }

    void checkProject(const std::string& file) {
        const GameReport& report = reportOn({.file = pathFromUtf8(file)});
        std::array<std::size_t, 2> counts{};
        const auto take = [&](const CheckedLevel& checked) {
            print(checked);
            counts[0] += checked.count(Severity::Error);
            counts[1] += checked.count(Severity::Warning);
        };
        for (std::size_t level = 0; level < report.levels.size(); ++level) {
            take({shownPath(report.game.project->levels[level].file), report, level});
        }
        if (const CheckedLevel own(file, report, std::nullopt); !own.problems().empty()) {
            take(own);
        }
        if (!arguments_->json) {
            std::cout << printable(file) << ": " << problemsInWords(counts[0], counts[1]) << " in "
                      << counted(report.levels.size(), "level") << " and " << counted(report.links.size(), "door")
                      << '\n';
        }
    }

    void print(const CheckedLevel& checked) {
        if (arguments_->json) {
            std::cout << toJson(checked.describe()) << '\n';
        } else {
            for (const Problem& problem : checked.problems()) {
                std::cout << checked.textOf(problem) << '\n';
            }
            for (const std::string& note : arguments_->routes ? checked.routeNotes() : std::vector<std::string>()) {
                std::cout << note << '\n';
            }
        }
        if (!arguments_->junit.empty()) {
            junit_.add(checked.file(), checked);
        }
        const bool fails = arguments_->strict ? !checked.problems().empty() : checked.count(Severity::Error) > 0;
        worst_ = std::max(worst_, fails ? Status::LevelHasErrors : Status::Fine);
    }

    void fail(const std::string& file, const std::string& cause) {
        report(cause);
        junit_.addUnreadable(file, cause);
        worst_ = Status::CannotRun;
    }

    const CheckArguments* arguments_;
    bool isOfOneFile_;
    JunitReport junit_;
    Status worst_ = Status::Fine;
    std::filesystem::path latestFile_;
    std::optional<GameReport> latest_;
};

Status runCheck(const CheckArguments& arguments) {
    // As in `check --junit *.zones`, where the first level would be taken for the report.
    if (lowerCaseSuffix(pathFromUtf8(arguments.junit)) == ".zones") {
        throw FileError(pathFromUtf8(arguments.junit), "", "is a level; give --junit a name such as report.xml");
    }
    if (isProjectFile(pathFromUtf8(arguments.junit))) {
        throw FileError(pathFromUtf8(arguments.junit), "", "is a project; give --junit a name such as report.xml");
    }
    std::error_code absent;
    CheckRun run(arguments,
                 arguments.levels.size() == 1 && !is_directory(pathFromUtf8(arguments.levels.front()), absent));
    for (const std::string& argument : arguments.levels) {
        for (const std::string& file : levelsIn(argument)) {
            run.check(file);
        }
    }
    return run.finish();
}

} // namespace

Runner defineCheck(CLI::App& command) {
    const auto arguments = std::make_shared<CheckArguments>();
    command.description("Run every check on levels, probes, walks and doors included");
    command.add_option("LEVEL", arguments->levels, "Level files (*.zones), folders of them, or projects")
        ->required()
        ->type_name("");
    command.add_flag("--strict", arguments->strict, "Fail on warnings too");
    command.add_flag("--json", arguments->json, "Print one JSON object a level");
    command.add_flag("--routes", arguments->routes,
                     "Also say what holds of the player's routes, and the order of progress");
    command
        .add_option("--effort", arguments->options.leastEffort,
                    "Search at least so hard before a route is undecided; 0 to 3")
        ->check(CLI::Range(0, maxEffort).description(""))
        ->type_name("N");
    command.add_option("--junit", arguments->junit, "Also write the results as JUnit XML")->type_name("FILE");
    return [arguments] { return runCheck(*arguments); };
}

} // namespace zonesmith::cli
