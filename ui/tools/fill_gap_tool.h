#pragma once

#include "tool.h"
#include "zonesmith/authoring/shaping/gap.h"

namespace zonesmith {

/// Makes a zone of the enclosed area under the pointer.
class FillGapTool : public Tool {
public:
    FillGapTool(Document& document, const Preferences& preferences);

    [[nodiscard]] QString hint() const override;

private:
    void hover(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    void drawOverlay(QPainter& painter, const Camera& camera) override;

    std::optional<shaping::Gap> hovered_;
    QObject watching_;
};

} // namespace zonesmith
