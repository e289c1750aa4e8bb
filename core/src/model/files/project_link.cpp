#include "project_link.h"

#include "map_rules_json.h"
#include "rules_json.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/base/per_thread.h"
#include "zonesmith/model/types_file.h"

namespace zonesmith {
namespace {

ProjectLink linkTo(const Project& project, const std::string& levelName) {
    ProjectLink link{.file = project.file,
                     .levelName = levelName,
                     .rules = project.rules,
                     .isEdgeOpen = project.mapRules.isEdgeOpen};
    for (const ExportTarget& target : levelName.empty() ? std::span<const ExportTarget>() : project.exports) {
        link.exports.push_back(targetForLevel(target, levelName));
    }
    return link;
}

/// Whatever the level overrides must be saved again, even where it is the default. So the link differs from it.
ProjectLink linkToUnreadable(const std::filesystem::path& file, const std::string& error, const Value& level) {
    ProjectLink link{.file = file, .error = error, .isEdgeOpen = level["map"]["rules"]["edge"] == Value("wall")};
    const Value& rules = level["rules"];
    for (const Member& severity : rules["severities"].members()) {
        if (severity.value == Value("usual")) {
            link.rules.severities[severity.name] = std::nullopt;
        }
    }
    if (!rules["seamWidth"].isNull()) {
        link.rules.seamWidth = -1;
    }
    if (!rules["motion"].isNull()) {
        link.rules.motion.unknown.append("unreadable", true);
    }
    link.exports.resize(level["exports"].as<Array>() ? 1 : 0);
    return link;
}

int& projectsLeftUnread() {
    thread_local int scopes = 0;
    return scopes;
}

/// A folder of a thousand levels names one project, which is parsed once while its text stays the same.
std::shared_ptr<const Project> readLinkedProject(const std::filesystem::path& file) {
    struct LastRead {
        std::pair<std::filesystem::path, std::string> source;
        std::shared_ptr<const Project> project;
    };
    auto& [source, last] = ofThisThread<LastRead>();
    std::error_code absent;
    std::pair now{file, is_regular_file(file, absent) ? readTextFile(file) : std::string()};
    if (!last || now != source || (last->types && loadSharedTypes(last->types->file) != *last->types)) {
        last =
            std::make_shared<const Project>(now.second.empty() ? readProjectFile(file) : readProject(now.second, file));
        source = std::move(now);
    }
    return last;
}

template <class Rule> void putFirst(std::vector<Rule>& rules, std::vector<Rule> shared) {
    for (Rule& rule : shared) {
        rule.isShared = true;
    }
    rules.insert(rules.begin(), shared.begin(), shared.end());
}

} // namespace

std::shared_ptr<const Project> readProjectKey(ObjectReader& root, Settings& settings, const ListedLevel* listed) {
    const std::optional<JsonNode> key = root.optional("project");
    const bool isLink = key && isProjectFile(pathFromUtf8(key->value().text()));
    if (key && !isLink) { // Version 0.1 let a level have a key of its own by this name.
        settings.unknown.append("project", key->value());
    }
    if (listed) {
        settings.project = linkTo(listed->project, listed->project.levels[listed->level].name);
        return {std::shared_ptr<const Project>(), &listed->project};
    }
    if (!isLink) {
        return nullptr;
    }
    if (projectsLeftUnread() > 0) {
        settings.project = linkToUnreadable(key->path(), "it was not read", root.unknown());
        return nullptr;
    }
    try {
        auto project = readLinkedProject(key->path());
        const std::optional<std::size_t> level =
            project->findLevelFile(realFolderOf(root.node().file()) / root.node().file().filename());
        settings.project = linkTo(*project, level ? project->levels[*level].name : "");
        return project;
    } catch (const FileError& error) {
        settings.project = linkToUnreadable(key->path(), error.what(), root.unknown());
        return nullptr;
    }
}

ProjectsLeftUnread::ProjectsLeftUnread() { ++projectsLeftUnread(); }

ProjectsLeftUnread::~ProjectsLeftUnread() { --projectsLeftUnread(); }

void takeSharedMapRules(Settings& settings, const Project& project) {
    if (!settings.map) {
        return;
    }
    std::optional<MapRules>& rules = settings.map->rules;
    rules = withoutSharedRules(rules.value_or(MapRules{.isEdgeOpen = project.mapRules.isEdgeOpen}));
    putFirst(rules->objects, project.mapRules.objects);
    putFirst(rules->tiles, project.mapRules.tiles);
}

void inherit(Settings& settings, const Project& project, const std::string& levelName) {
    const ProjectLink before = settings.project.value_or(ProjectLink());
    const ProjectLink& now = settings.project.emplace(linkTo(project, levelName));
    settings.rules = rebased(settings.rules, before.rules, now.rules);
    if (settings.exports == before.exports) {
        settings.exports = now.exports;
    }
    if (settings.map && settings.map->rules && settings.map->rules->isEdgeOpen == before.isEdgeOpen) {
        settings.map->rules->isEdgeOpen = now.isEdgeOpen;
    }
    takeSharedMapRules(settings, project);
    if (!settings.sharedTypes) {
        settings.sharedTypes = project.types;
    }
}

void leaveProject(Settings& settings) {
    if (settings.project && settings.exports == settings.project->exports) {
        settings.exports.clear();
    }
    if (settings.map && settings.map->rules) {
        const auto adopt = [](auto& rule) { rule.isShared = false; };
        std::ranges::for_each(settings.map->rules->objects, adopt);
        std::ranges::for_each(settings.map->rules->tiles, adopt);
    }
    std::vector<std::string>& flags = settings.rules.setByCode;
    for (const ProjectLink link = settings.project.value_or(ProjectLink());
         const std::string& flag : link.rules.setByCode) {
        if (std::ranges::count(flags, flag) == 0) {
            flags.push_back(flag);
        }
    }
    settings.project.reset();
}

} // namespace zonesmith
