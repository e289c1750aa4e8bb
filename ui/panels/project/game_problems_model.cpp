#include "game_problems_model.h"

#include "conversions.h"
#include "plain_text.h"
#include "problem_rows.h"

#include <QFont>

#include <algorithm>
#include <map>

namespace zonesmith {

void GameProblemsModel::list(std::shared_ptr<const GameReport> report, Grouping grouping, const QString& words) {
    beginResetModel();
    report_ = std::move(report);
    grouping_ = grouping;
    groups_.clear();
    all_ = {};
    shown_ = 0;
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    std::map<std::pair<const ProblemKind*, std::optional<std::size_t>>, std::size_t> numbers;
    for (const Finding& finding : allFindings()) {
        all_.add(*finding.problem);
        if (!wanted.isEmpty() && !hasWords(*finding.problem, wanted, levelNameOf(finding))) {
            continue;
        }
        const bool isByKind = grouping == Grouping::ByKind;
        const auto [number, isNew] = numbers.try_emplace(
            {isByKind ? finding.problem->kind : nullptr, isByKind ? std::nullopt : finding.level}, groups_.size());
        if (isNew) {
            groups_.push_back({.title = isByKind ? toQt(finding.problem->kind->title) : levelNameOf(finding)});
        }
        groups_[number->second].count.add(*finding.problem);
        groups_[number->second].findings.push_back(finding);
        ++shown_;
    }
    endResetModel();
}

std::vector<GameProblemsModel::Finding> GameProblemsModel::allFindings() const {
    std::vector<Finding> findings;
    if (!report_) {
        return findings;
    }
    for (const GameProblem& found : report_->across) {
        findings.push_back({found.level, &found.problem, &found});
    }
    for (std::size_t level = 0; level < report_->levels.size(); ++level) {
        if (const auto& own = report_->levels[level]) {
            for (const Problem& problem : own->problems) {
                findings.push_back({level, &problem});
            }
        }
    }
    std::ranges::stable_partition(findings,
                                  [](const Finding& one) { return one.problem->severity == Severity::Error; });
    return findings;
}

QString GameProblemsModel::levelNameOf(const Finding& finding) const {
    return finding.level ? toQt(report_->game.nameOf(*finding.level))
                         : pathToQt(report_->game.project->file.filename());
}

QString GameProblemsModel::textOf(const Finding& finding) const {
    const QString message = toQt(finding.problem->message);
    const QString level = levelNameOf(finding);
    const bool needsLevel = grouping_ == Grouping::ByKind && finding.level && !message.startsWith('"' + level + '"');
    return needsLevel ? tr("%1: %2").arg(level, message) : message;
}

const GameProblemsModel::Finding* GameProblemsModel::findingAt(const QModelIndex& index) const {
    return index.isValid() && index.internalId() > 0
               ? &groups_[index.internalId() - 1].findings[static_cast<std::size_t>(index.row())]
               : nullptr;
}

QString GameProblemsModel::keyOf(const QModelIndex& index) const {
    if (const Finding* finding = findingAt(index)) {
        return levelNameOf(*finding) + '\n' + toQt(finding->problem->message);
    }
    return index.isValid() ? groups_[static_cast<std::size_t>(index.row())].title : QString();
}

QModelIndex GameProblemsModel::index(int row, int column, const QModelIndex& parent) const {
    // A finding's id is one more than its group's row.
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex GameProblemsModel::parent(const QModelIndex& child) const {
    return findingAt(child) ? index(static_cast<int>(child.internalId() - 1), 0) : QModelIndex();
}

int GameProblemsModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(groups_.size());
    }
    return findingAt(parent) ? 0 : static_cast<int>(groups_[static_cast<std::size_t>(parent.row())].findings.size());
}

QVariant GameProblemsModel::data(const QModelIndex& index, int role) const {
    if (const Finding* finding = findingAt(index)) {
        const bool isError = finding->problem->severity == Severity::Error;
        switch (role) {
        case Qt::DisplayRole: return textOf(*finding).simplified();
        case Qt::ToolTipRole: return plainToolTip(textOf(*finding));
        case Qt::DecorationRole: return severityIcon(isError);
        case Qt::AccessibleDescriptionRole: return isError ? tr("Error") : tr("Warning");
        default: return {};
        }
    }
    if (!index.isValid()) {
        return {};
    }
    const Group& group = groups_[static_cast<std::size_t>(index.row())];
    QFont bold;
    bold.setBold(true);
    switch (role) {
    case Qt::DisplayRole: return tr("%1 (%2)").arg(group.title, QString("%L1").arg(group.count.total()));
    case Qt::DecorationRole: return severityIcon(group.count.errors > 0);
    case Qt::FontRole: return bold;
    case Qt::AccessibleDescriptionRole: return group.count.inWords();
    default: return {};
    }
}

} // namespace zonesmith
