#pragma once

#include "layout.h"

namespace zonesmith::points {

/// For rows that keep the point in one of their cells. Nothing when no row does.
[[nodiscard]] std::optional<Layout> vectorLayout(const std::vector<Row>& rows, char separator);

} // namespace zonesmith::points
