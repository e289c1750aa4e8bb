#include "level_list_model.h"

#include "conversions.h"
#include "plain_text.h"

#include <QDir>

#include <algorithm>

namespace zonesmith {

LevelListModel::LevelListModel(QObject* parent) : QAbstractListModel(parent), thumbnails_(new LevelThumbnails(this)) {
    connect(thumbnails_, &LevelThumbnails::ready, this, &LevelListModel::announceAll);
}

void LevelListModel::setReport(std::shared_ptr<const GameReport> report) {
    report_ = std::move(report);
    counts_.assign(report_ ? report_->levels.size() : 0, {});
    for (std::size_t level = 0; level < counts_.size(); ++level) {
        if (const auto& own = report_->levels[level]) {
            std::ranges::for_each(own->problems, [&](const Problem& problem) { counts_[level].add(problem); });
        }
    }
    for (const GameProblem& found : report_ ? std::span(report_->across) : std::span<const GameProblem>()) {
        if (found.level) {
            counts_[*found.level].add(found.problem);
        }
    }
    thumbnails_->lookAgain();
    listRows();
}

void LevelListModel::setFilter(const QString& words, bool wantsProblems) {
    words_ = words.split(' ', Qt::SkipEmptyParts);
    wantsProblems_ = wantsProblems;
    listRows();
}

void LevelListModel::listRows() {
    std::vector<std::size_t> rows;
    for (std::size_t level = 0; level < counts_.size(); ++level) {
        const QString name = toQt(report_->game.nameOf(level));
        const bool isClean = report_->levels[level] && counts_[level].total() == 0;
        if (!(wantsProblems_ && isClean) && std::ranges::all_of(words_, [&](const QString& word) {
                return name.contains(word, Qt::CaseInsensitive);
            })) {
            rows.push_back(level);
        }
    }
    if (rows == rows_) {
        announceAll();
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

void LevelListModel::announceAll() {
    if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
}

std::optional<std::size_t> LevelListModel::levelAt(const QModelIndex& index) const {
    const auto row = static_cast<std::size_t>(index.row());
    return row < rows_.size() && rows_[row] < counts_.size() ? std::optional(rows_[row]) : std::nullopt;
}

QModelIndex LevelListModel::indexOf(std::optional<std::size_t> level) const {
    const auto row = std::ranges::find(rows_, level);
    return row == rows_.end() ? QModelIndex() : index(static_cast<int>(row - rows_.begin()));
}

QVariant LevelListModel::data(const QModelIndex& index, int role) const {
    constexpr int thumbnailPixels = 128;
    const std::optional<std::size_t> level = levelAt(index);
    if (!level) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return toQt(report_->game.nameOf(*level));
    case Qt::AccessibleDescriptionRole: return descriptionOf(*level);
    case Qt::ToolTipRole: return plainToolTip(index.data().toString() + '\n' + descriptionOf(*level));
    case detailRole: return detailOf(*level);
    case errorsRole: return static_cast<qulonglong>(counts_[*level].errors);
    case warningsRole: return static_cast<qulonglong>(counts_[*level].warnings);
    case thumbnailRole: return thumbnails_->pictureOf(report_->game, *level, thumbnailPixels);
    default: return {};
    }
}

QString LevelListModel::detailOf(std::size_t level) const {
    const GameLevel& held = report_->game.levels[level];
    if (!held.level) {
        return held.error.empty() ? tr("Not read yet") : tr("Can't be read");
    }
    if (held.hasLostMap) {
        return tr("Its map is gone");
    }
    if (!report_->levels[level]) {
        return tr("Not checked yet");
    }
    const std::size_t zones = held.level->zones.size();
    const std::size_t doors = linksFrom(report_->links, level).size();
    QStringList parts{zones == 1 ? tr("1 zone") : tr("%L1 zones").arg(zones)};
    if (doors > 0) {
        parts << (doors == 1 ? tr("1 door") : tr("%L1 doors").arg(doors));
    }
    if (std::ranges::count(report_->game.project->starts, report_->game.nameOf(level)) > 0) {
        parts.prepend(tr("Start"));
    }
    return parts.join(", ");
}

QString LevelListModel::descriptionOf(std::size_t level) const {
    const ProjectLevel& listed = report_->game.project->levels[level];
    QStringList lines{detailOf(level), counts_[level].inWords(), toQt(report_->game.levels[level].error),
                      QDir::toNativeSeparators(pathToQt(listed.map.empty() ? listed.file : listed.map))};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace zonesmith
