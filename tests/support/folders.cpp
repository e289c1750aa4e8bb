#include "folders.h"

namespace zonesmith::test {
namespace {

/// Under Wine this adds the drive.
std::filesystem::path whole(const char* folder) { return std::filesystem::absolute(folder).lexically_normal(); }

} // namespace

std::filesystem::path sourceDir() { return whole(SOURCE_DIR); }
std::filesystem::path sharedDir() { return whole(SHARED_DIR); }
std::filesystem::path binDir() { return whole(BIN_DIR); }
std::filesystem::path editorProgram() { return whole(EDITOR_DIR "/zonesmith"); }

void copyFolder(const std::filesystem::path& from, const std::filesystem::path& to) {
    create_directories(to);
    for (const auto& entry : std::filesystem::directory_iterator(from)) {
        if (entry.is_directory()) {
            copyFolder(entry.path(), to / entry.path().filename());
        } else {
            copy_file(entry.path(), to / entry.path().filename());
        }
    }
}

} // namespace zonesmith::test
