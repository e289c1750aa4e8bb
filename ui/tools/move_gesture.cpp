#include "move_gesture.h"

#include "preview_gesture.h"
#include "zonesmith/edits/transform_edits.h"

namespace zonesmith {

std::unique_ptr<Gesture> moveSelection(Document& document, Snapper& snapper, Vec2 handle, Vec2 start) {
    const auto editingFor = [&document, &snapper, handle, start](const ToolInput& input) -> Document::Editing {
        const Vec2 by = snapper.snap(carrying(handle, start, input)) - handle;
        return [&selection = document.selection(), by](Edit& edit) { edits::move(edit, selection.zones, selection.probes, by); };
    };
    return std::make_unique<PreviewGesture>(document, Tool::tr("Move"), editingFor);
}

} // namespace zonesmith
