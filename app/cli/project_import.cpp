#include "project_import.h"

#include "console.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/project/game_import.h"
#include "zonesmith/project/links.h"

#include <iostream>

namespace zonesmith::cli {
namespace {

/// Many maps share a tileset that is missing.
void reportWarningsOf(const GameImport& imported) {
    constexpr std::size_t mostShown = 5;
    std::vector<std::string_view> all;
    for (const LevelImport& level : imported.levels) {
        all.insert(all.end(), level.warnings.begin(), level.warnings.end());
    }
    for (const std::string_view warning : std::span(all).first(std::min(all.size(), mostShown))) {
        report("warning: " + std::string(warning));
    }
    if (all.size() > mostShown) {
        report("warning: and " + std::to_string(all.size() - mostShown) + " more of the maps, which --json lists");
    }
}

/// Returns how many there are.
std::size_t reportErrorsOf(const GameImport& imported) {
    std::vector<std::string> errors = imported.errors;
    for (const LevelImport& level : imported.levels) {
        if (!level.error.empty() && (errors.empty() || errors.back() != level.error)) {
            errors.push_back(level.error);
        }
    }
    std::ranges::for_each(errors, report);
    return errors.size();
}

void printLevelsAsJson(const GameImport& imported) {
    const Game& game = imported.game;
    for (std::size_t i = 0; i < game.levels.size(); ++i) {
        const LevelImport& one = imported.levels[i];
        Object result = describeImport(shownPath(game.project->levels[i].file),
                                       game.levels[i].level ? *game.levels[i].level : Level(), one.summary,
                                       Array(one.warnings.begin(), one.warnings.end()));
        result.append("level", game.nameOf(i));
        if (!one.error.empty()) {
            result.append("error", one.error);
        }
        std::cout << toJson(result) << '\n';
    }
}

void printLines(const GameImport& imported, bool json) {
    for (const std::string& line : imported.lines) {
        (json ? std::cerr : std::cout) << printable(line) << '\n';
    }
}

struct InitArguments {
    std::string folder;
    std::string project;
    bool json = false;
};

Status runInit(const InitArguments& arguments) {
    const GameImport made = makeGame(pathFromUtf8(arguments.folder), pathFromUtf8(arguments.project));
    saveImport(made);
    reportWarningsOf(made);
    std::ignore = reportErrorsOf(made);
    printLines(made, arguments.json);
    if (arguments.json) {
        printLevelsAsJson(made);
        return Status::Fine;
    }
    const std::vector<Link> links = linksOf(made.game);
    const auto broken = static_cast<std::size_t>(std::ranges::count_if(links, &Link::isBroken));
    std::cout << printable(arguments.project) << ": " << counted(made.levels.size(), "level") << " in "
              << printable(shownPath(made.game.project->levelFolder)) << ", with " << counted(links.size(), "door")
              << (broken > 0 ? ", " + std::to_string(broken) + " of them broken" : "") << '\n';
    return Status::Fine;
}

} // namespace

Object describeImport(const std::string& file, const Level& level, const ImportSummary& summary, Array warnings) {
    const std::vector<std::string> remarks = summary.remarks();
    Object result;
    result.append("file", file);
    result.append("zones", std::uint64_t{level.zones.size()});
    result.append("probes", std::uint64_t{level.probes.size()});
    result.append("added", std::uint64_t{summary.added});
    result.append("updated", std::uint64_t{summary.updated});
    result.append("removed", std::uint64_t{summary.removed});
    result.append("kept", std::uint64_t{summary.strays.size()});
    result.append("overruled", std::uint64_t{summary.overruled.size()});
    result.append("deletedHere", std::uint64_t{summary.deletedHere});
    result.append("remarks", Array(remarks.begin(), remarks.end()));
    result.append("summary", Array(summary.lines.begin(), summary.lines.end()));
    result.append("warnings", std::move(warnings));
    return result;
}

Status importProject(const std::string& project, DeletedObjects deleted, bool json) {
    const KeptMapFiles parsedOnce;
    const GameImport imported = importGame(readGame(readProjectFile(pathFromUtf8(project))), deleted);
    saveImport(imported);
    reportWarningsOf(imported);
    const Status status = reportErrorsOf(imported) > 0 ? Status::CannotRun : Status::Fine;
    printLines(imported, json);
    if (json) {
        printLevelsAsJson(imported);
        return status;
    }
    for (std::size_t i = 0; i < imported.levels.size(); ++i) {
        const ImportSummary& summary = imported.levels[i].summary;
        if (imported.levels[i].isChanged) {
            const std::string file = printable(shownPath(imported.game.project->levels[i].file));
            for (const std::string& remark : summary.remarks()) {
                std::cout << file << ": " << printable(remark) << '\n';
            }
            std::cout << file << ": " << summary.added << " added, " << summary.updated << " updated, "
                      << summary.removed << " removed\n";
        }
    }
    std::cout << printable(project) << ": " << std::ranges::count_if(imported.levels, &LevelImport::isChanged) << " of "
              << counted(imported.levels.size(), "level") << " changed\n";
    return status;
}

Runner defineInit(CLI::App& command) {
    const auto arguments = std::make_shared<InitArguments>();
    command.description("Make a project of a game's maps, guessing their walls and doors");
    command.add_option("FOLDER", arguments->folder, "Where the maps are, subfolders included")
        ->required()
        ->type_name("");
    command
        .add_option("-o,--output", arguments->project,
                    "The *.zoneproject to write; its levels go in a folder beside it")
        ->required()
        ->type_name("PROJECT");
    command.add_flag("--json", arguments->json, "Report as one JSON object a level");
    return [arguments] { return runInit(*arguments); };
}

} // namespace zonesmith::cli
