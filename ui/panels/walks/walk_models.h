#pragma once

#include "walk_player.h"

#include <QAbstractListModel>
#include <QAbstractTableModel>

namespace zonesmith {

/// The level's walks, each with whether it passes. Editing a row renames its walk.
class WalksModel : public QAbstractListModel {
    Q_OBJECT

public:
    WalksModel(Document& document, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count_; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void refresh();

    Document* document_;
    int count_ = 0;
};

/// The events and firings of the walk on show. Those that the body has yet to reach are muted.
class WalkLogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { TimeColumn, EventColumn, ColumnCount };

    WalkLogModel(Document& document, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count_; }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();
    [[nodiscard]] QString textOf(std::size_t number) const;
    [[nodiscard]] QString textOf(const WalkFiring& firing) const;

    const Document* document_;
    const WalkPlayer* player_;
    int count_ = 0;
};

} // namespace zonesmith
