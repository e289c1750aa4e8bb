#include "door_conventions_json.h"
#include "map_rules_json.h"
#include "rules_json.h"
#include "target_json.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/base/overload.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/base/stored_path.h"
#include "zonesmith/model/project.h"
#include "zonesmith/model/types_file.h"

#include <limits>
#include <map>
#include <set>

namespace zonesmith {
namespace {

constexpr std::string_view projectFormat = "zonesmith-project";
constexpr int projectVersion = 1;

/// Asks the file system about each folder once, as a thousand maps lie in a few.
class ProjectPaths {
public:
    explicit ProjectPaths(std::filesystem::path project) : project_(std::move(project)) {}

    std::filesystem::path read(const JsonNode& node) {
        const std::string_view stored = node.text();
        const std::size_t name = stored.find_last_of("/\\") + 1;
        if (name == stored.size()) {
            node.expected("the path of a file");
        }
        const auto [folder, isNew] = folders_.try_emplace(std::string(stored.substr(0, name)));
        if (isNew) {
            folder->second = pathFromStored(folder->first + '.', project_);
        }
        return folder->second / pathFromUtf8(stored.substr(name));
    }

    std::string stored(const std::filesystem::path& file) {
        const auto [folder, isNew] = storedFolders_.try_emplace(file.parent_path());
        if (isNew) {
            folder->second = storedFromPath(folder->first, project_);
        }
        const std::string name = utf8FromPath(file.filename());
        return folder->second.empty() || folder->second == "." ? name : folder->second + '/' + name;
    }

private:
    std::filesystem::path project_;
    std::map<std::string, std::filesystem::path> folders_;
    std::map<std::filesystem::path, std::string> storedFolders_;
};

std::filesystem::path readFolder(const JsonNode& node) {
    const std::filesystem::path folder =
        pathFromStored(std::string(node.text().empty() ? "." : node.text()), node.file());
    return folder.has_filename() ? folder : folder.parent_path();
}

std::vector<ProjectLevel> readProjectLevels(const JsonNode& list, const Project& project) {
    if (list.itemCount() > maxProjectLevels) {
        list.fail("there are more levels than the limit of " + std::to_string(maxProjectLevels));
    }
    ProjectPaths paths(project.file);
    // Windows and macOS take names that differ only in case for one file.
    std::set<std::string> names;
    std::set<std::string> files;
    return list.list([&](const JsonNode& node) {
        ObjectReader keys(node);
        const JsonNode name = keys.required("name");
        ProjectLevel level{.name = std::string(name.text())};
        if (const std::string fault = faultOfLevelName(level.name); !fault.empty()) {
            name.fail(fault);
        }
        if (!names.insert(lowerCase(level.name)).second) {
            name.fail("another level has this name");
        }
        const std::optional<JsonNode> file = keys.optional("file");
        level.file = file ? paths.read(*file) : project.usualFileOf(level.name);
        if (!files.insert(lowerCase(utf8FromPath(level.file))).second) {
            node.fail("another level has the same file");
        }
        keys.read("map", level.map, [&](const JsonNode& map) { return paths.read(map); });
        keys.read("part", level.part, &JsonNode::text);
        level.unknown = keys.unknown();
        return level;
    });
}

Rules readSharedRules(const JsonNode& node) {
    Rules rules = readRules(node, {});
    if (!rules.routes.empty() || !rules.dismissed.empty()) {
        node.fail(R"("routes" and "dismissed" belong in a level, not in the project)");
    }
    return rules;
}

void readProjectHeader(ObjectReader& root) {
    if (const JsonNode format = root.required("format"); format.text() != projectFormat) {
        format.expected(R"("zonesmith-project")");
    }
    if (const JsonNode version = root.required("version");
        version.whole(1, std::numeric_limits<int>::max()) > projectVersion) {
        version.fail("the file is from a newer version of Zonesmith");
    }
}

void writeProject(JsonWriter& out, const Project& project) {
    const auto writePath = [&](JsonWriter& list, const std::filesystem::path& path) {
        list.text(storedFromPath(path, project.file));
    };
    const auto writeText = [](JsonWriter& list, const std::string& text) { list.text(text); };
    out.beginObject(Layout::Block).key("format").text(projectFormat).key("version").number(projectVersion);
    out.listUnlessEmpty("mapFolders", project.mapFolders, writePath);
    out.listUnlessEmpty("ignore", project.ignored, writeText).listUnlessEmpty("worlds", project.worlds, writePath);
    out.textUnlessEmpty("levelFolder", storedFromPath(project.levelFolder, project.file));
    if (project.types) {
        writePath(out.key("typesFile"), project.types->file);
    }
    if (project.mapRules != MapRules()) {
        writeMapRules(out.key("mapRules"), project.mapRules, nullptr);
    }
    if (project.doors != DoorConventions()) {
        writeDoorConventions(out.key("doors"), project.doors);
    }
    if (project.rules != Rules()) {
        writeRules(out.key("rules"), project.rules, {});
    }
    out.listUnlessEmpty("exports", project.exports, [&](JsonWriter& list, const ExportTarget& target) {
        writeExportTarget(list, target, project.file);
    });
    out.listUnlessEmpty("starts", project.starts, writeText);

    ProjectPaths paths(project.file);
    out.key("levels").beginArray(Layout::Block);
    for (const ProjectLevel& level : project.levels) {
        out.beginObject().key("name").text(level.name);
        if (level.file != project.usualFileOf(level.name)) {
            out.key("file").text(paths.stored(level.file));
        }
        if (!level.map.empty()) {
            out.key("map").text(paths.stored(level.map));
        }
        out.textUnlessEmpty("part", level.part).unknown(level.unknown).end();
    }
    out.end().unknown(project.unknown).end();
}

} // namespace

Project readProject(std::string_view text, const std::filesystem::path& file) {
    return refusingOverload(file, [&] {
        const JsonDocument document(text, file);
        ObjectReader root(document.root());
        readProjectHeader(root);
        Project project{.file = realFolderOf(file) / file.filename(), .levelFolder = realFolderOf(file)};
        root.readList("mapFolders", project.mapFolders, readFolder);
        root.read("ignore", project.ignored, &JsonNode::texts);
        root.readList("worlds", project.worlds, &JsonNode::path);
        root.read("levelFolder", project.levelFolder, readFolder);
        if (const auto types = root.optional("typesFile"); types && !types->text().empty()) {
            project.types = loadSharedTypes(types->path());
        }
        root.read("mapRules", project.mapRules, readMapRules, nullptr);
        root.read("doors", project.doors, readDoorConventions);
        root.read("rules", project.rules, readSharedRules);
        root.readList("exports", project.exports, readExportTarget);
        root.read("starts", project.starts, &JsonNode::texts);
        project.levels = readProjectLevels(root.required("levels"), project);
        project.unknown = root.unknown();
        return project;
    });
}

Project readProjectFile(const std::filesystem::path& file) {
    // The path may come from a level, and a pipe or a device would never finish.
    if (std::error_code absent; is_other(file, absent)) {
        throw FileError(file, "", "this is not an ordinary file");
    }
    return readProject(readTextFile(file), file);
}

std::string formatProject(const Project& project) {
    return formatJsonFile([&](JsonWriter& out) { writeProject(out, project); });
}

void saveProject(const Project& project) { writeFileAtomically(project.file, formatProject(project)); }

} // namespace zonesmith
