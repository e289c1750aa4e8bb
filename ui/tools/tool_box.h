#pragma once

#include "tool.h"

namespace zonesmith {

struct ToolKind {
    QString id; ///< Also the name of its icon.
    QString text;
    QString key;
    std::function<std::unique_ptr<Tool>(Document&, const Preferences&)> make;
};

/// In the order of the tool bar. The first is in hand at the start.
[[nodiscard]] std::vector<ToolKind> toolKinds();

} // namespace zonesmith
