#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace zonesmith {

struct FileText {
    std::filesystem::path file;
    std::string text;
};

/// Writes all, or after a failure or Cancel puts back what was there. It makes folders, and leaves alone a file that
/// has the text already. The last is written after all others. Throws FileError or Cancelled.
void writeAllOrNone(std::span<const FileText> files);

} // namespace zonesmith
