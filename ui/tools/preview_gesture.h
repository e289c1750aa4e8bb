#pragma once

#include "tool.h"

namespace zonesmith {

/// A drag that previews an edit for each position, and records the last as one undo step.
class PreviewGesture : public Gesture {
public:
    /// `editingFor` may read the index and snap; the editing that it returns may not.
    PreviewGesture(Document& document, QString action, std::function<Document::Editing(const ToolInput&)> editingFor)
        : document_(&document), action_(std::move(action)), editingFor_(std::move(editingFor)) {}

    void move(const ToolInput& input) override { document_->preview(editingFor_(input)); }
    void finish() override { document_->commitPreview(action_); }

private:
    Document* document_;
    QString action_;
    std::function<Document::Editing(const ToolInput&)> editingFor_;
};

/// `input`, as if the pointer had grabbed `handle` exactly when it was pressed at `start`.
[[nodiscard]] inline ToolInput carrying(Vec2 handle, Vec2 start, ToolInput input) {
    input.world = handle + (input.world - start);
    return input;
}

} // namespace zonesmith
