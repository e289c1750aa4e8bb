#include "not_checked.h"

#include "overlap.h"
#include "wording.h"

#include <array>
#include <new>

namespace zonesmith::checks {

Problem notChecked(const std::string& what, const std::string& why) {
    return {.code = "not-checked", .message = what + " could not be checked: " + why + "."};
}

Problem notCheckedForShapes(const Level& level, const std::string& what, std::vector<Slot> zones) {
    const std::string first = inQuotes(level.zones[zones.front()].label());
    Problem problem = notChecked(what, zones.size() == 1 ? "the shape of " + first + " must be fixed first"
                                                         : "the shapes of " + std::to_string(zones.size()) +
                                                               " zones, such as " + first + ", must be fixed first");
    problem.zones = std::move(zones);
    return problem;
}

std::string causeInWords(const std::exception& failure) {
    // GEOS passes on only the text of what it caught.
    const bool lacksMemory = std::string_view(failure.what()) == std::bad_alloc().what();
    return lacksMemory ? "there is not enough memory" : failure.what();
}

Severity severityOfUncheckedPairs(const Settings& settings, std::string_view layer) {
    const auto mustCover = [&](const LayerRule& rule) {
        return rule.layer == layer && !rule.mustCover.empty() && isSwitchedOn(settings, "not-covered");
    };
    const auto isMadeAnError = [&](const char* code) {
        const auto chosen = settings.rules.severities.find(code);
        return chosen != settings.rules.severities.end() && chosen->second == Severity::Error;
    };
    // A crack in a cover is left to `gap`, which is a check of pairs.
    const bool isAskedFor = forbidsOverlap(settings, layer) || forbidsTies(settings, layer) ||
                            std::ranges::any_of(settings.rules.layers, mustCover) ||
                            std::ranges::any_of(std::array{"gap", "sliver-overlap"}, isMadeAnError);
    return isAskedFor ? Severity::Error : Severity::Warning;
}

} // namespace zonesmith::checks
