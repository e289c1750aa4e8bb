#pragma once

#include "temporary_file.h"

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace zonesmith {

/// Writes beside a file, and takes its place on `commit`. Without that, nothing changes. Failures throw FileError.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(const std::error_code& error) const;

    std::filesystem::path file_;
    std::filesystem::path target_; ///< Where `file_` leads, through any symbolic links.
    TemporaryFile temporary_;      ///< Not made for a device or a pipe, which is written directly.
    std::FILE* stream_ = nullptr;
};

} // namespace zonesmith
