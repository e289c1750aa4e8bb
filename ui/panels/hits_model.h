#pragma once

#include "samples.h"

#include <QAbstractTableModel>

namespace zonesmith {

/// A row for each zone, with the sample points that it holds. The cells are live; the rows change on `relist`.
class HitsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { ZoneColumn, HitsColumn, ShareColumn, ColumnCount };

    HitsModel(Document& document, QObject* parent);

    /// Walks every zone.
    void relist();
    [[nodiscard]] const std::vector<Slot>& zones() const { return zones_; }
    /// -1 for a zone that is not listed.
    [[nodiscard]] int rowOf(Slot zone) const { return zone < rows_.size() ? rows_[zone] : -1; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] QString text(Slot zone, int column) const;

    const Document* document_;
    const Samples* samples_;
    std::vector<Slot> zones_;
    std::vector<int> rows_; ///< By slot.
    int sortColumn_ = HitsColumn;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace zonesmith
