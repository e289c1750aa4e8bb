#pragma once

#include "zonesmith/checks/problem_kinds.h"

#include <QString>

#include <array>

// No severity stands for a check that is switched off.

namespace zonesmith {

inline constexpr std::array<std::optional<Severity>, 3> severityChoices{Severity::Error, Severity::Warning,
                                                                        std::nullopt};

[[nodiscard]] QString severityText(std::optional<Severity> severity);
/// The code itself for a check that this version does not know.
[[nodiscard]] QString checkTitle(std::string_view code);

[[nodiscard]] std::optional<Severity> severityOf(const Rules& rules, const ProblemKind& kind);
/// Stores nothing for the check's usual severity.
void setSeverity(Rules& rules, const ProblemKind& kind, std::optional<Severity> severity);

} // namespace zonesmith
