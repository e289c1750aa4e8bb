#pragma once

#include <cstdio>
#include <filesystem>

namespace zonesmith {

/// A new file that lasts as long as this does, unless it is renamed. A killed program leaves it behind.
class TemporaryFile {
public:
    TemporaryFile() = default;
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    /// Also removes those that killed programs left in `folder`. The caller closes the stream. Null sets `errno`.
    [[nodiscard]] std::FILE* create(const std::filesystem::path& folder);
    /// Empty until `create`.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    [[maybe_unused]] int lock_ = -1; ///< A descriptor whose lock says that the file is in use.
};

} // namespace zonesmith
