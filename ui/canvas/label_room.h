#pragma once

#include "camera.h"
#include "zonesmith/model/level_index.h"

#include <QColor>
#include <QRectF>

#include <optional>
#include <vector>

namespace zonesmith {

/// Finds places for labels that hide no other label, no symbol and no small zone.
class LabelRoom {
public:
    /// `taken` holds the places of symbols.
    LabelRoom(const LevelIndex& index, const Camera& camera, std::vector<QRectF> taken)
        : index_(&index), camera_(camera), taken_(std::move(taken)) {}

    /// Within a zone that has room to spare, else next to it.
    [[nodiscard]] std::optional<QRectF> claimFor(Slot zone, QSizeF size);
    /// Below `symbol`, or else above or beside it.
    [[nodiscard]] std::optional<QRectF> claimBeside(const QRectF& symbol, QSizeF size);

private:
    bool claim(const QRectF& label);

    const LevelIndex* index_;
    Camera camera_;
    std::vector<QRectF> taken_;
};

/// Whether the name is worth its room. Walls need none, and a name that many zones have tells them no further apart
/// than their colour does.
[[nodiscard]] bool deservesLabel(const LevelIndex& index, const Zone& zone);

} // namespace zonesmith
