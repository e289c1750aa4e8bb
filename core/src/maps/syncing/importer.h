#pragma once

#include "item_update.h"
#include "zonesmith/maps/import.h"

namespace zonesmith::syncing {

/// One import of a map into a level.
class Importer {
public:
    /// The arguments must outlive it.
    Importer(Edit& edit, const MapSource& source, const Map& map);

    [[nodiscard]] std::vector<std::string> keysToTakeAgain() const { return layers_.keysToTakeAgain(); }
    /// Call once.
    ImportSummary run(const std::vector<std::string>& keys, DeletedObjects deleted);

private:
    [[nodiscard]] Vocabulary vocabulary() const { return {ids_, layers_, types_}; }
    [[nodiscard]] Zone itemAt(Slot slot, bool isProbe) const;
    void store(Slot slot, bool isProbe, Zone zone);
    /// Many share a name, or have none.
    [[nodiscard]] static std::string inWords(const Zone& zone);
    void listLayer(const std::string& name);

    void findDeleted(DeletedObjects deleted);
    void noteReferencesIntoMap(Zone& zone, const Offer& offer) const;
    void add(const Offer& offer);
    void update(const Holding& holding, const Offer& offer);
    void settleDepartures();
    void noteEditsOfWhatIsTerrainNow();
    void carryOwnWork();
    void noteMovesOffRuledLayers();
    void rememberMap();

    Edit* edit_;
    const MapSource* source_;
    const Map* map_;
    Pairing pairing_;
    LayerLinks layers_;
    TypeLinks types_;
    ItemIds ids_;

    std::vector<bool> isChosen_;  ///< By layer.
    std::vector<bool> isDeleted_; ///< By offer.
    std::vector<SeenObject> deletedAndAbsent_;
    Settings mapTypes_;
    std::unordered_set<std::string> inMap_;
    std::unordered_set<std::string> inChosenLayers_;
    std::map<std::pair<std::string, std::string>, std::size_t> layerMoves_;
    ImportSummary summary_;
};

} // namespace zonesmith::syncing
