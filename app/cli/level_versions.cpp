#include "level_versions.h"

#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/project.h"

namespace zonesmith::cli {

LevelVersion readVersion(const std::string& file, const std::string& pathInRepository, std::string_view side,
                         bool mayBeEmpty) {
    const ProjectsLeftUnread asWritten;
    LevelVersion version;
    version.file = pathFromUtf8(pathInRepository.empty() ? file : pathInRepository + " (" + std::string(side) + ')');
    // Git gives this name for a level that is added or deleted, on Windows too.
    const std::string text = file == "/dev/null" ? "" : readTextFile(pathFromUtf8(file));
    if (!text.empty() || !mayBeEmpty) {
        version.level = readLevel(text, version.file);
    }
    return version;
}

} // namespace zonesmith::cli
