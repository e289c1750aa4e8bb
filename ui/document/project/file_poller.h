#pragma once

#include "job_runner.h"

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace zonesmith {

using FileStamps = std::map<std::filesystem::path, std::string>;

/// As `stampOf`. A folder's tells only which names are in it, so that saving a file there leaves it as it is.
[[nodiscard]] std::string stampOfFileOrFolder(const std::filesystem::path& path);

/// Finds which of many files have changed, on a thread of its own.
class FilePoller {
public:
    /// From now on it watches just these. One that it knows already keeps the version that was last handed out.
    void watch(FileStamps files);
    [[nodiscard]] const FileStamps& watched() const { return known_; }

    /// Those that the last two looks found changed alike, as editors save in several steps. Starts the next look.
    [[nodiscard]] std::set<std::filesystem::path> takeSettled();
    /// Looks at once, and takes every change.
    [[nodiscard]] std::set<std::filesystem::path> takeAll();

private:
    FileStamps known_;
    FileStamps differing_;
    FileStamps settled_;
    bool isLooking_ = false;
    JobRunner looks_;
};

} // namespace zonesmith
