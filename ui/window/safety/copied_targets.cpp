#include "copied_targets.h"

#include "nearby_levels.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/base/progress.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace zonesmith {
namespace {

void markTargetsSettled(Document& document) {
    QStringList paths;
    for (const ExportTarget& target : document.level().settings.exports) {
        paths.append(pathToQt(target.path));
    }
    document.exportMemory().settledTargets = paths;
}

/// The one that the level's paths start from.
QDir realFolderOfLevel(const QFileInfo& level) { return {pathToQt(realFolderOf(pathFromQt(level.filePath())))}; }

/// Where the level's name stands, as a word, in a target's.
QRegularExpressionMatch levelNameIn(const QFileInfo& target, const QFileInfo& level) {
    const QRegularExpression word("(?<![^\\W_])" + QRegularExpression::escape(level.completeBaseName()) + "(?![^\\W_])",
                                  QRegularExpression::CaseInsensitiveOption |
                                      QRegularExpression::UseUnicodePropertiesOption);
    return word.match(target.completeBaseName());
}

/// Names, for each file that one level exports to, one for its copy that is not in use.
class TargetRenamer {
public:
    /// `mayReplace` are files that exist and are the copy's own.
    TargetRenamer(const QString& original, const QString& copy, std::vector<std::filesystem::path> mayReplace = {})
        : original_(original), copy_(copy), mayReplace_(std::move(mayReplace)) {}

    const std::filesystem::path& renamed(const std::filesystem::path& target) {
        if (!names_.contains(target)) {
            const QFileInfo file(pathToQt(target));
            const QString stem = folderFor(file).filePath(stemFor(file));
            const QString suffix = pathToQt(target.extension());
            std::filesystem::path name = pathFromQt(stem + suffix);
            for (int number = 2; name == target || isTaken(name); ++number) {
                name = pathFromQt(stem + '-' + QString::number(number) + suffix);
            }
            names_[target] = name;
        }
        return names_[target];
    }

private:
    /// A file in or under the level's folder goes along, if the same folder is there.
    [[nodiscard]] QDir folderFor(const QFileInfo& target) const {
        const QString relative = realFolderOfLevel(original_).relativeFilePath(target.path());
        const QDir moved(QDir::cleanPath(realFolderOfLevel(copy_).filePath(relative)));
        return !relative.startsWith("..") && moved.exists() ? moved : target.dir();
    }

    [[nodiscard]] QString stemFor(const QFileInfo& target) const {
        const QRegularExpressionMatch name = levelNameIn(target, original_);
        return name.hasMatch() ? target.completeBaseName().replace(name.capturedStart(), name.capturedLength(),
                                                                   copy_.completeBaseName())
                               : copy_.completeBaseName() + '-' + target.completeBaseName();
    }

    [[nodiscard]] bool isTaken(const std::filesystem::path& name) const {
        return std::ranges::any_of(names_, [&](const auto& given) { return given.second == name; }) ||
               (QFileInfo::exists(pathToQt(name)) && std::ranges::count(mayReplace_, name) == 0);
    }

