#include "problems_model.h"

#include "message_list.h"
#include "problem_rows.h"

#include <QFont>

namespace zonesmith {

ProblemsModel::ProblemsModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(&document) {}

void ProblemsModel::setFilter(const QString& words) {
    words_ = words.split(' ', Qt::SkipEmptyParts);
    toggled_.clear();
    reload();
}

void ProblemsModel::reload() {
    beginResetModel();
    const std::vector<Problem>& problems = document_->problems();
    std::vector<const ProblemKind*> kinds;
    std::map<const ProblemKind*, std::vector<std::size_t>> places;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        for (std::size_t place = 0; place < problems.size(); ++place) {
            if (const Problem& problem = problems[place]; problem.severity == severity && hasWords(problem, words_)) {
                const auto [entry, isNew] = places.try_emplace(problem.kind);
                entry->second.push_back(place);
                if (isNew) {
                    kinds.push_back(problem.kind);
                }
            }
        }
    }
    listed_.clear();
    groups_.clear();
    for (const ProblemKind* kind : kinds) {
        groups_.push_back({.kind = kind, .first = listed_.size(), .count = places[kind].size()});
        listed_.insert(listed_.end(), places[kind].begin(), places[kind].end());
    }
    layOutRows();
    endResetModel();
}

void ProblemsModel::layOutRows() {
    // A long group would push the other kinds out of sight.
    constexpr std::size_t mostUnfolded = 8;
    rowCount_ = 0;
    for (Group& group : groups_) {
        const auto chosen = toggled_.find(group.kind);
        group.isOpen =
            !group.hasHeading() ||
            (chosen != toggled_.end() ? chosen->second : listed_.size() <= mostUnfolded || groups_.size() == 1);
        group.row = rowCount_;
        rowCount_ += (group.hasHeading() ? 1 : 0) + (group.isOpen ? static_cast<int>(group.count) : 0);
    }
}

const ProblemsModel::Group* ProblemsModel::groupAt(int row) const {
    return row < 0 || row >= rowCount_ ? nullptr : &*std::prev(std::ranges::upper_bound(groups_, row, {}, &Group::row));
}

const Problem* ProblemsModel::listedProblem(std::size_t number) const {
    // Another view may have this one painted before it hears that the list has changed.
    return listed_[number] < document_->problems().size() ? &document_->problems()[listed_[number]] : nullptr;
}

const Problem* ProblemsModel::problemAt(int row) const {
    const Group* group = groupAt(row);
    const int within = group ? row - group->row - (group->hasHeading() ? 1 : 0) : -1;
    return within < 0 ? nullptr : listedProblem(group->first + static_cast<std::size_t>(within));
}

const Problem* ProblemsModel::exampleAt(int row) const {
    const Group* group = groupAt(row);
    return group && group->row == row ? listedProblem(group->first) : problemAt(row);
}

int ProblemsModel::headingOf(int row) const {
    const Group* group = groupAt(row);
    return group && group->hasHeading() ? group->row : -1;
}

int ProblemsModel::firstRowOf(const ProblemKind* kind) const {
    const auto group = std::ranges::find(groups_, kind, &Group::kind);
    return group == groups_.end() ? -1 : group->row;
}

ProblemsModel::Test ProblemsModel::listedOfKind(const ProblemKind* kind) const {
    return [kind, words = words_](const Problem& problem) { return problem.kind == kind && hasWords(problem, words); };
}

void ProblemsModel::setOpen(int row, bool open) {
    if (const Group* group = groupAt(row); group && group->hasHeading() && group->isOpen != open) {
        beginResetModel();
        toggled_[group->kind] = open;
        layOutRows();
        endResetModel();
    }
}

int ProblemsModel::revealListed(std::size_t number) {
    const Group& group = *std::prev(std::ranges::upper_bound(groups_, number, {}, &Group::first));
    setOpen(group.row, true);
    return group.row + (group.hasHeading() ? 1 : 0) + static_cast<int>(number - group.first);
}

int ProblemsModel::reveal(const Test& test) {
    for (std::size_t number = 0; number < listed_.size(); ++number) {
        if (const Problem* problem = listedProblem(number); problem && test(*problem)) {
            return revealListed(number);
        }
    }
    return -1;
}

int ProblemsModel::revealNext(int row, bool forward) {
    const std::size_t count = listed_.size();
    const Group* group = groupAt(row);
    if (!group) {
        return count == 0 ? -1 : revealListed(forward ? 0 : count - 1);
    }
    if (headingOf(row) == row) {
        return revealListed((group->first + (forward ? 0 : count - 1)) % count);
    }
    const std::size_t number =
        group->first + static_cast<std::size_t>(row - group->row) - (group->hasHeading() ? 1 : 0);
    return revealListed((number + (forward ? 1 : count - 1)) % count);
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const {
    const Problem* problem = exampleAt(index.row());
    if (!problem) {
        return {};
    }
    const Group& group = *groupAt(index.row());
    const bool isHeading = headingOf(index.row()) == index.row();
    const bool isError = problem->severity == Severity::Error;
    QFont bold;
    bold.setBold(true);
    switch (role) {
    case Qt::DisplayRole:
        return isHeading ? tr("%1 (%L2)").arg(toQt(group.kind->title)).arg(group.count) : toQt(problem->message);
    case Qt::DecorationRole: return severityIcon(isError);
    case Qt::AccessibleDescriptionRole: return isError ? tr("Error") : tr("Warning");
    case Qt::FontRole: return isHeading ? bold : QVariant();
    case MessageList::isOpenRole: return isHeading ? group.isOpen : QVariant();
    case MessageList::isWithinGroupRole: return group.hasHeading();
    default: return {};
    }
}

} // namespace zonesmith
