#pragma once

#include "zonesmith/project/game.h"

#include <QAbstractTableModel>

#include <functional>
#include <optional>

namespace zonesmith {

class RowTable;

/// A table of text to read. A row is worded only when it is shown.
class CellModel : public QAbstractTableModel {
public:
    using Wording = std::function<QStringList(std::size_t row)>;

    CellModel(QStringList headers, QObject* parent) : QAbstractTableModel(parent), headers_(std::move(headers)) {}

    void setRows(std::size_t count, Wording wording);
    /// With its headers, a line for each row and tabs between the cells.
    [[nodiscard]] QString asText() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList headers_;
    std::size_t count_ = 0;
    Wording wording_;
};

/// Its columns share the width.
[[nodiscard]] RowTable* makeCellTable(const QString& accessibleName, CellModel& model);

/// Two cells: the level, or else the project, and the zone or marker.
[[nodiscard]] QStringList cellsOfSpot(const Game& game, const std::optional<Spot>& spot);

} // namespace zonesmith
