#pragma once

#include "document.h"

#include <QAbstractListModel>

namespace zonesmith {

/// One row for each of the document's problems, in the same order.
class ProblemsModel : public QAbstractListModel {
    Q_OBJECT

public:
    ProblemsModel(const Document& document, QObject* parent);

    /// Call when the document's problems have changed.
    void reload();
    /// Null for a row that has none.
    [[nodiscard]] const Problem* problemAt(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    const Document* document_;
    int rows_ = 0;
};

} // namespace zonesmith
