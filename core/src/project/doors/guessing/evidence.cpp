#include "evidence.h"

#include "zonesmith/base/progress.h"

#include <set>

namespace zonesmith::doors {

std::size_t Trial::countAway() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(links, [](const Link& link) { return link.to && link.to->level != link.level; }));
}

std::size_t Trial::countReturns() const {
    std::set<std::pair<std::size_t, std::size_t>> ways;
    for (const Link& link : links) {
        if (link.to && link.to->level != link.level) {
            ways.emplace(link.level, link.to->level);
        }
    }
    return static_cast<std::size_t>(std::ranges::count_if(
        links, [&](const Link& link) { return link.to && ways.contains({link.to->level, link.level}); }));
}

Evidence::Evidence(const Game& game) : directory(game) {
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        if (game.isKnown(level) && !game.levels[level].hasLostMap) {
            forEachThing(*game.levels[level].level, [&](const Thing& thing) {
                const bool isDrawn = !thing.ref.isMarker && thing.level.zones[thing.ref.slot].door;
                suspects.push_back({level, thing, allValuesOf(thing), isDrawn});
            });
        }
    }
}

std::span<const Suspect> Evidence::suspectsIn(std::size_t level) const {
    return std::ranges::equal_range(suspects, level, {}, &Suspect::level);
}

const guessing::Words& Evidence::wordsOf(const std::string& name) {
    return words_.try_emplace(name, name).first->second;
}

bool Evidence::isCalled(const Thing& thing, Meaning meaning) {
    return says(thing.type, meaning) || says(thing.name, meaning) || says(thing.layer, meaning);
}

Trial Evidence::tryOut(const DoorConvention& convention) {
    stopIfCancelled();
    const DoorConventions alone{.list = {convention}};
    Trial trial;
    for (const Suspect& suspect : suspects) {
        if (std::optional<Link> link =
                suspect.isTaken ? std::nullopt : readLink(directory, alone, suspect.level, suspect.thing)) {
            trial.links.push_back(std::move(*link));
            trial.doors.push_back(&suspect);
        }
    }
    return trial;
}

void Evidence::take(const Trial& trial) {
    for (std::size_t i = 0; i < trial.links.size(); ++i) {
        Suspect& door = suspects[static_cast<std::size_t>(trial.doors[i] - suspects.data())];
        (trial.links[i].to ? door.isTaken : door.isBroken) = true;
    }
}

std::vector<std::pair<std::string, std::string>> formsOf(const std::string& name) {
    constexpr std::string_view marks = "_-. ";
    std::vector<std::pair<std::string, std::string>> forms;
    const auto cutAt = [&](std::size_t start) {
        if (start > 0 && start < name.size() && (forms.empty() || forms.back().first != name.substr(start))) {
            forms.emplace_back(name.substr(start), name.substr(0, start) + "{}");
        }
    };
    cutAt(name.find_first_of(marks) + 1);
    cutAt(name.find_last_not_of("0123456789") + 1);
    cutAt(name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1));
    if (const std::size_t end = name.find_last_of(marks); end != std::string::npos && end > 0) {
        forms.emplace_back(name.substr(0, end), "{}" + name.substr(end));
    }
    return forms;
}

} // namespace zonesmith::doors
