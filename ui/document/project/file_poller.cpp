#include "file_poller.h"

#include "conversions.h"
#include "saved_file.h"

#include <utility>

namespace zonesmith {
namespace {

FileStamps stampsThatDiffer(const FileStamps& known) {
    FileStamps differing;
    for (const auto& [file, stamp] : known) {
        stopIfCancelled();
        if (std::string present = stampOfFileOrFolder(file); present != stamp) {
            differing.emplace(file, std::move(present));
        }
    }
    return differing;
}

} // namespace

std::string stampOfFileOrFolder(const std::filesystem::path& path) {
    if (std::string stamp = stampOf(pathToQt(path)); !stamp.empty()) {
        return stamp;
    }
    std::error_code error;
    std::size_t names = 0;
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        names += hash_value(entry->path().filename());
    }
    return error ? std::string() : std::to_string(names);
}

void FilePoller::watch(FileStamps files) {
    for (auto& [file, stamp] : files) {
        if (const auto known = known_.find(file); known != known_.end()) {
            stamp = known->second;
        }
    }
    known_ = std::move(files);
}

std::set<std::filesystem::path> FilePoller::takeSettled() {
    std::set<std::filesystem::path> changed;
    for (const auto& [file, stamp] : std::exchange(settled_, {})) {
        if (const auto known = known_.find(file); known != known_.end() && known->second != stamp) {
            known->second = stamp;
            changed.insert(file);
        }
    }
    if (!known_.empty() && !std::exchange(isLooking_, true)) {
        looks_.start(
            [this, known = known_](const Progress&) -> JobRunner::Delivery {
                return [this, differing = stampsThatDiffer(known)] {
                    std::ranges::set_intersection(differing, differing_, std::inserter(settled_, settled_.end()));
                    differing_ = differing;
                    isLooking_ = false;
                };
            },
            [this](const std::exception_ptr&) { isLooking_ = false; });
    }
    return changed;
}

std::set<std::filesystem::path> FilePoller::takeAll() {
    looks_.abandon();
    isLooking_ = false;
    settled_ = stampsThatDiffer(known_);
    return takeSettled();
}

} // namespace zonesmith
