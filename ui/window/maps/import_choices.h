#pragma once

#include "zonesmith/maps/roles.h"

#include <QTreeWidget>

class QComboBox;

namespace zonesmith {

/// A map's layers, with the kinds of object and of tile in them, and a choice of what each becomes.
class ImportChoices : public QTreeWidget {
    Q_OBJECT

public:
    ImportChoices();

    /// Both must outlive the list, or its next showing. It edits the layers and the rules of `source`.
    void showMap(const Map& map, MapSource& source);
    void forgetMap();
    /// Those of the current row.
    [[nodiscard]] std::vector<const MapThing*> currentThings() const { return thingsOf_.value(currentItem()); }

Q_SIGNALS:
    void chosen();

private:
    void addObjectLayer(std::size_t number);
    void addTileLayers();
    void addTileRow(QTreeWidgetItem* row, const TileRule& rule,
                    const std::vector<std::pair<const TileLayer*, const Tile*>>& tiles);
    /// `present` gives the roles that the row's things or tiles have now.
    void addChoice(QTreeWidgetItem* row, const std::vector<Role>& roles, const std::function<QSet<int>()>& present,
                   const std::function<void(MapRules&, Role)>& choose);
    void takeTicks();

    const Map* map_ = nullptr;
    MapSource* source_ = nullptr;
    std::vector<std::vector<ThingGroup>> groups_; ///< By layer.
    QHash<const QTreeWidgetItem*, std::vector<const MapThing*>> thingsOf_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace zonesmith
