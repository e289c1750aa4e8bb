#pragma once

#include <filesystem>
#include <string_view>

namespace zonesmith::fuzz {

/// Takes off all up to the next line of `--8<--`, and that line.
[[nodiscard]] std::string_view takePart(std::string_view& bytes);

/// A new temporary folder for a map and the files that it links to, which no input can lead a reader out of.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Cuts `bytes` at lines of `--8<--` into the files `map`, `a`, `b` and `game.tiled-project`.
    /// Returns false if any of them might hold a path that is absolute or goes up.
    [[nodiscard]] bool fill(std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

} // namespace zonesmith::fuzz
