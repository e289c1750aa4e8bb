#include "commands.h"
#include "console.h"
#include "zonesmith/base/letter_case.h"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <map>
#include <string_view>
#include <vector>

namespace zonesmith::cli {
namespace {

/// Git passes a level's path as it is, and a clone's settings may lack the `--` that keeps `-old.zones` from being an
/// option.
std::vector<const char*> withLevelsAsArguments(std::vector<const char*> arguments) {
    const std::string_view command = arguments.size() > 1 ? arguments[1] : "";
    if (command == "diff" || command == "merge") {
        const auto first = std::ranges::find_if(arguments.begin() + 1, arguments.end(), [](std::string_view argument) {
            return argument == "--" || (argument.starts_with('-') && lowerCase(argument).ends_with(".zones"));
        });
        if (first != arguments.end() && std::string_view(*first) != "--") {
            arguments.insert(first, "--");
        }
    }
    return arguments;
}

Status parseAndRun(int argc, char** argv) {
    CLI::App app("Checks, queries, imports, exports and merges Zonesmith levels and projects.", "zonesmith-cli");
    app.set_version_flag("--version", "zonesmith-cli " ZONESMITH_VERSION, "Print the version and exit");
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 fine; 1 the level has errors; 2 bad usage, or a file that can't be read or written.");

    std::map<const CLI::App*, Runner> runners;
    const auto add = [&](const char* name, Runner (*define)(CLI::App&)) {
        CLI::App* command = app.add_subcommand(name);
        runners[command] = define(*command);
    };
    add("check", defineCheck);
    add("inspect", defineInspect);
    add("query", defineQuery);
    add("trace", defineTrace);
    add("replay", defineReplay);
    add("init", defineInit);
    add("import", defineImport);
    add("export", defineExport);
    add("diff", defineDiff);
    add("merge", defineMerge);
    add("setup-git", defineSetupGit);

    try {
        // On Windows it is the program's manifest that makes these UTF-8.
        const std::vector<const char*> arguments = withLevelsAsArguments({argv, argv + argc});
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) {
            app.exit(error);
            return Status::Fine;
        }
        const auto chosen = app.get_subcommands();
        report(error.what());
        std::cerr << "Try: zonesmith-cli " << (chosen.empty() ? "" : chosen.front()->get_name() + " ") << "--help\n";
        return Status::CannotRun;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return Status::CannotRun;
    }
    return runners.at(app.get_subcommands().front())();
}

} // namespace
} // namespace zonesmith::cli

int main(int argc, char** argv) {
    using namespace zonesmith::cli;
#ifdef SIGXFSZ
    // A limit on file size then fails the write, as a full disk does, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        prepareStreams();
        const Status status = parseAndRun(argc, argv);
        finishOutput();
        return static_cast<int>(status);
    } catch (const std::bad_alloc&) {
        report("there is not enough memory to finish");
        return static_cast<int>(Status::CannotRun);
    } catch (const std::exception& error) {
        report(error.what());
        return static_cast<int>(Status::CannotRun);
    }
}
