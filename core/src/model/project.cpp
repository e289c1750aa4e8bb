#include "zonesmith/model/project.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/base/paths.h"

namespace zonesmith {
namespace {

template <class Test> std::optional<std::size_t> firstLevelWhere(const Project& project, Test test) {
    const auto found = std::ranges::find_if(project.levels, test);
    return found == project.levels.end() ? std::nullopt
                                         : std::optional(static_cast<std::size_t>(found - project.levels.begin()));
}

bool isWindowsDevice(std::string_view name) {
    const std::string stem = lowerCase(name.substr(0, name.find('.')));
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           (stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '1' &&
            stem[3] <= '9');
}

} // namespace

std::optional<std::size_t> Project::findLevel(std::string_view name) const {
    return firstLevelWhere(*this, [&](const ProjectLevel& level) { return level.name == name; });
}

std::optional<std::size_t> Project::findLevelFile(const std::filesystem::path& levelFile) const {
    if (const auto same = firstLevelWhere(
            *this, [&](const ProjectLevel& level) { return level.file.native() == levelFile.native(); })) {
        return same;
    }
    const std::string name = lowerCase(utf8FromPath(levelFile.filename()));
    return firstLevelWhere(*this, [&](const ProjectLevel& level) {
        std::error_code absent;
        return (lowerCase(utf8FromPath(level.file.filename())) == name && equivalent(level.file, levelFile, absent));
    });
}

std::filesystem::path Project::usualFileOf(const std::string& levelName) const {
    return levelFolder / pathFromUtf8(levelName + ".zones");
}

bool isProjectFile(const std::filesystem::path& file) { return lowerCaseSuffix(file) == projectSuffix; }

ExportTarget targetForLevel(ExportTarget target, const std::string& levelName) {
    std::string path = utf8FromPath(target.path);
    for (std::size_t at = path.find(levelPlaceholder); at != std::string::npos;
         at = path.find(levelPlaceholder, at + levelName.size())) {
        path.replace(at, levelPlaceholder.size(), levelName);
    }
    target.path = pathFromUtf8(path);
    target.loader = Loader::None;
    target.types = TypesLanguage::None;
    return target;
}

std::string faultOfLevelName(std::string_view name) {
    constexpr std::size_t longest = 200;
    if (name.empty()) {
        return "a level needs a name";
    }
    if (name.size() > longest) {
        return "a level's name has at most " + std::to_string(longest) + " bytes";
    }
    if (name.find_first_of(R"(/\:*?"<>|)") != std::string_view::npos ||
        std::ranges::any_of(name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; })) {
        return R"(a level's name becomes a file's, so it can't hold / \ : * ? " < > | or a control character)";
    }
    if (name.ends_with('.') || name.ends_with(' ')) {
        return "a level's name can't end with a dot or a space";
    }
    return isWindowsDevice(name) ? "Windows allows no file of this name" : "";
}

} // namespace zonesmith
