#pragma once

#include "document.h"
#include "preferences.h"
#include "zonesmith/authoring/edits/transform_edits.h"

namespace zonesmith {

/// Removes the selected vertices if there are any, and otherwise the selected zones and probes.
void deleteSelection(Document& document);

/// Moves the selected vertices if there are any, and otherwise the selected zones and probes.
void nudgeSelection(Document& document, const Preferences& preferences, Vec2 by);

/// `selection` must outlive the result.
[[nodiscard]] Document::Editing transforming(const Selection& selection, const edits::Transform& how);

} // namespace zonesmith
