#pragma once

#include "document.h"

class QWidget;

namespace zonesmith {

/// Asks for a reason, and with one dismisses the finding in one undo step.
void askToDismiss(Document& document, const Problem& problem, QWidget* parent);

} // namespace zonesmith
