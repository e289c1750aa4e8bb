#include "temporary_file.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/per_thread.h"
#include "zonesmith/base/random_id.h"

#include <chrono>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace zonesmith {
namespace {

constexpr std::string_view temporaryPrefix = ".zonesmith-";
constexpr std::string_view temporarySuffix = ".tmp";

std::string temporaryName() { return std::string(temporaryPrefix).append(randomId()).append(temporarySuffix); }

void removeIfAbandoned(const std::filesystem::path& file) {
    std::error_code ignored;
#ifdef _WIN32
    // An open file can't be removed, and the minute covers one that is closed and about to be renamed.
    const auto written = last_write_time(file, ignored);
    if (!ignored && written < std::filesystem::file_time_type::clock::now() - std::chrono::minutes(1)) {
        std::filesystem::remove(file, ignored);
    }
#else
    const int descriptor = open(file.c_str(), O_WRONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) {
        return;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        std::filesystem::remove(file, ignored);
    }
    close(descriptor);
#endif
}

void removeAbandonedFiles(const std::filesystem::path& folder) {
    // Saving a thousand files into one folder must not list it a thousand times.
    constexpr std::size_t entriesPerSave = 32;
    struct LastListing {
        std::filesystem::path folder;
        std::size_t entries = 0;
    };
    auto& [lastFolder, entries] = ofThisThread<LastListing>();
    if (std::exchange(lastFolder, folder) == folder && entries > entriesPerSave) {
        entries -= entriesPerSave;
        return;
    }
    entries = 0;
    const std::size_t length = temporaryName().size();
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        ++entries;
        const std::string name = utf8FromPath(entry->path().filename());
        if (name.size() == length && name.starts_with(temporaryPrefix) && name.ends_with(temporarySuffix)) {
            removeIfAbandoned(entry->path());
        }
    }
}

} // namespace

TemporaryFile::~TemporaryFile() {
    if (std::error_code renamed; !path_.empty()) {
        std::filesystem::remove(path_, renamed);
    }
#ifndef _WIN32
    if (lock_ >= 0) {
        close(lock_);
    }
#endif
}

std::FILE* TemporaryFile::create(const std::filesystem::path& folder) {
    removeAbandonedFiles(folder);
#ifdef _WIN32
    path_ = folder / temporaryName();
    return _wfopen(path_.c_str(), L"wb");
#else
    while (true) {
        const std::filesystem::path file = folder / temporaryName();
        std::FILE* stream = std::fopen(file.c_str(), "wbx");
        if (!stream) {
            return nullptr;
        }
        flock(fileno(stream), LOCK_EX);
        // Before it was locked, another program may have taken it for abandoned.
        if (access(file.c_str(), F_OK) == 0) {
            path_ = file;
            lock_ = fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0);
            return stream;
        }
        std::fclose(stream);
    }
#endif
}

} // namespace zonesmith
