#include "commands.h"
#include "console.h"
#include "level_versions.h"
#include "zonesmith/model/project.h"

#include "zonesmith/authoring/merging/merge.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

#include <iostream>

namespace zonesmith::cli {
namespace {

struct MergeArguments {
    std::string base;
    std::string ours;
    std::string theirs;
    std::string path;
};

Status runMerge(const MergeArguments& arguments) {
    const ProjectsLeftUnread asWritten;
    const LevelVersion base = readVersion(arguments.base, arguments.path, "base", true);
    const LevelVersion ours = readVersion(arguments.ours, arguments.path, "ours", false);
    const LevelVersion theirs = readVersion(arguments.theirs, arguments.path, "theirs", false);
    const MergedLevel merged = mergeLevels(base, ours, theirs);

    const std::string& name = arguments.path.empty() ? arguments.ours : arguments.path;
    const std::string text = formatLevel(merged.level, ours.file);
    // Two levels within the limits can add up to one that is not, and that must not replace ours.
    static_cast<void>(readLevel(text, pathFromUtf8(name + " (merged)")));
    writeFileAtomically(pathFromUtf8(arguments.ours), text);

    if (merged.conflicts.empty()) {
        return Status::Fine;
    }
    for (const std::string& conflict : merged.conflicts) {
        std::cout << printable(name) << ": " << printable(conflict) << '\n';
    }
    std::cout << printable(name) << ": " << counted(merged.conflicts.size(), "conflict")
              << ". Open the level in Zonesmith and choose in Problems.\n";
    return Status::LevelHasErrors;
}

} // namespace

Runner defineMerge(CLI::App& command) {
    const auto arguments = std::make_shared<MergeArguments>();
    command.description("Merge two designers' changes to a level, as a git merge driver");
    command.footer("Exit status: 0 merged; 1 merged, with conflicts to settle; 2 a file can't be read or written.");
    command.add_option("BASE", arguments->base, "The level that both started from, or an empty file (%O)")
        ->required()
        ->type_name("");
    command.add_option("OURS", arguments->ours, "Our version, which the result replaces (%A)")
        ->required()
        ->type_name("");
    command.add_option("THEIRS", arguments->theirs, "Their version (%B)")->required()->type_name("");
    command.add_option("PATH", arguments->path, "Where the level belongs, if the three are copies (%P)")->type_name("");
    return [arguments] { return runMerge(*arguments); };
}

} // namespace zonesmith::cli
