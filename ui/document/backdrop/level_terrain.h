#pragma once

#include "document.h"
#include "job_runner.h"
#include "zonesmith/authoring/shaping/gap.h"
#include "zonesmith/maps/terrain.h"

namespace zonesmith {

/// The terrain of a document's map, derived afresh on another thread when the map or its rules change.
class LevelTerrain : public QObject {
    Q_OBJECT

public:
    explicit LevelTerrain(Document& document);

    /// That of the selected zone's layer, or else of the layer that is drawn on.
    [[nodiscard]] int floor() const;
    /// Of that floor. After a change it is the former one for a moment.
    [[nodiscard]] const Terrain& shown() const { return terrain_->on(floor()); }
    /// Of every floor, for as long as it is wanted.
    [[nodiscard]] const std::shared_ptr<const MapTerrain>& share() const { return terrain_; }
    /// The solid terrain, and what lies beyond the map's edge.
    [[nodiscard]] shaping::OtherWalls walls() const;

    /// Blocks until it is current.
    void finish() { deriving_.finish(); }

Q_SIGNALS:
    void changed();

private:
    void follow();

    Document* document_;
    std::shared_ptr<const Map> map_;
    std::optional<MapRules> rules_;
    std::shared_ptr<const MapTerrain> terrain_ = std::make_shared<MapTerrain>();
    JobRunner deriving_;
};

/// One undo step, with the import that new rules for objects need. A map that had no rules gets some.
void editMapRules(Document& document, const QString& action, const std::function<void(MapRules&)>& change);

/// "Solid", "Zone" and so on. For terrain, the backdrop is "Not terrain".
[[nodiscard]] QString titleOf(Role role);
[[nodiscard]] QString titleOf(std::optional<TerrainKind> kind);

/// No terrain, and then each kind.
inline constexpr std::array<std::optional<TerrainKind>, 5> terrainChoices{
    std::nullopt, TerrainKind::Solid, TerrainKind::OneWay, TerrainKind::Ladder, TerrainKind::Deadly};

} // namespace zonesmith
