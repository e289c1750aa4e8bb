#pragma once

#include "zonesmith/base/progress.h"
#include "zonesmith/checks/problem.h"

#include <exception>

// A check holds, fails, or can't be decided. These report the last, which no severity or dismissal can hide.

namespace zonesmith::checks {

/// An error: "`what` could not be checked: `why`."
[[nodiscard]] Problem notChecked(const std::string& what, const std::string& why);

/// The same, because of zones that are degenerate or self-intersecting. There must be some.
[[nodiscard]] Problem notCheckedForShapes(const Level& level, const std::string& what, std::vector<Slot> zones);

[[nodiscard]] std::string causeInWords(const std::exception& failure);

/// Runs `test`, and says why if it could not finish, so that one failure costs one check. Throws only Cancelled.
template <class Test> [[nodiscard]] std::optional<std::string> failureOf(Test test) {
    try {
        test();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        return causeInWords(failure);
    }
    return std::nullopt;
}

/// Of leaving pairs of a layer's zones unchecked: an error if the level asks something of them, else a warning.
[[nodiscard]] Severity severityOfUncheckedPairs(const Settings& settings, std::string_view layer);

} // namespace zonesmith::checks
