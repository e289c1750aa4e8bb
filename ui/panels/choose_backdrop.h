#pragma once

#include "document.h"

class QWidget;

namespace zonesmith {

/// Asks for an image and makes it the backdrop. One that replaces another keeps its position, scale and opacity.
void chooseBackdrop(Document& document, QWidget* parent);
void useAsBackdrop(Document& document, const QString& file, QWidget* parent);

} // namespace zonesmith
