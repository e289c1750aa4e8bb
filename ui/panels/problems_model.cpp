#include "problems_model.h"

#include "icons.h"
#include "theme.h"

namespace zonesmith {

ProblemsModel::ProblemsModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(&document) {}

void ProblemsModel::reload() {
    beginResetModel();
    rows_ = static_cast<int>(document_->problems().size());
    endResetModel();
}

const Problem* ProblemsModel::problemAt(const QModelIndex& index) const {
    const auto row = static_cast<std::size_t>(index.row());
    return index.isValid() && row < document_->problems().size() ? &document_->problems()[row] : nullptr;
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
