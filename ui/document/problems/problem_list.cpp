#include "problem_list.h"

#include "zonesmith/checks/problem_kinds.h"

#include <span>
#include <tuple>

namespace zonesmith {
namespace {

ProblemList::Effect effectOfReplacing(std::span<const Problem> before, std::span<const Problem> after) {
    using enum ProblemList::Effect;
    const auto listed = [](const Problem& one) {
        return std::tie(one.kind, one.severity, one.message, one.zones, one.probe, one.subject, one.fixes);
    };
    if (!std::ranges::equal(before, after, {}, listed, listed)) {
        return Relisted;
    }
    return std::ranges::equal(before, after) ? None : MarksMoved;
}

/// Dismissals go by ids.
template <class Item> bool changesIdentity(const Swap<Item>& swap) {
    return !swap.before || !swap.after || swap.before->id != swap.after->id;
}

bool changesWhatIsReported(const Swap<Settings>& swap) {
    return swap.after && (swap.before->rules.severities != swap.after->rules.severities ||
                          swap.before->rules.dismissed != swap.after->rules.dismissed);
}

void appendReported(const Level& level, const Reporting& reporting, std::span<const Problem> found,
                    std::vector<Problem>& list) {
    for (const Problem& problem : found) {
        if ((!problem.probe || level.probes.has(*problem.probe)) &&
            std::ranges::all_of(problem.zones, [&](Slot zone) { return level.zones.has(zone); })) {
            if (const std::optional<Severity> severity = reporting.severityOf(problem)) {
                list.emplace_back(problem).severity = *severity;
            }
        }
    }
}

} // namespace

ProblemList::Effect ProblemList::update(const FindingMap& news, const Change& change) {
    // Past this many, starting afresh is quicker than shifting the rest for each.
    constexpr std::size_t mostToPatch = 16;
    std::vector<FindingKey> stale;
    for (const auto& [key, found] : news) {
        store(key, found);
        stale.push_back(key);
    }
    for (const Swap<Zone>& swap : change.zones) {
        if (stale.size() <= mostToPatch && changesIdentity(swap)) {
            std::ranges::copy(keysNaming(swap.slot), std::back_inserter(stale));
        }
    }
    for (const Swap<Probe>& swap : change.probes) {
        if (const FindingKey key{FindingKey::Of::Probe, swap.slot}; changesIdentity(swap) && findings_.contains(key)) {
            stale.push_back(key);
        }
    }
    if (std::ranges::any_of(change.probes, changesIdentity<Probe>)) {
        // A marker's problems come from checks of the whole level, which have yet to hear of this.
        for (auto entry = findings_.lower_bound({FindingKey::Of::Level}); entry != findings_.end(); ++entry) {
            if (std::ranges::any_of(*entry->second, [](const Problem& one) { return one.probe.has_value(); })) {
                stale.push_back(entry->first);
            }
        }
    }
    if (stale.size() > mostToPatch || changesWhatIsReported(change.settings)) {
        return rebuild();
    }
    Effect effect = Effect::None;
    for (const FindingKey& key : stale) {
        effect = std::max(effect, patch(key));
    }
    return effect;
}

std::vector<const Problem*> ProblemList::naming(Slot zone) const {
    std::vector<const Problem*> named;
    for (const FindingKey& key : keysNaming(zone)) {
        for (const FindingKey& listed : std::ranges::equal_range(keys_, key)) {
            const Problem& problem = problems_[static_cast<std::size_t>(&listed - keys_.data())];
            if (std::ranges::find(problem.zones, zone) != problem.zones.end()) {
                named.push_back(&problem);
            }
        }
    }
    return named;
}

void ProblemList::store(const FindingKey& key, const FindingMap::mapped_type& found) {
    const auto zonesOf = [](const FindingMap::mapped_type& problems) {
        std::vector<Slot> zones;
        for (const Problem& problem : problems ? std::span(*problems) : std::span<const Problem>()) {
            zones.insert(zones.end(), problem.zones.begin(), problem.zones.end());
        }
        return zones;
    };
    const auto entry = findings_.try_emplace(findings_.end(), key);
    if (const std::vector<Slot> before = zonesOf(entry->second), after = zonesOf(found); before != after) {
        for (const Slot zone : before) {
            keysByZone_.erase({zone, key});
        }
        for (const Slot zone : after) {
            keysByZone_.emplace(zone, key);
        }
    }
    if (found) {
        entry->second = found;
    } else {
        findings_.erase(entry);
    }
}

std::vector<FindingKey> ProblemList::keysNaming(Slot zone) const {
    std::vector<FindingKey> keys;
    for (auto entry = keysByZone_.lower_bound({zone, {}}); entry != keysByZone_.end() && entry->first == zone;
         ++entry) {
        keys.push_back(entry->second);
    }
    return keys;
}

ProblemList::Effect ProblemList::patch(const FindingKey& key) {
    std::vector<Problem> fresh;
    if (const auto entry = findings_.find(key); entry != findings_.end()) {
        appendReported(*level_, Reporting(*level_), *entry->second, fresh);
    }
    const auto [firstKey, lastKey] = std::equal_range(keys_.begin(), keys_.end(), key);
    const auto first = problems_.begin() + (firstKey - keys_.begin());
    const std::span<Problem> old(first, first + (lastKey - firstKey));
    const Effect effect = effectOfReplacing(old, fresh);
    if (old.size() == fresh.size()) {
        std::ranges::move(fresh, old.begin());
        return effect;
    }
    problems_.insert(problems_.erase(first, first + std::ssize(old)), std::move_iterator(fresh.begin()),
                     std::move_iterator(fresh.end()));
    keys_.insert(keys_.erase(firstKey, lastKey), fresh.size(), key);
    return effect;
}

ProblemList::Effect ProblemList::rebuild() {
    const Reporting reporting(*level_);
    std::vector<Problem> fresh;
    fresh.reserve(findings_.size());
    keys_.clear();
    for (const auto& [key, found] : findings_) {
        appendReported(*level_, reporting, *found, fresh);
        keys_.resize(fresh.size(), key);
    }
    problems_.swap(fresh);
    return effectOfReplacing(fresh, problems_);
}

} // namespace zonesmith
