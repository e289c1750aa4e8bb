#pragma once

#include "measures.h"
#include "tool.h"

namespace zonesmith {

/// What a drag would do if it ended now.
struct DragResult {
    Document::Editing editing;
    QString measure; ///< Shown beside the pointer.
};

/// A drag that previews an edit for each position, and records the last as one undo step.
class PreviewGesture : public Gesture {
public:
    /// `resultFor` may read the index and snap; the editing that it returns may not.
    PreviewGesture(Document& document, QString action, std::function<DragResult(const ToolInput&)> resultFor)
        : document_(&document), action_(std::move(action)), resultFor_(std::move(resultFor)) {}

    void move(const ToolInput& input) override {
        const DragResult result = resultFor_(input);
        pointer_ = input.world;
        measure_ = result.measure;
        document_->preview(result.editing);
    }
    void finish() override { document_->commitPreview(action_); }
    void draw(QPainter& painter, const Camera& camera) override { drawMeasure(painter, camera, pointer_, measure_); }

private:
    Document* document_;
    QString action_;
    std::function<DragResult(const ToolInput&)> resultFor_;
    Vec2 pointer_;
    QString measure_;
};

/// `input`, as if the pointer had grabbed `handle` exactly when it was pressed at `start`.
[[nodiscard]] inline ToolInput carrying(Vec2 handle, Vec2 start, ToolInput input) {
    input.world = handle + (input.world - start);
    return input;
}

} // namespace zonesmith
