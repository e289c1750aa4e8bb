#include "pairing.h"

#include "zonesmith/base/json.h"
#include "zonesmith/base/progress.h"

#include <array>
#include <unordered_map>

namespace zonesmith::syncing {
namespace {

enum Sign : std::uint16_t {
    Id = 1U << 0U,
    TrustedId = 1U << 1U,
    Name = 1U << 2U,
    OwnName = 1U << 3U, ///< Not empty, and not merely the type's.
    Type = 1U << 4U,
    Form = 1U << 5U,
    Place = 1U << 6U,
    SameLayer = 1U << 7U,
    Values = 1U << 8U,
    // How a round treats those that have its signs in common.
    Alone = 1U << 9U,   ///< No other object has them, paired or not.
    AsMany = 1U << 10U, ///< Both sides have as many, so that their order can pair them.
    Strays = 1U << 11U, ///< Holdings whose object went earlier, and no others.
};

constexpr unsigned alike = Name | Type | Form;
constexpr unsigned identical = alike | Place;

bool isSameSource(const MapSource& a, const MapSource& b) {
    std::error_code absent;
    return a.file == b.file || equivalent(a.file, b.file, absent);
}

} // namespace

Pairing::Pairing(const Level& level, const MapSource& source, const Map& map) : sides(level, map) {
    const std::optional<MapSource>& earlier = level.settings.map;
    if (!earlier && sides.holdings.empty()) {
        return;
    }
    const bool isSameFile = earlier && isSameSource(*earlier, source);
    findRepeatedIds();
    placeFirstVersionHoldings();
    const std::array witnesses{journeysOf(find(Id | alike)), journeysOf(find(alike | AsMany))};
    shifts = Shifts(earlier ? earlier->seen.frames : std::vector<MapFrame>(), map, witnesses);
    if (shifts.any()) {
        placeFirstVersionHoldings();
    }
    judgeMap(isSameFile, earlier ? std::span(earlier->seen.objects) : std::span<const SeenObject>());
    if (isSameMap_) {
        // Another level of an LDtk project is as strange as another file, but for what has the same id.
        pairAll(isSameFile && earlier->part == source.part);
    } else {
        shifts = {};
    }
    take(find(Strays | Id | identical));
    take(find(Strays | identical));
    if (isSameMap_) {
        take(find(Strays | TrustedId | OwnName | alike));
    }
}

std::string Pairing::keyOf(const Signs& signs, bool isProbe, Round round, Vec2 movedBy) const {
    const auto has = [&](unsigned wanted) { return (round & wanted) != 0; };
    if ((has(TrustedId) && !trustsId(signs.object)) || (has(Form | Place) && !signs.at) ||
        (has(OwnName) && (signs.name.empty() || signs.name == signs.type))) {
        return {};
    }
    std::string key = isProbe ? "probe/" : "zone/";
    for (const auto& [sign, print] : {std::pair<unsigned, const std::string*>{Id | TrustedId, &signs.object},
                                      {Name | OwnName, &signs.name},
                                      {Type, &signs.type},
                                      {Form, &signs.form},
                                      {SameLayer, &signs.layer}}) {
        if (has(sign)) {
            key.append(*print).push_back('/');
        }
    }
    if (has(Place)) {
        key += roughPlaceOf(*signs.at - movedBy);
    }
    // Tiled sorts properties when it saves.
    std::size_t values = 0;
    for (const Member& property : signs.properties) {
        values += has(Values) ? std::hash<std::string>()(property.name + '=' + property.value.text()) : 0;
    }
    return values == 0 ? key : key + std::to_string(values);
}

Pairing::Pairs Pairing::find(Round round) const {
    struct Group {
        std::vector<std::size_t> holdings;
        std::vector<std::size_t> offers;
    };
    const bool isAlone = (round & Alone) != 0;
    const auto isInRound = [&](const Holding& one) { return one.isStray == ((round & Strays) != 0); };
    if (std::ranges::none_of(sides.holdings,
                             [&](const Holding& one) { return isInRound(one) && one.offer == nobody; })) {
        return {};
    }
    stopIfCancelled();
    std::unordered_map<std::string, Group> groups;
    for (std::size_t i = 0; i < sides.holdings.size(); ++i) {
        if (const Holding& one = sides.holdings[i]; isInRound(one) && (isAlone || one.offer == nobody)) {
            groups[keyOf(one.signs, one.isProbe, round, {})].holdings.push_back(i);
        }
    }
    groups.erase("");
    for (std::size_t i = 0; i < sides.offers.size(); ++i) {
        if (const Offer& one = sides.offers[i]; isAlone || one.holding == nobody) {
            const auto group = groups.find(keyOf(one.signs, one.isProbe, round, shifts.to(*one.signs.at)));
            if (group != groups.end()) {
                group->second.offers.push_back(i);
            }
        }
    }
    Pairs pairs;
    for (const auto& entry : groups) {
        const auto& [holdings, offers] = entry.second;
        if (((round & (AsMany | Alone)) != 0 && holdings.size() != offers.size()) || (isAlone && offers.size() > 1)) {
            continue;
        }
        for (std::size_t i = 0; i < std::min(holdings.size(), offers.size()); ++i) {
            if (sides.holdings[holdings[i]].offer == nobody && sides.offers[offers[i]].holding == nobody) {
                pairs.emplace_back(holdings[i], offers[i]);
            }
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<Journey> Pairing::journeysOf(const Pairs& pairs) const {
    std::vector<Journey> journeys;
    journeys.reserve(pairs.size());
    for (const auto& [holding, offer] : pairs) {
        const Offer& now = sides.offers[offer];
        journeys.push_back({boundsOf(now.zone->shape).center(), *now.signs.at - *sides.holdings[holding].signs.at});
    }
    return journeys;
}

void Pairing::take(const Pairs& pairs) {
    for (const auto& [holding, offer] : pairs) {
        sides.holdings[holding].offer = offer;
        sides.offers[offer].holding = holding;
    }
}

/// The readers number the repeats of an id in file order, so all of them change when one comes or goes.
void Pairing::findRepeatedIds() {
    std::unordered_set<std::string_view> ids;
    for (const Holding& holding : sides.holdings) {
        ids.insert(holding.isStray ? std::string_view() : holding.signs.object);
    }
    for (const Offer& offer : sides.offers) {
        ids.insert(offer.signs.object);
    }
    for (const std::string_view id : ids) {
        for (std::size_t use = 2; ids.contains(idOfRepeat(id, use)); ++use) {
            repeatedIds_.insert({std::string(id), idOfRepeat(id, use)});
        }
    }
}

/// A zone that was reshaped here no longer shows what its fingerprint was of, but the map's object may.
void Pairing::placeFirstVersionHoldings() {
    std::unordered_multimap<std::string, Signs*> unplaced;
    for (Holding& holding : sides.holdings) {
        if (!holding.signs.at) {
            unplaced.emplace(holding.signs.firstVersionPlace, &holding.signs);
        }
    }
    for (const Offer& offer : unplaced.empty() ? std::span<Offer>() : std::span(sides.offers)) {
        const Vec2 shift = shifts.to(*offer.signs.at);
        const Shape before = importedShape(edits::carried(offer.zone->shape, -shift));
        for (auto [entry, last] = unplaced.equal_range(firstVersionPlaceOf(before, offer.isProbe)); entry != last;
             ++entry) {
            entry->second->form = offer.signs.form;
            entry->second->at = *offer.signs.at - shift;
        }
    }
}

void Pairing::judgeMap(bool isSameFile, std::span<const SeenObject> seen) {
    const auto held = static_cast<std::size_t>(std::ranges::count(sides.holdings, false, &Holding::isStray));
    const std::size_t unchanged = find(identical).size();
    const std::size_t keptTheirIds = find(Id | identical).size();

    // A row of like objects that moved by its own spacing looks renumbered, but all its ids agree on the move.
    std::vector<Vec2> moves;
    for (const Journey& journey : journeysOf(find(Id | alike))) {
        moves.push_back(journey.by);
    }
    trustsIds_ = 2 * keptTheirIds >= unchanged || Consensus(moves).votes > unchanged;

    const auto anyShare = [&](Round round) { return !find(round).empty(); };
    if (isSameFile) {
        // Only a map whose ids all mean something else has been saved over this one.
        constexpr std::size_t fewestToJudge = 3;
        const bool isUnplaced = std::ranges::any_of(sides.holdings, [](const Holding& one) { return !one.signs.at; });
        isSameMap_ = held < fewestToJudge || unchanged > 0 || shifts.knowsTheTiles() || !anyShare(Id) ||
                     anyShare(Id | Name | Form) || anyShare(Id | Place) || anyShare(OwnName | Type) ||
                     (isUnplaced && anyShare(Id | Name | Type | SameLayer));
    } else {
        // TMX keeps six digits, so a map that was converted from JSON has slightly other forms.
        isSameMap_ = 2 * std::max(unchanged, find(Id | Name | Type | SameLayer | Place).size()) > held;
    }
    if (!isSameMap_) {
        // Objects whose zones were deleted here are evidence too.
        std::unordered_set<std::string> present;
        for (const Offer& offer : sides.offers) {
            present.insert(seenPrintOf(offer.signs, shifts.to(*offer.signs.at)));
        }
        const auto isPresent = [&](const SeenObject& one) { return present.contains(one.print); };
        isSameMap_ = 2 * std::ranges::count_if(seen, isPresent) > std::ssize(seen);
    }
    trustsIds_ = trustsIds_ && isSameMap_;
}

void Pairing::pairAll(bool isSameFile) {
    take(find(TrustedId | identical));
    // An object whose id has left the map, but whose twin lies in its place, was renumbered or cut and pasted.
    Pairs twins = find(identical | Values);
    if (!twins.empty()) {
        std::unordered_set<std::string_view> ids;
        for (const Offer& offer : sides.offers) {
            ids.insert(offer.signs.object);
        }
        std::erase_if(twins, [&](const auto& pair) { return ids.contains(sides.holdings[pair.first].signs.object); });
        take(twins);
    }
    for (const Round round :
         {Round{TrustedId | alike | Values}, Round{TrustedId | Form | Place}, Id | identical | Values,
          identical | SameLayer | Values, identical | Values, identical | SameLayer, identical, Strays | Id | identical,
          TrustedId | alike, Round{TrustedId | OwnName}}) {
        take(find(round));
    }
    if (!isSameFile) {
        take(find(TrustedId | Name | Type | Place));
        return;
    }
    for (const Round round : {OwnName | alike | Alone, Round{OwnName | Type | Place}, Round{TrustedId | Place}}) {
        take(find(round));
    }
    // Another name in another place, with only the id to go by: that needs the same class, and a map that is known.
    const bool isKnown = std::ranges::any_of(sides.holdings, [](const Holding& one) { return one.offer != nobody; });
    const auto isStranger = [&](const std::pair<std::size_t, std::size_t>& pair) {
        const Signs& was = sides.holdings[pair.first].signs;
        const Signs& now = sides.offers[pair.second].signs;
        return !was.name.empty() && !now.name.empty() && was.name != now.name && (!isKnown || was.type != now.type);
    };
    for (const Round round : {Round{TrustedId | Type}, Round{TrustedId | Form}}) {
        Pairs pairs = find(round);
        std::erase_if(pairs, isStranger);
        take(pairs);
    }
    take(find(Type | Form | Place));
    take(find(Name | Form | Place));
    // What is left has an id that says little, so fewer signs must do.
    const auto isUncertain = [&](const std::pair<std::size_t, std::size_t>& pair) {
        return !trustsId(sides.holdings[pair.first].signs.object) || !trustsId(sides.offers[pair.second].signs.object);
    };
    for (const Round round : {Round{OwnName | Type | Alone}, Round{Name | Type | Place}, alike | Values | AsMany}) {
        Pairs pairs = find(round);
        std::erase_if(pairs, std::not_fn(isUncertain));
        take(pairs);
    }
}

} // namespace zonesmith::syncing
