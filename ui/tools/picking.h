#pragma once

#include "canvas_input.h"
#include "document.h"

namespace zonesmith {

/// The editable zones under the pointer, faulty ones too. The smallest comes first, so that none hides behind a larger
/// one.
[[nodiscard]] std::vector<Slot> zonesAt(const Document& document, const ToolInput& input);

/// The zones that `area` touches, except those that it lies wholly inside.
[[nodiscard]] std::vector<Slot> zonesCaughtBy(const Document& document, const Box& area);

/// Leaves out the markers of hidden and locked layers.
[[nodiscard]] std::vector<Slot> editableProbesIn(const Document& document, const Box& area);
/// The nearest of those within reach.
[[nodiscard]] std::optional<Slot> probeAt(const Document& document, const ToolInput& input);

// The nearest within reach, among the selected zones. An edge is named by the vertex that it leaves.
[[nodiscard]] std::optional<VertexRef> selectedVertexAt(const Document& document, const ToolInput& input);
[[nodiscard]] std::optional<VertexRef> selectedEdgeAt(const Document& document, const ToolInput& input);

} // namespace zonesmith
