#include "zonesmith/project/file_batch.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/project/parallel.h"

#include <fstream>

namespace zonesmith {
namespace {

struct Replacement {
    std::optional<std::string> before;
    bool isWritten = false;
};

/// Adds those that it makes to `made`, the outermost first.
void makeFolders(const std::filesystem::path& folder, std::vector<std::filesystem::path>& made) {
    std::error_code error;
    if (folder.empty() || folder == folder.parent_path() || exists(folder, error)) {
        return;
    }
    makeFolders(folder.parent_path(), made);
    if (create_directory(folder, error); error) {
        throw FileError(folder, "", "the folder can't be made: " + error.message());
    }
    made.push_back(folder);
}

void replaceFile(const FileText& wanted, Replacement& replacement) {
    if (std::error_code absent; exists(symlink_status(wanted.file, absent))) {
        if (replacement.before.emplace(readFile(wanted.file)) != wanted.text) {
            writeFileAtomically(wanted.file, wanted.text);
            replacement.isWritten = true;
        }
        return;
    }
    // A new file replaces nothing, so it need not wait for the disk, which would take most of a large import's time.
    replacement.isWritten = true;
    std::ofstream stream(wanted.file, std::ios::binary);
    stream << wanted.text;
    if (stream.close(); !stream) {
        throw FileError(wanted.file, "", "can't be written: " + std::generic_category().message(errno));
    }
}

/// Gives the names of those that could not be put back.
std::string putBack(std::span<const FileText> files, std::span<const Replacement> replacements) {
    const Progress pastCancelling;
    const ProgressScope scope(pastCancelling);
    std::string stuck;
    for (std::size_t i = 0; i < files.size(); ++i) {
        try {
            if (replacements[i].isWritten && replacements[i].before) {
                writeFileAtomically(files[i].file, *replacements[i].before);
            } else if (std::error_code neverMade; replacements[i].isWritten) {
                std::filesystem::remove(files[i].file, neverMade);
            }
        } catch (const FileError&) {
            stuck.append(stuck.empty() ? "" : ", ").append(utf8FromPath(files[i].file));
        }
    }
    return stuck;
}

} // namespace

void writeAllOrNone(std::span<const FileText> files) {
    if (files.empty()) {
        return;
    }
    std::vector<Replacement> replacements(files.size());
    std::vector<std::filesystem::path> made;
    try {
        std::filesystem::path ready;
        for (const FileText& one : files) {
            if (const std::filesystem::path folder = one.file.parent_path(); std::exchange(ready, folder) != folder) {
                makeFolders(folder, made);
            }
        }
        forEachInParallel(files.size() - 1, [&](std::size_t i) { replaceFile(files[i], replacements[i]); });
        replaceFile(files.back(), replacements.back());
    } catch (const std::exception& failure) {
        if (const std::string stuck = putBack(files, replacements); !stuck.empty()) {
            throw FileError(pathFromUtf8(stuck), "",
                            "changed, and could not be put back after: " + std::string(failure.what()));
        }
        for (std::error_code inUse; !made.empty(); made.pop_back()) {
            std::filesystem::remove(made.back(), inUse);
        }
        throw;
    }
}

} // namespace zonesmith
