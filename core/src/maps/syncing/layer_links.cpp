#include "layer_links.h"

#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/maps/import.h"
#include "zonesmith/model/names_in_words.h"

#include <set>

namespace zonesmith::syncing {
namespace {

bool lists(const std::vector<std::string>& keys, const std::string& key) {
    return std::ranges::find(keys, key) != keys.end();
}

} // namespace

LayerLinks::LayerLinks(const Level& level, const Map& map, const Pairing& pairing)
    : map_(&map), links_(map.layers.size()), isSameMap_(pairing.isSameMap()) {
    listFormer(level, pairing);
    for (const Offer& offer : pairing.sides.offers) {
        if (offer.holding != nobody && !pairing.sides.holdings[offer.holding].isStray) {
            ++links_[offer.layer].known;
            links_[offer.layer].arrivals[pairing.sides.holdings[offer.holding].signs.layer] +=
                offer.isProbe && pairing.sides.holdings[offer.holding].signs.layer.empty() ? 0 : 1;
        }
    }
    linkAll(isSameMap_);
}

void LayerLinks::listFormer(const Level& level, const Pairing& pairing) {
    const std::optional<MapSource>& earlier = level.settings.map;
    if (earlier && earlier->seen != MapMemory{.objects = earlier->seen.objects}) {
        for (const SeenLayer& seen : earlier->seen.layers) {
            former_.push_back({seen.key, printOf(seen.name), seen.into, lists(earlier->layers, seen.key)});
        }
        return;
    }
    firstVersionKeys_ = earlier ? earlier->layers : std::vector<std::string>();
    // A layer's zones show where it led: to its own name if that is still in use, or else to where most of them are.
    std::map<std::string, std::map<std::string, std::size_t>> homes;
    for (const Holding& holding : pairing.sides.holdings) {
        if (!holding.isProbe && !holding.isStray) {
            ++homes[holding.signs.layer][level.zones[holding.pieces.front()].layer];
        }
    }
    const std::vector<std::string> names = layerNames(level);
    for (const auto& [print, counts] : homes) {
        const auto named = std::ranges::find(names, print, printOf);
        const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        former_.push_back({.name = print, .into = named != names.end() ? *named : commonest->first});
    }
}

void LayerLinks::linkAll(bool isSameMap) {
    std::map<std::string, std::size_t> departures;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        names.push_back(printOf(map_->layers[i].name));
        for (const auto& [name, count] : links_[i].arrivals) {
            departures[name] += count;
        }
    }
    struct Round {
        bool key;
        bool name;
        bool objects;
    };
    for (const Round round : {Round{true, true, false},
                              {true, false, true},
                              {false, true, true},
                              {false, false, true},
                              {false, true, false},
                              {true, false, false}}) {
        for (std::size_t i = 0; i < links_.size() && (isSameMap || round.name); ++i) {
            Link& link = links_[i];
            const auto fits = [&](const Former& one) {
                if (one.isLinked || (round.key && one.key != map_->layers[i].key) ||
                    (round.name && one.name != names[i])) {
                    return false;
                }
                const auto arrived = link.arrivals.find(one.name);
                return !round.objects || (arrived != link.arrivals.end() && 2 * arrived->second > departures[one.name]);
            };
            if (const auto found = link.former ? former_.end() : std::ranges::find_if(former_, fits);
                found != former_.end()) {
                found->isLinked = true;
                link.former = &*found;
            }
        }
    }
    for (std::size_t i = 0; i < links_.size(); ++i) {
        Link& link = links_[i];
        link.formerName = link.former ? link.former->name : names[i];
        link.into = link.former ? link.former->into : map_->layers[i].name;
        // Layers of one name share a layer of the level.
        for (std::size_t other = 0; !link.former && other < links_.size(); ++other) {
            if (links_[other].former && links_[other].former->name == names[i] && names[other] == names[i]) {
                link.into = links_[other].former->into;
            }
        }
        link.formerInto = link.into;
    }
}

