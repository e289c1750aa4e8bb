#pragma once

#include "tool.h"

namespace zonesmith {

/// The tool bar has a button for each tool of the first job, and a menu for each other group.
enum class ToolGroup : std::uint8_t { Drawing, MoreDrawing, Testing, MoreTesting };

struct ToolKind {
    QString id; ///< Also the name of its icon.
    QString text;
    QString shortText; ///< For the tool bar.
    QString key;
    ToolGroup group = ToolGroup::Drawing;
    std::function<std::unique_ptr<Tool>(Document&, const Preferences&)> make;
};

/// In the order of the tool bar. The first is in hand at the start.
[[nodiscard]] std::vector<ToolKind> toolKinds();

} // namespace zonesmith
