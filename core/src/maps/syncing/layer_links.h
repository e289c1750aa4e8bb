#pragma once

#include "pairing.h"
#include "zonesmith/model/change.h"

namespace zonesmith::syncing {

/// Which of the map's layers is which of those that it had, and which of the level's layers each one feeds.
class LayerLinks {
public:
    /// `map` must outlive the links.
    LayerLinks(const Level& level, const Map& map, const Pairing& pairing);

    /// The keys of the layers that were taken before, and of the new ones that the designer would want.
    [[nodiscard]] std::vector<std::string> keysToTakeAgain() const;
    /// Renames the level's layers as the map's were. Returns a sentence for each that changed.
    std::vector<std::string> followRenames(Edit& edit, const std::vector<bool>& chosen,
                                           std::vector<std::string>& notes);

    [[nodiscard]] const std::string& into(std::size_t layer) const { return links_[layer].into; }
    /// The level's layer that took this one's objects until now, by its present name.
    [[nodiscard]] const std::string& formerInto(std::size_t layer) const { return links_[layer].formerInto; }
    /// Whether an object that is on `layer` now was on another.
    [[nodiscard]] bool isNewTo(std::size_t layer, const Signs& signs) const {
        return signs.layer != links_[layer].formerName;
    }
    /// Whether a zone on `name` is where the import put it.
    [[nodiscard]] bool isAsImported(const std::string& name, const Signs& signs) const;
    [[nodiscard]] std::vector<SeenLayer> toRemember() const;

private:
    struct Former {
        std::string key;
        std::string name; ///< Its fingerprint, since version 0.1 kept no more.
        std::string into;
        bool isChosen = true;
        bool isLinked = false;
    };
    struct Link {
        const Former* former = nullptr;
        std::string formerName;
        std::string formerInto;
        std::string into;
        std::map<std::string, std::size_t> arrivals; ///< How many known objects it has, by their former layer.
        std::size_t known = 0;
    };

    void listFormer(const Level& level, const Pairing& pairing);
    void linkAll(bool isSameMap);

    const Map* map_;
    std::vector<Former> former_;
    std::vector<Link> links_;
    bool isSameMap_;
    /// Set for a level of version 0.1, which listed only the keys that it took.
    std::optional<std::vector<std::string>> firstVersionKeys_;
};

} // namespace zonesmith::syncing
