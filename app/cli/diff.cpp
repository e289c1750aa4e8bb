#include "commands.h"
#include "console.h"
#include "level_versions.h"

#include "zonesmith/authoring/merging/diff.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"

#include <cstdlib>
#include <iostream>

namespace zonesmith::cli {
namespace {

struct DiffArguments {
    std::vector<std::string> files;
    bool json = false;
};

Object describeDifference(const Difference& difference, const std::string& file) {
    Object described;
    described.append("file", file);
    described.append("of", difference.of);
    if (difference.of != "level") {
        described.append("id", difference.id);
    }
    described.append("at", Array(difference.at.begin(), difference.at.end()));
    if (difference.before) {
        described.append("old", *difference.before);
    }
    if (difference.after) {
        described.append("new", *difference.after);
    }
    described.append("message", difference.message);
    return described;
}

void printDifferences(const std::vector<Difference>& differences, const std::string& file, bool json) {
    if (!json) {
        std::cout << printable(file) << ": "
                  << (differences.empty() ? "no changes" : counted(differences.size(), "change")) << '\n';
    }
    for (const Difference& difference : differences) {
        std::cout << (json ? toJson(describeDifference(difference, file)) : "  " + printable(difference.message))
                  << '\n';
    }
}

/// Git gives the path, and then a file, a hash and a mode for each side. After a rename the new path and a note follow.
Status runDiffForGit(const DiffArguments& arguments) {
    const std::vector<std::string>& given = arguments.files;
    const std::string& newPath = given[given.size() > 7 ? 7 : 0];
    try {
        const LevelVersion before = readVersion(given[1], given[0], "old", true);
        const LevelVersion after = readVersion(given[4], newPath, "new", true);
        printDifferences(diffLevels(before, after), newPath, arguments.json);
    } catch (const FileError& error) {
        report(error.what()); // Any status but 0 would stop git before the other files.
    }
    return Status::Fine;
}

Status runDiff(const DiffArguments& arguments) {
    const std::vector<std::string>& given = arguments.files;
    if (given.size() >= 7 && given.size() <= 9) {
        return runDiffForGit(arguments);
    }
    // Git gives only the path of a level that is in the middle of a merge, and sets this for every file.
    if (given.size() == 1 && std::getenv("GIT_DIFF_PATH_COUNTER")) {
        report(given[0] + ": not merged yet; check lists its conflicts");
        return Status::Fine;
    }
    if (given.size() != 2) {
        report("diff takes two levels, OLD and NEW");
        return Status::CannotRun;
    }
    const LevelVersion before = readVersion(given[0], "", "", true);
    const LevelVersion after = readVersion(given[1], "", "", true);
    printDifferences(diffLevels(before, after), given[1], arguments.json);
    return Status::Fine;
}

} // namespace

Runner defineDiff(CLI::App& command) {
    const auto arguments = std::make_shared<DiffArguments>();
    command.description("Say what changed between two versions of a level");
    command.add_option("LEVELS", arguments->files, "OLD and NEW, or the arguments that git gives an external diff")
        ->required()
        ->type_name("");
    command.add_flag("--json", arguments->json, "Print one JSON object a change");
    return [arguments] { return runDiff(*arguments); };
}

} // namespace zonesmith::cli
