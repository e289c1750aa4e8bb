#pragma once

#include "document.h"

// Each of these makes one undo step.

namespace zonesmith {

/// Whether the problem's probe, or one of its zones, is selected.
[[nodiscard]] bool concerns(const Problem& problem, const Selection& selection);

/// One undo step, for every problem of the selection that offers `fix`.
void fixSelection(Document& document, const Fix& fix);

[[nodiscard]] QString labelOf(const Fix& fix);

void fixProblem(Document& document, const Problem& problem, const Fix& fix);

using ProblemTest = std::function<bool(const Problem&)>;

/// How many of the problems that pass `test` offer `fix`.
[[nodiscard]] int countFixable(const Document& document, const ProblemTest& test, const Fix& fix);
void fixAll(Document& document, const ProblemTest& test, const Fix& fix);

/// Splits every concave zone into convex parts.
void fixAllConcave(Document& document);

} // namespace zonesmith
