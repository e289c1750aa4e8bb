#include "commands.h"
#include "console.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/paths.h"

#include <array>
#include <cstdlib>
#include <iostream>
#include <sstream>

namespace zonesmith::cli {
namespace {

constexpr std::string_view attributesLine = "*.zones diff=zonesmith merge=zonesmith";

// These go through the shell, so nothing that a user gave may become part of them.
constexpr std::array configCommands{
    R"(git config --local --replace-all diff.zonesmith.command "zonesmith-cli diff --")",
    R"(git config --local --replace-all merge.zonesmith.driver "zonesmith-cli merge -- %O %A %B %P")",
    R"(git config --local --replace-all merge.zonesmith.recursive binary)",
};

/// In a linked work tree or a submodule, `.git` is a file.
std::filesystem::path topOfWorkTree(const std::filesystem::path& start) {
    if (std::error_code ignored; !is_directory(start, ignored)) {
        throw FileError(start, "", "is not a folder");
    }
    std::filesystem::path folder = realPath(start);
    while (!exists(folder / ".git")) {
        if (folder == folder.parent_path()) {
            throw FileError(start, "", "is not in a git clone");
        }
        folder = folder.parent_path();
    }
    return folder;
}

/// Of the lines for all levels, the last to name a driver counts.
bool namesBothDrivers(const std::string& attributes) {
    std::string diff;
    std::string merge;
    std::istringstream lines(attributes);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string word;
        if (words >> word && word == "*.zones") {
            while (words >> word) {
                diff = word.find("diff") != std::string::npos || word == "binary" ? word : diff;
                merge = word.find("merge") != std::string::npos || word == "binary" ? word : merge;
            }
        }
    }
    return diff == "diff=zonesmith" && merge == "merge=zonesmith";
}

/// Returns whether the file needed it.
bool addAttributes(const std::filesystem::path& file) {
    std::string text = exists(file) ? readFile(file) : "";
    if (namesBothDrivers(text)) {
        return false;
    }
    const std::string_view lineEnd = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    text.append(text.empty() || text.ends_with('\n') ? "" : lineEnd).append(attributesLine).append(lineEnd);
    writeFileAtomically(file, text);
    return true;
}

Status runSetupGit(const std::string& folder) {
    const std::filesystem::path top = topOfWorkTree(pathFromUtf8(folder));
    std::filesystem::current_path(top);
    for (const char* command : configCommands) {
        if (std::system(command) != 0) { // NOLINT(bugprone-command-processor): the commands are constants.
            throw FileError(top, "", std::string("this failed: ") + command);
        }
    }
    const bool added = addAttributes(top / ".gitattributes");
    std::cout << printable(utf8FromPath(top))
              << ": git now compares and merges levels with zonesmith-cli, which must be on the PATH.\n"
              << (added ? "Commit .gitattributes. Everyone runs this command once in their own clone.\n" : "");
    return Status::Fine;
}

} // namespace

Runner defineSetupGit(CLI::App& command) {
    const auto folder = std::make_shared<std::string>(".");
    command.description("Make a git clone compare and merge levels by zone and field");
    command.add_option("FOLDER", *folder, "Any folder of the clone; without it, the current one")->type_name("");
    return [folder] { return runSetupGit(*folder); };
}

} // namespace zonesmith::cli
