#include "flag_census.h"

#include "check.h"
#include "wording.h"
#include "zonesmith/model/flags.h"

#include <algorithm>
#include <map>

namespace zonesmith::checks {
namespace {

void applySetByCode(Edit& edit, const Problem& problem) {
    if (std::vector<std::string>& flags = edit.settings().rules.setByCode;
        std::ranges::count(flags, problem.subject) == 0) {
        flags.push_back(problem.subject);
    }
}

const Fix declareSetByCode{"Declare the Flag as Set by Code", applySetByCode};

} // namespace

FlagCensus::FlagCensus(std::vector<const Level*> levels, std::span<const std::string> setByCode)
    : levels_(std::move(levels)), attainable_(setByCode.begin(), setByCode.end()) {
    for (const Level* level : levels_) {
        attainable_.insert(level->settings.rules.setByCode.begin(), level->settings.rules.setByCode.end());
        if (const std::optional<Player>& player = level->settings.rules.player) {
            for (const auto& [key, flag] : playerFlags) {
                read_.insert((*player).*flag);
            }
        }
        std::vector<Entry>& entries = entries_.emplace_back();
        forEachLogic(*level, [&](Slot zone, Logic logic) {
            set_.insert(logic.sets.begin(), logic.sets.end());
            read_.insert(logic.required.begin(), logic.required.end());
            read_.insert(logic.unless.begin(), logic.unless.end());
            entries.push_back({zone, std::move(logic)});
        });
    }
    set_.insert(attainable_.begin(), attainable_.end());
    findAttainable();
}

void FlagCensus::findAttainable() {
    std::vector<const Logic*> toTry;
    for (const std::vector<Entry>& entries : entries_) {
        for (const Entry& entry : entries) {
            if (!entry.logic.sets.empty() && !contradictionIn(entry.logic)) {
                toTry.push_back(&entry.logic);
            }
        }
    }
    std::map<std::string, std::vector<const Logic*>> waitingFor;
    while (!toTry.empty()) {
        const Logic& logic = *toTry.back();
        toTry.pop_back();
        const auto lacking =
            std::ranges::find_if(logic.required, [&](const std::string& flag) { return !attainable_.contains(flag); });
        if (lacking != logic.required.end()) {
            waitingFor[*lacking].push_back(&logic);
            continue;
        }
        for (const std::string& flag : logic.sets) {
            if (attainable_.insert(flag).second) {
                toTry.insert(toTry.end(), waitingFor[flag].begin(), waitingFor[flag].end());
            }
        }
    }
}

std::vector<Problem> FlagCensus::problemsOf(std::size_t level) const {
    std::vector<Problem> found;
    for (const Entry& entry : entries_[level]) {
        const Logic& logic = entry.logic;
        const auto report = [&](const ProblemKind& kind, const std::string& flag, const std::string& says) -> Problem& {
            return found.emplace_back(Problem{.kind = &kind,
                                              .message = inQuotes(levels_[level]->zones[entry.zone].title()) + says,
                                              .zones = {entry.zone},
                                              .subject = flag});
        };
        std::set<std::string> needed(logic.required.begin(), logic.required.end());
        needed.insert(logic.unless.begin(), logic.unless.end());
        for (const std::string& flag : needed) {
            if (!set_.contains(flag)) {
                report(kinds::flagNeverSet, flag, " depends on the flag " + inQuotes(flag) + ", which no zone sets.")
                    .fixes = {&declareSetByCode};
            }
        }
        const auto locked = std::ranges::find_if(logic.required, [&](const std::string& flag) {
            return set_.contains(flag) && !attainable_.contains(flag);
        });
        if (locked != logic.required.end() && !contradictionIn(logic)) {
            report(kinds::neverActive, *locked,
                   " can never be active: it requires the flag " + inQuotes(*locked) +
                       ", and no zone that sets it can be active first.")
                .fixes = {&declareSetByCode};
        }
        for (const std::string& flag : std::set(logic.sets.begin(), logic.sets.end())) {
            if (!read_.contains(flag)) {
                report(kinds::flagNeverRead, flag, " sets the flag " + inQuotes(flag) + ", which no zone reads.");
            }
        }
    }
    return found;
}

const std::string* contradictionIn(const Logic& logic) {
    const auto both = std::ranges::find_first_of(logic.required, logic.unless);
    return both == logic.required.end() ? nullptr : &*both;
}

bool mayChangeLogic(const LevelIndex& index, const Change& change) {
    const auto matters = [&](const ZonePtr& zone) { return zone && hasLogic(index.level().settings, *zone); };
    return change.settings.after || std::ranges::any_of(change.zones, [&](const Swap<Zone>& swap) {
               return matters(swap.before) || matters(swap.after);
           });
}

} // namespace zonesmith::checks
