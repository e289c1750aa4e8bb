#pragma once

#include "tool.h"
#include "walk_player.h"

#include <QTimer>

#include <set>

namespace zonesmith {

/// Leads a body through the zones by drags, clicks and the arrow keys, and moves the positions of a saved walk.
/// A click with Shift is a teleport.
class WalkTool : public Tool {
public:
    WalkTool(Document& document, const Preferences& preferences);

    void keyRelease(int key) override;
    [[nodiscard]] QString hint() const override;

private:
    class Lead;

    void click(const ToolInput& input) override;
    bool doubleClick(const ToolInput& input) override;
    std::unique_ptr<Gesture> beginDrag(const ToolInput& start) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    void interrupt() override;
    void drawOverlay(QPainter& painter, const Camera& camera) override;

    /// The step of the saved walk whose position is under the pointer.
    [[nodiscard]] std::optional<std::size_t> stepAt(const ToolInput& input) const;
    /// Null unless `start` is on a position of the saved walk.
    std::unique_ptr<Gesture> dragPosition(const ToolInput& start);
    void steer();

    WalkPlayer* player_;
    Vec2 viewCenter_; ///< Where steering starts when there is no body yet.
    std::set<int> heldArrows_;
    QTimer steering_;
};

} // namespace zonesmith
