#pragma once

#include "document.h"
#include "zone_list_rows.h"

#include <QAbstractTableModel>

namespace zonesmith {

/// The layers and their zones and markers. It is a table, since a tree view lays out every row.
class ZoneListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A zone's type, where its name does not tell it.
    static constexpr int typeRole = Qt::UserRole;
    enum Column : std::uint8_t { Label, Eye, Lock, ColumnCount, Badge = Lock };

    ZoneListModel(Document& document, QObject* parent);

    /// Call with each of the document's changes. Returns whether any row came or went.
    bool follow(const Change& change);

    /// Opens every layer, so that no match is out of sight.
    void setFilter(const QString& query);
    void setOpen(const std::string& layer, bool open);

    [[nodiscard]] const ZoneListRows& rows() const { return rows_; }
    /// None while the item is filtered out, or its layer closed.
    [[nodiscard]] std::optional<int> rowOf(ItemRef item) const;
    [[nodiscard]] bool isCurrent(const std::string& layer) const;
    /// How many zones and markers a layer has, and how many pass the filter.
    [[nodiscard]] QString countText(const ZoneListRows::Group& group) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void rebuild();
    [[nodiscard]] bool changesLayers(const Change& change) const;
    template <class Item> [[nodiscard]] bool shiftsRows(const Swap<Item>& swap) const;
    template <class Item> void shiftRows(const std::vector<Swap<Item>>& swaps);
    template <class Item> void shift(Slot slot, const Item& item, bool comes);
    void refresh();
    [[nodiscard]] QVariant layerData(const ZoneListRows::Group& group, int column, int role) const;
    template <class Item> [[nodiscard]] QVariant labelData(const Item& item, int role) const;
    [[nodiscard]] std::vector<const Problem*> problemsOf(ItemRef item) const;
    [[nodiscard]] QVariant badgeData(ItemRef item, int role) const;

    Document* document_;
    ZoneListRows rows_;
    /// By marker, the places of its problems in the document's list. Made when a row first asks.
    mutable std::optional<std::multimap<Slot, std::size_t>> markerProblems_;
};

} // namespace zonesmith
