#include "nearby_levels.h"

#include "level_files.h"
#include "long_work.h"
#include "zonesmith/base/progress.h"

#include <QDirIterator>
#include <QSet>

namespace zonesmith {
namespace {

/// Lists level files from two folders up to two down. Beyond the first folder it gives up after so many entries, so
/// that a tree of assets costs a moment.
class LevelFileSearch {
public:
    explicit LevelFileSearch(QDir folder) {
        const QStringList outsideProjects{QDir::homePath(), QDir::tempPath(), QDir::rootPath()};
        if (outsideProjects.contains(folder.path())) {
            list(folder.path());
            return;
        }
        for (int up = 0; up <= reach; ++up) {
            listDownFrom(folder.path());
            if (folder.exists(".git") || !folder.cdUp() || outsideProjects.contains(folder.path())) {
                break;
            }
        }
    }

    [[nodiscard]] const QStringList& files() const { return files_; }

private:
    static constexpr int reach = 2;

    void listDownFrom(const QString& top) {
        QStringList folders{top};
        for (int down = 0; down <= reach; ++down) {
            for (const QString& folder : std::exchange(folders, {})) {
                folders += list(folder);
            }
        }
    }

    /// Returns the folders in it.
    QStringList list(const QString& folder) {
        const bool isFirst = listed_.isEmpty();
        if (listed_.contains(folder) || entriesLeft_ <= 0) {
            return {};
        }
        listed_.insert(folder);
        QStringList folders;
        QStringList levels;
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot);
             entries.hasNext() && (isFirst || entriesLeft_-- > 0);) {
            stopIfCancelled();
            if (const QFileInfo entry = entries.nextFileInfo(); entry.isDir()) {
                folders.append(entry.filePath());
            } else if (entry.fileName().endsWith(".zones", Qt::CaseInsensitive)) {
                levels.append(entry.filePath());
            }
        }
        levels.sort();
        files_ += levels;
        return folders;
    }

    QStringList files_;
    QSet<QString> listed_;
    int entriesLeft_ = 20'000;
};

LevelLinks linksOfOpenLevel(const Settings& settings) {
    LevelLinks links{.map = settings.map ? settings.map->file : std::filesystem::path()};
    std::ranges::transform(settings.exports, std::back_inserter(links.exports), &ExportTarget::path);
    return links;
}

} // namespace

std::vector<NearbyLevel> levelsAround(const QString& file, const Workspace& workspace) {
    std::vector<NearbyLevel> levels;
    QSet<QString> known;
    for (LevelView* view : workspace.views()) {
        const Document& document = view->document();
        levels.push_back({document.path(), view, linksOfOpenLevel(document.level().settings)});
        known.insert(QFileInfo(document.path()).canonicalFilePath());
    }
    QStringList paths = LevelFiles::recent();
    paths.removeIf([](const QString& path) { return !path.endsWith(".zones", Qt::CaseInsensitive); });
    const bool isDone = runLongWork(LevelFiles::tr("Looking for Levels"), [&] {
        paths += LevelFileSearch(QFileInfo(file).absoluteDir()).files();
        for (std::size_t done = 0; const QString& path : std::as_const(paths)) {
            reportProgress(done++, static_cast<std::size_t>(paths.size()));
            const QFileInfo level(path);
            if (!level.isFile() || known.contains(level.canonicalFilePath())) {
                continue;
            }
            known.insert(level.canonicalFilePath());
            try {
                levels.push_back({.path = path, .links = readLevelLinks(pathFromQt(path))});
            } catch (const FileError&) {
                continue; // It says why when it is opened.
            }
        }
    });
    if (!isDone) {
        throw Cancelled();
    }
    return levels;
}

bool nameOneFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code absent;
    return !a.empty() && (a.lexically_normal() == b.lexically_normal() || equivalent(a, b, absent));
}

} // namespace zonesmith
