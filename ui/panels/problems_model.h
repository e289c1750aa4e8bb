#pragma once

#include "document.h"

#include <QAbstractListModel>

namespace zonesmith {

/// One row for each of the document's problems, errors first.
class ProblemsModel : public QAbstractListModel {
    Q_OBJECT

public:
    ProblemsModel(const Document& document, QObject* parent);

    /// Call when the document's problems have changed.
    void reload();
    /// Null for a row that has none.
    [[nodiscard]] const Problem* problemAt(const QModelIndex& index) const;
    /// The first that matches, or -1.
    [[nodiscard]] int findRow(const std::function<bool(const Problem&)>& matches) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    const Document* document_;
    std::vector<std::size_t> rows_; ///< Places in the document's list.
};

} // namespace zonesmith
