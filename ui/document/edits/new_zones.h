#pragma once

#include "document.h"

namespace zonesmith {

/// Adds a zone as one undo step, named after its shape: "Rectangle 3".
void addZone(Document& document, Shape shape);
/// Several at once, named after `word`.
void addZones(Document& document, const QString& word, std::vector<Shape> shapes);
/// Likewise: "Marker 3".
void addMarker(Document& document, Vec2 at);
/// The selected probes become markers on the current layer.
void makeSelectionMarkers(Document& document);
void makeSelectionProbes(Document& document);

} // namespace zonesmith
