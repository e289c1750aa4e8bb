#pragma once

#include "document.h"
#include "zone_list_rows.h"

#include <QAbstractTableModel>

namespace zonesmith {

/// The layers and their zones. It is a table, since a tree view lays out every row.
class ZoneListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Label, Eye, Lock, ColumnCount, Badge = Lock };

    ZoneListModel(Document& document, QObject* parent);

    /// Call with each of the document's changes. Returns whether any row came or went.
    bool follow(const Change& change);

    /// Opens every layer, so that no match is out of sight.
    void setFilter(const QString& query);
    void setOpen(const std::string& layer, bool open);

    [[nodiscard]] const ZoneListRows& rows() const { return rows_; }
    /// None while the zone is filtered out, or its layer closed.
    [[nodiscard]] std::optional<int> rowOf(Slot zone) const;
    [[nodiscard]] bool isCurrent(const std::string& layer) const;
    /// How many zones a layer has, and how many pass the filter.
    [[nodiscard]] QString countText(const ZoneListRows::Group& group) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void rebuild();
    [[nodiscard]] bool changesLayers(const Change& change) const;
    void shift(Slot slot, const Zone& zone, bool comes);
    void refresh();
    [[nodiscard]] QVariant layerData(const ZoneListRows::Group& group, int column, int role) const;
    [[nodiscard]] QVariant labelData(const Zone& zone, int role) const;
    [[nodiscard]] QVariant badgeData(Slot zone, int role) const;

    Document* document_;
    ZoneListRows rows_;
};

} // namespace zonesmith