std::vector<std::string> LayerLinks::keysToTakeAgain() const {
    if (!isSameMap_) {
        return defaultLayerKeys(*map_);
    }
    bool tookAll = true;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        tookAll = tookAll && (!links_[i].former || links_[i].former->isChosen || !map_->layers[i].byDefault);
    }
    std::vector<std::string> keys;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const MapLayer& layer = map_->layers[i];
        const Link& link = links_[i];
        bool isTaken = link.known > 0 || (tookAll && layer.byDefault);
        if (link.former) {
            isTaken = link.former->isChosen;
        } else if (firstVersionKeys_) {
            isTaken = lists(*firstVersionKeys_, layer.key) || lists(*firstVersionKeys_, layer.keyWithoutId) ||
                      (link.known > 0 && 2 * link.known >= layer.zones.size() + layer.probes.size());
        }
        if (isTaken) {
            keys.push_back(layer.key);
        }
    }
    return keys;
}

std::vector<std::string> LayerLinks::followRenames(Edit& edit, const std::vector<bool>& chosen,
                                                   std::vector<std::string>& notes) {
    // A name that the designer gave here stays.
    std::vector<std::size_t> renamed;
    std::set<std::string> staying;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        Link& link = links_[i];
        const std::string& name = map_->layers[i].name;
        const bool follows = link.former && link.into != name && printOf(link.into) == link.formerName;
        if (follows && link.former->isChosen) {
            renamed.push_back(i);
        } else if (follows) {
            link.into = link.formerInto = name;
        } else if (chosen[i] && link.former) {
            staying.insert(link.into);
        }
    }
    if (renamed.empty()) {
        return {};
    }
    std::set<std::string, std::less<>> ruled;
    edits::listReferences(edit.settings(), [&](const edits::Reference& reference) {
        if (namesLayer(reference.holder)) {
            ruled.emplace(reference.target);
        }
    });

    // Joining two layers would change what the rules of either one mean.
    const std::vector<std::string> names = layerNames(edit.level());
    const auto wouldJoin = [&](std::size_t i) {
        const std::string& name = map_->layers[i].name;
        const bool isVacated = !staying.contains(name) &&
                               std::ranges::any_of(renamed, [&](std::size_t j) { return links_[j].into == name; });
        const bool isWantedTwice = std::ranges::any_of(
            renamed, [&](std::size_t j) { return map_->layers[j].name == name && links_[j].into != links_[i].into; });
        return ((lists(names, name) && !isVacated) || isWantedTwice) &&
               (ruled.contains(links_[i].into) || ruled.contains(name));
    };
    for (auto next = std::ranges::find_if(renamed, wouldJoin); next != renamed.end();
         next = std::ranges::find_if(renamed, wouldJoin)) {
        notes.push_back("The map's " + words::layerInWords(map_->layers[*next].name) + " goes on filling " +
                        words::layerInWords(links_[*next].into) + ", since another layer here has its new name.");
        staying.insert(links_[*next].into);
        renamed.erase(next);
    }

    edits::Renames whole;
    std::vector<std::size_t> branches;
    std::vector<std::string> sentences;
    for (const std::size_t i : renamed) {
        const std::string& name = map_->layers[i].name;
        sentences.push_back("Layer " + words::inQuotes(links_[i].into) + " is now " + words::inQuotes(name) + '.');
        if (staying.contains(links_[i].into) || whole.try_emplace(links_[i].into, name).first->second != name) {
            branches.push_back(i);
        }
    }
    edits::renameLayers(edit, whole);
    const auto follow = [&](std::string& name) { name = whole.contains(name) ? whole.at(name) : name; };
    for (Former& one : former_) {
        follow(one.into);
    }
    for (Link& link : links_) {
        if (link.former && link.former->isChosen) {
            link.into = link.formerInto = link.former->into;
        }
    }
    for (const std::size_t i : branches) {
        links_[i].into = map_->layers[i].name;
        edits::branchLayer(edit, links_[i].formerInto, links_[i].into);
    }
    return sentences;
}

bool LayerLinks::isAsImported(const std::string& name, const Signs& signs) const {
    return printOf(name) == signs.layer ||
           std::ranges::any_of(former_, [&](const Former& one) { return one.name == signs.layer && one.into == name; });
}

std::vector<SeenLayer> LayerLinks::toRemember() const {
    std::vector<SeenLayer> seen;
    seen.reserve(links_.size());
    for (std::size_t i = 0; i < links_.size(); ++i) {
        seen.push_back({map_->layers[i].key, map_->layers[i].name, links_[i].into});
    }
    return seen;
}

} // namespace zonesmith::syncing
