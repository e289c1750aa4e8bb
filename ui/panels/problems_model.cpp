#include "problems_model.h"

#include "icons.h"
#include "theme.h"

#include <numeric>

namespace zonesmith {

ProblemsModel::ProblemsModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(&document) {}

void ProblemsModel::reload() {
    beginResetModel();
    const std::vector<Problem>& problems = document_->problems();
    rows_.resize(problems.size());
    std::iota(rows_.begin(), rows_.end(), std::size_t{0});
    std::ranges::stable_partition(rows_,
                                  [&](std::size_t place) { return problems[place].severity == Severity::Error; });
    endResetModel();
}

const Problem* ProblemsModel::problemAt(const QModelIndex& index) const {
    const auto row = static_cast<std::size_t>(index.row());
    return row < rows_.size() && rows_[row] < document_->problems().size() ? &document_->problems()[rows_[row]]
                                                                           : nullptr;
}

int ProblemsModel::findRow(const std::function<bool(const Problem&)>& matches) const {
    for (int row = 0; row < rowCount(); ++row) {
        if (const Problem* problem = problemAt(index(row)); problem && matches(*problem)) {
            return row;
        }
    }
    return -1;
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const {
    const Problem* problem = problemAt(index);
    if (!problem) {
        return {};
    }
    const bool isError = problem->severity == Severity::Error;
    switch (role) {
    case Qt::DisplayRole: return toQt(problem->message);
    case Qt::DecorationRole:
        return isError ? icon("error", themeColors().error) : icon("warning", themeColors().warning);
    case Qt::AccessibleDescriptionRole: return isError ? tr("Error") : tr("Warning");
    default: return {};
    }
}

} // namespace zonesmith
