#pragma once

#include "document.h"

#include <QAbstractTableModel>

namespace zonesmith {

/// A row for each vertex of one zone: the outline's, then each hole's.
class VertexModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, X, Y, ColumnCount };

    VertexModel(Document& document, QObject* parent);

    /// Call again whenever the zone may have changed.
    void show(Slot slot);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QVariant numberData(std::size_t number, int role) const;

    Document* document_;
    Slot slot_ = 0;
    ZonePtr zone_;
    std::vector<std::size_t> reflex_;
};

} // namespace zonesmith
