#include "atomic_file.h"

#include "windows_files.h"
#include "zonesmith/base/files.h"

#include <cerrno>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace zonesmith {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() { return {errno, std::generic_category()}; }

#ifdef _WIN32

std::FILE* openForWriting(const fs::path& file) { return _wfopen(file.c_str(), L"wb"); }
bool isWritable(const fs::path& file) { return _waccess(file.c_str(), 2) == 0; }
bool flushToDisk(std::FILE* stream) { return _commit(_fileno(stream)) == 0; }
void copyAccessRights(const fs::path& /*from*/, std::FILE* /*to*/) {} // A new file inherits its folder's.
std::error_code replaceFile(const fs::path& target, const fs::path& with) { return windows::replace(target, with); }

#else

std::FILE* openForWriting(const fs::path& file) { return std::fopen(file.c_str(), "wb"); }

bool isWritable(const fs::path& file) { return access(file.c_str(), W_OK) == 0; }

bool flushToDisk(int descriptor) {
#ifdef F_FULLFSYNC
    // On macOS `fsync` stops at the drive's cache. Network drives refuse this, and get that.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool flushToDisk(std::FILE* stream) { return flushToDisk(fileno(stream)); }

/// As far as this user and the file system allow.
void copyAccessRights(const fs::path& from, std::FILE* to) {
    struct stat old{};
    if (stat(from.c_str(), &old) != 0) {
        return;
    }
    if (fchown(fileno(to), old.st_uid, old.st_gid) != 0) {
        [[maybe_unused]] const int groupOnly = fchown(fileno(to), static_cast<uid_t>(-1), old.st_gid);
    }
    fchmod(fileno(to), old.st_mode & 07777U);
}

/// Makes a rename outlast a power cut.
void flushFolder(const fs::path& folder) {
    const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        flushToDisk(descriptor);
        close(descriptor);
    }
}

std::error_code replaceFile(const fs::path& target, const fs::path& with) {
    std::error_code error;
    fs::rename(with, target, error);
    if (!error) {
        flushFolder(target.parent_path());
    }
    return error;
}

#endif

/// Unlike `canonical`, this also follows a link to a file that does not exist yet.
fs::path followLinks(const fs::path& file) {
    constexpr int mostLinks = 40;
    fs::path target = file;
    for (int links = 0; links < mostLinks; ++links) {
        std::error_code notALink;
        const fs::path next = fs::is_symlink(target, notALink) ? fs::read_symlink(target, notALink) : fs::path();
        if (next.empty()) {
            return target;
        }
        target = target.parent_path() / next;
    }
    throw FileError(file, "", "can't be written: its symbolic links form a loop");
}

} // namespace

AtomicFile::AtomicFile(fs::path file) : file_(std::move(file)) {
    std::error_code missing;
    const fs::file_status status = fs::status(file_, missing);
    if (fs::is_directory(status)) {
        throw FileError(file_, "", "this is a folder, not a file");
    }
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        stream_ = openForWriting(file_);
    } else {
        // A rename would replace a read-only file, which is how some version control marks one as not checked out.
        if (fs::exists(status) && !isWritable(file_)) {
            throw FileError(file_, "", "can't be written: the file is read-only");
        }
        target_ = followLinks(file_);
        stream_ = temporary_.create(target_.parent_path());
    }
    if (!stream_) {
        fail(lastError());
    }
    if (!temporary_.path().empty()) {
        copyAccessRights(target_, stream_);
    }
}

AtomicFile::~AtomicFile() {
    if (stream_) {
        std::fclose(stream_);
    }
}

void AtomicFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) {
        fail(lastError());
    }
}

void AtomicFile::commit() {
    if (std::fflush(stream_) != 0 || (!temporary_.path().empty() && !flushToDisk(stream_)) ||
        std::fclose(std::exchange(stream_, nullptr)) != 0) {
        fail(lastError());
    }
    if (temporary_.path().empty()) {
        return;
    }
    if (const std::error_code error = replaceFile(target_, temporary_.path())) {
        fail(error);
    }
}

void AtomicFile::fail(const std::error_code& error) const {
    if (error == std::errc::device_or_resource_busy) {
        throw FileError(file_, "", "can't be written: another program holds it open, or you may not replace it");
    }
    const bool noFolder = error == std::errc::no_such_file_or_directory;
    throw FileError(file_, "", "can't be written: " + (noFolder ? "its folder does not exist" : error.message()));
}

} // namespace zonesmith