    QFileInfo original_;
    QFileInfo copy_;
    std::vector<std::filesystem::path> mayReplace_;
    std::map<std::filesystem::path, std::filesystem::path> names_;
};

/// Those of the level that a save to `path` replaces, less any that it shares with this one.
std::vector<std::filesystem::path> targetsOfReplaced(const QString& path, const Settings& settings) {
    try {
        auto files = QFileInfo(path).isFile() ? readLevelLinks(pathFromQt(path)).exports : LevelLinks().exports;
        std::erase_if(files, [&](const std::filesystem::path& file) {
            return std::ranges::count(settings.exports, file, &ExportTarget::path) > 0;
        });
        return files;
    } catch (const FileError&) {
        return {};
    }
}

/// Whether to take the new names. Throws Cancelled.
bool wantsOwnFiles(const QString& headline, const QString& level,
                   const std::map<std::filesystem::path, std::filesystem::path>& names, QWidget* parent) {
    const auto shown = [folder = realFolderOfLevel(QFileInfo(level))](const std::filesystem::path& file) {
        return QDir::toNativeSeparators(folder.relativeFilePath(pathToQt(file)));
    };
    QStringList lines;
    for (const auto& [from, to] : names) {
        lines.append(Workspace::tr("%1 in place of %2").arg(shown(to), shown(from)));
    }
    QMessageBox box(QMessageBox::Question, Workspace::tr("Export Targets"),
                    Workspace::tr("%1\n\nWith files of its own, %2 exports to:\n%3")
                        .arg(headline, QFileInfo(level).fileName(), lines.join('\n')),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* own = box.addButton(Workspace::tr("Use Its &Own Files"), QMessageBox::AcceptRole);
    const QPushButton* same = box.addButton(Workspace::tr("Write the Same Files"), QMessageBox::DestructiveRole);
    box.setDefaultButton(own);
    box.exec();
    if (box.clickedButton() != own && box.clickedButton() != same) {
        throw Cancelled();
    }
    return box.clickedButton() == own;
}

/// Whether `other` writes the file too, unless its name says that it is this level's.
bool hasClaimTo(const NearbyLevel& other, const std::filesystem::path& target, const QString& level) {
    const auto likeness = [&](const QString& path) {
        return levelNameIn(QFileInfo(pathToQt(target)), QFileInfo(path)).capturedLength();
    };
    return std::ranges::any_of(other.links.exports, [&](const auto& file) { return nameOneFile(file, target); }) &&
           likeness(other.path) >= likeness(level);
}

} // namespace

Document::Adapting askAboutTargets(Document& document, const QString& path, QWidget* parent) {
    if (document.path().isEmpty() || nameOneFile(pathFromQt(document.path()), pathFromQt(path))) {
        return {};
    }
    const auto renamer =
        std::make_shared<TargetRenamer>(document.path(), path, targetsOfReplaced(path, document.level().settings));
    std::map<std::filesystem::path, std::filesystem::path> names;
    for (const ExportTarget& target : document.level().settings.exports) {
        names[target.path] = renamer->renamed(target.path);
    }
    const QString headline =
        Workspace::tr("The new level would write over what %1 exports.").arg(document.displayName());
    // With no targets now, the history may still hold some.
    if (!names.empty() && !wantsOwnFiles(headline, path, names, parent)) {
        markTargetsSettled(document);
        return {};
    }
    return [renamer](Settings& settings) {
        for (ExportTarget& target : settings.exports) {
            target.path = renamer->renamed(target.path);
        }
    };
}

void settleCopiedTargets(Document& document, Workspace& workspace) {
    std::vector<ExportTarget> targets = document.level().settings.exports;
    const QStringList& settled = document.exportMemory().settledTargets;
    std::erase_if(targets, [&](const ExportTarget& target) { return settled.contains(pathToQt(target.path)); });
    // A project's targets go by the names of its levels, which differ.
    const std::optional<ProjectLink>& project = document.level().settings.project;
    if (targets.empty() || document.path().isEmpty() ||
        (project && project->exports == document.level().settings.exports)) {
        return;
    }
    for (const NearbyLevel& other : levelsAround(document.path(), workspace)) {
        if (other.path.isEmpty() || nameOneFile(pathFromQt(other.path), pathFromQt(document.path()))) {
            continue;
        }
        TargetRenamer renamer(other.path, document.path());
        std::map<std::filesystem::path, std::filesystem::path> names;
        std::erase_if(targets, [&](const ExportTarget& target) {
            if (!hasClaimTo(other, target.path, document.path())) {
                return false;
            }
            names[target.path] = renamer.renamed(target.path);
            return true;
        });
        const QString headline = Workspace::tr("%1 would write over what %2 exports.")
                                     .arg(document.displayName(), QDir::toNativeSeparators(other.path));
        if (!names.empty() && wantsOwnFiles(headline, document.path(), names, &workspace)) {
            document.edit(Workspace::tr("Set Export Targets"), [&](Edit& edit) {
                for (ExportTarget& target : edit.settings().exports) {
                    target.path = names.contains(target.path) ? names[target.path] : target.path;
                }
            });
        }
    }
    markTargetsSettled(document);
}

} // namespace zonesmith
