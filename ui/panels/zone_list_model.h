#pragma once

#include "document.h"

#include <QAbstractTableModel>

namespace zonesmith {

/// A row for each zone, in file order.
class ZoneListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Label, Badge, ColumnCount };

    ZoneListModel(Document& document, QObject* parent);

    /// Call with each of the document's changes.
    void follow(const Change& change);

    [[nodiscard]] Slot zoneAt(int row) const { return zones_[static_cast<std::size_t>(row)]; }
    /// The row that the zone has, or would have.
    [[nodiscard]] int rowOf(Slot zone) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Flag {
        Severity severity;
        std::string message;
    };

    void followProblems();
    [[nodiscard]] QVariant labelData(const Zone& zone, int role) const;
    [[nodiscard]] QVariant badgeData(Slot zone, int role) const;

    Document* document_;
    std::vector<Slot> zones_;
    std::unordered_map<Slot, Flag> worstProblems_;
};

} // namespace zonesmith
