#pragma once

#include "tool.h"
#include "zonesmith/authoring/edits/transform_edits.h"

namespace zonesmith {

/// What a drag would do to the selection if it ended now.
struct DraggedTransform {
    edits::Transform how;
    QString measure; ///< Shown beside the pointer.
};

/// A drag that transforms the selection. One too large to edit for every frame is shown as a picture until it drops.
[[nodiscard]] std::unique_ptr<Gesture> previewTransform(Document& document, const QString& action,
                                                        std::function<DraggedTransform(const ToolInput&)> transformFor);

} // namespace zonesmith
