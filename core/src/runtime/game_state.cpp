#include "zonesmith/runtime/game_state.h"

#include "zonesmith/base/json.h"
#include "zonesmith/base/json_reader.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace zonesmith {
namespace {

constexpr std::string_view stateFormat = "zonesmith-state";

Object entryOfState(const GameState::ZoneName& zone, std::optional<double> seconds) {
    Object entry;
    entry.append("level", zone.first);
    entry.append("zone", zone.second);
    if (seconds) {
        entry.append("seconds", *seconds);
    }
    return entry;
}

GameState::ZoneName readZoneName(const JsonNode& node) {
    ObjectReader keys(node);
    return {std::string(keys.required("level").text()), std::string(keys.required("zone").text())};
}

std::pair<GameState::ZoneName, double> readClock(const JsonNode& node) {
    constexpr double most = std::numeric_limits<double>::max();
    return {readZoneName(node), ObjectReader(node).required("seconds").between(-most, most)};
}

} // namespace

GameState GameState::load(std::string_view text, const std::filesystem::path& name) {
    const JsonDocument document(text, name);
    ObjectReader keys(document.root());
    if (const JsonNode format = keys.required("format"); format.text() != stateFormat) {
        format.expected('"' + std::string(stateFormat) + '"');
    }
    static_cast<void>(keys.required("version").whole(1, 1));
    std::vector<std::string> flags;
    std::vector<ZoneName> spent;
    std::vector<std::pair<ZoneName, double>> cooling;
    GameState state;
    keys.read("flags", flags, &JsonNode::texts);
    keys.readList("spent", spent, readZoneName);
    keys.readList("cooling", cooling, readClock);
    keys.readList("delayed", state.delayed_, readClock);
    state.flags_ = {flags.begin(), flags.end()};
    state.spent_ = {spent.begin(), spent.end()};
    state.cooling_ = {cooling.begin(), cooling.end()};
    return state;
}

std::string GameState::save() const {
    const auto listClocks = [](const auto& clocks) {
        Array list;
        for (const auto& [zone, seconds] : clocks) {
            list.emplace_back(entryOfState(zone, seconds));
        }
        return list;
    };
    Array spent;
    for (const ZoneName& zone : spent_) {
        spent.emplace_back(entryOfState(zone, std::nullopt));
    }
    Object all;
    all.append("format", std::string(stateFormat));
    all.append("version", 1);
    all.append("flags", Array(flags_.begin(), flags_.end()));
    all.append("spent", std::move(spent));
    all.append("cooling", listClocks(cooling_));
    all.append("delayed", listClocks(delayed_));
    return toJson(all);
}

void GameState::set(const std::string& flag, bool on) {
    if (on) {
        flags_.insert(flag);
    } else {
        flags_.erase(flag);
    }
}

bool GameState::isActive(const Logic& logic) const {
    const auto isSet = [this](const std::string& flag) { return has(flag); };
    return std::ranges::all_of(logic.required, isSet) && std::ranges::none_of(logic.unless, isSet);
}

bool GameState::isDelayed(const ZoneName& zone) const {
    return std::ranges::count(delayed_, zone, &std::pair<ZoneName, double>::first) > 0;
}

bool GameState::trigger(const ZoneName& zone, const Logic& logic) {
    if (spent_.contains(zone) || cooling_.contains(zone) || isDelayed(zone)) {
        return false;
    }
    if (logic.delay > 0) {
        delayed_.emplace_back(zone, logic.delay);
        return false;
    }
    fire(zone, logic);
    return true;
}

void GameState::fire(const ZoneName& zone, const Logic& logic) {
    for (const std::string& flag : logic.clears) {
        flags_.erase(flag);
    }
    flags_.insert(logic.sets.begin(), logic.sets.end());
    if (logic.once) {
        spent_.insert(zone);
    } else if (logic.cooldown > 0) {
        cooling_[zone] = logic.cooldown;
    }
}

std::vector<std::string> GameState::advance(double seconds, const std::string& level) {
    if (!std::isfinite(seconds) || seconds < 0) {
        throw std::invalid_argument("Time must be a finite number of seconds, and not negative.");
    }
    // Three tenths of a second are over after three frames of a tenth.
    constexpr double asGoodAsDue = 1e-9;
    for (auto& clock : cooling_) {
        clock.second -= seconds;
    }
    std::erase_if(cooling_, [](const auto& clock) { return clock.second <= asGoodAsDue; });
    std::vector<std::pair<ZoneName, double>> due;
    for (auto& clock : delayed_) {
        clock.second -= seconds;
    }
    const auto isDue = [&](const auto& clock) { return clock.second <= asGoodAsDue && clock.first.first == level; };
    std::ranges::copy_if(delayed_, std::back_inserter(due), isDue);
    std::erase_if(delayed_, isDue);
    std::ranges::stable_sort(due, {}, &std::pair<ZoneName, double>::second);
    std::vector<std::string> ids(due.size());
    std::ranges::transform(due, ids.begin(), [](const auto& clock) { return clock.first.second; });
    return ids;
}

} // namespace zonesmith
