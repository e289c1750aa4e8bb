#include "not_checked.h"

#include "overlap.h"
#include "wording.h"
#include "zonesmith/checks/problem_kinds.h"

#include <array>
#include <new>

namespace zonesmith::checks {

const ProblemKind kinds::notChecked{.code = "not-checked",
                                    .title = "Check that could not be decided",
                                    .severity = Severity::Error,
                                    .isAdjustable = false};

Problem notChecked(const std::string& what, const std::string& why) {
    return {.kind = &kinds::notChecked, .message = what + " could not be checked: " + why + "."};
}

Problem notCheckedForShapes(const Level& level, const std::string& what, std::vector<Slot> zones) {
    const std::string first = inQuotes(level.zones[zones.front()].title());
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
        return rule.layer == layer && rule.asksForCover() && isSwitchedOn(settings, kinds::notCovered);
    };
    const auto isMadeAnError = [&](const ProblemKind* kind) {
        const auto chosen = settings.rules.severities.find(kind->code);
        return chosen != settings.rules.severities.end() && chosen->second == Severity::Error;
    };
    // A crack in a cover is left to `gap`, which is a check of pairs.
    const bool isAskedFor = forbidsOverlap(settings, layer) || forbidsTies(settings, layer) ||
                            std::ranges::any_of(settings.rules.layers, mustCover) ||
                            std::ranges::any_of(std::array{&kinds::gap, &kinds::sliverOverlap}, isMadeAnError);
    return isAskedFor ? Severity::Error : Severity::Warning;
}

} // namespace zonesmith::checks
