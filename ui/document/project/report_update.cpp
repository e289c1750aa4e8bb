#include "report_update.h"

#include "zonesmith/base/progress.h"

#include <algorithm>

namespace zonesmith {
namespace {

/// For each level of `now`, its number in `before`.
std::vector<std::optional<std::size_t>> formerNumbers(const Project& before, const Project& now) {
    std::map<std::filesystem::path, std::size_t> byFile;
    for (std::size_t level = 0; level < before.levels.size(); ++level) {
        byFile.emplace(before.levels[level].file, level);
    }
    std::vector<std::optional<std::size_t>> numbers;
    for (const ProjectLevel& level : now.levels) {
        const auto found = byFile.find(level.file);
        numbers.push_back(found == byFile.end() ? std::nullopt : std::optional(found->second));
    }
    return numbers;
}

/// Keeps the reports of the levels to which it makes no difference.
void moveToProject(GameReport& report, const Project& project) {
    GameReport next{.game = withProject(report.game, project)};
    const auto former = formerNumbers(*report.game.project, project);
    for (std::size_t level = 0; level < former.size(); ++level) {
        const Level* now = next.game.levels[level].level.get();
        const Level* before = former[level] ? report.game.levels[*former[level]].level.get() : nullptr;
        const bool isSame = now && before && now->settings == before->settings;
        next.levels.push_back(isSame ? report.levels[*former[level]] : nullptr);
    }
    report = std::move(next);
}

std::vector<std::filesystem::path> filesBehind(const GameReport& report) {
    const Project& project = *report.game.project;
    std::vector<std::filesystem::path> files = filesOfProject(project);
    for (const auto* more : {&project.worlds, &project.mapFolders, &report.news.folders, &report.news.worlds}) {
        files.insert(files.end(), more->begin(), more->end());
    }
    for (std::size_t level = 0; level < project.levels.size(); ++level) {
        files.push_back(project.levels[level].file);
        if (!project.levels[level].map.empty()) {
            files.push_back(project.levels[level].map);
        }
        if (const auto& own = report.levels[level]) {
            files.insert(files.end(), own->files.begin(), own->files.end());
        }
    }
    return files;
}

FileStamps stampsBehind(const GameReport& report, const FileStamps& known) {
    FileStamps stamps;
    for (const std::filesystem::path& file : filesBehind(report)) {
        if (const auto [entry, isNew] = stamps.try_emplace(file); isNew) {
            const auto found = known.find(file);
            entry->second = found == known.end() ? stampOfFileOrFolder(file) : found->second;
        }
    }
    return stamps;
}

/// Drops the reports of the levels that lie on these files. Returns whether maps may have come or gone.
bool takeFiles(GameReport& report, const std::set<std::filesystem::path>& files) {
    const auto hasChanged = [&](const std::filesystem::path& file) { return files.contains(file); };
    const Project& project = *report.game.project;
    bool mayHaveNews = std::ranges::any_of(project.mapFolders, hasChanged) ||
                       std::ranges::any_of(report.news.folders, hasChanged) ||
                       std::ranges::any_of(report.news.worlds, hasChanged);
    bool mayHaveMoved = std::ranges::any_of(project.worlds, hasChanged);
    for (std::size_t level = 0; level < project.levels.size(); ++level) {
        const ProjectLevel& listed = project.levels[level];
        const auto& own = report.levels[level];
        if (hasChanged(listed.file) || hasChanged(listed.map)) {
            const bool hadLostMap = report.game.levels[level].hasLostMap;
            rereadLevel(report.game, level);
            mayHaveNews = mayHaveNews || hadLostMap != report.game.levels[level].hasLostMap;
            // An LDtk project holds its world too.
            mayHaveMoved = mayHaveMoved || (hasChanged(listed.map) && !listed.part.empty());
            report.levels[level].reset();
        } else if (own && std::ranges::any_of(own->files, hasChanged)) {
            report.levels[level].reset();
        }
    }
    if (mayHaveMoved) {
        placeLevels(report.game);
    }
    return mayHaveNews || mayHaveMoved;
}

void takeOpenLevels(GameReport& report, const OpenLevels& open) {
    for (const auto& [number, level] : open) {
        if (GameLevel& held = report.game.levels[number]; held.level != level) {
            held.level = level;
            held.error.clear();
            report.levels[number].reset();
        }
    }
}

} // namespace

void Staleness::takeBack(const Staleness& earlier) {
    isUnread = isUnread || earlier.isUnread;
    isUnchecked = isUnchecked || earlier.isUnchecked;
    hasEditedTabs = hasEditedTabs || earlier.hasEditedTabs;
    mayHaveNewMaps = mayHaveNewMaps || earlier.mayHaveNewMaps;
    if (!project) {
        project = earlier.project;
    }
    files.insert(earlier.files.begin(), earlier.files.end());
}

ReportUpdate updateReport(GameReport report, const Staleness& stale, const OpenLevels& open, FileStamps stamps) {
    // Taken first, so that a change during the reading is seen as one.
    stamps = stampsBehind(stale.project ? carriedOver(report, stale.project) : report, stamps);
    if (stale.isUnread) {
        report = {.game = readGame(stale.project ? *stale.project : *report.game.project)};
        report.levels.resize(report.game.levels.size());
        takeOpenLevels(report, open);
        report.links = linksOf(report.game);
    } else {
        if (stale.project) {
            moveToProject(report, *stale.project);
        }
        const bool mayHaveNews = !stale.files.empty() && takeFiles(report, stale.files);
        takeOpenLevels(report, open);
        report.routeOptions.wantsPatches = true;
        if (stale.isUnchecked) {
            report = checkGame(std::move(report.game), report.routeOptions);
        } else {
            if (mayHaveNews || stale.mayHaveNewMaps || stale.project) {
                report.news = lookForMaps(report.game);
            }
            std::vector<std::size_t> levels;
            for (std::size_t level = 0; level < report.levels.size(); ++level) {
                if (!report.levels[level]) {
                    levels.push_back(level);
                }
            }
            recheck(report, levels);
        }
    }
    stamps = stampsBehind(report, stamps);
    return {std::make_shared<const GameReport>(std::move(report)), std::move(stamps)};
}

GameReport carriedOver(const GameReport& report, std::shared_ptr<const Project> project) {
    GameReport next;
    if (std::ranges::equal(report.game.project->levels, project->levels, {}, &ProjectLevel::file,
                           &ProjectLevel::file) &&
        report.game.project->doors.list.size() <= project->doors.list.size()) {
        next = report;
    } else {
        // Links and findings go by the numbers of levels and conventions.
        for (const std::optional<std::size_t> former : formerNumbers(*report.game.project, *project)) {
            next.game.levels.push_back(former ? report.game.levels[*former] : GameLevel());
            next.levels.push_back(former ? report.levels[*former] : nullptr);
        }
    }
    next.game.project = std::move(project);
    return next;
}

std::vector<std::filesystem::path> filesOfProject(const Project& project) {
    std::vector<std::filesystem::path> files{project.file};
    if (project.types) {
        files.push_back(project.types->file);
    }
    return files;
}

} // namespace zonesmith
