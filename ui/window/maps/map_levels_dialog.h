#pragma once

#include "nearby_levels.h"

#include <QDialog>

class QListWidget;

namespace zonesmith {

/// Offers the levels that lie over a map already, in place of a new one.
class MapLevelsDialog : public QDialog {
    Q_OBJECT

public:
    MapLevelsDialog(const QString& map, std::vector<NearbyLevel> levels, QWidget* parent);

    /// Once accepted. Null for a new level.
    [[nodiscard]] const NearbyLevel* chosen() const;

private:
    std::vector<NearbyLevel> levels_;
    QListWidget* list_;
};

} // namespace zonesmith
