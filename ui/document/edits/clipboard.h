#pragma once

#include "document.h"

// The clipboard holds the text of a small level file, so it crosses windows and can be read or written by hand.

namespace zonesmith {

[[nodiscard]] QString selectionAsText(Document& document);
/// `copied` is such a text, read as a level. Unlike a paste, it never brings a deleted original back. One undo step.
void stampCopiesOf(Document& document, const Level& copied, Vec2 offset);

void copySelection(Document& document);
/// Leaves every reference as it is, since pasting into the same level brings the ids back.
void cutSelection(Document& document);
/// Centred near `at`, in whole grid cells from where it was copied; or with no `at`, just there.
void paste(Document& document, std::optional<Vec2> at);
/// One grid cell down and to the right.
void duplicateSelection(Document& document);

} // namespace zonesmith
