#include "commands.h"
#include "console.h"
#include "junit_report.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"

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
};

/// The levels in a folder and its subfolders, linked ones too but not hidden ones, by name. Anything else stands for
/// itself.
std::vector<std::string> levelsIn(const std::string& argument) {
    const std::filesystem::path folder = pathFromUtf8(argument);
    if (std::error_code ignored; !is_directory(folder, ignored)) {
        return {argument};
    }
    std::vector<std::string> levels;
    std::set<std::filesystem::path> visited{canonical(folder)};
    constexpr auto throughLinks = std::filesystem::directory_options::follow_directory_symlink;
    for (std::filesystem::recursive_directory_iterator entry(folder, throughLinks), end; entry != end; ++entry) {
        std::error_code brokenLink;
        const bool isFolder = entry->is_directory(brokenLink);
        if (utf8FromPath(entry->path().filename()).starts_with('.') ||
            (isFolder && !visited.insert(canonical(entry->path())).second)) {
            entry.disable_recursion_pending();
        } else if (entry->path().extension() == ".zones" && !isFolder) {
            levels.push_back(utf8FromPath(entry->path()));
        }
    }
    if (levels.empty()) {
        throw FileError(folder, "", "holds no level (*.zones)");
    }
    std::ranges::sort(levels);
    return levels;
}

Status checkOne(const std::string& file, const CheckArguments& arguments, JunitReport& junit) {
    try {
        const CheckedLevel checked(file);
        if (arguments.json) {
            std::cout << toJson(checked.describe()) << '\n';
        } else {
            for (const Problem& problem : checked.problems()) {
                std::cout << checked.textOf(problem) << '\n';
            }
            std::cout << checked.summary() << '\n';
        }
        if (!arguments.junit.empty()) {
            junit.add(file, checked);
        }
        const bool fails = arguments.strict ? !checked.problems().empty() : checked.count(Severity::Error) > 0;
        return fails ? Status::LevelHasErrors : Status::Fine;
    } catch (const FileError& error) {
        report(error.what());
        junit.addUnreadable(file, error.what());
        return Status::CannotRun;
    } catch (const std::bad_alloc&) {
        const std::string cause = file + ": there is not enough memory to check it";
        report(cause);
        junit.addUnreadable(file, cause);
        return Status::CannotRun;
    }
}

Status runCheck(const CheckArguments& arguments) {
    // As in `check --junit *.zones`, where the first level would be taken for the report.
    if (pathFromUtf8(arguments.junit).extension() == ".zones") {
        throw FileError(pathFromUtf8(arguments.junit), "", "is a level; give --junit a name such as report.xml");
    }
    JunitReport junit(arguments.strict);
    Status worst = Status::Fine;
    for (const std::string& argument : arguments.levels) {
        for (const std::string& file : levelsIn(argument)) {
            worst = std::max(worst, checkOne(file, arguments, junit));
        }
    }
    if (!arguments.junit.empty()) {
        junit.save(pathFromUtf8(arguments.junit));
    }
    return worst;
}

} // namespace

Runner defineCheck(CLI::App& command) {
    const auto arguments = std::make_shared<CheckArguments>();
    command.description("Run every check on levels, probes and walks included");
    command.add_option("LEVEL", arguments->levels, "Level files (*.zones), or folders of them")
        ->required()
        ->type_name("");
    command.add_flag("--strict", arguments->strict, "Fail on warnings too");
    command.add_flag("--json", arguments->json, "Print one JSON object a level");
    command.add_option("--junit", arguments->junit, "Also write the results as JUnit XML")->type_name("FILE");
    return [arguments] { return runCheck(*arguments); };
}

} // namespace zonesmith::cli
